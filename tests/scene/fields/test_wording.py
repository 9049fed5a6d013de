"""How each kind of field is said, which is preferred, and that the words find their object again."""

import pytest

import whichone


def column(key, *values, **shared):
    return [shared | {key: value} for value in values]


CASES = {
    "title": (
        column("subject", "Budget: final?", "Minutes", type="email"),
        "the email “Budget: final?”",
        "de e-mail \u2018Budget: final?\u2019",
    ),
    "file": (
        column("filename", "map_v2.final.png", "map.png"),
        "the file map_v2.final.png",
        "het bestand map_v2.final.png",
    ),
    "control": (column("label", "Undo", "Redo", type="button"), "the Undo button", "de knop Undo"),
    "venue": (column("name", "White Horse", "Parrot", type="pub"), "White Horse", "White Horse"),
    "product": (
        column("title", "Zenith Z5 (2nd gen)", "Oak Stool", category="laptops"),
        "the Zenith Z5 (2nd gen)",
        "de Zenith Z5 (2nd gen)",
    ),
    "person": (
        [{"first_name": "Rose", "last_name": "Baker"}, {"first_name": "Rose", "last_name": "Hill"}],
        "Rose Baker",
        "Rose Baker",
    ),
    "user": (column("name", "bob", "alice", type="user"), "bob", "bob"),
    "namesake": (column("type", "baker", "pilot", name="Noor"), "Noor the baker", "Noor de bakker"),
    "namesake's job": (column("job", "baker", "pilot", name="Noor"), "Noor the baker", "Noor de bakker"),
    "make and model": (column("model", "Civic", "Jazz", make="Honda"), "the Honda Civic", "de Honda Civic"),
    "card": (column("rank", "Jack", 3, suit="Clubs"), "the jack of clubs", "de klaverenboer"),
    "chess": (column("type", "bishop", "pawn"), "the bishop", "de loper"),
    "party": (
        column("from", "Ivo Hart <ivo@example.org>", "ada@example.org", type="email"),
        "the email from Ivo Hart",
        "de e-mail van Ivo Hart",
    ),
    "own number": (column("invoice_no", 20417, 20418), "invoice 20417", "factuur 20417"),
    "country": (
        column("country", "PT", "Philippines", type="player"),
        "the player from Portugal",
        "de speler uit Portugal",
    ),
    "place in a country": (
        column("country", "NLD", "Chad", type="hotel"),
        "the hotel in the Netherlands",
        "het hotel in Nederland",
    ),
    "country as a place": (
        column("region", "Turkey", "Chile", type="earthquake"),
        "the earthquake in Turkey",
        "de aardbeving in Turkije",
    ),
    "language": (
        column("language", "sv", "de", type="book"),
        "the book in Swedish",
        "het boek in het Zweeds",
    ),
    "contents": (column("contents", "beans", "soup", type="jar"), "the jar of beans", "de pot met bonen"),
    "street": (
        column("address", "4 Mill Road", "9 Mill Road", type="house"),
        "the house at 4 Mill Road",
        "het huis op 4 Mill Road",
    ),
    "phone": (
        column("phone", "+31 20 555 0101", "+31 20 555 0102", type="hotel"),
        "the hotel with phone number +31 20 555 0101",
        "het hotel met telefoonnummer +31 20 555 0101",
    ),
}


@pytest.mark.parametrize(("objects", "english", "dutch"), CASES.values(), ids=CASES)
def test_said_and_heard(objects, english, dutch):
    for language, expected in (("en", english), ("nl", dutch)):
        scene = whichone.Scene(objects=objects, language=language)
        label = scene.label().labels[0]
        assert (label.text, label.distinguishing) == (expected, True)
        heard = scene.resolve(text=expected)
        assert (heard.outcome, heard.referents) == ("resolved", [0])


@pytest.mark.parametrize(("objects", "english", "dutch"), CASES.values(), ids=CASES)
def test_a_description_holds_the_caller_s_own_keys(objects, english, dutch):
    description = whichone.describe(objects=objects, target=0).descriptions[0]
    assert whichone.resolve(objects=objects, description=description.model_dump()).referents == [0]
    attributes = description.attributes
    assert attributes
    assert all(objects[0][key] == value for key, value in attributes.items() if key in objects[0])
    assert attributes.keys() <= {*objects[0], "type"}


