"""Running text: a template in, and the right form of each reference out."""
