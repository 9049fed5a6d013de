"""A text has true quantities, pronouns that lead nobody astray, and names in good form."""

import pytest

import whichone

CAST = {
    "bob": {"type": "striker", "proper_name": "Bob van Dijk", "gender": "male", "club": "club", "goals": 1},
    "ann": {"type": "mayor", "proper_name": "Anna", "pronouns": "she/her", "age": 81},
    "sam": {"type": "person", "proper_name": "Sam", "pronouns": "they/them"},
    "kim": {"type": "person", "proper_name": "Kim Berg", "short_name": "Kim"},
    "vask": {"type": "demon", "proper_name": "Vask, Lord of Ash"},
    "club": {"type": "club", "proper_name": "Ajax"},
    "city": {"type": "city", "proper_name": "Breda"},
    "guard": {"type": "guard"},
    "teacher": {"type": "teacher", "gender": "female"},
    "cup": {"type": "cup", "colour": "red"},
    "shelf": {"type": "shelf"},
    "moon": {"type": "moon"},
    "order": {"type": "order", "number": 10234},
    **{f"w{number}": {"type": "wolf", "hp": number} for number in (1, 2, 3)},
}


def told(template, language="en", **options):
    objects = [{"id": name, **each} for name, each in CAST.items()]
    return whichone.narrate(objects=objects, template=template, language=language, **options).text


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("Tom sets a pan on {shelf}. {shelf} is hot.", "Tom sets a pan on a shelf. The shelf is hot."),
        ("{cup} falls on {shelf}. {shelf} breaks.", "A cup falls on a shelf. The shelf breaks."),
        ("{cup} falls. It rains. Take {cup}.", "A cup falls. It rains. Take the cup."),
        ("{cup} falls. Pick up {cup}, and dry {cup}.", "A cup falls. Pick up the cup, and dry it."),
        ("Tom passes to {bob}. {bob:short} runs.", "Tom passes to Bob van Dijk. Van Dijk runs."),
        ("{ann} sat. Two days later {ann} left.", "Anna sat. Two days later she left."),
        ("{ann} sat. Fans gave {ann} flowers.", "Anna sat. Fans gave her flowers."),
        ('{ann} sat. "Go," said {ann}.', 'Anna sat. "Go," said Anna.'),
        ("{ann} sat. {ann}, who won, left.", "Anna sat. Anna, who won, left."),
        ("{ann} is ill, and doctors expect {ann} to rest.", "Anna is ill, and doctors expect her to rest."),
        ("{ann} takes {cup} with {ann}. {ann}'s dog barks.", "Anna takes a cup with her. Her dog barks."),
        ("{teacher} says that {ann} won. {ann} left.", "A teacher says that Anna won. Anna left."),
        ("{ann} sat.\n\n{ann} left.", "Anna sat.\n\nAnna left."),
        ("<p><b>{guard}</b> sat on\n{shelf}.</p>", "<p><b>A guard</b> sat on\na shelf.</p>"),
        ("{sam} {sam!sit}. {sam} {sam!be} ill. {sam} sleeps.", "Sam sits. They are ill. Sam sleeps."),
        ("{sam} sat. {sam} {sam!rise} and leaves.", "Sam sat. Sam rises and leaves."),
        ("{guard} drops {guard:possessive} key.", "A guard drops their key."),
        ("{kim} sits. {kim} sleeps.", "Kim Berg sits. Kim sleeps."),
        ("{vask} lands. {vask} roars.", "Vask, Lord of Ash, lands. Vask roars."),
        ("{ann+type} sees {moon} and {order+number}.", "Mayor Anna sees the moon and order 10234."),
        ("{cup+colour}, {cup:indefinite}, {shelf:definite}.", "A red cup, a cup, the shelf."),
        ("{bob.goals} {bob.goals?goal/goals} for {bob.club}.", "1 goal for Ajax."),
        ("A {ann.age}-year-old came {bob.goals:ordinal}.", "An 81-year-old came first."),
        (
            "{w1,w2,w3} come. {w2} falls. {w1,w3} flee.",
            "Three wolves come. One of the wolves falls. The other two flee.",
        ),
        ("{w3} comes. {w1} comes. See {w3}.", "A wolf comes. Another wolf comes. See the first wolf."),
    ],
)
def test_english(template, text):
    assert told(template) == text


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{ann} zat. Twee dagen later vertrok {ann}.", "Anna zat. Twee dagen later vertrok ze."),
        ("{ann} zat. Ook {ann} lachte.", "Anna zat. Ook Anna lachte."),
        (
            "{ann} zat. De hele wedstrijd speelde {ann} goed.",
            "Anna zat. De hele wedstrijd speelde Anna goed.",
        ),
        ("{ann} zat. Daarna belden we {ann}.", "Anna zat. Daarna belden we haar."),
        ("{cup} valt. Pak nu {cup}.", "Een kopje valt. Pak nu het kopje."),
        ("{city} groeit. {city} is mooi.", "Breda groeit. Het is mooi."),
        ("{bob:short:possessive} schot.", "Van Dijks schot."),
        ("{ann:possessive} plan en {city:possessive} haven.", "Anna's plan en de haven van Breda."),
        ("{guard:possessive} oude paard rent.", "Het oude paard van een bewaker rent."),
        ("{teacher} lacht. {cup} is {cup.colour}.", "Een lerares lacht. Een kopje is rood."),
    ],
)
def test_dutch(template, text):
    assert told(template, "nl") == text


