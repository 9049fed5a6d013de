import pytest

import whichone

VOCABULARY = {
    "words": {
        "phaser": {
            "kind_of": "weapon",
            "synonyms": ["zapper"],
            "nl": {"word": "faser", "gender": "het", "plural": "faseren"},
        },
        "mug": {"nl": "kroes"},
        "glowy": {"class": "state", "nl": "gloeierig"},
        "zappy": {"class": "state"},
    },
    "attributes": {
        "owner": {"en": "of {value}", "nl": "van {value}"},
        "charge": {"measure": {"more": "zappy", "less": "weak"}},
    },
    "relations": {"orbits": {"en": "orbiting", "nl": "in een baan om"}},
}


def first(objects, **options):
    return whichone.describe(objects=objects, target=0, vocabulary=VOCABULARY, **options).descriptions[0]


@pytest.mark.parametrize(
    ("attributes", "options", "phrase"),
    [
        ({"type": "phaser", "state": "glowy"}, {"language": "nl"}, "het gloeierige faser"),
        ({"type": "phaser"}, {"language": "nl", "number": "plural"}, "de faseren"),
        ({"type": "mug"}, {"language": "nl"}, "de kroes"),
        ({"type": "mug", "owner": "Anna"}, {}, "the mug of Anna"),
        ({"type": "mug", "owner": "captain"}, {"language": "nl"}, "de kroes van kapitein"),
    ],
)
def test_words_and_patterns_are_used(attributes, options, phrase):
    reply = whichone.realise(attributes=attributes, vocabulary=VOCABULARY, **options)
    assert (reply.text, reply.warnings) == (phrase, [])


def test_a_profile_can_hold_the_vocabulary():
    profile = {"format": 1, "name": "ship", "vocabulary": VOCABULARY, "models": {}}
    assert whichone.realise(attributes={"type": "phaser"}, language="nl", profile=profile).text == "het faser"


@pytest.mark.parametrize("text", ["the phaser", "the zapper", "the weapon"])
def test_own_kinds_and_synonyms_find_the_object(text):
    objects = [{"type": "phaser"}, {"type": "mug"}]
    assert whichone.resolve(objects=objects, text=text, vocabulary=VOCABULARY).referents == [0]


def test_an_own_kind_rules_nothing_out():
    assert first([{"type": "weapon"}, {"type": "phaser"}]).text == "the weapon that is not a phaser"


def test_own_measures_and_relations_are_spoken_and_read_back():
    charged = [{"type": "phaser", "charge": 9}, {"type": "phaser", "charge": 2}]
    moons = [
        {"type": "moon", "relations": [{"relation": "orbits", "object": 2}]},
        {"type": "moon"},
        {"type": "planet"},
    ]
    for objects, phrase in ((charged, "the zappier phaser"), (moons, "the moon orbiting the planet")):
        description = first(objects)
        assert description.text == phrase
        for said in ({"text": phrase}, {"description": description}):
            assert whichone.resolve(objects=objects, vocabulary=VOCABULARY, **said).referents == [0]


def test_one_request_s_words_do_not_reach_the_next():
    whichone.realise(attributes={"type": "mug"}, language="nl", vocabulary=VOCABULARY)
    assert whichone.realise(attributes={"type": "mug"}, language="nl").text == "de mok"


def test_kinds_that_form_a_cycle_end():
    words = {"foo": {"kind_of": "bar"}, "bar": {"kind_of": "foo"}}
    reply = whichone.describe(
        objects=[{"type": "foo"}, {"type": "bar"}], target=0, vocabulary={"words": words}
    )
    assert reply.confusable_with == [1]


def test_a_pattern_with_other_braces_is_refused():
    with pytest.raises(whichone.WhichOneError, match="no other braces"):
        whichone.realise(attributes={}, vocabulary={"attributes": {"owner": {"en": "of {0.__class__}"}}})


OWN_WORDS = {
    "words": {"gizmo": {"en": "widget"}, "X1": {"en": "oval", "nl": "ovaal"}, "ops": {"en": "operations"}},
    "attributes": {"Cut": {"en": "with a {value} cut"}, "inch": {"en": "with a {value}-inch screen"}},
}


@pytest.mark.parametrize(
    ("attributes", "phrase"),
    [
        ({"type": "Gizmo"}, "the widget"),
        ({"type": "gem", "cut": "x1"}, "the gem with an oval cut"),
        ({"type": "nurse", "team": "OPS"}, "the nurse on the operations team"),
        ({"type": "tablet", "inch": 8}, "the tablet with an 8-inch screen"),
    ],
)
def test_an_english_override_counts_in_any_case_and_a_pattern_mends_its_article(attributes, phrase):
    assert whichone.realise(attributes=attributes, vocabulary=OWN_WORDS).text == phrase
