"""A text with a telling word that only a rival has never resolves away from that rival."""

from random import Random

import pytest

import whichone
from tests.promise import scenes

NOUNS = {
    "en": ["lesson", "email", "mug", "flight", "sword"],
    "nl": ["les", "bericht", "mok", "vlucht", "zwaard"],
}
KEYS = [
    "name",
    "title",
    "from",
    "author",
    "day",
    "city",
    "label",
    "status",
    "contents",
    "tags",
    "remark",
    "foo",
]
# Many of these also have a use in the language.
WORDS = {
    "en": "Thursday March Will Zorblat KLM beans direct Send available Mark Nice Rose previously",
    "nl": "donderdag maart Wil Zorblat KLM bonen Verzenden Mark Lelystad Roos vroeger",
}
FRAMES = {
    "en": "the {word} {noun} | the {noun} {word} | {word}'s {noun} | the {noun} {at} {word} | "
    "the {noun} that is {word} | the {colour} {noun} {at} {word} | the {word} {colour} {noun} | the first "
    "{word} {noun} | the {colour} one {at} {word} | I found a {colour} {noun} for you, and it is {at} {word}",
    "nl": "de {word} {noun} | de {noun} {word} | de {noun} {at} {word} | de {colour} {noun} {at} {word} | de "
    "eerste {noun} {at} {word} | die {at} {word} | ik heb een {colour} {noun} voor je gevonden, {at} {word}",
}
PREPOSITIONS = {
    "en": ["on", "from", "with", "about", "of", "in", "at"],
    "nl": ["op", "van", "met", "over", "in"],
}
VERBS = {"en": ["", "delete ", "open "], "nl": ["", "verwijder ", "pak "]}
COLOURS = {"en": ["red", "blue"], "nl": ["rode", "blauwe"]}


def request(seed, language):
    """A request whose text has a word of the object "rival" alone."""
    random = Random(seed)
    noun, key = random.choice(NOUNS[language]), random.choice(KEYS)
    word, *others = random.sample(WORDS[language].split(), 3)
    value = random.choice([word, f"{word} Fendal", f"Fendal {word}"])
    objects = [{"id": "rival", "type": noun, key: value}] + [
        {"id": index, "type": noun} | ({key: other} if random.random() < 0.7 else {})
        for index, other in enumerate(others[: random.randint(1, 2)])
    ]
    for each in objects:
        each["colour"] = random.choice({"en": ["red", "blue"], "nl": ["rood", "blauw"]}[language])
    random.shuffle(objects)
    text = random.choice(FRAMES[language].split(" | ")).format(
        word=word,
        noun=noun,
        at=random.choice(PREPOSITIONS[language]),
        colour=random.choice(COLOURS[language]),
    )
    verb = "" if "," in text else random.choice(VERBS[language])
    return {"objects": objects, "language": language, "scene_language": language, "text": verb + text}


@pytest.mark.parametrize("language", scenes.LANGUAGES)
def test_it_never_resolves_away_from_the_rival(language):
    found = 0
    for seed in scenes.seeds(300):
        given = request(seed, language)
        reply = whichone.resolve(**given)
        assert not reply.complete or reply.referents == ["rival"], given
        found += reply.referents == ["rival"]
    assert found > 60  # Asking every time would keep the property too.


def test_the_very_noun_with_a_value_beats_a_near_noun_with_a_name():
    controls = [
        {"type": "switch", "name": "Wi-Fi", "section": "Network"},
        {"type": "switch", "name": "Mobile data", "section": "Network"},
        {"type": "switch", "name": "Location", "section": "Privacy"},
        {"type": "button", "name": "Reset network"},
    ]
    assert whichone.resolve(objects=controls, text="turn off all the network switches").referents == [0, 1]


def test_a_name_in_the_other_language_does_not_answer_to_its_owner():
    for name, language in (("Moeder van Tim", "en"), ("Tim's mother", "nl")):
        contacts = [{"type": "contact", "name": name}, {"type": "contact", "name": "Anna"}]
        assert whichone.resolve(objects=contacts, text="Tim", language=language).outcome != "resolved"


def test_a_year_after_a_name_with_another_year_is_no_date():
    files = [
        {"type": "file", "name": "tax return 2025", "modified": "2026-03-01"},
        {"type": "file", "name": "tax return 2024", "modified": "2025-03-01"},
    ]
    assert not whichone.resolve(objects=files, text="open tax return 2026").complete
    assert whichone.resolve(objects=files, text="open the file from 2026").referents == [0]
    assert whichone.resolve(objects=files, text="open tax return 2024").referents == [1]
