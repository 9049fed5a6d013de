"""Times and amounts are heard in any field, as people say them and as a recogniser writes them."""

import pytest

import whichone

NOW = "2027-01-04T08:30"  # A Monday.
NOBODY, QUESTION = "-", "?"


def table(noun, keys, *rows):
    """Objects with the ids a, b, c and so on."""
    return [
        {"id": chr(ord("a") + at), "type": noun, **dict(zip(keys.split(), row, strict=True))}
        for at, row in enumerate(rows)
    ]


SCENES = {
    "meetings": table(
        "meeting",
        "start duration_min",
        ("2027-01-04T09:00:00", 15),
        ("2027-01-05T14:30:00", 60),
        ("2027-01-06T10:30:00", 30),
        ("2027-01-08T18:00:00", 120),
        ("2027-01-12T11:00", 45),
    ),
    "flights": table(
        "flight",
        "airline departure arrival price stops",
        ("KLM", "07:15", "08:40", "$189", 0),
        ("easyJet", "10:40", "12:05", "$95", 1),
        ("KLM", "13:05", "19:30", "$72", 2),
        ("Delta", "19:30", "21:00", "$347", 1),
    ),
    "emails": table(
        "email",
        "from date",
        ("Sarah Chen", "2027-01-04T08:12:00"),
        ("Sarah Chen", "2027-01-03T17:40:00"),
        ("Tom Becker", "2026-12-30T11:05:00"),
        ("Tom Becker", "2026-12-18T15:20:00"),
    ),
    "songs": table(
        "song",
        "title length released",
        ("Friday", "4:13", "September 10, 2007"),
        ("1999", "4:10", "June 10, 2008"),
        ("Glass", "6:13", "1982 (UK), 1983 (US)"),
    ),
    "alarms": table("alarm", "time days", ("06:30", ["Monday", "Tuesday"]), ("18:30", ["Saturday"])),
    "buses": table(
        "bus",
        "leaving_date leaving_time",
        ("2027-01-06", "07:40"),
        ("2027-01-05", "16:00"),
        ("2027-01-05", "07:40"),
    ),
    "slots": table("slot", "start_time end_time", ("08:00", "10:00"), ("08:00", "16:00"), ("11:00", "12:00")),
    "goblins": table("goblin", "hp damage", (4, 8), (25, 22), (30, 3)),
    "pills": table("pill", "dose expires", ("25 mg", "2026-12-31"), ("0.25 mg", "2027-05-01")),
    "timers": table("timer", "duration", ("30 seconds",), ("5 minutes",), ("PT1H30M",), ("1 hour",)),
    "boxes": table("box", "weight number", ("5 kg", 12), ("500 g", 21), ("14 kg", 104)),
    "lights": table("light", "name brightness", ("Desk Lamp", "20%"), ("Floor Lamp", "50%")),
}

ENGLISH = """
meetings | tomorrow's meeting | b
meetings | the meeting at half past two | b
meetings | cancel the meeting at six | d
meetings | the meeting at ten thirty | c
meetings | the meeting at 2:30 p.m. | b
meetings | the meeting at 7 pm | -
meetings | the meeting on Thursday | -
meetings | the meeting on January 12th | e
meetings | the Friday evening meeting | d
meetings | my next meeting | a
meetings | all meetings before noon | ace
meetings | all meetings after 3 | d
meetings | all meetings from Wednesday through Friday | cd
meetings | cancel all meetings on Wednesday and Friday | cd
meetings | cancel all meetings except the one on Friday | abce
meetings | move the meeting on Friday to Monday | d
meetings | move Wednesday's meeting from 10:30 to 11 | c
meetings | meetings longer than an hour | d
flights | the flight at 7:30 pm | d
flights | the flight that arrives at 7:30 pm | c
flights | the flight at 10:45 | -
flights | the flight for $96 | -
flights | the flight for €95 | ?
flights | the flight that costs three hundred and forty seven dollars | d
flights | flights that cost less than a hundred dollars | bc
flights | flights between 90 and 200 dollars | ab
flights | flights with 1 or 2 stops | bcd
flights | the direct flight | a
flights | the cheapest morning flight | b
flights | the flight that arrives first | a
emails | the latest email | a
emails | the last email from Tom | c
emails | delete all emails older than a week | d
emails | emails before 1 January | cd
emails | the email from five days ago | c
songs | the oldest song | c
songs | the newest song | b
songs | the song from the eighties | c
songs | the song from two thousand and seven | a
songs | the 4:10 song | b
songs | play Friday | a
alarms | the 6:30 alarm | ?
alarms | the six thirty pm alarm | b
alarms | the alarm at half past six in the morning | a
meetings | the meeting at half past two in the morning | -
meetings | all meetings until Wednesday | abc
flights | flights that land before nine | ?
alarms | tomorrow's alarm | a
buses | the bus tomorrow at 7:40 | c
buses | the earliest bus | c
slots | the slot from 8 am to 4 pm | b
goblins | the goblin with the most damage | b
goblins | the goblin with the second highest damage | a
goblins | attack the goblin with lowest hp | a
goblins | the goblin with 22 hp | -
pills | take the .25 mg pill | b
pills | the point two five milligram pill | b
pills | the 250 mg pill | -
pills | the expired pill | a
timers | the thirty second timer | a
timers | the hour and a half timer | c
timers | the 60 minute timer | d
boxes | get box one hundred and four | c
boxes | the half kilo box | b
boxes | boxes fancier than 5 kg | ?
boxes | boxes heavier than 4 kg | ac
lights | set the desk lamp to 50% | a
lights | turn off the light at 50% | b
"""

