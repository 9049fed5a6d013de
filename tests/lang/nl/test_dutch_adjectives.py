import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from whichone.lang.nl.adjectives import graded, inflected


def rows(text):
    return [tuple(row.strip().split(" / ")) for row in text.split(",")]


@pytest.mark.parametrize(
    ("plain", "with_e"),
    rows(
        """klein / kleine, rood / rode, grijs / grijze, wit / witte, geel / gele, half / halve,
        ander / andere, groen / groene, lief / lieve, dof / doffe, grof / grove, vals / valse,
        draadloos / draadloze, Chinees / Chinese, Parijs / Parijse, dubbel / dubbele, snel / snelle,
        pijlsnel / pijlsnelle, ver / verre, roestig / roestige, smeuïg / smeuïge, officieel / officiële,
        reëel / reële, naïef / naïeve, mooi / mooie, blij / blije, gering / geringe,
        mondeling / mondelinge, nieuw / nieuwe, chic / chique, L-vormig / L-vormige, groter / grotere,
        grootst / grootste, meest gebruikt / meest gebruikte"""
    ),
)
def test_spelling_with_e(plain, with_e):
    assert inflected(plain) == with_e


@pytest.mark.parametrize(
    "adjective",
    ["houten", "open", "plastic", "lila", "oranje", "linker", "gebroken", "Edammer", "rvs", "meest tevreden"],
)
def test_some_adjectives_take_no_e(adjective):
    assert inflected(adjective) == adjective


@pytest.mark.parametrize(
    ("adjective", "comparative", "superlative"),
    rows(
        """groot / groter / grootst, duur / duurder / duurst, goed / beter / best, dik / dikker / dikst,
        grijs / grijzer / grijst, ver / verder / verst, donker / donkerder / donkerst,
        vast / vaster / meest vast, logisch / logischer / meest logisch, bekend / bekender / bekendst,
        open / meer open / meest open, gekanteld / meer gekanteld / meest gekanteld,
        oranje / meer oranje / meest oranje"""
    ),
)
def test_degrees(adjective, comparative, superlative):
    assert (graded(adjective, "comparative"), graded(adjective, "superlative")) == (comparative, superlative)


@pytest.mark.parametrize("adjective", ["bovenst", "laatst", "dichtstbevolkt"])
def test_a_superlative_is_not_graded_again(adjective):
    assert graded(adjective, "superlative") == adjective


@given(st.text(max_size=200) | st.text("aeijnsfr -S8", max_size=8))
@example("")
@example("İ🕯" * 100)
def test_any_text_has_its_forms(text):
    assert bool(inflected(text)) == bool(text)
    assert graded(text, "comparative") and graded(text, "superlative")
