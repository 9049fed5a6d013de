"""A tiny text adventure. Run it, and type "look", "talk to the goblin" or "take a coin and give it to him".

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
        actions = [self.actions.get((step.verb or "").lower()) for step in reply.steps]
        if reply.cancelled:
            print("All right.")
        elif not all(actions) or any(step.act != "command" for step in reply.steps):
            print("You can look, take, drop, give, talk and open.")
        elif any(step.condition for step in reply.steps):
            print("You can only do things now.")
        elif reply.question:
            print(reply.question.text)
        elif any(role.outcome != "resolved" for step in reply.steps for role in step.roles.values()):
            print("You see no such thing.")
        else:
            for action, step in zip(actions, reply.steps, strict=True):
                if not self.carry_out(action, step):
                    break

    def carry_out(self, action, step):
        """Returns whether the step succeeded, so that the next may follow."""
        roles = {name: role.referents for name, role in step.roles.items()}
        if action == self.look:
            self.look()
            return True
        if not roles:
            print(f"Say what to {step.verb}.")
            return False
        if any(name not in self.things for names in roles.values() for name in names):
            print("That has gone.")
            return False
        return action(roles, next(iter(roles.values())))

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
        return bool(loose)

    def drop(self, roles, names):
        if not self.is_carried(names):
            return False
        on_table = roles.get("destination") == ["table"]
        self.move(names, relations=[{"relation": "on", "object": "table"}] if on_table else [])
        self.say(f"You put {slot(names)} on {{table}}." if on_table else f"You drop {slot(names)}.")
        return True

    def give(self, roles, names):
        if roles.get("recipient") != ["goblin"]:
            self.say("Only {goblin} takes gifts.")
        elif not self.is_carried(names):
            return False
        elif all(self.things[name]["type"] == "coin" for name in names) and self.owned_by("goblin"):
            self.say("{goblin} grins, and {goblin} hands you {brass_key}.")
            self.move(["brass_key"], "me")
            self.things = {name: thing for name, thing in self.things.items() if name not in names}
            return True
        else:
            self.say(f"{{goblin}} has no use for {slot(names)}.")
        return False

    def talk(self, roles, names):
        if names != ["goblin"]:
            self.say(f"{slot(names)} {slot(names, '?says/say')} nothing.")
        elif self.owned_by("goblin"):
            self.say("{goblin} will sell {brass_key} for gold.")
        else:
            self.say("{goblin} is busy counting.")
        return True

    def unlock(self, roles, names):
        keys = set(roles.get("instrument") or self.things) & set(self.owned_by("me"))
        if names != ["chest"]:
            self.say(f"You cannot open {slot(names)}.")
        elif "brass_key" in keys:
            self.say("{brass_key} turns. The treasure is yours!")
            raise SystemExit
        else:
            self.say("{chest} stays locked.")
        return False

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
