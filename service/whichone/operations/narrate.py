"""The `narrate` operation: a template in, and running text out."""

from whichone.contract.dialogue import Dialogue
from whichone.contract.replies import NarratedMention, NarrateReply
from whichone.contract.requests import NarrateRequest
from whichone.meaning.masks import mask_of
from whichone.narration.narrator import Narrator
from whichone.narration.slots import Slots, Template
from whichone.narration.template import read_template
from whichone.scene.scene import IndexedScene
from whichone.speaker.describer import Describer


def narrate(request: NarrateRequest, scene: IndexedScene) -> NarrateReply:
    return filled(read_template(request.template, Slots(scene)), request, scene)


def filled(template: Template, request: NarrateRequest, scene: IndexedScene) -> NarrateReply:
    """`template` takes the place of the request's own."""
    setting = scene.setting
    known = mask_of([scene.index_of(each, f"/known/{at}") for at, each in enumerate(request.known)])
    describer = Describer(scene, setting.speaker(request), setting.grammar)
    narrator = Narrator(describer, request.dialogue or Dialogue(), known)
    text, spans = narrator.tell(template)
    return NarrateReply(
        text=text,
        mentions=[
            NarratedMention(object=scene.ids[index], text=text[start:end], start=start, end=end)
            for index, start, end in spans
        ],
        dialogue=narrator.story.dialogue(),
        warnings=scene.warnings() + setting.translation_warnings(narrator.spoken),
    )
