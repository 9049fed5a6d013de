"""What is said of records whose keys the tables lack, and which of their fields is chosen."""

import pytest

import whichone


def records(**columns):
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def first_label(noun, objects, language="en"):
    """The first object's label, once every label has been resolved back."""
    scene = whichone.Scene(objects=objects, noun=noun, language=language)
    texts = [each.text for each in scene.label().labels]
    assert [scene.resolve(text=text).referents for text in texts] == [[each] for each in range(len(objects))]
    return texts[0]


@pytest.mark.parametrize(
    ("noun", "columns", "expected"),
    [
        ("stream", {"type": ["live", "rerun"]}, "de live-stream"),
        ("ad", {"placement": ["stories", "reels"]}, "de advertentie met placement \u2018stories\u2019"),
        ("backup", {"method": ["full", "incremental"]}, "de back-up met method \u2018full\u2019"),
        ("field", {"crop": ["apple", "pear"]}, "het appelveld"),
        ("order", {"option1": ["red", "blue"]}, "de rode bestelling"),
    ],
)
def test_a_value_is_translated_only_where_its_sense_shows(noun, columns, expected):
    assert first_label(noun, records(**columns), "nl") == expected


def test_a_value_left_as_written_is_heard_in_translation_too():
    objects = records(trigger=["manual", "cron"])
    heard = whichone.resolve(objects=objects, noun="backup", text="de handmatige back-up", language="nl")
    assert heard.referents == [0]


@pytest.mark.parametrize(
    ("noun", "columns", "expected"),
    [
        (
            "penguin",
            {
                "sex": ["male", "female", "male"],
                "island": ["Dream", "Dream", "Biscoe"],
                "bill_depth_mm": [18.1, 17.4, 19.3],
                "body_mass_g": [3750, 3800, 3250],
            },
            "the male penguin from Dream",
        ),
        (
            "house",
            {"address": ["12 Elm St", "4 Lake Dr"], "price": [450_000, 310_000]},
            "the house at 12 Elm St",
        ),
        (
            "finding",
            {"pkg_name": ["zlib", "zlib", "curl"], "open": [True, False, True]},
            "the open finding for zlib",
        ),
        ("customer", {"tech_support": [True, False]}, "the customer with tech support"),
        ("screening", {"auditorium": ["Screen 1", "Screen 3"]}, "the screening in Screen 1"),
        ("grant", {"pi_name": ["Ana Ruiz", "Bo Chen"]}, "the grant for Ana Ruiz"),
    ],
)
def test_the_speaker_takes_what_can_be_said_well(noun, columns, expected):
    assert first_label(noun, records(**columns)) == expected


def test_an_english_name_takes_the_common_dutch_article():
    objects = records(name=["Netherite Pickaxe", "Iron Sword"])
    assert first_label("item", objects, "nl") == "de Netherite Pickaxe"


def test_an_own_number_before_a_party_counts_nothing():
    objects = records(show_name=["Radiolab", "Radiolab", "Hard Fork"], episode_number=[1, 2, 1])
    assert first_label("episode", objects, "nl") == "aflevering 1 van Radiolab"
