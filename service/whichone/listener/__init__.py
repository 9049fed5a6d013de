"""What a person means: from the readings of a text to a belief about the objects."""
