"""Fills a template's slots in turn, each in view of what went before."""

from whichone.contract import work
from whichone.contract.dialogue import Dialogue
from whichone.lang.usage import REFERENCE, usage_of
from whichone.meaning.masks import indices_of, mask_of
from whichone.narration.cast import Cast
from whichone.narration.clauses import clauses_of
from whichone.narration.names import NameForms
from whichone.narration.page import Page, capitalise, set_page
from whichone.narration.phrases import Phrases
from whichone.narration.places import SlotPlace, places_of
from whichone.narration.references import References
from whichone.narration.slots import Agreement, Reference, Template, ValueSlot
from whichone.narration.story import Story
from whichone.narration.tokens import tokens_of
from whichone.speaker.describer import Describer


class Narrator:
    def __init__(self, describer: Describer, dialogue: Dialogue, known: int) -> None:
        """`known` are the objects that need no introduction."""
        scene = describer.scene
        self._usage = usage = usage_of(scene.setting.grammar.language)
        self._cast = Cast(scene, usage)
        self.story = Story(scene, dialogue)
        self._phrases = Phrases(describer, self._cast, self.story, usage, known)
        self._names = NameForms(scene, self._cast, self.story, usage)
        self._references = References(self._cast, self.story, self._phrases, self._names, usage)
        self.spoken = self._references.spoken

    def tell(self, template: Template) -> Page:
        work.charge(work.recalling(sum(map(len, template.texts))))
        self._look_ahead(template)
        tokens = tokens_of(template, self._usage)
        for place in places_of(clauses_of(tokens, self._usage), self._usage):
            token = place.token
            if isinstance(token.slot, Reference):
                token.parts = self._references.parts(token.slot, place)
            elif isinstance(token.slot, Agreement):
                token.parts = [(self._agreeing(token.slot, place), ())]
            if place.starts_sentence:
                capitalise(token, self._usage)
        return set_page(tokens, template, self._usage)

    def _look_ahead(self, template: Template) -> None:
        references = [slot for slot in template.slots if isinstance(slot, Reference)]
        named = mask_of({index for slot in references for index in slot.objects})
        values = {slot.key for slot in template.slots if isinstance(slot, ValueSlot) and slot.key}
        self._phrases.expect(named, values)
        self._names.expect(indices_of(named | self.story.mentioned))

    def _agreeing(self, slot: Agreement, place: SlotPlace) -> str:
        """The word in its place. A separable verb's particle is put where its clause ends."""
        particle, form = slot.verb.particle, self._form(slot, place)
        if place.particle_after is None:
            return particle + form
        if particle not in place.around.after[-1:]:
            (place.particle_after.aside_end or place.particle_after).suffix += f" {particle}"
        return form

    def _form(self, slot: Agreement, place: SlotPlace) -> str:
        verb, first = slot.verb, self._cast[slot.objects[0]]
        if len(slot.objects) > 1 or first.is_plural or slot.objects == self._references.as_they:
            return verb.several
        if first.party is None:
            return verb.one
        if first.party == self._cast.speaker:
            return verb.me
        is_inverted = not self._cast.is_formal(first.party) and self._precedes_you(slot, place)
        return verb.before_you if is_inverted else verb.you

    def _precedes_you(self, verb: Agreement, place: SlotPlace) -> bool:
        """Whether the word after the verb is its subject, and not an object or a possessive."""
        you = self._usage.words["you"]
        has_subject = place.subject == verb.objects and place.word_before in ("", REFERENCE)
        if has_subject or place.word_before in you or not place.following:
            return False
        following = place.following[0]
        if isinstance(following.slot, Reference):
            return following.slot.objects == verb.objects and following.slot.forms <= {"subject", "full"}
        return following.word in you
