from whichone.contract.dialogue import Dialogue
from whichone.contract.replies import NarratedMention, NarrateReply
from whichone.contract.requests import NarrateRequest
from whichone.lang import grammar_of
from whichone.meaning.masks import mask_of
from whichone.narration.narrator import Narrator
from whichone.narration.phrases import Phrases
from whichone.narration.story import Story
from whichone.narration.template import read_template
from whichone.scene.scene import IndexedScene
from whichone.speaker.describer import Describer


def narrate(request: NarrateRequest, scene: IndexedScene) -> NarrateReply:
    setting = scene.setting
    template = read_template(request.template, scene.index_by_id)
    known = mask_of([scene.index_of(each, f"/known/{at}") for at, each in enumerate(request.known)])
    story = Story(scene, request.dialogue or Dialogue())
    phrases = Phrases(Describer(scene, setting.speaker(request), setting.grammar), story, known)
    grammar = grammar_of(request.language, setting.grammar.speaker, "you, unstressed")
    narrator = Narrator(scene, grammar, story, phrases)
    narrator.fill(template)
    text = narrator.text
    return NarrateReply(
        text=text,
        mentions=[
            NarratedMention(object=scene.ids[index], text=text[start:end], start=start, end=end)
            for index, start, end in narrator.spans
        ],
        dialogue=story.dialogue(),
        warnings=scene.warnings() + setting.translation_warnings(narrator.spoken),
    )
