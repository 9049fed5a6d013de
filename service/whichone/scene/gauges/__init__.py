"""A scene's values that can be ordered: its amounts and its times.

A `Gauge` holds those of one key, `board` puts them together, and `spans` finds them in a text."""
