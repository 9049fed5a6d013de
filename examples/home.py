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
ANSWERS = {
    "en": {
        "done": "I have seen to {}.",
        "unable": "I cannot do that with {}.",
        "unknown": "I know of no such device.",
        "cancelled": "All right.",
    },
    "nl": {
        "done": "Ik heb {} bediend.",
        "unable": "Dat kan ik niet met {}.",
        "unknown": "Zo'n apparaat ken ik niet.",
        "cancelled": "Goed.",
    },
}


def service_for(reply):
    words = set(f"{reply.verb or ''} {reply.rest or ''}".lower().split())
    asked = [service for service, triggers in SERVICES.items() if words & triggers]
    if len(asked) != 1:
        return None
    domains = {"cover"} if asked[0].startswith("cover.") else {"light", "switch", "fan"}
    return asked[0] if all(entity.partition(".")[0] in domains for entity in reply.referents) else None


def respond(home, answers, text, dialogue):
    reply = home.resolve(text=text, dialogue=dialogue)
    if reply.question or not reply.complete:
        print(
            reply.question.text if reply.question else answers["cancelled" if reply.cancelled else "unknown"]
        )
        return reply.dialogue
    if service := service_for(reply):
        print(f"[{service} {' '.join(reply.referents)}]")
    devices = "{" + ",".join(reply.referents) + ":full}"
    template = answers["done" if service else "unable"].format(devices)
    told = home.narrate(template=template, dialogue=reply.dialogue)
    print(told.text)
    return told.dialogue


def main(language="en"):
    fields = whichone.read_scene(Path(__file__).with_name("homeassistant.json"), "homeassistant")
    person = {"id": "me", "type": "person", "relations": [{"relation": "in", "object": ROOM}]}
    home = whichone.Scene(objects=[*fields["objects"], person], viewer="me", language=language)
    dialogue = None
    for line in sys.stdin:
        if line.strip():
            dialogue = respond(home, ANSWERS[language], line.strip(), dialogue)


if __name__ == "__main__":
    main(*sys.argv[1:])
