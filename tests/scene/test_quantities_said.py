"""Times and amounts are said no more finely than tells an object apart, and each phrase resolves back."""

import pytest

import whichone

NOW = "2027-01-04T08:30"  # A Monday.

# The noun, the key, its values, and the phrase for the first object in English and in Dutch.
PHRASES = [
    ("train", "departure", ["08:30", "16:25"], "the 8:30 train", "de trein van 8.30 uur"),
    ("train", "departure", ["08:30", "20:30"], "the 8:30 am train", "de trein van 8.30 uur 's ochtends"),
    ("train", "departure", ["4:25 PM", "8:30 AM"], "the 4:25 pm train", "de trein van 16.25 uur"),
    (
        "train",
        "arrival",
        ["09:10", "11:00"],
        "the train arriving at 9:10",
        "de trein met aankomst om 9.10 uur",
    ),
    (
        "meeting",
        "start",
        ["2027-01-07T09:00", "2027-01-08T09:00"],
        "the meeting on Thursday",
        "de vergadering van donderdag",
    ),
    (
        "meeting",
        "start",
        ["2027-01-07T09:00", "2027-01-07T14:00"],
        "the 9:00 meeting",
        "de vergadering van 9.00 uur",
    ),
    ("email", "date", ["2027-01-03", "2026-12-01"], "the email from yesterday", "de e-mail van gisteren"),
    (
        "invoice",
        "date",
        ["11/25/2026", "03/04/2026"],
        "the invoice from 25 November",
        "de factuur van 25 november",
    ),
    (
        "film",
        "released",
        ["Jan 09 1998", "May 10, 2007", "2011-03-14"],
        "the film from 1998",
        "de film uit 1998",
    ),
    ("backup", "created", [1798900000, 1798000000], "the newer backup", "de nieuwste back-up"),
    ("flight", "price", ["$347", "$95", "$500"], "the $347 flight", "de vlucht van 347 dollar"),
    ("room", "price", [80, 120], "the cheaper room", "de goedkoopste kamer"),
    ("flight", "stops", [0, 1], "the direct flight", "de rechtstreekse vlucht"),
    ("house", "bedrooms", [4, 2], "the four-bedroom house", "het huis met 4 slaapkamers"),
    (
        "penguin",
        "bill_length_mm",
        [40, 35.3],
        "the penguin with a 40 mm bill",
        "de pinguïn met een snavel van 40 mm",
    ),
    ("song", "duration_ms", [215400, 181000], "the 3:35 song", "het liedje van 3:35"),
    ("timer", "duration", ["PT2H", "45 min"], "the 2-hour timer", "de timer van 2 uur"),
    (
        "city",
        "population",
        [18437737, 900, 25000000],
        "the city with about 18.4 million inhabitants",
        "de stad met ongeveer 18,4 miljoen inwoners",
    ),
    ("shoe", "size", [42, 38], "the shoe in size 42", "de schoen in maat 42"),
    ("shirt", "size", ["38", "XL"], "the shirt in size 38", "het shirt in maat 38"),
    ("order", "quantity", [3, 10], "the order with a quantity of 3", "de bestelling met een aantal van 3"),
]


def first_phrase(objects, **options):
    """The phrase for the first object, which has to resolve back."""
    scene = whichone.Scene(objects=objects, **options)
    description = scene.describe(target=0).descriptions[0]
    reply = scene.resolve(text=description.text)
    assert (description.distinguishing, reply.outcome, reply.referents) == (True, "resolved", [0])
    return description.text


@pytest.mark.parametrize(("noun", "key", "values", "english", "dutch"), PHRASES)
def test_phrases(noun, key, values, english, dutch):
    objects = [{"type": noun, key: value} for value in values]
    assert [first_phrase(objects, language=each, now=NOW) for each in ("en", "nl")] == [english, dutch]


def test_no_time_is_relative_without_the_present():
    objects = [{"type": "email", "date": day} for day in ("2027-01-03", "2027-01-20")]
    assert first_phrase(objects) == "the email from 3 January"


def test_a_time_in_utc_says_so_unless_the_present_has_a_zone():
    objects = [{"type": "call", "start": f"2027-01-04T{hour}:30:00Z"} for hour in (14, 16)]
    assert first_phrase(objects) == "the 14:30 UTC call"
    assert first_phrase(objects, now="2027-01-04T08:00+01:00") == "the 15:30 call"


def test_an_order_of_day_and_month_that_no_value_settles_is_not_guessed():
    objects = [{"type": "invoice", "date": day} for day in ("03/04/2026", "05/06/2026")]
    assert "03/04/2026" in first_phrase(objects)


def test_two_dimensions_in_one_unit_are_named():
    sizes = [(20, 30), (30, 20), (10, 20)]
    objects = [
        {"type": "box", "length": f"{length} cm", "height": f"{height} cm"} for length, height in sizes
    ]
    assert first_phrase(objects) in ("the box with a length of 20 cm", "the box with a height of 30 cm")


@pytest.mark.parametrize(
    ("attributes", "other", "text"),
    [
        ({"type": "fern", "stackSize": 64}, {"stackSize": 16}, "the fern with a stack size of 64"),
        ({"type": "bottle", "quantity": 500, "unit": "ml"}, {"quantity": 250}, "the 500 ml bottle"),
        ({"type": "coin", "quantity": 30}, {"quantity": 5}, "the 30 coins"),
    ],
)
def test_only_a_count_makes_a_stack(attributes, other, text):
    assert first_phrase([attributes, attributes | other]) == text


def test_a_currency_beside_a_price_is_its_unit():
    objects = [{"type": "ticket", "price": price, "currency": "EUR"} for price in (12.5, 9, 30)]
    assert first_phrase(objects) == "the €12.50 ticket"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "5 March 2027, $699, 2.5 kg, 450,000, 2019"),
        ("nl", "5 maart 2027, $699, 2,5 kg, 450.000, 2019"),
    ],
)
def test_values_are_written_as_the_language_does(language, text):
    values = {"date": "2027-03-05", "price": "$699", "weight": "2.5 kg", "population": 450000, "year": 2019}
    template = ", ".join(f"{{a.{key}}}" for key in values)
    objects = [{"id": "a", "type": "order", **values}]
    assert whichone.narrate(objects=objects, template=template, language=language).text == text
