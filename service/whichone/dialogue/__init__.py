"""A conversation: what was said before, the step from one turn to the next, and questions."""
