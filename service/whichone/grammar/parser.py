"""Parses noun phrases: the article, the core, and the phrases and clauses that follow the noun."""

from dataclasses import replace

from whichone.grammar.lead_in import LeadIn
from whichone.grammar.nominal import Piece, read_nominal
from whichone.grammar.phrasebook import Sense
from whichone.grammar.reading import Draft, Reading
from whichone.grammar.tokens import ASIDES, DETERMINERS, STRUCTURE, Tokens
from whichone.grounding.denotation import denote
from whichone.lang.selectors import END_STEPS, ends
from whichone.lang.vocabulary.relations import prepositions
from whichone.lang.vocabulary.terms import modifier_term, part_term
from whichone.meaning.tree import Referent, Relation, Step
from whichone.meaning.words import Preposition, Term
from whichone.scene.scene import Scene

DEEPEST_LANDMARK = 3
_AFTER_AND = STRUCTURE - set(DETERMINERS)


class Parser:
    def __init__(self, tokens: Tokens, scene: Scene, lead_in: LeadIn, *, attach_to_landmark: bool) -> None:
        self._tokens = tokens
        self._scene = scene
        self._language = scene.interpreter.language
        self._lead_in = lead_in
        self._attach_to_landmark = attach_to_landmark
        self.attached_to_landmark = False
        self._reading = Reading(answer=lead_in.answer, start=tokens.offset(lead_in.end))
        self._at = lead_in.end

    def read(self) -> Reading:
        reading, tokens = self._reading, self._tokens
        drafts: list[Draft] = []
        while self._at < tokens.size:
            start = self._at
            # Nothing is joined to the start, so there "And" is a name if the scene has it.
            joined = self._take("and") if drafts or not tokens.first(start, ("name",)) else None
            draft = self._core()
            self._trailing(draft, 0)
            if self._at == start:
                reading.unknown.append(tokens.typed[start])
                self._at += 1
            elif drafts and not joined and draft.description.head is None:
                drafts[-1].merge(draft)  # "The mug, the red one" names one object twice.
            elif drafts and not joined and start not in tokens.pauses:
                reading.unknown += [] if drafts[-1].appose(draft) else tokens.typed[start : self._at]
            elif not draft.is_empty or draft.description.plural or reading.other or reading.unknown:
                drafts.append(draft)
        if drafts and drafts[-1].relations and self._belongs_to_verb(drafts[-1]):
            drafts[-1].relations.pop()
        reading.parts = [draft.finished() for draft in drafts]
        pronoun = self._lead_in.pronoun or bool(
            self._lead_in.verb and tokens.first(self._lead_in.end, ("definite",))
        )
        reading.again = pronoun and not (drafts or reading.unknown or reading.answer)
        return reading

    def _belongs_to_verb(self, draft: Draft) -> bool:
        """The last relation, in "put the mug on the shelf" and "unlock the door with the key"."""
        instrument = draft.relations[-1].preposition.cue == prepositions(self._language)["with"].cue
        if self._lead_in.verb == "using verb" and instrument:
            return not denote(self._scene, draft.finished())[1]
        return self._lead_in.verb == "putting verb"

    def _take(self, *roles: str) -> Sense | None:
        found = self._tokens.first(self._at, roles)
        if found is None:
            return None
        self._at = found[0]
        return found[1]

    def _core(self, *, noun_expected: bool = True) -> Draft:
        """From the article up to and including the noun."""
        tokens = self._tokens
        draft = Draft(self._scene, self._reading, hedging=self._lead_in.hedged)
        article = tokens.end_of(self._at, *DETERMINERS)
        in_name = tokens.end_in_scene(self._at) > article or tokens.is_name_before(self._at, article)
        determiner = None if in_name else self._take(*DETERMINERS)
        expected = noun_expected or determiner is not None
        self._at, pieces = read_nominal(tokens, self._at, tokens.in_scene, noun_expected=expected)
        draft.add_core(determiner, pieces, tokens.typed)
        return draft

    def _trailing(self, draft: Draft, depth: int) -> None:
        """What follows the noun, up to the next noun phrase."""
        tokens = self._tokens
        negate = was_negated = predicative = False
        while self._at < tokens.size:
            start = self._at
            joined = tokens.end_of(start, "and")
            if self._item(draft, depth, negate=negate, predicative=predicative or start in tokens.pauses):
                was_negated, negate = negate, False
            elif self._take("not", "none"):
                negate = predicative = True
            elif depth:
                return
            elif not tokens.starts_noun_phrase(start) and self._take("that"):
                predicative = True
            elif self._take("or"):
                negate = was_negated
                self._reading.unknown += [] if negate else [tokens.typed[start]]
            elif joined and not tokens.starts_noun_phrase(joined):
                predicative = predicative or not draft.description.head
                if not tokens.first(joined, _AFTER_AND | {"modifier"} if predicative else _AFTER_AND):
                    return
                self._at = joined
            elif aside := self._take(*ASIDES, "emphasis"):
                if aside.role == "hedge":
                    draft.hedge(all_so_far=self._at == tokens.size)
            else:
                return

    def _item(self, draft: Draft, depth: int, *, negate: bool, predicative: bool) -> bool:
        """Reads one phrase or predicate into the draft, or leaves all as it was."""
        start, unknown = self._at, len(self._reading.unknown)
        item = Draft(self._scene, self._reading) if negate else draft
        aside = self._tokens.end_of(start, "filler")
        in_scene = self._tokens.in_scene
        for end, sense in sorted(
            self._tokens.matches[start], key=lambda match: (-match[0], not in_scene(match[1]))
        ):
            self._at = end
            if end >= aside and self._phrase(item, sense, depth, predicative):
                break
            del self._reading.unknown[unknown:]
        else:
            self._at = start
            if not ((negate or predicative) and self._complement(item, negate=negate)):
                self._at = start
                del self._reading.unknown[unknown:]
                return False
        if negate and not item.is_empty:
            self._deny(draft, item.finished(), start)
        return True

    def _complement(self, draft: Draft, *, negate: bool) -> bool:
        """What follows "is" or "not": "red", "a poodle", "the left one"."""
        tokens, start, unknown = self._tokens, self._at, len(self._reading.unknown)
        aside = tokens.first(start, ASIDES | {"that"}) and not tokens.end_in_scene(start)
        if tokens.first(start, ("not", "none", "and", "or")) or (
            not negate and (aside or tokens.starts_noun_phrase(start, articles=("definite", "all")))
        ):
            return False
        said = self._core(noun_expected=start > 0 and tokens.first(start - 1, ("none",)) is not None)
        if (said.is_empty and len(self._reading.unknown) == unknown) or (
            said.description.head and draft.description.head
        ):
            return False
        if said.ordinal and (origin := self._take("origin")):
            said.add_step(END_STEPS[origin.meaning])
        draft.merge(said)
        return True

    def _phrase(self, draft: Draft, sense: Sense, depth: int, predicative: bool) -> bool:
        """The phrase that begins with `sense`, which has just been passed."""
        tokens, at = self._tokens, self._at
        paused = at == tokens.size or at in tokens.pauses
        complete = paused or tokens.first(at, STRUCTURE | ASIDES) is not None
        # Dutch "boven" and "aan" may stand alone, open a relation, or belong to the command's verb.
        alone = complete and (sense.length > 1 or paused or not tokens.starts_noun_phrase(at))
        particle = sense.length == 1 and bool(self._lead_in.verb) and not predicative
        match sense.role:
            case "phrase" if complete:
                draft.add(self._scene.property_of(sense.meaning))
            case "predicate" if alone and not particle and (tokens.in_scene(sense) or sense.length > 1):
                draft.add(self._scene.property_of(modifier_term(sense.meaning), sense.meaning.modifier_class))
            case "origin" if draft.ordinal:
                draft.add_step(END_STEPS[sense.meaning])
            case "side" if alone:
                draft.mark(comparative=not draft.steps)  # so that it is said again as "on the left"
                draft.add_step(END_STEPS[sense.meaning])
            case "with":
                return self._parts(draft, lacking=False)
            case "without":
                return self._parts(draft, lacking=True) or self._without_landmark(draft, depth)
            case "relation" if depth < DEEPEST_LANDMARK and not paused:
                return self._line(draft) or self._relation(draft, sense.meaning, depth)
            case "nearest to" | "farthest from":
                return self._by_distance(draft, from_high=sense.role == "farthest from")
            case _:
                return False
        return True

    def _by_distance(self, draft: Draft, *, from_high: bool) -> bool:
        landmark = self._core()
        found = denote(self._scene, landmark.finished())[1]
        if landmark.is_empty or found.bit_count() != 1:
            return False
        draft.add_step(Step("distance", 1, from_high, origin=landmark.finished()))
        return True

    def _line(self, draft: Draft) -> bool:
        """The rest of "in the second column from the left"."""
        tokens = self._tokens
        ordinal = tokens.first(tokens.end_of(self._at, "definite") or self._at, ("ordinal",))
        if ordinal is None or ordinal[0] == tokens.size:
            return False
        origin = tokens.first(ordinal[0] + 1, ("origin",))
        if origin is None or tokens.folded[ordinal[0]] not in ends(self._language)[origin[1].meaning].line:
            return False
        draft.steps.insert(0, replace(END_STEPS[origin[1].meaning], place=ordinal[1].meaning))
        self._at = origin[0]
        return True

    def _relation(self, draft: Draft, preposition: Preposition, depth: int, *, negated: bool = False) -> bool:
        unknown = len(self._reading.unknown)
        landmark = self._core()
        if landmark.is_empty:
            return len(self._reading.unknown) > unknown
        if (
            draft.steps
            and not draft.description.head
            and preposition.cue == prepositions(self._language)["of"].cue
        ):
            draft.merge(landmark)  # "the tallest of the mugs"
            return True
        if self._attach_to_landmark:
            before = self._at
            self._trailing(landmark, depth + 1)
            self.attached_to_landmark |= self._at > before
        draft.relations.append(Relation(preposition, (landmark.finished(),), negated=negated))
        return True

    def _without_landmark(self, draft: Draft, depth: int) -> bool:
        preposition = prepositions(self._language)["with"]
        return depth < DEEPEST_LANDMARK and self._relation(draft, preposition, depth, negated=True)

    def _parts(self, draft: Draft, *, lacking: bool) -> bool:
        """Reads "a beard and glasses". False where the noun is an object rather than a part."""
        tokens = self._tokens
        part = self._part(first=True)
        found = part is not None
        while part:
            had = self._scene.property_of(part)
            draft.add(self._scene.denial(had) if lacking else had)
            resume, part = self._at, None
            listed = self._take("or" if lacking else "and") or resume in tokens.pauses
            if listed and not tokens.starts_noun_phrase(self._at, articles=("definite", "all")):
                part = self._part(first=False)
            self._at = self._at if part else resume
        return found

    def _part(self, *, first: bool) -> Term | None:
        tokens, start = self._tokens, self._at
        if not tokens.names_part_at(start):
            self._take(*DETERMINERS)
        self._at, pieces = read_nominal(tokens, self._at, tokens.names_part)
        nouns = _senses(pieces, "noun")
        if not nouns or not (tokens.names_part(nouns[0]) or (first and not tokens.in_scene(nouns[0]))):
            self._at = start
            return None
        for begin, end, sense in pieces:
            self._reading.unknown += tokens.typed[begin:end] if sense.role in ("unknown", "number") else []
        modifiers = tuple(sense.meaning for sense in _senses(pieces, "modifier"))
        return part_term(modifiers, nouns[0].meaning, self._language)

    def _deny(self, draft: Draft, denied: Referent, start: int) -> None:
        """Anything can be denied: "not red", "not a poodle", "not on the table"."""
        said = [each for each in (denied.head, *denied.properties) if each]
        if len(said) == 1 and not (denied.relations or denied.selector or denied.exceptions):
            draft.add(self._scene.denial(said[0]))
        else:
            draft.exceptions.append(replace(denied, text=" ".join(self._tokens.typed[start : self._at])))


def _senses(pieces: tuple[Piece, ...], role: str) -> list[Sense]:
    return [sense for _, _, sense in pieces if sense.role == role]
