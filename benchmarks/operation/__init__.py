"""Checks of the running service that are too long for the tests. Each stops by itself, with 1 on a miss."""
