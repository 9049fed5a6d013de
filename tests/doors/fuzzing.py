"""Generated requests against a running server: a few in the tests, many in benchmarks/operation/fuzz.py."""

import random
import re
import subprocess
import sys

from benchmarks.speed import rooms
from tests.doors.servers import ROOT
from whichone import Client, WhichOneError
from whichone.contract.base import LANGUAGES
from whichone.contract.limits import TEXT_LENGTH
from whichone.meaning.tables import read_table, split_cell

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
PIECES = re.findall(
    r"\S+",
    """the a an one ones other both all two 0 99999999999999999999 2nd second from left right of near on
    not no yes and or with without that is mug mugs mugg ball green greenest bluish probably leftmost tallest
    take which de het een twee tweede van links rechts niet nee ja en met zonder mok mokken bal groene andere
    ' " , . ? - ( ) {value} %s \\ # #00ff00 ² ½ ٣ İ ß \u0301 \u202e \x00 \x1b 🙂 杯 <b>""",
)
SCENE_WORDS = [*rooms.FURNITURE, *rooms.SMALL_THINGS, *rooms.COLOURS]
SCENE_WORDS += [
    "Ada",
    "Ada's",
    "goblin",
    "goblins",
    "coins",
    "hall",
    "hp",
    "7",
    "$5",
    "wet",
    "taller",
    "stoel",
    "tafel",
    "munten",
    "witte",
    "grootste",
]
# Each with the first of its choices: "(a|b) [c]" gives "a c".
GRAMMAR_WORDS = {
    language: [
        re.sub(r"\|[^])]*|[][()]", "", phrase)
        for row in read_table(f"{language}/syntax")
        for phrase in split_cell(row[2])
    ]
    for language in LANGUAGES
}
BROKEN_SLOTS = [
    "{",
    "}",
    "{{",
    "}}",
    "{}",
    "{,}",
    "{me:}",
    "{me?}",
    "{nobody}",
    "{me:full?a/b}",
    "{me,me}",
    "\x00",
]
ODD_VALUES = [
    None,
    True,
    0,
    -1,
    1,
    5e-324,
    1e15,
    1e308,
    10**30,
    "",
    " ",
    "?",
    "me",
    "ada",
    "g1",
    "İ",
    "1e999",
    "5 kg",
]
ODD_VALUES += [
    [],
    [0, 0],
    [0, 0, 0],
    [1e15, -1e15, 0],
    [None],
    {},
    {"": 1},
    {"mug": 0},
    {"mug": 0.5, "mugs": 0.5},
]


def schemathesis(server, *options):
    """Its exit code and report, for the committed openapi.yaml."""
    command = [sys.executable, "-m", "schemathesis.cli", "run", ROOT / "openapi.yaml", "--url", server.url]
    command += [
        "--checks",
        CHECKS,
        "--suppress-health-check",
        "all",
        "--generation-database",
        "none",
        *options,
    ]
    done = subprocess.run(command, cwd=server.folder, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def scene_with_everything(rng):
    room = rng.choice([rooms.room, rooms.detected_room])(rng, 8)
    others = [
        {"id": "me", "type": "person", "relations": [{"relation": "in", "object": "hall"}]},
        {
            "id": "ada",
            "type": "queen",
            "proper_name": "Ada Stone",
            "position": [1, 1, 1],
            "facing": [0, 1, 0],
        },
        {"id": "hall", "type": "room", "name": "Great Hall", "aliases": ["lobby"]},
        {"id": "coins", "type": "coin", "quantity": 30, "owner": "ada", "price": "$5"},
        {"id": "g1", "type": "goblin", "gender": "male", "hp": 7, "isOpen": False, "traits": ["wet"]},
        {"id": "g2", "type": "goblin", "gender": "male", "hp": 9, "owner": "me", "room": "kitchen"},
    ]
    parties = rng.choice(
        [{}, {"viewer": "me"}, {"viewer": None}, {"agent": "ada"}, {"agent": "ada", "speaker": "agent"}]
    )
    objects = rng.choice([room["objects"] + others, others])
    return room | parties | {"objects": objects, "language": rng.choice(LANGUAGES)}


def babble(rng, language):
    """The grammar's own words and the scene's, in any order, with odd characters among them."""
    pools = [PIECES, SCENE_WORDS, SCENE_WORDS, *[GRAMMAR_WORDS[language]] * 4]
    pieces = [rng.choice(rng.choice(pools)) for _ in range(rng.choice([0, 1, 2, 3, 4, 5, 6, 8, 12, 300]))]
    return rng.choice([" "] * 8 + ["", "\n"]).join(pieces)[:TEXT_LENGTH]


def template(rng, ids):
    def piece():
        slot = ",".join(rng.sample(ids, rng.choice([1, 1, 1, 2, 3])))
        ending = rng.choice(["", "", ":subject", ":object", ":possessive", ":full", "?is/are", "?a/b/c"])
        return rng.choice(
            [f"{{{slot}{ending}}}"] * 12 + ["hits", "and", ".", ","] * 2 + [rng.choice(BROKEN_SLOTS)]
        )

    return " ".join(piece() for _ in range(rng.randint(0, 8)))


def next_turn(rng, scene):
    """An operation's name, and its own fields."""
    ids, text = [each["id"] for each in scene["objects"]], babble(rng, scene["language"])
    ray = {"origin": [0, 0, 1], "direction": [rng.uniform(-1, 1) for _ in range(3)]}
    heard = {"text": text, "listener": rng.choice(["literal", "literal", "cautious", "pragmatic"])}
    return rng.choice(
        [
            *[("resolve", heard)] * 5,
            ("clarify", heard),
            ("resolve", heard | {"pointing": rng.choice([ray, {"position": ray["direction"]}])}),
            ("resolve", {"texts": [{"text": text, "score": 0.6}, {"text": babble(rng, scene["language"])}]}),
            *[("narrate", {"template": template(rng, ids)})] * 2,
            ("describe", {"target": rng.choice([*ids, rng.sample(ids, 3)])}),
            (rng.choice(["label", "inspect"]), {}),
        ]
    )


def with_an_odd_value(rng, value):
    """A copy in which one part, at any depth, is replaced."""
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    copy, place = value.copy(), rng.choice([*value] if isinstance(value, dict) else range(len(value)))
    copy[place] = with_an_odd_value(rng, value[place])
    return copy


def turns_that_break_the_service(server, count, seed=0):
    """Short dialogues, in which each turn goes on from the last. Gives those that were not answered or
    refused as a wrong request."""
    rng, broken = random.Random(seed), []
    with Client(server.url, retries=0) as client:
        for number in range(count):
            if number % 6 == 0:
                scene, memory = scene_with_everything(rng), {}
            name, own = next_turn(rng, scene)
            request = scene | own | ({} if name in {"label", "inspect"} else memory)
            if rng.random() < 0.25:
                key = rng.choice(["objects", "objects", *request])
                request[key] = with_an_odd_value(rng, request[key])
            try:
                reply = getattr(client, name)(**request)
            except WhichOneError as error:
                if error.problem.status != 422:
                    broken.append((name, request, str(error)))
            else:
                if dialogue := getattr(reply, "dialogue", None):
                    memory = {"dialogue": dialogue.model_dump(mode="json")}
    return broken
