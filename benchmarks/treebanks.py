"""Score the grammar on phrases from the Dutch and English Universal Dependencies treebanks.

    python benchmarks/treebanks.py DATA_FOLDER [--errors]

A hash of the noun splits each file in two. Errors are shown for the studied half only, so that the held-out
half tells how the rules do on words that nobody has mended them for.
"""

import hashlib
import json
from functools import partial
from pathlib import Path

import click

import whichone
from whichone.lang.en import inflection
from whichone.lang.nl import plurals
from whichone.lang.nl.gender import gender

DEGREES = {"cmp": "more", "sup": "most"}


def phrase(language, row):
    graded = list(zip(row["adjectives"], row["degree"], strict=True))
    return whichone.realise(
        attributes={"type": row["noun"], "traits": [word for word, degree in graded if degree == "pos"]},
        selector=next((f"{DEGREES[degree]} {word}" for word, degree in graded if degree != "pos"), None),
        definite=row["definite"],
        number="plural" if row["number"] == "pl" else "singular",
        language=language,
        scene_language=language,
    ).text


# For each file: the field with the right answer, and our answer.
TASKS = {
    "nl_gender": ("gender", lambda row: gender(row["noun"])),
    "nl_plural": ("plural", lambda row: plurals.plural(row["noun"])),
    "nl_np": ("text", partial(phrase, "nl")),
    "en_a_an": ("article", lambda row: inflection.indefinite_article(row["word"])),
    "en_plural": ("plural", lambda row: inflection.plural(row["noun"])),
    "en_np": ("text", partial(phrase, "en")),
}


def word_of(row):
    return row.get("noun") or row["word"]


def is_held_out(row):
    return hashlib.sha256(word_of(row).lower().encode()).digest()[0] % 2 == 1


def score(folder, task, held_out):
    """The share of one half that is right, its size, and our wrong answers beside the right ones."""
    field, answer = TASKS[task]
    lines = (folder / "phrases" / f"{task}.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [row for row in map(json.loads, lines) if is_held_out(row) == held_out]
    answers = [(word_of(row), answer(row), row[field]) for row in rows]
    errors = [(word, ours, right) for word, ours, right in answers if ours.lower() != right.lower()]
    return 1 - len(errors) / len(rows), len(rows), errors


@click.command(help=__doc__.splitlines()[0])
@click.argument(
    "folder", envvar="WHICHONE_DATA", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--errors", "show_errors", is_flag=True, help="List the errors in the studied half.")
def main(folder, show_errors):
    print(f"{'':10} {'studied':>14} {'held out':>14}")
    for task in TASKS:
        studied, held_out = (score(folder, task, half) for half in (False, True))
        print(f"{task:10}", *(f"{share:7.1%} of {size:3}" for share, size, _ in (studied, held_out)))
        for word, ours, right in studied[2] if show_errors else ():
            print(f"    {word}: {ours}, not {right}")


if __name__ == "__main__":
    main()
