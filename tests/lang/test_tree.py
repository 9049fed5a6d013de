"""Every node of the tree has its words."""

from dataclasses import replace
from typing import get_args

import pytest

from whichone.lang import grammar_of
from whichone.lang.realiser import realise
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.tree import Comparison, Pronoun, Property, Referent, Relation, SelectorStep, View
from whichone.meaning.words import coin
from whichone.scene.fields.category_rules import category_term


def trees(language):
    words = Interpreter(grammar_of("en"), grammar_of("en"), grammar_of(language), [])

    def the(noun, *adjectives, **fields):
        properties = tuple(Property(category_term(words, "traits", each)) for each in adjectives)
        return Referent(noun and Property(words.noun(noun)), properties, **fields)

    def related(concept, *landmarks, **fields):
        return (Relation(words.preposition(concept), landmarks, **fields),)

    you, heavy = Referent(party="viewer"), words.lexicon.modifier("heavy")
    red = the(None, "red").properties[0]
    return {
        "nested": the("mug", relations=related("on", the("book", relations=related("on", the("desk"))))),
        "party": the("mug", relations=related("near", you)),
        "own": the("mug", "red", relations=related("of", Referent(party="agent"))),
        "his": the("mug", relations=related("of", Referent(pronoun="he"))),
        "part": the("leg", relations=related("of", the("desk"))),
        "view": the("mug", selector=(SelectorStep("order", 2),), view=View(landmark=the("bed"))),
        "from": the("mug", view=View(landmark=the("door"), stance="from")),
        "except": the("mug", plural=True, exceptions=(the(None, "red"), the("teacup"))),
        "not": the("mug", exceptions=(the(None, "red"),)),
        "denial": replace(
            the("mug", relations=related("on", the("desk"))), properties=(replace(red, negated=True),)
        ),
        "hedged": replace(the("mug"), properties=(replace(red, hedged=True),)),
        "either": the("mug", alternatives=(the(None, "red"), the(None, "blue"))),
        "nouns": the(None, "red", alternatives=(the("mug"), the("plate"))),
        "than": the("box", comparisons=(Comparison(heavy, the(None, "blue")),)),
        "less": the("box", comparisons=(Comparison(heavy, 5, more=False, unit="kg"),)),
        "under": the("TV", comparisons=(Comparison(None, 1000, more=False),)),
        "label": the("light", plural=True, labels=(words.lexicon.noun("kitchen"),)),
        "number": the("locker", labels=(coin("7"),)),
        "other": the("goblin", other=True, definite=False),
        "pronoun": Referent(pronoun="she"),
        "everywhere": the("fan", plural=True, everywhere=True),
    }


@pytest.mark.parametrize(
    ("name", "english", "dutch"),
    [
        ("nested", "the mug on the book on the desk", "de mok op het boek op het bureau"),
        ("party", "the mug near you", "de mok bij jou"),
        ("own", "my red mug", "mijn rode mok"),
        ("his", "his mug", "zijn mok"),
        ("part", "the leg of the desk", "het been van het bureau"),
        ("view", "the second mug when facing the bed", "de tweede mok als je naar het bed kijkt"),
        ("from", "the mug as seen from the door", "de mok gezien vanaf de deur"),
        (
            "except",
            "the mugs except the red one and the teacup",
            "de mokken behalve de rode en het theekopje",
        ),
        ("not", "the mug that is not the red one", "de mok die niet de rode is"),
        (
            "denial",
            "the mug that is on the desk and not red",
            "de mok die op het bureau staat en niet rood is",
        ),
        ("hedged", "the mug that is probably red", "de mok die waarschijnlijk rood is"),
        ("either", "the mug that is red or blue", "de mok die rood of blauw is"),
        ("nouns", "the red mug or the red plate", "de rode mok of het rode bord"),
        ("than", "the box that is heavier than the blue one", "de doos die zwaarder dan de blauwe is"),
        ("less", "the box that is less heavy than 5 kg", "de doos die minder zwaar dan 5 kg is"),
        ("under", "the TV that is under 1000", "de tv die minder dan 1000 is"),
        ("label", "the kitchen lights", "de keukenlampen"),
        ("number", "locker 7", "kluisje 7"),
        ("other", "another goblin", "een andere goblin"),
        ("pronoun", "her", "haar"),
        ("everywhere", "all the fans", "alle ventilatoren"),
    ],
)
def test_a_node_has_its_words(name, english, dutch):
    assert [realise(trees(each)[name], grammar_of(each)) for each in ("en", "nl")] == [english, dutch]


@pytest.mark.parametrize("language", ["en", "nl"])
@pytest.mark.parametrize("pronoun", get_args(Pronoun))
def test_every_pronoun_has_a_word(pronoun, language):
    assert realise(Referent(pronoun=pronoun), grammar_of(language)).replace(" ", "").isalpha()
