"""Says whose a thing is: "his sword", "the goblin's sword", "de bijl van de kobold"."""

from dataclasses import replace

from whichone.lang.realiser import realise
from whichone.lang.usage import WrittenUsage
from whichone.lang.vocabulary.relations import prepositions
from whichone.meaning.tree import Referent, Relation
from whichone.narration.cast import Cast
from whichone.narration.names import NameForms
from whichone.narration.phrases import Brief, Phrases
from whichone.narration.places import SlotPlace
from whichone.narration.pronouns import Pronouns
from whichone.narration.story import Occurrence, Story
from whichone.narration.tokens import Part
from whichone.narration.wording import with_noun


class Ownership:
    def __init__(
        self,
        cast: Cast,
        story: Story,
        phrases: Phrases,
        pronouns: Pronouns,
        names: NameForms,
        usage: WrittenUsage,
    ) -> None:
        self._cast = cast
        self._story = story
        self._phrases = phrases
        self._pronouns = pronouns
        self._names = names
        self._usage = usage

    def with_owner(self, index: int, said: Referent, place: SlotPlace) -> Referent:
        """`said` with its owner as the story would refer to that one, which makes it a mention too."""
        owner, grammar = self._cast[index].owner, self._usage.grammar
        others = tuple(each for each in said.properties if not each.term.owner)
        if owner is None or len(others) == len(said.properties):
            return said
        said = replace(said, properties=others)
        if isinstance(owner, str):
            return with_noun(said, possessor=grammar.pronoun(self._pronouns.of_party(owner), "possessive"))
        if row := self._pronouns.choose((owner,), "possessive", place):
            is_thing = not (self._cast[owner].is_someone or self._cast[owner].is_named)
            if is_thing and not self._usage.things_have_possessive and self._cast.is_only_one(index):
                return said
            return with_noun(said, possessor=grammar.pronoun(row, "possessive"))
        phrase = self._phrases.for_one(owner, Brief(owner=False))
        whose = phrase.said if phrase.frame == "{}" else replace(phrase.said, plural=False, definite=False)
        whose = self._names.named(owner, whose, {"possessive"})
        self._story.add(
            Occurrence((owner,), place.sentence, place.clause, is_owner=True), realise(whose, grammar)
        )
        of = Relation(prepositions(grammar.language)["of"], (whose,))
        return replace(said, relations=(of, *said.relations))

    def owning(self, parts: list[Part], place: SlotPlace) -> list[Part]:
        """A noun phrase as the owner of the noun that follows it in the template.

        Where the language has no genitive for this owner, that noun is moved before it."""
        (words, objects), usage = parts[-1], self._usage
        owner, owned = self._cast[objects[0]], usage.owned_words(place.around.after)
        if owned and objects == place.subject:
            return [(owned[0], ())]  # No pronoun was safe, and one's own needs no owner.
        if genitive := usage.genitive(words, is_name=len(parts) == 1 and owner.is_named and owner.is_someone):
            return [*parts[:-1], (genitive, objects)]
        if owned is None:
            who = "they" if len(parts) > 1 or len(objects) > 1 else owner.who
            return [*parts, (" " + usage.grammar.pronoun("he" if who == "person" else who, "possessive"), ())]
        article, length = owned
        moved = place.following[:length]
        noun = " ".join(token.text for token in moved)
        for token in moved:
            token.text, token.space = "", token.space.strip()
        return [(usage.wording("belonging to", f"{article} {noun}", ""), ()), *parts]
