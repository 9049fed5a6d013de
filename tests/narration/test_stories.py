"""In random stories, every reference resolves back to its object, given the dialogue before it."""

import random
import re

import pytest

import whichone

KINDS = [
    {"type": "goblin", "gender": "male"},
    {"type": "goblin"},
    {"type": "orc", "gender": "female"},
    {"type": "guard"},
    {"type": "queen"},
    {"type": "teacher", "gender": "female"},
    {"type": "wolf", "size": "large"},
    {"type": "sword"},
    {"type": "key", "material": "iron"},
    {"type": "key", "material": "brass"},
    {"type": "book"},
    {"type": "scissors"},
    {"type": "boots"},
    {"type": "coin", "quantity": 12},
    {"name": "rusty dagger"},
]
NAMED = [
    {"type": "woman", "name": "Mira"},
    {"type": "dog", "proper_name": "Rex"},
    {"name": "Amulet of Yendor"},
]
CARRIED = {"sword", "key", "book", "scissors"}
SENTENCES = [
    "{0} {0?waits/wait}.",
    "{me} see {0}.",
    "{0} {0?hits/hit} {1}.",
    "{me} look at {0:full}.",
    "{me} see {0,1}.",
]


def cast(draw):
    kinds = [*draw.choices(draw.sample(KINDS, 4), k=6), *draw.sample(NAMED, 1)]
    objects = [{"id": f"x{at}", **kind} for at, kind in enumerate(kinds)]
    owners = [
        "me",
        "Otto",
        *(each["id"] for each in objects if each.get("type") in ("goblin", "queen", "woman")),
    ]
    for each in objects:
        if "name" not in each and draw.random() < 0.3:
            each["colour"] = draw.choice(["red", "green"])
        if each.get("type") in CARRIED and draw.random() < 0.4:
            each["owner"] = draw.choice(owners)
    return objects


def references(seed, language):
    """Each reference of a story, with its objects and the dialogue before it."""
    draw = random.Random(seed)
    objects = cast(draw)
    scene = whichone.Scene(objects=[*objects, {"id": "me", "type": "person"}], viewer="me", language=language)
    dialogue = None
    for _ in range(8):
        first, second = (each["id"] for each in draw.sample(objects, 2))
        template = draw.choice(SENTENCES).replace("0", "@").replace("1", second).replace("@", first)
        reply = scene.narrate(template=template, dialogue=dialogue)
        spans = {}
        for mention in reply.mentions:
            spans.setdefault((mention.start, mention.text), set()).add(mention.object)
        # The second reference of a sentence is heard after the first.
        before = dialogue
        for (_, text), meant in spans.items():
            if meant != {"me"}:
                yield scene, text, meant, before
                count = len(before.mentions) if before else 0
                said = [each.object for each in reply.dialogue.mentions]
                end = max(said.index(each, count) for each in meant) + 1
                before = reply.dialogue.model_copy(update={"mentions": reply.dialogue.mentions[:end]})
        dialogue = reply.dialogue


def resolves_back(scene, text, meant, dialogue):
    reply = scene.resolve(text=text, dialogue=dialogue)
    if reply.outcome == "resolved" and set(reply.referents) == meant:
        return True
    # "A goblin" fits any that is as new as the one meant, unless something is true of that one alone.
    known = {each.object for each in dialogue.mentions} if dialogue else set()
    fitting = {each.id for each in reply.candidates if each.probability > 0.05}
    is_indefinite = not re.match(r"(the|de|het|your|je) ", text.lower()) and not meant & known
    return is_indefinite and meant < fitting and not fitting & known


@pytest.mark.parametrize("language", ["en", "nl"])
@pytest.mark.parametrize("seed", range(25))
def test_every_reference_resolves_back(seed, language):
    for scene, text, meant, dialogue in references(seed, language):
        assert resolves_back(scene, text, meant, dialogue), (text, meant, dialogue)
