"""English questions."""

from whichone.lang.vocabulary.sexes import Third
from whichone.lang.wordlists import word_classes

# A phrase that starts like this is asked with a verb of its own.
_VERBS = {"with": "have", "belonging": "belong"}


def question(kind: str, about: str, who: Third) -> str:
    """A question of one kind about a phrase, an attribute's noun or a property."""
    several = who in ("they", "person")
    subject = "they" if several else who
    is_it, does_it = (f"are {subject}", f"do {subject}") if several else (f"is {subject}", f"does {subject}")
    first, _, rest = about.partition(" ")
    match kind:
        case "choice":
            text = about
        case "wording":
            text = f"do you mean “{about}”"
        case "quantity":
            text = f"how many {about}"
        case "open":
            text = f"which {about} {'do you mean' if who == 'they' else 'is it'}"
        case "value":
            pattern = word_classes("en/questions").get(about, "what {noun} {is it}")
            text = pattern.format_map({"noun": about, "is it": is_it, "does it": does_it})
        case "property" if first in _VERBS:
            text = f"{does_it} {_VERBS[first]} {rest}"
        case "property":
            text = f"{is_it} {about}"
        case _:
            text = f"is it {about}"
    return f"{text[0].upper()}{text[1:]}?"
