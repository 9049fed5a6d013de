"""Finds the times, amounts and extremes in a text, without parsing it and without a scene.

`atoms` cuts the text up, `templates` matches the rows of the language's `quantities.tsv`, and `mentions`
joins what they matched and works out its meaning, with `periods` for the calendar."""
