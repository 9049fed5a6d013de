"""Groups of the roles that the languages' syntax tables give to words."""

CONTENT = frozenset({"noun", "name", "label", "modifier", "predicate", "phrase", "tag"})
"""Their meaning is a `Term`. A label is one word of a name, and a tag a phrase without its preposition."""
NAMING = ("noun", "name", "label")
DETERMINERS = ("definite", "indefinite", "one of", "another", "all", "possessive")
WHOLE_PHRASES = ("everything", "anything", "others", "owned", "pronoun", "person", "pointing")
ARTICLES = (*DETERMINERS, *WHOLE_PHRASES)
"""What a noun phrase plainly begins with."""
ANSWERS = ("yes", "no", "neither", "unsure", "indifferent")
ASIDES = ("filler", "plain", "hedge", "sure", "viewing")
TURNING = ("not", "none", "except", "but", "or", "than", "repair", "turning", "cancel", "excluded")
"""Words that can turn a meaning round."""

STRUCTURE = frozenset(
    {*DETERMINERS, "everything", "anything", "person", "pronoun", "clitic", "owned"}
    | {"and", "but", "or", "not", "none", "except", "than", "turning", "repair", "excluded"}
    | {"with", "without", "relative", "where", "copula", "exists", "to", "from", "of", "at"}
    | {"relation", "thereon", "side", "origin", "away", "here", "everywhere", "view", "facing", "own view"}
    | {"phrase", "predicate", "bound"}
)
"""They end the core of a noun phrase."""

YIELDING = frozenset(
    {*CONTENT, *ANSWERS, "side", "origin", "cancel", "filler", "pointing", "setting", "collection"}
    | {"portion", "end", "ordinal", "verb", "question", "bound", "state", "here", "excluded"}
)
"""A run with one of these roles does not hide the shorter words that it begins with."""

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
