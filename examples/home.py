"""A voice assistant in a Home Assistant home. Run it, and type "turn on the kitchen lights" or "close it".

It prints the service call that it would make. With the argument `nl` it understands and answers in Dutch.
"""

import sys
from pathlib import Path

import whichone

ROOM = "kitchen"
# For each service, the words that ask for it in a command's verb or in its rest.
SERVICES = {
    "homeassistant.turn_on": {"on", "activate", "aan", "aanzetten", "aandoen"},
    "homeassistant.turn_off": {"off", "out", "deactivate", "uit", "uitzetten", "uitdoen"},
    "cover.open_cover": {"open", "openen", "opendoen"},
    "cover.close_cover": {"close", "shut", "sluit", "sluiten", "dicht", "dichtdoen"},
}
STATES = {
    "homeassistant.turn_on": {"switchedOn": True},
    "homeassistant.turn_off": {"switchedOn": False},
    "cover.open_cover": {"open": True},
    "cover.close_cover": {"open": False},
}
ANSWERS = {
    "en": {
        "done": "I have seen to {}.",
        "unable": "I cannot do that with {}.",
        "unknown": "I know of no such device.",
        "cancelled": "All right.",
        "no command": "I only carry out commands.",
        "condition": "I can only do that now.",
    },
    "nl": {
        "done": "Ik heb {} bediend.",
        "unable": "Dat kan ik niet met {}.",
        "unknown": "Zo'n apparaat ken ik niet.",
        "cancelled": "Goed.",
        "no command": "Ik voer alleen opdrachten uit.",
        "condition": "Dat kan ik alleen nu doen.",
    },
}


def service_for(step, devices):
    words = set(f"{step.verb or ''} {step.rest or ''}".lower().split())
    asked = [service for service, triggers in SERVICES.items() if words & triggers]
    if len(asked) != 1:
        return None
    domains = {"cover"} if asked[0].startswith("cover.") else {"light", "switch", "fan"}
    return asked[0] if all(entity.partition(".")[0] in domains for entity in devices) else None


def refusal(reply):
    """Why nothing is done, or None. "Is the light on?" is complete too, but it is no command."""
    if reply.cancelled:
        return "cancelled"
    if any(step.condition for step in reply.steps):
        return "condition"
    if any(step.act in ("question", "statement") for step in reply.steps):
        return "no command"
    is_clear = reply.complete and all("object" in step.roles for step in reply.steps)
    return None if is_clear or reply.question else "unknown"


def call(service, devices, objects):
    """Keeps the states up to date too, since "turn on the light" prefers one that is off."""
    print(f"[{service} {' '.join(devices)}]")
    for device in devices:
        objects[device] |= STATES[service]


def respond(objects, language, text, dialogue):
    home = whichone.Scene(objects=list(objects.values()), viewer="me", language=language)
    answers = ANSWERS[language]
    reply = home.resolve(text=text, dialogue=dialogue)
    dialogue = reply.dialogue
    if (reason := refusal(reply)) or reply.question:
        print(answers[reason] if reason else reply.question.text)
        return dialogue
    for step in reply.steps:
        devices = step.roles["object"].referents
        if service := service_for(step, devices):
            call(service, devices, objects)
        template = answers["done" if service else "unable"].format("{" + ",".join(devices) + ":full}")
        told = home.narrate(template=template, dialogue=dialogue)
        print(told.text)
        dialogue = told.dialogue
    return dialogue


def main(language="en"):
    fields = whichone.read_scene(Path(__file__).with_name("homeassistant.json"), "homeassistant")
    person = {"id": "me", "type": "person", "relations": [{"relation": "in", "object": ROOM}]}
    objects = {each["id"]: each for each in [*fields["objects"], person]}
    dialogue = None
    for line in sys.stdin:
        if line.strip():
            dialogue = respond(objects, language, line.strip(), dialogue)


if __name__ == "__main__":
    main(*sys.argv[1:])
