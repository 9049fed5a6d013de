"""The few roles that a reply shows for the words of a text."""

from whichone.lang.roles import Role

_SHOWN_AS = {
    "noun": "noun, head",
    "name": "name, label",
    "modifier": "modifier, predicate, phrase, tag, having, lacking, state, degree, hedge, sure, non",
    "number": "number, ordinal, last, numbered, unit, quantity",
    "article": "definite, indefinite, one of, another, all, other, others, everything, anything, one, ones, "
    "portion, collection",
    "pronoun": "pronoun, person, pointing, possessive, owned, clitic",
    "relation": "relation, with, without, where, thereon, of, toward, from, to, using, for, at, about, than, "
    "bound",
    "place": "place, end, near end, side, origin, away, part, line, here, everywhere",
    "view": "view, facing, viewing",
    "verb": "verb",
    "negation": "not, none, negation, exception",
    "correction": "correction, cancel, halt",
    "answer": "answer",
    "rest": "rest",
    "unknown": "unknown",
}
_PUBLIC_ROLES: dict[str, str] = {
    Role(role): shown for shown, roles in _SHOWN_AS.items() for role in roles.split(", ")
}


def public_role(role: str) -> str:
    """The name under which a reply shows a role of the parser."""
    return _PUBLIC_ROLES.get(role, "filler")
