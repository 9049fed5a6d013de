"""Binds a parsed phrase to one scene: chooses the sense of each word, and notes what cannot be checked."""
