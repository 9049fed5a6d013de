"""What words mean, read straight from the vocabulary's tables and not through the package's code."""

import csv
import re
from functools import cache

from whichone.meaning.tables import table_path


@cache
def table(name):
    lines = table_path(name).read_text("utf-8").splitlines()
    rows = (line for line in lines if not line.startswith("#"))
    return list(csv.DictReader(rows, delimiter="\t", restval="", quoting=csv.QUOTE_NONE))


def listed(cell):
    return cell.split(", ") if cell else []


def plain(text):
    return re.sub(r"[\s_-]+", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)).lower()


@cache
def concepts(name):
    """The rows of a table by their first column."""
    return {next(iter(row.values())): row for row in table(name)}


@cache
def _senses(part, language):
    senses = {}
    for column in ("word", "synonyms", "sources"):
        for row in table(f"{language}/{part}"):
            for word in listed(row.get(column)):
                senses.setdefault(plain(word), []).append(row["concept"])
    return senses


def sense(part, value, language, modifier_class=None):
    """The concept that a value stands for. An unknown word stands for itself."""
    senses = _senses(part, language).get(plain(value), [plain(value)])
    of_class = [one for one in senses if concepts(part).get(one, {}).get("class") == modifier_class]
    return (of_class or senses)[0]


@cache
def with_kinds(part, concept):
    kinds = listed(concepts(part).get(concept, {}).get("kinds"))
    return frozenset({concept}).union(*(with_kinds(part, kind) for kind in kinds))


def spoken(part, concept, language):
    row = concepts(f"{language}/{part}").get(concept, {"word": concept})
    return plain(row.get("word") or listed(row["words"])[0])


@cache
def fitting_words(part, concept, language):
    """Every word that is true of something of this concept."""
    return {spoken(part, kind, language) for kind in with_kinds(part, concept)}


def colour_name(value):
    """Only for the reference colours, which need no distance."""
    code = value if isinstance(value, str) else "#" + bytes(value).hex()
    return next(row["concept"] for row in table("colours") if row["hex"] == code.lower())
