"""Every word as evidence: what a text says of the objects, whatever its structure."""
