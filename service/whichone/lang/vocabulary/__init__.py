"""The words of each language, and what a key with a value comes out as."""
