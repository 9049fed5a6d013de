"""From text to trees. Of a scene, the parser knows only its words. `parser.py` is the way in."""
