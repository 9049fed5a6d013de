"""Dutch questions."""

from whichone.lang.nl.gender import gender, is_neuter
from whichone.lang.nl.verbs import with_verb
from whichone.lang.vocabulary.sexes import Third
from whichone.lang.wordlists import word_classes
from whichone.meaning.words import Word

_SUBJECTS = {"he": "hij", "she": "ze", "they": "ze", "person": "diegene"}


def question(kind: str, about: str, noun: Word, who: Third) -> str:
    """A question of one kind about a phrase, an attribute's noun or a property."""
    plural = who == "they"
    neuter = not plural and is_neuter(noun)
    subject = _SUBJECTS.get(who, "het" if neuter else "hij")
    is_, has, comes = ("zijn", "hebben", "komen") if plural else ("is", "heeft", "komt")
    match kind:
        case "choice":
            text = about
        case "wording":
            text = f"bedoel je “{about}”"
        case "quantity":
            text = f"hoeveel {about}"
        case "open" if noun.concept == "thing":
            text = "welke bedoel je"
        case "open":
            text = f"{'welk' if neuter else 'welke'} {about} bedoel je"
        case "value":
            pattern = word_classes("nl/questions").get(about, "{welke} {noun} {heeft} {hij}")
            which = "welk" if gender(about) == "het" else "welke"
            text = pattern.format_map(
                {"welke": which, "noun": about, "is": is_, "heeft": has, "komt": comes, "hij": subject}
            )
        case "property" if about.startswith("met "):
            text = f"{has} {subject} {about.removeprefix('met ')}"
        case "property":
            words, verb = with_verb(about, noun, plural)
            text = f"{verb} {subject} {words}".rstrip()
        case _:
            text = f"{is_} het {about}"
    return f"{text[0].upper()}{text[1:]}?"
