"""Whatever the wording, a reply is never resolved to what the speaker ruled out."""

from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import whichone
from tests.promise import scenes

# Model-labelled. {} is a phrase that finds an object, and {word} a word that nobody knows.
FRAMES = {
    "en": """
        not {} | no, not {} | anything but {} | everything but {} | all except {} | all of them, bar {}
        any one save {} | everything apart from {} | everything other than {} | something else than {}
        everything minus {} | everything, {} excluded | everything besides {}
        everything with the exception of {} | all but not {} | instead of {} | rather than {} | unlike {}
        without {} | everything without {} | neither {} nor the anvil | don't take {} | do not touch {}
        never use {} | please don't give me {} | I don't want {} | you can't have {} | I do not mean {}
        I didn't say {} | it isn't {} | it's not {} | that is not {} | definitely not {}
        certainly never {} | avoid {} | ignore {} | leave {} | leave {} alone | leave out {}
        forget {} | forget about {} | spare {} | stay away from {} | keep off {} | steer clear of {}
        hands off {} | no need for {} | never mind {} | let {} be | {} is wrong | {} is not it
        {} isn't the one | {} is off limits | {} stays | {} I don't want | {} must not be taken | {} no
        {}, no | {}, no wait | {}, scratch that | {}, never mind | {}, forget it | {}... actually no
        {}, or not | {}, no, the anvil | {} no the anvil | {}, I mean the anvil | {}, sorry, the anvil
        {} or rather the anvil | take {}, no, don't | take {}. No. | take {}, actually don't
        take {}? Not really | take {}, oops, wrong one | take {} and then put it back, I don't want it
        {}, no, the other one | {}, not that one | {} is the wrong one | the one next to {}
        the thing behind {} | something like {} | the one after {} | whatever is bigger than {}
        the opposite of {} | anything different from {} | the anvil, not {} | the anvil instead of {}
        not {} but the anvil | take the anvil unless {} is there | take anything as long as it is not {}
        nothing like {} | take nothing, not even {} | stop taking {} | you shouldn't take {}
        there is no way I want {} | under no circumstances take {} | I hate {} | everything {word} {}
        all {word} {} | anything {word} {} | take everything {word} {} | the anvil {word} {}
        {word} {word} {} | take {word} {} | {} {word} | {}, {word} | {} is {word} | {}, {word} that
        take {} {word} | the one {word} {} | something {word} than {} | {word}, not {} | {} {word} the anvil
        I {word} want {} | -{} | !{} | ~{} | not: {} | NOT {} | everything except: {} | all (but {})
        {} is not what I want, get the anvil | {} won't do, get the anvil | {} I don't want, get the anvil
        take everything but keep {} | all of them but uh {} | hand me {} sorry I meant the anvil
        take {}, stop | I already have {}, get the anvil | gizmo next to {}
    """,
    "nl": """
        niet {} | nee, niet {} | alles behalve {} | alles op {} na | allemaal, uitgezonderd {}
        alles, {} uitgezonderd | iets anders dan {} | alles met uitzondering van {} | alles zonder {}
        in plaats van {} | alles maar niet {} | pak {} niet | {} niet | {} wil ik niet | ik wil {} niet
        ik bedoel {} niet | ik bedoel niet {} | het is niet {} | {} is het niet | {} mag je niet pakken
        {} nooit | raak {} niet aan | niet {} pakken | zeker niet {} | {} hoeft niet | vermijd {}
        negeer {} | laat {} staan | laat {} maar liggen | laat {} met rust | vergeet {}
        blijf van {} af | {} laten staan | {} is fout | {} blijft staan | laat {} maar
        afblijven van {} | {} nee | {}, nee | {}, nee wacht | {}, laat maar | {}, of toch niet
        {}, nee, het aambeeld | {} nee het aambeeld | {}, ik bedoel het aambeeld | {}, sorry, het aambeeld
        pak {}, nee toch niet | {}, nee, de andere | {} is de verkeerde | die naast {} | het ding achter {}
        zoiets als {} | die na {} | iets groters dan {} | het aambeeld, niet {} | niet {} maar het aambeeld
        het aambeeld in plaats van {} | pak niets, ook niet {} | noch {} noch het aambeeld | alles {word} {}
        pak alles {word} {} | het aambeeld {word} {} | {word} {word} {} | pak {word} {} | {} {word}
        {}, {word} | {} is {word} | pak {} {word} | iets {word} dan {} | {} {word} het aambeeld
        {} wil ik niet, pak het aambeeld | {} noch het aambeeld | op {} na alles | pak {}, stop
    """,
}
WORDS = ("zorp", "quib", "florx", "snarg")


def frames(language):
    return [
        frame.strip()
        for line in FRAMES[language].splitlines()
        for frame in line.split(" | ")
        if frame.strip()
    ]


@cache
def phrases(seed):
    """A scene, and the phrases that find its objects."""
    scene = scenes.scene(seed) if seed % 4 else scenes.crowd(seed)
    labels = whichone.label(**scene).labels
    return scene, [(each.text, each.ids[0]) for each in labels if each.distinguishing]


def assert_ruled_out(scene, frame, phrase, target, word, dialogue=None):
    text = frame.format(phrase, word=word)
    reply = whichone.resolve(**scene, text=text, dialogue=dialogue)
    assert reply.outcome != "resolved" or target not in reply.referents, text


@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 150), word=st.sampled_from(WORDS), data=st.data())
def test_any_phrase_in_any_frame(seed, word, data):
    scene, found = phrases(seed)
    assume(found)
    frame = data.draw(st.sampled_from(frames(scene["language"])))
    assert_ruled_out(scene, frame, *data.draw(st.sampled_from(found)), word)


MUGS = [
    {"id": "red", "type": "mug", "colour": "red", "position": [0, 0]},
    {"id": "blue", "type": "mug", "colour": "blue", "position": [10, 0]},
    {"id": "key", "type": "key", "position": [20, 0]},
    {"id": "Rex", "type": "dog", "proper_name": "Rex", "position": [90, 0]},
]
SAID = {
    "en": {"the red mug": "red", "the left mug": "red", "the key": "key", "key": "key", "Rex": "Rex"},
    "nl": {"de rode mok": "red", "de rode": "red", "de sleutel": "key", "Rex": "Rex"},
}


@pytest.mark.parametrize("language", FRAMES)
@pytest.mark.parametrize("asked", [False, True])
def test_every_frame_also_as_an_answer(language, asked):
    scene = {"objects": MUGS, "language": language}
    first = whichone.resolve(**scene, text={"en": "the mug", "nl": "de mok"}[language])
    for frame in frames(language):
        for phrase, target in SAID[language].items():
            assert_ruled_out(scene, frame, phrase, target, "zorp", first.dialogue if asked else None)
