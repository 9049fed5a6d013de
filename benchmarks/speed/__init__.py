"""Times every operation and model through every door, beside memo and a bare Flask echo. Linux only."""
