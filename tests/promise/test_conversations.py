from itertools import product

import pytest

import whichone
from benchmarks import questions
from tests.promise import scenes

THE_THING = {"en": "the thing", "nl": "het ding"}


@pytest.mark.parametrize("user", questions.USERS)
def test_a_truthful_user_reaches_the_object_and_hears_no_question_twice(user):
    for seed in scenes.seeds(120):
        scene = scenes.scene(seed)
        target = scenes.targets(seed, scene["objects"])[0]
        *asking, last = questions.converse(scene, target, user, THE_THING[scene["language"]])
        asked = [reply.question.text for reply in asking]
        twins = whichone.describe(**scene, target=target).confusable_with
        assert last.referents in [[id] for id in (target, *twins)], (asked, target, scene)
        assert len(set(asked)) == len(asked), (asked, target, scene)


@pytest.mark.parametrize("language", scenes.LANGUAGES)
@pytest.mark.parametrize("user", questions.USERS)
def test_eight_candidates_take_under_half_the_questions_of_asking_in_turn(user, language):
    assert questions.mean_questions(8, user, language, scenes=3) < questions.one_by_one(8) / 2


def test_yes_keeps_the_objects_that_the_words_of_the_question_fit():
    """The simulated users go by `about`, which must therefore agree with what a person would hear."""
    values = {value for values in questions.MUGS.values() for value in values}
    compared = 0
    for size, seed in product(questions.SIZES, scenes.seeds(8)):
        scene = questions.mugs(size, "en", seed)
        for reply in questions.converse(scene, size - 1, questions.terse, "the mug")[:-1]:
            if reply.question.kind in ("confirm", "property"):
                said = values & set(reply.question.text.removesuffix("?").split())
                left = {one.id for one in reply.dialogue.open.candidates if one.probability}
                fitting = {mug["id"] for mug in scene["objects"] if said <= set(mug.values())}
                assert left & set(reply.dialogue.open.question.about) == left & fitting, reply.question
                compared += 1
    assert compared > 20