@pytest.mark.parametrize("objects", [column("number", 10232, 10233), column("time", "07:15", "19:15")])
def test_a_description_of_a_number_or_a_time_finds_its_object(objects):
    scene = whichone.Scene(objects=[each | {"type": "hotel"} for each in objects])
    assert scene.resolve(description=scene.describe(target=0).descriptions[0].model_dump()).referents == [0]


def test_each_kind_gives_way_to_a_better_one():
    parcels = [
        {
            "phone": "+31 20 555 0101",
            "zq_flg": "k",
            "sku": "AB-100",
            "sender": "Ada Moss",
            "name": "Big Bertha",
        },
        {
            "phone": "+31 20 555 0102",
            "zq_flg": "m",
            "sku": "AB-101",
            "sender": "Ivo Hart",
            "name": "Tiny Tim",
        },
    ]
    for key, expected in reversed(list(parcels[0].items())):
        assert expected in whichone.label(objects=parcels, noun="parcel").labels[0].text
        parcels = [{name: value for name, value in each.items() if name != key} for each in parcels]


def test_no_more_of_a_record_is_said_than_is_needed():
    orders = [
        {"type": "order", "customer": "Ada Moss", "carrier": "DHL", "payment_method": "card"},
        {"type": "order", "customer": "Ivo Hart", "carrier": "UPS", "payment_method": "cash"},
    ]
    assert len(whichone.describe(objects=orders, target=0).descriptions[0].attributes) == 1


def test_dutch_says_no_english_key_while_anything_else_would_do():
    boxes = [{"type": "box", "snorkelwidth": code, "weight": kilos} for code, kilos in (("K2", 9), ("K3", 2))]
    assert "snorkel" not in whichone.label(objects=boxes, language="nl").labels[0].text


def test_always_says_what_would_be_left_out():
    hotels = [{"type": "hotel", "colour": colour, "phone": "+31 20 555 0101"} for colour in ("red", "blue")]
    assert "555 0101" in whichone.describe(objects=hotels, target=0, always=["phone"]).descriptions[0].text


def test_noun_is_for_objects_without_one():
    objects = [{"type": "tram"}, {"colour": "red"}, {"type": None, "colour": "blue"}]
    assert [each.text for each in whichone.label(objects=objects, noun="bus").labels] == [
        "the tram",
        "the red bus",
        "the blue bus",
    ]


def test_a_type_that_is_no_noun_qualifies_the_request_s():
    assert (
        whichone.label(objects=column("type", "direct", "cheap"), noun="flight").labels[0].text
        == "the direct flight"
    )


@pytest.mark.parametrize(
    ("noun", "types"), [("star", "KB"), ("snack", ["bakery", "shop"]), ("guest", ["table", "tent"])]
)
def test_a_type_of_another_sort_does_not_replace_the_noun(noun, types):
    assert noun in whichone.label(objects=column("type", *types), noun=noun).labels[0].text


def test_the_name_of_something_else_is_no_name():
    visits = whichone.inspect(objects=column("pet_name", "Rex", "Tibbles"), noun="appointment")
    staff = whichone.label(objects=column("current_title", "Baker", "Pilot"), noun="employee")
    assert (visits.fields["pet_name"].kind, staff.labels[0].text) == ("party", "the baker")


def test_a_head_of_the_caller_s_own():
    tiles = [{"type": "domino", "high": high, "low": 2} for high in (6, 5)]
    options = {"objects": tiles, "vocabulary": {"heads": {"domino": {"en": "{high}-{low} domino"}}}}
    assert whichone.label(**options).labels[0].text == "the 6-2 domino"
    assert whichone.resolve(**options, text="the 5-2 domino").referents == [1]
    with pytest.raises(whichone.WhichOneError, match="needs a"):
        whichone.label(objects=tiles, vocabulary={"heads": {"domino": {"en": "{high"}}})


def test_the_viewer_is_you():
    objects = [{"id": "p", "type": "knight"}, {"id": "q", "type": "dragon"}]
    assert [each.text for each in whichone.label(objects=objects, viewer="p").labels] == ["you", "the dragon"]
