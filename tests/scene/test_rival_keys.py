"""A word that speaks of several keys alike decides by none of them alone."""

import whichone

RECIPES = [
    {"id": "stew", "type": "recipe", "prepTimeMinutes": 15, "cookTimeMinutes": 120},
    {"id": "salad", "type": "recipe", "prepTimeMinutes": 10, "cookTimeMinutes": 0},
    {"id": "pie", "type": "recipe", "prepTimeMinutes": 70, "cookTimeMinutes": 40},
]


def test_a_set_that_depends_on_the_key_is_asked_about():
    assert not whichone.resolve(objects=RECIPES, text="delete the recipes that take under an hour").complete


def test_the_words_of_one_key_decide():
    reply = whichone.resolve(objects=RECIPES, text="delete the recipes with under an hour of preparation")
    assert set(reply.referents) == {"stew", "salad"}
