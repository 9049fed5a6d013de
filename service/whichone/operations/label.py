from whichone.contract import limits
from whichone.contract.errors import WhichOneError
from whichone.contract.replies import Label, LabelReply
from whichone.contract.requests import LabelRequest
from whichone.lang.realiser import realise
from whichone.scene.scene import Scene
from whichone.speaking.describer import Describer
from whichone.speaking.labels import group_twins, number_twins


def label(request: LabelRequest, scene: Scene) -> LabelReply:
    if scene.size > limits.LABELLED_OBJECTS:
        detail = f"`label` takes at most {limits.LABELLED_OBJECTS:,} objects; this scene has {scene.size:,}."
        raise WhichOneError("limit_exceeded", detail, pointer="/objects")
    setting = scene.setting
    describer = Describer(scene, setting.speaker(request), setting.grammar)
    describer.require_work_for(range(scene.size))
    named = (number_twins if request.twins == "number" else group_twins)(describer)
    labels = [
        Label(
            ids=[scene.ids[index] for index in each.indices],
            text=realise(each.description, setting.grammar),
            distinguishing=each.distinguishing,
        )
        for each in named
    ]
    warnings = scene.warnings() + setting.translation_warnings([each.description for each in named])
    return LabelReply(labels=labels, warnings=warnings)
