"""The shorter forms of a name."""

from whichone.lang.prose import Prose


def without_epithet(name: str, prose: Prose) -> str:
    """Makes "Vask" of "Vask, Lord of Ash", and "Ragnar" of "Ragnar the Bold"."""
    first, _, epithet = name.partition(", ")
    if " " in epithet or epithet.lower() in prose.words["name suffix"]:
        return first
    words, epithets = name.split(), prose.words["epithet"]
    for at, word in enumerate(words[1:], 1):
        if word in epithets or " ".join(words[at:]).lower() in epithets:
            return " ".join(words[:at])
    return name


def shortened(name: str, prose: Prose) -> str:
    """The name without its epithet, or else the surname, as in "Van Dijk"."""
    plain = without_epithet(name, prose)
    words = [word for word in plain.split() if word.lower() not in prose.words["name suffix"]] or [plain]
    if ", " not in name and plain != name:
        return plain
    for at, word in enumerate(words[1:-1], 1):
        if word in prose.words["origin"]:
            return plain if prose.is_title(words[at - 1].lower()) else " ".join(words[:at])
        if word.lower() in prose.words["surname particle"]:
            return prose.capitalised(" ".join(words[at:]))
    return words[0].rstrip(",") if ", " in plain else words[-1]
