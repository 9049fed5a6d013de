"""A working request for each operation: shown in the OpenAPI document, and run to warm the server."""

from typing import Any

_CANDLES = {
    "target": {"type": "candle", "colour": "grey", "size": "small"},
    "distractors": [
        {"type": "candle", "colour": "red", "size": "large"},
        {"type": "candle", "colour": "blue", "size": "large"},
    ],
}
_TABLE_TOP = [
    {"id": "mug1", "type": "mug", "colour": "green", "position": [40, 100]},
    {"id": "ball", "type": "ball", "colour": "red", "position": [120, 100]},
    {"id": "mug2", "type": "mug", "colour": "green", "position": [200, 100]},
    {"id": "mug3", "type": "mug", "colour": "blue", "position": [320, 100]},
]

EXAMPLES: dict[str, dict[str, Any]] = {
    "describe": _CANDLES,
    "describe_batch": {"requests": [_CANDLES, {"objects": _TABLE_TOP, "target": "mug1", "language": "nl"}]},
    "label": {"objects": _TABLE_TOP},
    "realise": {"attributes": {"type": "book", "colour": "red", "size": "small"}, "definite": False},
    "narrate": {"objects": _TABLE_TOP, "template": "{ball} {ball?rolls/roll} away. {ball} hits {mug3}."},
    "resolve": {"objects": _TABLE_TOP, "text": "take the green mug"},
    "inspect": {"objects": _TABLE_TOP},
    "clarify": {"objects": _TABLE_TOP, "text": "the mug"},
}
