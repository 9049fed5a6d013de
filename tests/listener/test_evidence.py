"""Every word of every value counts, whether or not the parser can follow the sentence."""

import pytest

import whichone

KEYS = ("id", "from", "to", "subject", "body")
EMAILS = [
    {"type": "email", "password": "swordfish" + values[0], **dict(zip(KEYS, values, strict=True))}
    for values in [
        (
            "a",
            "Sarah Chen",
            "Tom Becker",
            "Invoice overdue",
            "Please pay before the end of it. Tom said it was late.",
        ),
        ("b", "Sarah Chen", "Priya Nair", "Lunch?", "Shall we try the new ramen place near the office?"),
        (
            "c",
            "Tom Becker",
            "Sarah Chen",
            "Budget review",
            "Priya asked me to send you the numbers for this year.",
        ),
        (
            "d",
            "Marta Lind",
            "Tom Becker",
            "Contract renewal",
            "It ends in spring and we would like to renew it.",
        ),
    ]
]
BOOKS = [
    {
        "id": "sea",
        "type": "book",
        "title": "Grey Water",
        "description": "A 1994 novel about two sisters who sail to Norway.",
    },
    {
        "id": "war",
        "type": "book",
        "title": "Ashes",
        "description": "A 2011 novel in which a spy flees France during a war.",
    },
]
HOTELS = [
    {"id": "alder", "type": "hotel", "hotel_name": "Alder Inn", "city": "Leeds", "price": 80},
    {"id": "spa", "type": "hotel", "hotel_name": "Alder Inn and Spa", "city": "Leeds", "price": 140},
    {"id": "one", "type": "hotel", "hotel_name": "1 Birch Place", "city": "York", "price": 95},
]
PLUGS = [{"id": number, "type": "switch", "name": f"Plug {number}"} for number in range(1, 6)]


def meant(objects, text, **options):
    reply = whichone.resolve(objects=objects, text=text, **options)
    return "".join(map(str, reply.referents)) if reply.complete else None


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("delete the email from Tom", "c"),
        ("open the email to Sarah", "c"),
        ("delete all emails from Sarah", "ab"),
        ("delete all emails not from Sarah", "cd"),
        ("archive the ramen email", "b"),
        ("the one about ramen", "b"),
        ("open martas email", "d"),
        ("open the con contract email", "d"),
        ("delete emails about invoices", "a"),
        ("delete the non-invoice emails", "bcd"),
        ("delete the email from Sarah that is not about lunch", "a"),
        ("the email that Marta sent", "d"),
        ("delete the email from Priya", None),
        ("delete the email from Tom about lunch", None),
        ("delete the email from sarah jones", None),
        ("delete the email from Sarah Becker", None),
        ("delete the urgent email from Tom", None),
        ("delete the email after the one about lunch", None),
        ("the email from marta jonsdottir", None),
        ("call Tom", None),
        ("open the swordfisha email", None),
    ],
)
def test_a_word_of_any_field(text, ids):
    assert meant(EMAILS, text) == ids


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("open de mail over de factuur", "a"),
        ("verwijder alle mails van Sarah", "ab"),
        ("de mail aan Priya", "b"),
    ],
)
def test_dutch_words_for_english_values(text, ids):
    assert meant(EMAILS, text, language="nl") == ids


def test_a_near_miss_is_asked_about_and_an_absent_name_is_not():
    near = whichone.resolve(objects=EMAILS, text="delete the email from Maria Lind")
    assert (near.outcome, near.candidates[0].id) == ("uncertain", "d")
    absent = whichone.resolve(objects=EMAILS, text="delete the email from Bob")
    assert (absent.outcome, absent.question) == ("no_referent", None)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("The one where they go sailing to Norway", "sea"),
        ("It has a French spy in it", "war"),
        ("It isn't the one with the two sisters", "war"),
        ("Not the one about a spy in France", "sea"),
        ("the one where the sisters meet a spy", None),
        ("something like the one about the spy", None),
        ("the one about the spy. No wait", None),
    ],
)
def test_prose_is_searched_and_a_denial_turns_it_round(text, ids):
    assert meant(BOOKS, text) == ids


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("I found 3 hotels. There is a pleasant little one called Alder Inn in Leeds.", "alder"),
        ("How about the Alder Inn and Spa? A room is $140 a night.", "spa"),
        ("I have 3 results for you, and one of them is at 1 Birch Place.", "one"),
        ("I found 3 hotels. There is one called Alder Inn in York.", None),
        ("I think there is something cheaper than 1 Birch Place around.", None),
        ("shun 1 Birch Place", None),
    ],
)
def test_an_offer(text, ids):
    assert meant(HOTELS, text) == ids


def test_a_long_command_keeps_its_verb():
    reply = whichone.resolve(
        objects=HOTELS, text="I would like you to book the Alder Inn and Spa in Leeds for me"
    )
    assert (reply.act, reply.verb, reply.referents) == ("command", "book", ["spa"])


@pytest.mark.parametrize(
    ("language", "text", "ids"),
    [
        ("en", "turn on plugs 1 to 3", "123"),
        ("en", "plugs 2-4 off", "234"),
        ("en", "set plug 1 to 3", "1"),
        ("en", "turn on plugs 4 to 9", None),
        ("en", "the second to last plug", "4"),
        ("nl", "zet schakelaars 2 tot en met 4 aan", "234"),
        ("nl", "de voorlaatste schakelaar", "4"),
    ],
)
def test_ranges_and_places_in_a_list(language, text, ids):
    assert meant(PLUGS, text, language=language) == ids


def test_the_viewers_room_is_found_among_many_nested_ones():
    rooms = [{"id": 0, "type": "room"}]
    rooms += [
        {"id": at, "type": "room", "relations": [{"relation": "in", "object": at - 1}]}
        for at in range(1, 500)
    ]
    things = [("me", "person", 499), ("here", "light", 499), ("far", "light", 5)]
    rooms += [
        {"id": id, "type": noun, "relations": [{"relation": "in", "object": at}]} for id, noun, at in things
    ]
    assert meant(rooms, "turn on the lights", viewer="me") == "here"


@pytest.mark.parametrize(
    "text", ["turn off everything in the kitchen", "turn off all the things in the kitchen"]
)
def test_a_room_is_not_in_itself(text):
    things = [{"id": id, "type": "light", "relations": [{"relation": "in", "object": "room"}]} for id in "ab"]
    assert meant([{"id": "room", "type": "room", "name": "Kitchen"}, *things], text) == "ab"
