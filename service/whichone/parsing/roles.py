"""The few roles that a reply shows for the words of a text."""

_PUBLIC = {
    "noun": "noun head",
    "name": "name label",
    "modifier": "modifier predicate phrase tag having lacking state degree hedge sure non",
    "number": "number ordinal last numbered unit key",
    "article": "definite indefinite another all other others everything anything one ones portion collection",
    "pronoun": "pronoun person pointing possessive owned clitic",
    "relation": "relation with without where thereon of toward from to using for at than bound",
    "place": "place end side origin away part line here everywhere",
    "view": "view facing viewing",
    "verb": "verb",
    "negation": "not none negation exception",
    "correction": "correction cancel halt",
    "answer": "answer",
    "rest": "rest",
    "unknown": "unknown",
}
_PUBLIC_ROLES = {role: public for public, roles in _PUBLIC.items() for role in roles.split()}
_PUBLIC_ROLES |= {"one of": "article", "near end": "place"}


def public_role(role: str) -> str:
    """One of the few roles that a reply shows."""
    return _PUBLIC_ROLES.get(role, "filler")
