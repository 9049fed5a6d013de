"""Fills a template's slots in turn, each in view of what went before."""

from collections.abc import Sequence

from whichone.contract import work
from whichone.contract.dialogue import Dialogue
from whichone.lang.prose import REFERENCE, prose_of
from whichone.meaning.masks import indices_of, mask_of
from whichone.meaning.tree import Referent
from whichone.narration.cast import Cast
from whichone.narration.clauses import clauses_of
from whichone.narration.page import Page, capitalise, set_page
from whichone.narration.phrases import Phrases
from whichone.narration.places import Place, places_of
from whichone.narration.references import References
from whichone.narration.slots import Agreement, Reference, Template, Value
from whichone.narration.story import Story
from whichone.narration.tokens import tokens_of
from whichone.speaker.describer import Describer


class Narrator:
    def __init__(self, describer: Describer, dialogue: Dialogue, known: int) -> None:
        """`known` are the objects that need no introduction."""
        scene = describer.scene
        self._speaker = scene.setting.grammar.speaker
        self._prose = prose = prose_of(scene.setting.grammar.language)
        self._cast = Cast(scene, prose)
        self.story = Story(scene, dialogue)
        self._phrases = Phrases(describer, self._cast, self.story, prose, known)
        self._references = References(scene, prose, self._cast, self.story, self._phrases)

    @property
    def spoken(self) -> Sequence[Referent]:
        return self._references.spoken

    def tell(self, template: Template) -> Page:
        work.charge(work.recalling(sum(map(len, template.texts))))
        self._look_ahead(template)
        tokens = tokens_of(template, self._prose)
        for place in places_of(clauses_of(tokens, self._prose), self._prose):
            token = place.token
            if isinstance(token.slot, Reference):
                token.parts = self._references.parts(token.slot, place)
            elif isinstance(token.slot, Agreement):
                token.parts = [(self._agreeing(token.slot, place), ())]
            elif token.slot:
                token.parts = [(token.slot.text, ())]
            if place.starts_sentence:
                capitalise(token, self._prose)
        return set_page(tokens, template, self._prose)

    def _look_ahead(self, template: Template) -> None:
        references = [slot for slot in template.slots if isinstance(slot, Reference)]
        named = mask_of({index for slot in references for index in slot.objects})
        values = {slot.key for slot in template.slots if isinstance(slot, Value) and slot.key}
        self._phrases.expect(named, values)
        if any("short" in slot.forms for slot in references):
            self._references.expect(indices_of(named | self.story.mentioned))

    def _agreeing(self, slot: Agreement, place: Place) -> str:
        verb, first = slot.verb, self._cast[slot.objects[0]]
        if len(slot.objects) > 1 or first.is_plural or slot.objects == self._references.as_they:
            form = verb.several
        elif first.party:
            form = (
                verb.me
                if first.party == self._speaker
                else verb.before_you
                if self._precedes_you(slot, place)
                else verb.you
            )
        else:
            form = verb.one
        if place.particle_after is None:
            return verb.particle + form
        if verb.particle not in place.around.after[-1:]:
            place.particle_after.suffix += f" {verb.particle}"
        return form

    def _precedes_you(self, verb: Agreement, place: Place) -> bool:
        """Whether the subject follows its verb."""
        if not place.following or (place.subject == verb.objects and place.word_before in ("", REFERENCE)):
            return False
        slot = place.following[0].slot
        if isinstance(slot, Reference):
            return slot.objects == verb.objects and slot.forms <= {"subject", "full"}
        return (
            place.word_before != REFERENCE
            and place.following[0].word in self._prose.words["you"]
            and place.word_before not in self._prose.words["you"]
        )
