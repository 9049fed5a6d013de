"""From text to trees. Of a scene, the parser knows only its words. `parser.py` is the way in."""

from whichone.parsing.parser import Division, Readings, divisions

__all__ = ["Division", "Readings", "divisions"]