DUTCH = """
meetings | de vergadering om half drie | b
meetings | annuleer de vergadering van vrijdagavond | d
meetings | de vergadering om zes uur 's avonds | d
meetings | de volgende vergadering | a
meetings | de vergadering van een kwartier | a
meetings | alle vergaderingen van woensdag tot en met vrijdag | cd
flights | de vlucht van tien over half elf | b
flights | de vlucht die om half acht aankomt | c
flights | de vlucht van vijfennegentig dollar | b
flights | de vlucht zonder tussenstops | a
flights | vluchten onder de 100 dollar | bc
emails | de e-mail van gisteren | b
emails | verwijder alle e-mails ouder dan een week | d
songs | het nummer uit de jaren tachtig | c
goblins | de goblin met de meeste schade | b
timers | de timer van anderhalf uur | c
boxes | pak doos honderdvier | c
"""

CASES = [
    (language, *line.split(" | "))
    for language, lines in (("en", ENGLISH), ("nl", DUTCH))
    for line in lines.strip().splitlines()
]


def outcome(reply):
    return {"resolved": "".join(reply.referents), "no_referent": NOBODY}.get(reply.outcome, QUESTION)


@pytest.mark.parametrize(("language", "scene", "text", "expected"), CASES)
def test_what_is_meant(language, scene, text, expected):
    assert outcome(whichone.resolve(objects=SCENES[scene], text=text, language=language, now=NOW)) == expected


@pytest.mark.parametrize("count", [1, 5])
@pytest.mark.parametrize(
    "text", ["tomorrow's meeting", "my next meeting", "cancel all meetings that are not today"]
)
def test_without_the_present_a_relative_time_leads_to_a_question(text, count):
    assert outcome(whichone.resolve(objects=SCENES["meetings"][:count], text=text)) == QUESTION


@pytest.mark.parametrize(
    ("now", "expected"), [("2027-01-04T12:00+01:00", "a"), ("2027-01-04T12:00-05:00", "b")]
)
def test_a_day_is_that_of_the_present_s_time_zone(now, expected):
    calls = table("call", "start", ("2027-01-04T23:30:00Z",), ("2027-01-06T02:00:00Z",))
    assert outcome(whichone.resolve(objects=calls, text="tomorrow's call", now=now)) == expected


def test_next_to_is_no_time():
    objects = table("bottle", "expires position", ("2027-02-01", [0, 0]), ("2027-03-01", [9, 0]))
    objects.append({"id": "c", "type": "mug", "position": [10, 0]})
    reply = whichone.resolve(objects=objects, text="the bottle next to the mug", now=NOW)
    assert "a" not in reply.referents


@pytest.mark.parametrize(("answer", "expected"), [("Wednesday", "c"), ("at six", "d"), ("tomorrow's", "b")])
def test_a_time_answers_a_question(answer, expected):
    scene = whichone.Scene(objects=SCENES["meetings"], now=NOW)
    asked = scene.resolve(text="cancel the meeting")
    assert outcome(scene.resolve(text=answer, dialogue=asked.dialogue)) == expected
