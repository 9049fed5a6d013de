"""The operation `label`: the best phrase for every object."""

from whichone.contract import limits, work
from whichone.contract.errors import WhichOneError
from whichone.contract.replies import Label, LabelReply
from whichone.contract.requests import LabelRequest
from whichone.lang.realiser import realise
from whichone.scene.scene import IndexedScene
from whichone.speaker.describer import Describer
from whichone.speaker.labels import group_twins, number_twins
from whichone.speaker.models import configure

MODEL_ALLOWANCE = limits.WORK / 2


def label(request: LabelRequest, scene: IndexedScene) -> LabelReply:
    if scene.size > limits.LABELLED_OBJECTS:
        detail = f"`label` takes at most {limits.LABELLED_OBJECTS:,} objects; this scene has {scene.size:,}."
        raise WhichOneError("limit_exceeded", detail, pointer="/objects")
    setting = scene.setting
    describer = Describer(scene, setting.speaker(request), setting.grammar)
    warnings = scene.warnings()
    if describer.least_work() > MODEL_ALLOWANCE:
        warnings.append(
            f"This scene is too much work for the model {request.model!r}, so 'greedy' chose the words."
        )
        describer.speaker = configure("greedy", setting.profile, None, request.language)
        work.require(describer.least_work())
    named = (number_twins if request.twins == "number" else group_twins)(describer)
    labels = [
        Label(
            ids=[scene.ids[index] for index in each.indices],
            text=realise(each.description, setting.grammar),
            distinguishing=each.distinguishing,
        )
        for each in named
    ]
    warnings += setting.translation_warnings([each.description for each in named])
    return LabelReply(labels=labels, warnings=warnings)
