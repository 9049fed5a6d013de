"""Commands as people say them: terse, with a role taken back, or about whatever is left."""

import pytest

import whichone

SHED = [
    {"id": "me", "type": "person"},
    {"id": "tom", "type": "man", "name": "Tom"},
    {"id": "rex", "type": "dog", "name": "Rex"},
    *({"id": each, "type": each, "owner": "me"} for each in ("torch", "knife")),
    *({"id": each, "type": each} for each in ("saw", "apple", "bucket", "door")),
]
HOME = [
    {"id": "tv", "type": "television", "state": "on"},
    {"id": "fan", "type": "fan", "state": "off"},
    {"id": "lamp", "type": "lamp", "state": "on", "relations": [{"relation": "on", "object": "desk"}]},
    {"id": "desk", "type": "desk"},
]
OFFICE = [
    {"id": "memo", "type": "file", "name": "memo.txt", "size": "2 KB"},
    {"id": "sheet", "type": "file", "name": "budget.xlsx", "size": "90 MB"},
    {"id": "clip", "type": "file", "name": "intro.mp4", "size": "40 MB"},
    {"id": "web", "type": "server", "name": "web-02"},
    {"id": "spare", "type": "server", "name": "web-03"},
    {"id": "early", "type": "order", "table": 5},
    {"id": "late", "type": "order", "table": 8},
    {"id": "joan", "type": "patient", "notes": "Pacemaker fitted. She is allergic to penicillin."},
    {"id": "wei", "type": "patient", "notes": "Fasting for an angiogram in the morning."},
    {"id": "folder", "type": "folder", "name": "Shared"},
    *({"id": str(number), "type": "room", "number": number} for number in (207, 310)),
    {"id": "ann", "type": "nurse", "name": "Ann Vos"},
]


def steps_of(objects, text, language="en"):
    """The objects of each step of a complete command, by role. None for anything else."""
    viewer = {"viewer": "me"} if objects is SHED else {}
    reply = whichone.resolve(objects=objects, text=text, language=language, **viewer)
    if not reply.complete or any(step.act != "command" for step in reply.steps):
        return None
    return " | ".join(
        " ".join(str(each) for role in step.roles.values() for each in role.referents) for step in reply.steps
    )


@pytest.mark.parametrize(
    ("objects", "language", "text", "steps"),
    [
        (OFFICE, "en", "move memo.txt to shared", "memo folder"),
        (OFFICE, "en", "give 310 to Ann", "310 ann"),
        (OFFICE, "en", "delete the spreadsheet", "sheet"),
        (OFFICE, "en", "delete the largest video", "clip"),
        (OFFICE, "en", "delete the largest photo", None),
        (OFFICE, "en", "restart web zero two", "web"),
        (OFFICE, "en", "bump the order for table 8", "late"),
        (OFFICE, "en", "check the patient who is allergic to penicillin", "joan"),
        (SHED, "en", "bring Rex the dog", "rex"),
        (HOME, "en", "make sure the fan is on", "fan"),
        (HOME, "nl", "zorg dat de tv uit staat", "tv"),
        (HOME, "en", "make sure the fan is not on", None),
        (OFFICE, "en", "book room two oh seven", "207"),
        (OFFICE, "en", "book room two zero seven", "207"),
        (OFFICE, "en", "page ann", "ann"),
        (SHED, "en", "skip the saw and wash the apple", "apple"),
        (SHED, "en", "skip the saw", "saw"),
        (SHED, "en", "put the saw not on the door but in the bucket", "saw bucket"),
        (SHED, "nl", "geef de appel niet aan Rex maar aan Tom", "apple tom"),
        (SHED, "nl", "pak in plaats van de zaag de emmer", "bucket"),
        (SHED, "nl", "pak het mes en snijd er de appel mee", "knife | apple knife"),
        (SHED, "nl", "pak de emmer en leg er de appel in", "bucket | apple bucket"),
        (SHED, "en", "take the saw and take the rest", "saw | apple bucket"),
        (SHED, "en", "take the rest", "saw apple bucket"),
        (SHED, "en", "drop everything I'm carrying except the knife", "torch"),
        (SHED, "en", "Tom goes, open the door", None),
        (SHED, "en", "good morning, open the door", "door"),
        (HOME, "en", "tv off fan on", "tv | fan"),
        (HOME, "nl", "tv uit ventilator aan", "tv | fan"),
        (HOME, "en", "lamp on desk off", "lamp"),
    ],
)
def test_a_command_comes_to_its_steps(objects, language, text, steps):
    assert steps_of(objects, text, language) == steps


@pytest.mark.parametrize(("answer", "is_complete"), [("yes... no", False), ("yeah no", True)])
def test_a_no_after_a_pause_takes_a_yes_back(answer, is_complete):
    objects = [{"id": colour, "type": "bottle", "colour": colour} for colour in ("green", "white")]
    asked = whichone.resolve(objects=objects, text="open the bottle")
    assert whichone.resolve(objects=objects, text=answer, dialogue=asked.dialogue).complete == is_complete


def test_a_relative_clause_may_follow_the_particle():
    players = [{"id": each, "type": "speler", "geblesseerd": each == "b"} for each in "abc"]
    text = "stel alle spelers op die niet geblesseerd zijn"
    reply = whichone.resolve(objects=players, text=text, language="nl", scene_language="nl")
    assert reply.complete
    assert reply.referents == ["a", "c"]


@pytest.mark.parametrize("text", ["boek die van half drie", "annuleer die van morgen"])
def test_a_time_describes_a_dutch_pronoun(text):
    flights = [
        {"id": "a", "type": "flight", "departure": "2027-03-05T14:30"},
        {"id": "b", "type": "flight", "departure": "2027-03-06T09:00"},
    ]
    reply = whichone.resolve(objects=flights, text=text, language="nl", now="2027-03-04T18:00")
    assert (reply.complete, reply.referents) == (True, ["a"])


def test_a_distance_is_no_time():
    assert whichone.resolve(objects=[{"type": "key"}], text="move the key left by 10 cm").condition is None
