"""Generated requests against a running server: a few in the tests, many in benchmarks/operation/fuzz.py."""

import random
import re
import subprocess
import sys

from tests.doors.servers import ROOT
from whichone import Client, WhichOneError
from whichone.contract.limits import TEXT_LENGTH
from whichone.web.examples import EXAMPLES

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
PIECES = re.findall(
    r"\S+",
    """the a an one ones other both all two 0 99999999999999999999 2nd second from left right of near on
    not no yes and or with without that is mug mugs mugg ball green greenest bluish probably leftmost tallest
    take which de het een twee tweede van links rechts niet nee ja en met zonder mok mokken bal groene andere
    ' " , . ? - ( ) {value} %s \\ # #00ff00 ² ½ ٣ İ ß \u0301 \u202e \x00 \x1b 🙂 杯 <b>""",
)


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


def texts_that_break_the_reader(server, count):
    """Each text is heard as an answer to the one before, where that left a question open."""
    rng, broken = random.Random(0), []
    with Client(server.url) as client:
        for number in range(count):
            if number % 5 == 0:
                listener = rng.choice(["literal", "cautious", "pragmatic"])
                scene = {"objects": EXAMPLES["resolve"]["objects"], "language": rng.choice(["en", "nl"])}
                talk = client.dialogue(**scene, listener=listener)
            pieces = rng.choices(PIECES, k=rng.choice([0, 1, 2, 3, 4, 6, 10, 300]))
            text = rng.choice([" ", " ", " ", "", "\n"]).join(pieces)[:TEXT_LENGTH]
            try:
                rng.choice([talk.resolve, talk.resolve, talk.clarify])(text)
            except WhichOneError as error:
                if error.problem.status != 422:
                    broken.append((text, str(error)))
    return broken
