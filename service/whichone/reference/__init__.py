"""Choosing and identifying: what to say of a target, and what a person's words mean."""
