"""A robot arm at a table. Run it, and type "the blue cup" or "take the block and put it by the blue cup".

It points at what you describe, and prints its moves for a command.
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


def located(role, dialogue):
    return " and ".join(f"{name(each, dialogue)}, at {positions[each]}" for each in role.referents)


def carry_out(step, dialogue):
    """Points at what is only described or asked about, and moves for a command."""
    if step.act != "command":
        for role in step.roles.values():
            print(f"Pointing at {located(role, dialogue)}.")
        return
    roles = (" ".join(filter(None, (role.relation, located(role, dialogue)))) for role in step.roles.values())
    print(f"Doing: {' '.join(filter(None, (step.verb, ', '.join(roles), step.rest)))}.")


def respond(text, dialogue):
    reply = whichone.resolve(**scene, among=in_reach, text=text, dialogue=dialogue)
    if reply.complete:
        for step in reply.steps:
            carry_out(step, reply.dialogue)
    elif reply.question:
        print(reply.question.text)
    elif reply.cancelled:
        print("All right.")
    elif condition := next((step.condition for step in reply.steps if step.condition), None):
        print(f'I cannot wait for "{condition}". Tell me when it is time.')
    else:
        steps = whichone.resolve(**scene, text=text).steps
        named = [each for step in steps for role in step.roles.values() for each in role.referents]
        beyond = [each for each in named if each not in in_reach]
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
