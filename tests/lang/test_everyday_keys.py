"""The keys of staff lists, games, shops and homes: how they are said, and that they are heard again."""

import pytest

import whichone

# The noun, the key, the target's value, its rival's, and the phrases.
CASES = [
    (
        "nurse",
        "shift",
        "night",
        "day",
        "the nurse on the night shift",
        "de verpleegkundige van de nachtdienst",
    ),
    (
        "nurse",
        "department",
        "surgery",
        "sales",
        "the nurse in surgery",
        "de verpleegkundige van de afdeling chirurgie",
    ),
    ("employee", "role", "designer", "intern", "the designer", "de ontwerper"),
    ("employee", "city", "Paris", "Utrecht", "the Paris employee", "de medewerker uit Parijs"),
    ("player", "position", "striker", "defender", "the striker", "de spits"),
    ("player", "club", "Ajax", "PSV", "the player from Ajax", "de speler van Ajax"),
    (
        "patient",
        "allergy",
        "nuts",
        "pollen",
        "the patient with a nut allergy",
        "de patiënt met een notenallergie",
    ),
    (
        "cable",
        "connector",
        "HDMI",
        "USB-C",
        "the cable with an HDMI connector",
        "de kabel met een HDMI-aansluiting",
    ),
    ("phone", "os", "iOS", "Android", "the iOS phone", "de iOS-telefoon"),
    (
        "phone",
        "screen",
        "6 in",
        "7 in",
        "the phone with a 6-inch screen",
        "de telefoon met een scherm van 6 inch",
    ),
    ("parcel", "status", "in transit", "delivered", "the parcel in transit", "het pakket onderweg"),
    ("parcel", "recipient", "Bob", "Anna", "the parcel for Bob", "het pakket voor Bob"),
    ("pizza", "topping", "pineapple", "ham", "the pizza with pineapple", "de pizza met ananas"),
    ("man", "job", "sommelier", "baker", "the sommelier", "de sommelier"),
    ("man", "height", "tall", "short", "the tall man", "de lange man"),
    ("girl", "top", "hoodie", "blouse", "the girl with a hoodie", "het meisje met een hoodie"),
    ("mug", "theme", "dragon", "sheep", "the dragon mug", "de drakenmok"),
    ("plant", "needsWater", True, False, "the plant in need of water", "de plant met behoefte aan water"),
    ("box", "in_transit", True, False, "the box in transit", "de doos onderweg"),
    ("desk", "floor", 0, 1, "the desk on the ground floor", "het bureau op de begane grond"),
    ("soldier", "rank", "captain", "pilot", "the soldier who is a captain", "de soldaat die een kapitein is"),
    ("phone", "battery", "80%", "5%", "the phone with 80% battery", "de telefoon met 80% batterij"),
    ("goblin", "hp", 5, 9, "the goblin with 5 HP", "de goblin met 5 HP"),
    ("sword", "damage", 4, 9, "the sword with 4 damage", "het zwaard met 4 schade"),
    ("wand", "charges", 1, 3, "the wand with 1 charge", "de toverstaf met 1 charge"),
    ("sword", "enchantment", "fire", "frost", "the fire sword", "het vuurzwaard"),
    (
        "tunnel",
        "direction",
        "northeast",
        "south",
        "the tunnel facing northeast",
        "de naar het noordoosten gerichte tunnel",
    ),
    ("box", "switch", "on", "off", "the box with the switch on", "de doos met de schakelaar aan"),
    ("desk", "floor", 2, 3, "the desk on the second floor", "het bureau op de tweede verdieping"),
    ("sensor", "device_class", "motion", "smoke", "the motion sensor", "de bewegingssensor"),
    ("laptop", "ram", "16GB", "8GB", "the laptop with 16 GB of RAM", "de laptop met 16 GB RAM"),
    ("coffee", "origin", "Kenya", "Peru", "the coffee from Kenya", "de koffie uit Kenia"),
    ("wine", "taste", "sweet", "dry", "the sweet wine", "de zoete wijn"),
    ("wine", "grape", "merlot", "riesling", "the merlot wine", "de merlot-wijn"),
    ("light", "room", "attic", "kitchen", "the light in the attic", "de lamp op de zolder"),
    ("meal", "name", "fish & chips", "curry", "the fish and chips", "de fish & chips"),
]


@pytest.mark.parametrize(("noun", "key", "value", "rival", "english", "dutch"), CASES)
def test_said_and_heard(noun, key, value, rival, english, dutch):
    objects = [{"type": noun, key: rival}, {"type": noun, key: value}]
    for language, expected in (("en", english), ("nl", dutch)):
        scene = whichone.Scene(objects=objects, language=language)
        assert scene.describe(target=1).descriptions[0].text == expected
        assert scene.resolve(text=expected).referents == [1]


@pytest.mark.parametrize(
    ("attributes", "english", "dutch"),
    [
        (
            {"type": "man", "holding": "book", "team": "red"},
            "the man on the red team holding a book",
            "de man van het rode team met een boek",
        ),
        (
            {"type": "plant", "needsWater": True},
            "the plant in need of water",
            "de plant met behoefte aan water",
        ),
        (
            {"type": "headphones", "category": "sport", "wireless": True},
            "the wireless sport headphones",
            "de draadloze sportkoptelefoon",
        ),
        (
            {"type": "orc", "activity": "sleeping", "mood": "angry"},
            "the angry sleeping orc",
            "de boze slapende ork",
        ),
    ],
)
def test_order(attributes, english, dutch):
    texts = [whichone.realise(attributes=attributes, language=language).text for language in ("en", "nl")]
    assert texts == [english, dutch]


@pytest.mark.parametrize(
    ("key", "values", "english", "dutch"),
    [
        ("element", ["fire", "frost"], "Is it a fire lamp?", "Is het een vuurlamp?"),
        ("figure", ["dragon", "cat"], "Is it a dragon lamp?", "Is het een drakenlamp?"),
        ("country", ["France", "Peru"], "Is it from France?", "Komt hij uit Frankrijk?"),
        ("mode", ["eco", "party"], "Is it in eco mode?", "Staat hij in de stand eco?"),
    ],
)
def test_questions(key, values, english, dutch):
    objects = [{"type": "lamp", key: value} for value in values * 2]
    for language, text, expected in (("en", "the lamp", english), ("nl", "de lamp", dutch)):
        questions = whichone.clarify(objects=objects, text=text, language=language, helpful=False).questions
        assert expected in [each.text for each in questions]


@pytest.mark.parametrize("text", ["fish & chips", "the fish and chips"])
def test_an_ampersand_is_and(text):
    objects = [{"name": "fish"}, {"name": "chips"}, {"name": "fish & chips"}]
    assert whichone.resolve(objects=objects, text=text).referents == [2]


@pytest.mark.parametrize("text", ["the desk on floor 2", "the desk on floor two", "the second floor desk"])
def test_a_floor_is_still_heard_by_its_number(text):
    objects = [{"type": "desk", "floor": floor} for floor in (1, 3, 2)]
    assert whichone.resolve(objects=objects, text=text).referents == [2]


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", "the leftmost chair when facing them"), ("nl", "de meest linkse stoel als je naar ze kijkt")],
)
def test_a_group_that_is_faced_is_not_named_twice(language, expected):
    chair = {"attributes": {"type": "chair"}}
    view = {"facing": chair | {"plural": True}}
    assert whichone.realise(**chair, selector="leftmost", view=view, language=language).text == expected
