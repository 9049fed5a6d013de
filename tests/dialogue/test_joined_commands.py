"""Properties of any commands that resolve alone: joined they are those steps, and wrapped they are no
command."""

from random import Random

import pytest

from tests.dialogue.talking import SCENES, orders, talk

THINGS = {
    "en": [
        "the saw",
        "the drill",
        "the apple",
        "the lamp",
        "the red mug",
        "the blue mug",
        "the nails",
        "5 coins",
    ],
    "nl": [
        "de zaag",
        "de boor",
        "de appel",
        "de lamp",
        "de rode mok",
        "de blauwe mok",
        "de spijkers",
        "5 munten",
    ],
}
COMMANDS = {
    "en": """take {} | pick up {} | pick {} up | drop {} | wash {} | look at {} | turn on {} | turn {} off
        put {} in the sink | put {} on the shelf | put {} in the wooden box | give {} to Mira | give Mira {}
        throw {} at the goblin | hit the goblin with {} | ask Mira about {} | use {} on the front door
        open the plastic box | lock the front door | unlock the back door | go to the sink""",
    "nl": """pak {} | pak {} op | laat {} vallen | was {} | bekijk {} | zet {} aan | doe {} uit
        leg {} in de gootsteen | zet {} op de plank | stop {} in de houten doos
        geef {} aan Mira | geef Mira {}
        gooi {} naar de goblin | sla de goblin met {} | maak de houten doos open met {} | open de houten doos
        ga naar de gootsteen""",
}
JOINTS = {
    "en": [" and ", ", ", ". ", " then ", ", then ", " and then ", " ", "; ", ", and after that "],
    "nl": [" en ", ", ", ". ", " en dan ", ", daarna ", " ", "; "],
}
WRAPPINGS = {
    "en": """{} if Mira comes | if it rains, {} | {} when I say so | {} at six
        {} tomorrow | {} unless it is late
        {} in ten minutes | once Mira has left, {} | {} as soon as it gets dark | {} should it rain | {} later
        should I {}? | did you {}? | why did you {} | is it safe to {}? | can I {}? | what happens if I {}
        I was going to {} | Mira told me to {} | I might {} | he said {} | I'll {}""",
    "nl": """{} als Mira komt | als het regent, {} | {} wanneer ik het zeg | {} om zes uur | {} morgen
        {} tenzij het laat is | {} over tien minuten | {} zodra het donker wordt | {} straks
        Mira zei: {} | hij zegt altijd {} | wat gebeurt er als ik zeg {}""",
}
YES = {"en": "yes", "nl": "ja"}


def frames(text):
    return [each.strip() for line in text.splitlines() for each in line.split("|")]


def commands(language, seed, count):
    """Commands that resolve alone, each with what it orders."""
    random, found = Random(seed), []
    while len(found) < count:
        text = random.choice(frames(COMMANDS[language])).format(random.choice(THINGS[language]))
        if wanted := orders(talk(text, scene=SCENES[language])):
            found.append((text, wanted))
    return found


@pytest.mark.parametrize("language", SCENES)
def test_two_commands_are_those_two_steps_or_a_question(language):
    random, joined = Random(0), 0
    for (first, one), (second, other) in zip(
        commands(language, 1, 200), commands(language, 2, 200), strict=True
    ):
        text = first + random.choice(JOINTS[language]) + second
        reply = talk(text, scene=SCENES[language])
        assert reply.question or orders(reply) == f"{one}; {other}", text
        joined += reply.complete
    assert joined > 180


@pytest.mark.parametrize("language", SCENES)
def test_a_wrapped_command_is_never_a_complete_command(language):
    random = Random(0)
    vague = [
        frame.format({"en": "the mug", "nl": "de mok"}[language]) for frame in frames(COMMANDS[language])
    ]
    for wrapping in frames(WRAPPINGS[language]):
        for command in [*(text for text, _ in commands(language, wrapping, 4)), *random.sample(vague, 3)]:
            dialogue = None
            for text in (wrapping.format(command), YES[language], YES[language]):
                reply = talk(text, scene=SCENES[language], dialogue=dialogue)
                assert not reply.complete or all(step.act != "command" for step in reply.steps), (
                    wrapping,
                    command,
                )
                dialogue = reply.dialogue
