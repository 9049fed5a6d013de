"""What `chat` itself says, in each language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ChatWording:
    """The sentences of one language."""

    scene: str
    invitation: str
    understood: str
    cancelled: str
    nothing: str
    nothing_like: str
    unsure: str
    unknown: str
    unverified: str
    mismatch: str
    not_so: str
    acts: dict[str, str]
    """The acts that are worth showing, as they are not to be carried out."""
    parts: dict[str, str]
    """The names of a command's parts, where they differ from the reply's."""


WORDINGS = {
    "en": ChatWording(
        scene="I see:",
        invitation="Say which one you mean, or what to do. ? lists them again; Ctrl-D ends.",
        understood="You mean {}.",
        cancelled="All right.",
        nothing="I see nothing like that.",
        nothing_like='I see nothing like "{}".',
        unsure="I cannot tell which one you mean.",
        unknown="I did not understand: {}.",
        unverified="I could not check: {}.",
        mismatch='You said "{said}"; I have it as "{actual}".',
        not_so='You said "{said}", which does not fit it.',
        acts={"question": "question", "statement": "statement"},
        parts={},
    ),
    "nl": ChatWording(
        scene="Ik zie:",
        invitation="Zeg welke je bedoelt, of wat ik moet doen. ? toont ze opnieuw; Ctrl-D stopt.",
        understood="Je bedoelt {}.",
        cancelled="Goed.",
        nothing="Zoiets zie ik niet.",
        nothing_like='Ik zie niets als "{}".',
        unsure="Ik weet niet welke je bedoelt.",
        unknown="Dit begreep ik niet: {}.",
        unverified="Dit kon ik niet nagaan: {}.",
        mismatch='Je zei "{said}"; bij mij staat "{actual}".',
        not_so='Je zei "{said}", maar dat klopt niet.',
        acts={"question": "vraag", "statement": "mededeling"},
        parts={
            "act": "soort",
            "verb": "werkwoord",
            "quantity": "aantal",
            "destination": "bestemming",
            "source": "herkomst",
            "recipient": "ontvanger",
            "instrument": "middel",
            "topic": "onderwerp",
            "target": "doel",
            "condition": "voorwaarde",
        },
    ),
}
