"""A tiny text adventure. Run it, and type "look", "talk to the goblin" or "give him a coin".

It has no parser and no pronouns of its own: `resolve` reads each command, and `narrate` words each answer.
"""

import json
from pathlib import Path

import whichone

FIXED = {"table", "chest", "goblin", "me"}


class Game:
    def __init__(self):
        cellar = json.loads(Path(__file__).with_name("cellar.json").read_text(encoding="utf-8"))
        people = [{"id": "goblin", "type": "goblin", "gender": "male"}, {"id": "me", "type": "person"}]
        self.things = {thing["id"]: thing for thing in [*cellar, *people]}
        self.things["brass_key"]["owner"] = "goblin"
        self.dialogue = None
        self.actions = {
            **dict.fromkeys(["look", "look around"], self.look),
            **dict.fromkeys(["take", "get", "grab", "pick up"], self.take),
            **dict.fromkeys(["drop", "put", "put down"], self.drop),
            **dict.fromkeys(["give", "hand", "pay", "offer"], self.give),
            **dict.fromkeys(["talk to", "speak to", "ask", "greet"], self.talk),
            **dict.fromkeys(["open", "unlock"], self.unlock),
        }

    def scene(self):
        return whichone.Scene(objects=list(self.things.values()), viewer="me")

    def say(self, template):
        """The narrator and the player share one dialogue, so each understands the other's "it"."""
        told = self.scene().narrate(template=template, dialogue=self.dialogue)
        self.dialogue = told.dialogue
        print(told.text)

    def hear(self, line):
        reply = self.scene().resolve(text=line, dialogue=self.dialogue, ask=["open"])
        self.dialogue = reply.dialogue
        if reply.cancelled:
            print("All right.")
        elif (action := self.actions.get((reply.verb or "").lower())) is None:
            print("You can look, take, drop, give, talk and open.")
        elif reply.question:
            print(reply.question.text)
        elif action == self.look:
            self.look()
        elif not reply.complete:
            print("You see no such thing." if reply.roles else f"Say what to {reply.verb}.")
        else:
            action({name: role.referents for name, role in reply.roles.items()}, reply.referents)

    def owned_by(self, owner):
        return [name for name, thing in self.things.items() if thing.get("owner") == owner]

    def move(self, names, owner=None, relations=()):
        for name in names:
            self.things[name].pop("owner", None)
            self.things[name] |= {"relations": list(relations)} | ({"owner": owner} if owner else {})

    def look(self):
        self.say(
            f"You are in a cellar. You see {slot(name for name in self.owned_by(None) if name != 'me')}."
        )

    def take(self, roles, names):
        loose = [name for name in names if name not in FIXED and name in self.owned_by(None)]
        if loose:
            self.say(f"You take {slot(loose)}.")
            self.move(loose, "me")
        elif names[0] in self.owned_by("goblin"):
            self.say(f"{{goblin}} will not let go of {slot(names[:1])}.")
        else:
            self.say(f"You cannot take {slot(names)}.")

    def drop(self, roles, names):
        if self.is_carried(names):
            on_table = roles.get("destination") == ["table"]
            self.move(names, relations=[{"relation": "on", "object": "table"}] if on_table else [])
            self.say(f"You put {slot(names)} on {{table}}." if on_table else f"You drop {slot(names)}.")

    def give(self, roles, names):
        if roles.get("recipient") != ["goblin"]:
            self.say("Only {goblin} takes gifts.")
        elif not self.is_carried(names):
            return
        elif all(self.things[name]["type"] == "coin" for name in names) and self.owned_by("goblin"):
            self.say("{goblin} grins, and {goblin} hands you {brass_key}.")
            self.move(["brass_key"], "me")
            self.things = {name: thing for name, thing in self.things.items() if name not in names}
        else:
            self.say(f"{{goblin}} has no use for {slot(names)}.")

    def talk(self, roles, names):
        if names != ["goblin"]:
            self.say(f"{slot(names)} {slot(names, '?says/say')} nothing.")
        elif self.owned_by("goblin"):
            self.say("{goblin} will sell {brass_key} for gold.")
        else:
            self.say("{goblin} is busy counting.")

    def unlock(self, roles, names):
        keys = set(roles.get("instrument") or self.things) & set(self.owned_by("me"))
        if names != ["chest"]:
            self.say(f"You cannot open {slot(names)}.")
        elif "brass_key" in keys:
            self.say("{brass_key} turns. The treasure is yours!")
            raise SystemExit
        else:
            self.say("{chest} stays locked.")

    def is_carried(self, names):
        if missing := [name for name in names if name not in self.owned_by("me")]:
            self.say(f"You do not have {slot(missing)}.")
        return not missing


def slot(names, ending=""):
    return "{" + ",".join(names) + ending + "}"


if __name__ == "__main__":
    game = Game()
    game.look()
    try:
        while True:
            game.hear(input("> "))
    except (EOFError, KeyboardInterrupt):
        print("Goodbye.")
