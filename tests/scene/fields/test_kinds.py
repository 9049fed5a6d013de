"""Which kind each key is taken for, and how records are made flat."""

import pytest

import whichone


def fields(objects, **options):
    return whichone.inspect(objects=objects, **options).fields


def labels(objects, **options):
    return [label.text for label in whichone.label(objects=objects, **options).labels]


@pytest.mark.parametrize(
    ("key", "values", "kind"),
    [
        ("type", ["van", "van"], "noun"),
        ("displayName", ["Blue Comet", "Old Faithful"], "name"),
        ("van_name", ["Blue Comet", "Old Faithful"], "name"),
        ("approved_by", ["Ada Moss", "Ivo Hart"], "party"),
        ("customer_name", ["Ada Moss", "Ivo Hart"], "party"),
        ("colour", ["red", "blue"], "category"),
        ("icon", ["star", "moon"], "category"),
        ("insured", ["yes", "no"], "flag"),
        ("isLoaded", [1, 0], "flag"),
        ("van_number", [12, 14], "code"),
        ("frobnicator", ["XK-2210", "XK-2211"], "code"),
        ("notes", ["Left mirror is loose", "Needs new tyres soon"], "prose"),
        ("x", ["A word. " * 40, "Another word. " * 40], "prose"),
        ("contact", ["ada@example.org", "ivo@example.org"], "address"),
        ("depot_phone", ["020 555 0101", "020 555 0102"], "address"),
        ("fuelCardPin", ["4821", "9034"], "secret"),
    ],
)
def test_a_kind_comes_from_the_key_and_the_values(key, values, kind):
    assert fields([{key: value} for value in values], noun="van")[key].kind == kind


def test_the_vocabulary_overrides_a_kind():
    boats = [{"type": "boat", "callsign": name, "colour": "red"} for name in ("Sea Biscuit", "Morning Star")]
    vocabulary = {"attributes": {"callsign": {"kind": "name"}, "colour": {"kind": "secret"}}}
    read = fields(boats, vocabulary=vocabulary)
    assert (read["callsign"].kind, read["colour"].kind) == ("name", "secret")
    assert "Sea Biscuit" in labels(boats, vocabulary=vocabulary)[0]


def test_inspect_gives_a_sample_in_the_language_spoken():
    films = [{"title": "Harbour Lights", "director": "Ada Moss", "plot": "A keeper finds a map. " * 12}]
    read = fields(films, noun="film", language="nl")
    assert {key: each.sample for key, each in read.items()} == {
        "title": "de film \u2018Harbour Lights\u2019",
        "director": "de film van Ada Moss",
        "plot": None,
    }


def test_nested_records_give_dotted_keys():
    invoices = [
        {"customer": {"name": name}, "lines": [{"product": "desk"}, {"product": product}]}
        for name, product in (("Ada Moss", "lamp"), ("Ivo Hart", "chair"))
    ]
    assert list(fields(invoices, noun="invoice")) == ["customer.name", "lines.product"]
    assert labels(invoices, noun="invoice")[0] == "the invoice for Ada Moss"
    assert "Ada" not in labels(invoices, noun="invoice", never=["customer"])[0]
    assert invoices[0]["customer"] == {"name": "Ada Moss"}


def test_a_record_of_a_value_and_its_unit_is_one_amount():
    sacks = [{"type": "sack", "weight": {"value": kilos, "unit": "kg"}} for kilos in (5, 25)]
    assert list(fields(sacks)) == ["type", "weight"]
    assert whichone.resolve(objects=sacks, text="the 25 kg sack").referents == [1]


def test_a_list_of_names_with_values_is_a_record():
    servers = [
        {"Tags": [{"Key": "Name", "Value": name}, {"Key": "Team", "Value": "ops"}]} for name in ("web", "db")
    ]
    assert labels(servers, noun="server") == ["the web server", "the db server"]


def test_a_user_s_name_does_not_name_what_they_did():
    assert fields([{"username": "ada"}, {"username": "ivo"}], noun="login")["username"].kind != "name"


def test_an_untranslated_name_keeps_its_own_plural():
    assert labels([{"name": "Greater Mana Potion", "quantity": 5}], language="nl") == [
        "de vijf Greater Mana Potions"
    ]


def test_a_value_in_two_languages():
    stock = [{"type": {"en": "wimble", "nl": "handboor"}}, {"type": {"en-GB": "mug", "fr": "tasse"}}]
    assert labels(stock) == ["the wimble", "the mug"]
    reply = whichone.label(objects=stock, language="nl")
    assert ([each.text for each in reply.labels], reply.warnings) == (["de handboor", "de mok"], [])


@pytest.mark.parametrize(
    "odd",
    [
        {"position": 3},
        {"position": {"lat": 52.1, "lon": 4.3}},
        {"box": "B12"},
        {"focus": "sales", "confidence": 85, "salience": "high"},
        {"relations": ["sister", "aunt"]},
        {"id": {"$oid": "65f1"}},
        {"embedding": [0.1] * 1536},
        {"history": [{"step": step} for step in range(999)]},
        {"settings": {f"option {number}": number for number in range(400)}},
        {"a": {"b": {"c": {"d": {"e": {"f": {"g": {"h": 1}}}}}}}},
        {"grid": [[1, 2], [3, [4, {"x": None}]]], "empty": {}},
        {"blob": "x" * 100_000},
    ],
    ids=lambda odd: "-".join(odd),
)
def test_nothing_in_a_record_refuses_the_scene(odd):
    assert labels([{"type": "mug", "colour": colour} | odd for colour in ("red", "blue")]) == [
        "the red mug",
        "the blue mug",
    ]


@pytest.mark.parametrize("slip", ["salery", "salry", "Salarys"])
def test_a_near_miss_in_never_is_an_error(slip):
    with pytest.raises(whichone.WhichOneError, match="Did you mean 'salary'") as raised:
        labels([{"type": "clerk", "salary": 10}], never=["bonus", slip])
    assert raised.value.problem.errors[0].pointer == "/never/1"


def test_never_may_name_what_is_absent():
    clerks = [{"type": "clerk", "role": "junior", "line1": "a", "salary": 10}]
    assert labels(clerks, never=["rule", "line2", "salary", "salaries", "position"])


def test_a_scene_may_be_empty():
    assert labels([], noun="flight") == []
