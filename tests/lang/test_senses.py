"""A word's sense follows its key, and a compound is translated whole or not at all."""

import pytest

import whichone
from whichone.contract.vocabulary import Vocabulary
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.lang.vocabulary.senses import sense_of, word_in_sense
from whichone.meaning.tables import read_table, rows_by_name

TO_DUTCH = Lexicon("en", "nl", [])


@pytest.mark.parametrize(
    ("value", "sense", "dutch"),
    [
        ("Clubs", "suit", "klaveren"),
        ("♥", "suit", "harten"),
        ("J", "rank", "boer"),
        ("bishop", "chess", "loper"),
        ("auto(l4)", "transmission", "automatisch"),
        ("sun", "weather", "zonnig"),
        ("rock", "genre", "rock"),
        ("rock", "element", "steen"),
        ("match", "record", "wedstrijd"),
    ],
)
def test_a_word_in_a_sense(value, sense, dutch):
    assert word_in_sense(value, sense, TO_DUTCH).text == dutch


def test_a_word_keeps_its_ordinary_meaning_elsewhere():
    assert word_in_sense("clubs", "genre", TO_DUTCH) is None
    assert whichone.realise(attributes={"type": "clubs"}, language="nl").text == "de knotsen"


def test_the_callers_own_word_outranks_a_sense():
    own = Vocabulary.model_validate({"words": {"Bishop": {"nl": "raadsheer"}}})
    assert word_in_sense("bishop", "chess", Lexicon("en", "nl", [own])) is None


def test_a_pawn_makes_a_chess_piece_of_a_bishop():
    assert sense_of(["bishop", "pawn"], TO_DUTCH) == "chess"
    assert sense_of(["bishop", "king", "knight"], TO_DUTCH) == ""
    assert sense_of(["bishop", "pawn", "goblin"], TO_DUTCH) == ""


def test_senses_name_concepts_and_have_words_in_each_language():
    for concept, _, modifier_class, kind, _ in read_table("senses"):
        assert not kind or kind in rows_by_name("modifiers" if modifier_class else "nouns"), concept
    assert (
        rows_by_name("senses").keys() == rows_by_name("en/senses").keys() == rows_by_name("nl/senses").keys()
    )


@pytest.mark.parametrize(
    ("noun", "dutch", "is_translated"),
    [
        ("Pot, iron", "de ijzeren pot", True),
        ("nut grinder", "de notenmolen", True),
        ("parking ticket", "het parkeerticket", True),
        ("hiking sock", "de wandelsok", True),
        ("womens watch", "het dameshorloge", True),
        ("thirteen-lined ground squirrel", "de thirteen-lined ground squirrel", False),
        ("kitchen zorb", "de kitchen zorb", False),
    ],
)
def test_a_compound_is_translated_whole_or_not_at_all(noun, dutch, is_translated):
    reply = whichone.realise(attributes={"type": noun}, language="nl")
    assert (reply.text, not reply.warnings) == (dutch, is_translated)


@pytest.mark.parametrize(
    ("noun", "phrase"),
    [("great experience", "a great experience"), ("happy memory", "a happy memory"), ("rice", "some rice")],
)
def test_a_noun_is_mass_only_where_it_must_be(noun, phrase):
    assert whichone.realise(attributes={"type": noun}, definite=False).text == phrase


@pytest.mark.parametrize(("text", "language"), [("all the dishes", "en"), ("alle vaat", "nl")])
def test_the_dishes_are_all_that_is_washed_up(text, language):
    objects = [{"type": noun} for noun in ("mug", "plate", "fork", "towel")]
    assert whichone.resolve(objects=objects, text=text, language=language).referents == [0, 1, 2]


@pytest.mark.parametrize("hostility", [{"hostile": True}, {"faction": "enemy"}, {"attitude": "hostile"}])
@pytest.mark.parametrize(("text", "language"), [("attack the foe", "en"), ("de vijand", "nl")])
def test_whoever_is_hostile_is_an_enemy(hostility, text, language):
    objects = [{"type": "wolf", "hostile": False}, {"type": "goblin", **hostility}]
    assert whichone.resolve(objects=objects, text=text, language=language).referents == [1]