@pytest.mark.parametrize(
    ("language", "template", "text"),
    [
        ("en", "{ann} sits. {ann} takes {ann:possessive} hat.", "Anna sits. Anna takes their hat."),
        ("nl", "{ann} zit. {ann} pakt {ann:possessive} hoed.", "Anna zit. Anna pakt de hoed."),
    ],
)
def test_a_sex_that_is_never_said_shows_in_no_pronoun(language, template, text):
    assert told(template, language, never=["gender"]) == text


@pytest.mark.parametrize(
    ("attributes", "english", "dutch"),
    [
        ({"type": "egg", "quantity": 3}, "three eggs", "drie eieren"),
        ({"type": "milk", "quantity": 500, "unit": "ml"}, "500 ml of milk", "500 ml melk"),
        ({"type": "milk", "amount": 1.5, "unit": "litre"}, "1.5 litres of milk", "1,5 liter melk"),
        ({"type": "onion", "quantity": "200 g"}, "200 g of onions", "200 g uien"),
        ({"type": "garlic", "quantity": "2 cloves"}, "2 cloves of garlic", "2 teentjes knoflook"),
        ({"type": "salt", "quantity": "a pinch"}, "a pinch of salt", "een snufje zout"),
        ({"type": "lemon", "quantity": 0.5}, "half a lemon", "een halve citroen"),
        ({"type": "carrot", "quantity": "2-3"}, "2-3 carrots", "2-3 wortels"),
        ({"type": "box", "quantity": 1200, "unit": "pcs"}, "1,200 boxes", "1.200 dozen"),
        ({"type": "arrow", "quantity": 0}, "no arrows", "geen pijlen"),
        ({"type": "milk", "quantity": 0, "unit": "ml"}, "no milk", "geen melk"),
    ],
)
def test_a_quantity_is_true(attributes, english, dutch):
    for language, words in (("en", english), ("nl", dutch)):
        reply = whichone.narrate(objects=[{"id": "x", **attributes}], template="- so {x}", language=language)
        assert reply.mentions[0].text == words


def test_what_one_has_is_counted_again():
    objects = [{"id": "me", "type": "person"}, {"id": "a", "type": "arrow", "quantity": 2, "owner": "me"}]
    reply = whichone.narrate(objects=objects, viewer="me", template="{me} count {a}. {me} have {a} left.")
    assert reply.text == "You count your two arrows. You have two arrows left."


def test_a_secret_is_no_value():
    with pytest.raises(whichone.WhichOneError, match="no value for 'password'"):
        whichone.narrate(objects=[{"id": "u", "type": "user", "password": "x1"}], template="{u.password}")
