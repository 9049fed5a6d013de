"""Keys and values of real APIs that look like something else are said truly, and heard again."""

import pytest

import whichone

CASES = [
    (
        "deal",
        "stage",
        "Discovery",
        "the deal with stage “Discovery”",
        "de deal met fase \u2018Discovery\u2019",
    ),
    ("parcel", "State.Name", "stopped", "the stopped parcel", "het gestopte pakket"),
    ("call", "direction", "inbound", "the inbound call", "het inkomende gesprek"),
    ("alert", "host", "db-07", "the alert on db-07", "de melding op db-07"),
    ("build", "platform", "android", "the build on android", "de build op android"),
    ("job", "branch_ref", "main", "the job on main", "de baan op main"),
    ("screening", "format", "4DX", "the 4DX screening", "de 4DX-vertoning"),
    ("laptop", "os", "Windows 11", "the Windows 11 laptop", "de Windows 11-laptop"),
    ("library", "language", "Rust", "the library in Rust", "de bibliotheek in Rust"),
    ("book", "language", "fre", "the book in French", "het boek in het Frans"),
    ("offer", "seller", "kim_88", "the offer from kim_88", "de aanbieding van kim_88"),
]


def said(objects, **options):
    """The phrase for the first object, which must find it again."""
    scene = whichone.Scene(objects=objects, **options)
    text = scene.describe(target=0).descriptions[0].text
    assert scene.resolve(text=text).referents == [0]
    return text


@pytest.mark.parametrize(("noun", "key", "value", "english", "dutch"), CASES)
def test_a_value_is_worded_as_what_it_is(noun, key, value, english, dutch):
    objects = [{key: value}, {}]
    assert [said(objects, noun=noun, language=each) for each in ("en", "nl")] == [english, dutch]


@pytest.mark.parametrize(
    ("noun", "key", "values", "language", "false"),
    [
        ("ticket", "survey_score", ("good", "bad"), "en", "good ticket"),
        ("ticket", "survey_score", ("bad", "good"), "nl", "badticket"),
        ("server", "network_mode", ("bridge", "host"), "nl", "brug"),
        ("tyre", "speed_index", ("H", "V"), "en", "series"),
        ("order", "side", ("buy", "sell"), "en", "in the"),
        ("parcel", "sender_country", ("US", "DE"), "en", "the the"),
        ("alert", "severity", ("note", "error"), "nl", "briefje"),
        ("reading", "device_id", ("a1", "b2"), "en", "with ID"),
        ("cow", "breed", ("Jersey", "Angus"), "nl", "sportshirt"),
        ("cow", "lactation_number", (1, 3), "nl", "met code"),
        ("campaign", "letters_sent", (40, 50), "nl", "datum"),
    ],
)
def test_a_wording_that_would_be_false_is_not_used(noun, key, values, language, false):
    assert false not in said([{key: each} for each in values], noun=noun, language=language)


def test_a_name_is_said_sooner_than_a_generated_id():
    invoices = [
        {"customer": "cus_QxTwLmNaPzRkYb", "payee": "Ada Moss"},
        {"customer": "cus_HbVcKsDeWqJuXf", "payee": "Ivo Hart"},
    ]
    assert said(invoices, noun="invoice") == "the invoice to Ada Moss"


def test_a_photo_is_not_called_by_its_camera():
    photos = [{"make": "Canon", "model": "R5"}, {"make": "Nikon", "model": "Z7"}]
    assert "photo" in said(photos, noun="photo")


def test_a_narrower_noun_stands_before_its_number():
    bikes = [{"bike_id": number, "kind": "bicycle"} for number in (31, 32)]
    assert said(bikes, noun="bike") == "bicycle 31"


def test_a_number_in_an_unknown_unit_takes_no_other():
    readings = [{"value": 900, "unit": "ppm"}, {"value": 24, "unit": "°C"}, {"value": 25, "unit": "°C"}]
    assert "°C" not in said(readings, noun="reading", only=["value"])


def test_a_noun_that_starts_like_an_adjective_stays_as_it_is():
    assert said([{"state": "queued"}, {"state": "failed"}], noun="check run") == "the queued check run"


def test_the_slashes_of_a_path_do_not_mean_or():
    backups = [{"path": "/home/ann/notes"}, {"path": "/home/bob/notes"}]
    assert said(backups, noun="backup") == "the backup at /home/ann/notes"
