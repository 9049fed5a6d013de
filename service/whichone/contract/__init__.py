"""Requests, replies, limits and errors: the source of openapi.yaml and schemas/."""
