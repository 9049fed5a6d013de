"""A tiny text adventure. Run it, and type "look", "take the key" or "open the chest"."""

import json
from pathlib import Path

import whichone

FIXED = {"table", "chest"}

things = json.loads(Path(__file__).with_name("cellar.json").read_text(encoding="utf-8"))
carried = set()


def look():
    lying = [thing for thing in things if thing["id"] not in carried]
    *others, last = (label.text for label in whichone.label(objects=lying).labels)
    print(f"You are in a cellar. You see {', '.join(others)} and {last}.")


def name(ids):
    target = ids if len(ids) > 1 else ids[0]
    return whichone.describe(objects=things, target=target, always=["type"]).descriptions[0].text


def take(ids):
    if FIXED.intersection(ids):
        print("That is too heavy.")
    else:
        carried.update(ids)
        print(f"You take {name(ids)}.")


def unlock(ids):
    if ids != ["chest"]:
        print(f"You cannot open {name(ids)}.")
    elif "brass_key" in carried:
        print("The brass key turns. The treasure is yours!")
        raise SystemExit
    else:
        print("It is locked, and you have no key that fits.")


def play():
    verbs = {"take": take, "get": take, "open": unlock, "unlock": unlock}
    action = dialogue = None
    look()
    while True:
        line = input("> ")
        verb, _, rest = line.strip().lower().partition(" ")
        if verb == "look":
            look()
            continue
        if verb in verbs:
            action, line, dialogue = verbs[verb], rest, None
        elif action is None:
            print("You can look, take and open.")
            continue
        # Any other line answers the question that `dialogue` holds.
        lying = [thing["id"] for thing in things if thing["id"] not in carried]
        reply = whichone.resolve(objects=things, among=lying, text=line, dialogue=dialogue, ask=["open"])
        dialogue = reply.dialogue
        if reply.question:
            print(reply.question.text)
            continue
        if reply.referents:
            action(reply.referents)
        else:
            print("You see no such thing.")
        action = None


if __name__ == "__main__":
    try:
        play()
    except (EOFError, KeyboardInterrupt):
        print("Goodbye.")
