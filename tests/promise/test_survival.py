"""Whatever is typed or sent, the answer is a reply or a WhichOneError."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import whichone
from tests.promise import scenes, words

SCENE = [
    {"id": "a", "type": "mug", "colour": "red", "height": 9, "position": [0, 0]},
    {"id": "b", "type": "mug", "colour": "blue", "height": 20, "position": [100, 0], "hasLid": True},
    {"id": "c", "type": "mug", "colour": None, "relations": [{"relation": "on", "object": "d"}]},
    {"id": "d", "type": "table", "floor": 3, "owner": "Anna", "position": [200, 100]},
    {"id": "e", "type": "dog", "proper_name": "Rex", "traits": ["wet"]},
]
ABOUT_THE_SCENE = {
    "en": "the mug, mugs, table, dog, red, blue, wet, lid, taller, tallest, second, two, floor 3",
    "nl": "de mok, mokken, tafel, hond, rode, blauw, natte, deksel, hoogste, tweede, twee, verdieping 3",
}


def examples(count):
    return settings(max_examples=len(scenes.seeds(count)))


def salad(language):
    tables = (words.table(f"{language}/{name}") for name in ("syntax", "relations", "ends"))
    cells = [cell for table in tables for row in table for cell in list(row.values())[1:] if cell]
    small = st.sampled_from(cells).flatmap(lambda cell: st.sampled_from(words.listed(cell)))
    content = st.sampled_from([*words.listed(ABOUT_THE_SCENE[language]), "Rex", "Anna", ",", "?", "0", "3rd"])
    return st.lists(small | content, max_size=12).map(" ".join)


@pytest.mark.parametrize("language", scenes.LANGUAGES)
def test_the_reader_survives_any_text(language):
    scene = {"objects": SCENE, "language": language}
    pending = whichone.resolve(**scene, text=words.listed(ABOUT_THE_SCENE[language])[0])
    assert pending.question

    @examples(200)
    @given(
        st.text(min_size=1) | salad(language),
        st.sampled_from([None, pending.dialogue]),
        st.sampled_from(["literal", "cautious", "pragmatic"]),
    )
    def read(text, dialogue, listener):
        request = scene | {"text": text, "dialogue": dialogue, "listener": listener}
        try:
            reply = whichone.resolve(**request)
        except whichone.WhichOneError:
            assert not text.strip()
            return
        assert bool(reply.referents) == (reply.outcome == "resolved")
        assert set(reply.referents) <= {thing["id"] for thing in SCENE}
        whichone.clarify(**request)

    read()


WORDS = st.sampled_from(["mug", "red", "left", "one", "and", "not", "", " ", "#fff", "3", "de", "{value}"])
NUMBERS = st.integers(-2, 3) | st.floats() | st.integers()
SCALARS = WORDS | st.text(max_size=8) | NUMBERS | st.booleans() | st.none()
ATTRIBUTES = st.dictionaries(
    st.sampled_from([*scenes.VALUES, "type", "name", "aliases", "proper_name", "label", "has", "is"]) | WORDS,
    SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(WORDS, SCALARS, max_size=1),
    max_size=4,
)
SIZES = st.sampled_from([0, 1, 2, 1e-300, 1e15])
RESERVED = st.fixed_dictionaries(
    {},
    optional={
        "position": st.lists(SIZES, min_size=2, max_size=2) | WORDS | st.none(),
        "box": st.lists(SIZES, min_size=4, max_size=4),
        "salience": SIZES,
        "focus": st.sampled_from([0, 0.5, 1]),
        "relations": st.lists(
            st.fixed_dictionaries(
                {"relation": st.sampled_from(["on", "left of", "?"]), "object": st.just(0)}
            ),
            max_size=2,
        ),
    },
)
ODD_SCENES = st.fixed_dictionaries(
    {
        "objects": st.lists(st.builds(dict.__or__, ATTRIBUTES, RESERVED), min_size=1, max_size=4),
        "language": st.sampled_from(scenes.LANGUAGES),
        "scene_language": st.sampled_from(scenes.LANGUAGES),
        "model": st.sampled_from(scenes.MODELS),
        "absent": st.sampled_from(["lacks", "unknown"]),
    }
)


@pytest.mark.filterwarnings("error")
@examples(150)
@given(ODD_SCENES, WORDS)
def test_odd_scenes_raise_only_the_librarys_own_error(scene, text):
    everything = list(range(len(scene["objects"])))
    for operation, request in [
        (whichone.describe, scene | {"target": 0}),
        (whichone.describe, scene | {"target": everything}),
        (whichone.label, scene | {"twins": "number"}),
        (whichone.resolve, scene | {"text": text}),
        (whichone.resolve, scene | {"description": scene["objects"][0]}),
        (whichone.clarify, scene | {"text": text}),
        (whichone.realise, {"attributes": scene["objects"][0], "language": scene["language"]}),
    ]:
        with suppress(whichone.WhichOneError):
            assert operation(**request).model_dump_json()
