import pytest

from whichone.lang import grammar_of


@pytest.mark.parametrize(
    ("number", "language", "counted", "ranked"),
    [
        (1, "en", "one", "first"),
        (2, "en", "two", "second"),
        (12, "en", "twelve", "twelfth"),
        (22, "en", "twenty-two", "twenty-second"),
        (1, "nl", "één", "eerste"),
        (2, "nl", "twee", "tweede"),
        (3, "nl", "drie", "derde"),
        (8, "nl", "acht", "achtste"),
        (21, "nl", "eenentwintig", "eenentwintigste"),
        (22, "nl", "tweeëntwintig", "tweeëntwintigste"),
    ],
)
def test_numbers_in_words(number, language, counted, ranked):
    assert (grammar_of(language).cardinal(number), grammar_of(language).ordinal(number)) == (counted, ranked)


def test_dutch_numbers_hold_no_soft_hyphens():
    assert all(
        (grammar_of("nl").cardinal(number) + grammar_of("nl").ordinal(number)).isalpha()
        for number in range(101)
    )
