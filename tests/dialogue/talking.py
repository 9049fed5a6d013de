"""A workshop to talk about, and ways to read a reply."""

import json

import whichone

WORKSHOP = [
    {"id": "me", "type": "person"},
    *({"id": colour, "type": "mug", "colour": colour} for colour in ("red", "blue", "green")),
    {"id": "wooden", "type": "box", "material": "wood", "open": True},
    {"id": "plastic", "type": "box", "material": "plastic", "open": False},
    *({"id": noun, "type": noun} for noun in ("shelf", "sink", "saw", "drill", "apple", "bowl", "lamp")),
    {"id": "coins", "type": "coin", "quantity": 30},
    {"id": "goblin", "type": "goblin", "gender": "male"},
    {"id": "mira", "type": "merchant", "proper_name": "Mira", "gender": "female"},
    {"id": "mine", "type": "sword", "owner": "me"},
    {"id": "hers", "type": "sword", "owner": "mira"},
    {"id": "front", "type": "door", "name": "Front door"},
    {"id": "back", "type": "door", "name": "Back door"},
    *({"id": f"nail{number}", "type": "nail"} for number in range(4)),
]
SCENES = {
    language: whichone.Scene(objects=WORKSHOP, viewer="me", language=language) for language in ("en", "nl")
}


def talk(*turns, scene=SCENES["en"], dialogue=None):
    """The last reply. A turn is a text or some fields, and the dialogue goes through JSON after each."""
    for turn in turns:
        reply = scene.resolve(**{"text": turn} if isinstance(turn, str) else turn, dialogue=dialogue)
        dialogue = json.loads(reply.dialogue.model_dump_json())
    return reply


def in_turns(script):
    """The last reply to turns with | between them, in Dutch after "nl:"."""
    language, _, turns = script.rpartition(":")
    return talk(*turns.split("|"), scene=SCENES[language or "en"])


def orders(reply):
    """What a program would do, such as "take red; put red in sink". None unless that is a complete
    command."""
    if not reply.complete or any(step.act != "command" for step in reply.steps):
        return None
    return "; ".join(
        " ".join([step.verb, *(_role(each) for each in step.roles.values())]) for step in reply.steps
    )


def _role(role):
    return " ".join(str(each) for each in (role.relation, role.quantity, ",".join(role.referents)) if each)
