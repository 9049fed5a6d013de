"""What to say of a target."""
