"""A conversation about a scene, one turn at a time. Start at `turn.py`."""
