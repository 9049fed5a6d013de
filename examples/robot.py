"""A robot at a table, which points at what you ask for. Run it, and type "the red mug" or "the blue cup".

Positions are metres in the `ros` frame (x forward, y left, z up), from the robot's base.
"""

import json
import math
import sys
from pathlib import Path

import whichone

REACH = 0.8

scene = json.loads(Path(__file__).with_name("tabletop.json").read_text(encoding="utf-8"))
objects = scene["objects"]
positions = {each["id"]: each["position"] for each in objects}
in_reach = [name for name, position in positions.items() if math.hypot(*position) <= REACH]


def name(referent, dialogue=None):
    """With the dialogue, the robot keeps to the words that the person has used."""
    return whichone.describe(**scene, target=referent, dialogue=dialogue).descriptions[0].text


def respond(text, dialogue):
    reply = whichone.resolve(**scene, among=in_reach, text=text, dialogue=dialogue)
    for referent in reply.referents:
        print(f"Pointing at {name(referent, reply.dialogue)}, at {positions[referent]}.")
    if reply.question:
        print(reply.question.text)
    elif not reply.referents:
        beyond = [each for each in whichone.resolve(**scene, text=text).referents if each not in in_reach]
        print(f"I cannot reach {name(beyond[0])}." if beyond else "I see nothing like that.")
    return reply.dialogue


def main():
    labels = whichone.label(**scene).labels
    print(f"I can reach: {', '.join(label.text for label in labels if label.ids[0] in in_reach)}.")
    dialogue = None
    for line in sys.stdin:
        if line.strip():
            dialogue = respond(line.strip(), dialogue)


if __name__ == "__main__":
    main()
