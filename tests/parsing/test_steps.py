"""Commands that are joined, and commands that are only talked about."""

from itertools import product
from random import Random

import pytest

from whichone.contract.requests import ResolveRequest
from whichone.listener.readings import choose_reading
from whichone.listener.steps import clauses_in
from whichone.scene.scene import scene_of

NOUNS = "apple bowl box chest door drill fan key knife light oven plate saw shelf sword table watch window"
OBJECTS = [
    *({"id": noun, "type": noun} for noun in NOUNS.split()),
    {"type": "mug", "colour": "red", "relations": [{"relation": "on", "object": "table"}]},
    {"type": "mug", "colour": "blue"},
    {"type": "woman", "proper_name": "Mira"},
]
# Model-labelled.
COMMANDS = {
    "en": """
        open the door | close window | pick up the red mug | take the mug on the table | turn the oven on
        turn off the light | switch the fan off | put the apple in the bowl | give the sword to Mira
        give Mira the key | go to the table | look at the chest | unlock the chest with the key | drop sword
        use the key on the door | wash the plate | polish the watch | set the oven to 200 | find the knife
        take the saw and the drill | throw the apple at the window | ask Mira about the key | clean the box
        light the oven | bring me the blue mug | make the fan red | keep the knife | empty the bowl
    """,
    "nl": """
        open de deur | sluit het raam | pak de rode mok op | pak de mok op de tafel | zet de oven aan
        doe het licht uit | leg de appel in de kom | geef het zwaard aan Mira | geef Mira de sleutel
        ga naar de tafel | kijk naar de kist | open de kist met de sleutel | laat het zwaard vallen
        gebruik de sleutel op de deur | spoel het bord af | poets het horloge | zet de oven op 200 graden
        zoek het mes | pak de zaag en de boor | praat met Mira over de sleutel | breng me de blauwe mok
        doe de deur op slot | maak de doos schoon | schakel de ventilator in
    """,
}
JOINERS = {
    "en": (" and ", ", ", ". ", " then ", " and then ", ", after that ", "; ", " "),
    "nl": (" en ", ", ", ". ", " en daarna ", "; ", " "),
}
NO_COMMANDS = {
    "en": """
        should I {} | did you {}? | why would you {} | is it safe to {} | I was going to {} | I'll {}
        Mira said to {} | Mira wants me to {} | they never {} | don't {} | I didn't ask you to {}
        if it rains, {} | {} when Mira comes | {} tomorrow | at six {} | {}, never mind | {}?
    """,
    "nl": """
        {} als Mira belt | als het regent, {} | {} om zes uur | Mira zei: {} | {}, laat maar | {}?
        zodra het donker is, {} | {} tenzij het regent
    """,
}
SCENES = {each: scene_of(ResolveRequest(objects=OBJECTS, language=each, text="")) for each in COMMANDS}


def listed(table):
    return [each.strip() for line in table.splitlines() for each in line.split(" | ") if each.strip()]


def steps_of(text, scene):
    return [choose_reading(scene, each).utterance for each in clauses_in(scene, text, "viewer")]


def essence(step):
    return step.act, step.verb, step.phrases, step.relations, step.condition, step.rest, step.unplaced


@pytest.mark.parametrize("language", COMMANDS)
def test_two_commands_joined_are_those_two_steps(language):
    scene, commands = SCENES[language], listed(COMMANDS[language])
    alone = {text: [essence(each) for each in steps_of(text, scene)] for text in commands}
    assert all(len(steps) == 1 and steps[0][0] == "command" for steps in alone.values())
    joined = [each for each in product(commands, JOINERS[language], commands) if each[0] != each[2]]
    wrong = [
        first + joiner + second
        for first, joiner, second in Random(0).sample(joined, 600)
        if [essence(each) for each in steps_of(first + joiner + second, scene)]
        != alone[first] + alone[second]
    ]
    assert wrong == []


@pytest.mark.parametrize("language", COMMANDS)
def test_a_command_that_is_asked_about_reported_or_put_off_is_not_to_be_carried_out(language):
    texts = [
        frame.format(each)
        for frame, each in product(listed(NO_COMMANDS[language]), listed(COMMANDS[language]))
    ]
    wrong = [
        text
        for text in texts
        for step in steps_of(text, SCENES[language])
        if step.act in ("command", "description") and not (step.condition or step.forbids or step.cancelled)
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("places", "destinations"),
    [({}, ["the box", "the shelf"]), ({"saw": "box", "drill": "shelf"}, ["the bowl"])],
    ids=["two steps", "one list"],
)
def test_the_scene_decides_whether_a_verb_was_left_out(places, destinations):
    objects = [{"id": noun, "type": noun} for noun in ("saw", "drill", "box", "shelf", "bowl")]
    for each in objects:
        if place := places.get(each["id"]):
            each["relations"] = [{"relation": "in" if place == "box" else "on", "object": place}]
    text = "put the saw in the box and the drill on the shelf" + " in the bowl" * bool(places)
    steps = steps_of(text, scene_of(ResolveRequest(objects=objects, text=text)))
    assert [dict(step.phrases)["destination"].text for step in steps] == destinations


@pytest.mark.parametrize(
    ("language", "text", "prefers"),
    [
        ("en", "open the door", ("", "open", False)),
        ("en", "turn the light off", ("", "switched on", True)),
        ("en", "take off the watch", ("held", "equipped", True)),
        ("en", "take the watch", ("loose", "", False)),
        ("en", "should I open the door", None),
        ("nl", "doe de deur op slot", ("", "locked", False)),
        ("nl", "de oven aanzetten", ("", "switched on", False)),
    ],
)
def test_a_verb_with_its_particle_says_what_it_prefers(language, text, prefers):
    assert steps_of(text, SCENES[language])[0].prefers == prefers
