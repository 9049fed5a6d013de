"""Verbs agree, and Dutch particles and inversion follow the clause."""

import pytest

import whichone

CAST = [
    {"id": "me", "type": "person"},
    {"id": "bot", "type": "robot"},
    {"id": "a", "proper_name": "Ada", "type": "woman"},
    {"id": "w", "type": "wolf", "quantity": 2},
    {"id": "s", "type": "sword", "owner": "me"},
]


def told(template, language):
    return whichone.narrate(objects=CAST, template=template, viewer="me", agent="bot", language=language).text


def forms(verb, language):
    return told(" ".join(f"{{{who}!{verb}}}" for who in ("a", "w", "me", "bot")), language).lower()


@pytest.mark.parametrize(
    ("verb", "third"),
    [
        ("watch", "watches"),
        ("fly", "flies"),
        ("play", "plays"),
        ("go", "goes"),
        ("have", "has"),
        ("can", "can"),
        ("need", "needs"),
    ],
)
def test_english_third_person(verb, third):
    assert forms(verb, "en") == f"{third} {verb} {verb} {verb}"


def test_be():
    assert forms("be", "en") == "is are are am"
    assert forms("zijn", "nl") == "is zijn bent ben"


@pytest.mark.parametrize(
    ("verb", "third", "first"),
    [
        ("slapen", "slaapt", "slaap"),
        ("zitten", "zit", "zit"),
        ("rijden", "rijdt", "rijd"),
        ("verhuizen", "verhuist", "verhuis"),
        ("verslaan", "verslaat", "versla"),
        ("wandelen", "wandelt", "wandel"),
        ("verdelen", "verdeelt", "verdeel"),
        ("openen", "opent", "open"),
        ("leveren", "levert", "lever"),
        ("informeren", "informeert", "informeer"),
        ("kopiëren", "kopieert", "kopieer"),
        ("overleven", "overleeft", "overleef"),
        ("updaten", "updatet", "update"),
    ],
)
def test_dutch_stems(verb, third, first):
    assert forms(verb, "nl") == f"{third} {verb} {third} {first}"


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{a} {a!aanvallen} {w}.", "Ada valt twee wolven aan."),
        ("{a} {a!aanvallen} {w} aan.", "Ada valt twee wolven aan."),
        ("{a} {a!opstaan} en {a!weglopen}.", "Ada staat op en loopt weg."),
        ("{a} {a!meenemen} brood, kaas en {s}.", "Ada neemt brood, kaas en je zwaard mee."),
        ("{a} {a!opstaan} om te eten.", "Ada staat op om te eten."),
        ("Als {a} {a!opstaan}, {me!weglopen} {me}.", "Als Ada opstaat, loop je weg."),
        ("{me} {me!wachten} tot {w} {w!wegrennen}.", "Je wacht tot twee wolven wegrennen."),
        ("Dan {me!trekken} {me} {s}. {me} {me!trekken} {s}.", "Dan trek je je zwaard. Je trekt het."),
        ("{me!Hebben} {me} honger? Nu {me!worden} je moe.", "Heb je honger? Nu word je moe."),
        ("Nu {me?slaapt/slapen} {me}. {bot} {bot?liep/liepen}.", "Nu slaap je. Ik liep."),
        ("{a} {a!voelen} {a:reflexive} goed.", "Ada voelt zich goed."),
    ],
)
def test_dutch_clauses(template, text):
    assert told(template, "nl") == text


def test_the_polite_you_keeps_its_ending():
    objects = [{"id": "me", "type": "person", "pronouns": "u"}, CAST[-1]]
    reply = whichone.narrate(
        objects=objects, viewer="me", language="nl", template="Nu {me!krijgen} {me} {s}."
    )
    assert reply.text == "Nu krijgt u uw zwaard."
