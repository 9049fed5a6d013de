"""From text to descriptions."""
