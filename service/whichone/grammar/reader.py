"""Reads a noun phrase, perhaps inside a short command or an answer, as descriptions of a scene's objects."""

from typing import cast

from whichone.grammar.language import Grammar
from whichone.grammar.nominal import ASIDES, STRUCTURE, Piece, read_nominal
from whichone.grammar.phrasebook import ScenePhrasebook, Sense
from whichone.grammar.reading import Answer, Draft, Reading
from whichone.grammar.selectors import END_STEPS, ends
from whichone.grammar.tokens import Tokens
from whichone.scene.denotation import denote
from whichone.scene.description import Description, Property, Relation
from whichone.scene.scene import Scene
from whichone.vocabulary.terms import Term, modifier_term, part_term
from whichone.vocabulary.words import coin

DEEPEST_LANDMARK = 3
_DETERMINERS = ("definite", "indefinite", "all")
_ANSWERS = ("yes", "no", "unsure", "indifferent")
_VERBS = ("verb", "putting verb")


class Reader:
    def __init__(self, scene: Scene, grammar: Grammar) -> None:
        self._scene = scene
        self._grammar = grammar
        self._book = ScenePhrasebook(grammar, scene)

    def read(self, text: str) -> Reading:
        tokens = Tokens(text, self._scene, self._grammar, self._book)
        parse = _Parse(tokens, self._scene, self._grammar, self._book, attach_to_landmark=True)
        reading = parse.read()
        # In "the mug on the table with a lid", it is the table that has one, unless that fits nothing.
        if parse.attached_to_landmark and not all(denote(self._scene, part)[1] for part in reading.parts):
            return _Parse(tokens, self._scene, self._grammar, self._book, attach_to_landmark=False).read()
        return reading


class _Parse:
    def __init__(
        self,
        tokens: Tokens,
        scene: Scene,
        grammar: Grammar,
        book: ScenePhrasebook,
        *,
        attach_to_landmark: bool,
    ) -> None:
        self._tokens = tokens
        self._scene = scene
        self._grammar = grammar
        self._book = book
        self._attach_to_landmark = attach_to_landmark
        self.attached_to_landmark = False
        self._reading = Reading()
        self._at = 0
        self._verb = ""
        self._hedging = False

    def read(self) -> Reading:
        reading, tokens = self._reading, self._tokens
        self._lead_in()
        reading.start = tokens.offset(self._at)
        drafts: list[Draft] = []
        while self._at < tokens.size:
            start = self._at
            joined = bool(self._take("and"))
            draft = self._noun_phrase(0)
            if self._at == start:
                reading.unknown.append(tokens.typed[start])
                self._at += 1
            elif drafts and not joined and draft.description.head is None:
                # "The mug, the red one" names one object twice.
                drafts[-1].properties += draft.properties
                drafts[-1].relations += draft.relations
                drafts[-1].steps[:0] = draft.finished().selector
            elif drafts and not joined and start not in tokens.pauses:
                reading.unknown += tokens.typed[start : self._at]
            elif not draft.is_empty or draft.description.plural or reading.other or reading.unknown:
                drafts.append(draft)
        if self._verb == "putting verb" and drafts:
            # In "put the mug on the shelf", the shelf is where it is to go.
            del drafts[-1].relations[-1:]
        reading.parts = [draft.finished() for draft in drafts]
        return reading

    def _take(self, *roles: str) -> Sense | None:
        found = self._tokens.first(self._at, roles)
        if found is None:
            return None
        self._at = found[0]
        return found[1]

    def _lead_in(self) -> None:
        """Passes over "no, could you pick up"."""
        tokens = self._tokens
        while self._at < tokens.size:
            at = self._at
            of_scene = next((end for end, sense in tokens.matches[at] if tokens.in_scene(sense)), 0)
            roles = (
                *_ANSWERS,
                "filler",
                "hedge",
                "that",
                *_VERBS,
                *(("particle", "relation") if self._verb else ()),
            )
            end, sense = tokens.first(at, roles) or (0, None)
            if (
                sense
                and sense.role in _ANSWERS
                and not (end == tokens.size or self._stands_alone(sense, end))
            ):
                end, sense = tokens.first(at, roles[len(_ANSWERS) :]) or (0, None)
            if sense is None or (sense.role == "that" and tokens.end_of(at, *_DETERMINERS) >= end):
                if not self._skip_unlisted_verb(of_scene):
                    return
            elif (
                of_scene >= end
                and (tokens.first(at, ("name",)) or not tokens.first(of_scene, (*_DETERMINERS, "filler")))
            ) or tokens.end_of(at, *_DETERMINERS, "end") > end:
                return
            else:
                self._at = end
                self._hedging |= sense.role == "hedge"
                self._verb = sense.role if sense.role in _VERBS else self._verb
                if sense.role in _ANSWERS:
                    self._reading.answer = self._reading.answer or cast(Answer, sense.role)

    def _stands_alone(self, answer: Sense, end: int) -> bool:
        """ "It is" is a yes, but not in "it is red"."""
        other_use = self._tokens.end_of(self._at, "that", *_DETERMINERS)
        return end in self._tokens.pauses or (answer.role != "indifferent" and not other_use)

    def _skip_unlisted_verb(self, of_scene: int) -> bool:
        """Any word can be a verb, going by the article after it: "water the plant", "hop on the bed"."""
        tokens, at = self._tokens, self._at
        if (
            self._verb
            or tokens.first(at, STRUCTURE | {"name", "end", "number", "ordinal"})
            or of_scene > at + 1
        ):
            return False
        after = at + 1
        if not tokens.first(at, ("noun", "modifier", "one")):
            after = tokens.end_of(after, "particle", "filler") or after
        if not tokens.first(after, _DETERMINERS) or tokens.first(after, ("that",)) or after in tokens.pauses:
            return False
        self._at, self._verb = after, "verb"
        return True

    def _noun_phrase(self, depth: int, *, noun_expected: bool = True, trailing: bool = True) -> Draft:
        draft = Draft(self._scene, self._reading)
        draft.hedging = self._hedging
        tokens = self._tokens
        named = tokens.end_of(self._at, "name")
        determiner = (
            None
            if named > tokens.end_of(self._at, *_DETERMINERS) - 1 and named
            else self._take(*_DETERMINERS)
        )
        self._at, pieces = read_nominal(
            tokens, self._at, tokens.in_scene, noun_expected=noun_expected or bool(determiner)
        )
        self._scene.budget.spend(50 + 40 * len(pieces))
        draft.add_core(pieces, tokens.typed)
        description = draft.description
        role = determiner.role if determiner else ""
        description.definite = role != "indefinite" and not (description.count and not role)
        if role == "indefinite" and determiner and determiner.length > 1:
            description.plural, description.count = False, None  # "one of the coins"
        description.plural |= role == "all"
        if trailing:
            self._trailing(draft, depth)
        return draft

    def _trailing(self, draft: Draft, depth: int) -> None:
        """What follows the noun, up to the next noun phrase."""
        tokens = self._tokens
        negate = was_negated = predicative = False
        while self._at < tokens.size:
            start = self._at
            if self._item(draft, depth, negate=negate, predicative=predicative or start in tokens.pauses):
                was_negated, negate = negate, False
            elif self._take("not", "none"):
                negate = predicative = True
            elif depth and not negate:
                break
            elif tokens.first(start, ("that",)) and not self._starts_noun_phrase(start):
                predicative = bool(self._take("that"))
            elif self._take("or"):
                negate = was_negated
                if not negate:
                    self._reading.unknown.append(tokens.typed[start])
            elif (
                (joined := tokens.end_of(start, "and"))
                and tokens.first(joined, (STRUCTURE | {"modifier"}) - set(_DETERMINERS))
                and not self._starts_noun_phrase(joined)
            ):
                self._at = joined
                predicative = predicative or not draft.description.head
                if not (predicative or tokens.first(joined, STRUCTURE)):
                    self._at = start
                    break
            elif aside := self._take(*ASIDES, "emphasis"):
                if aside.role == "hedge":
                    draft.hedging = True
                    self._reading.hedged.update(draft.properties if self._at == tokens.size else ())
            else:
                break

    def _starts_noun_phrase(self, at: int) -> bool:
        tokens = self._tokens
        after = tokens.end_of(at, *_DETERMINERS)
        if after and tokens.first(at, ("that",)):
            # Dutch "die" both points and opens a clause; a clause ends in its verb.
            return at == 0 or (
                not tokens.first(after, STRUCTURE)
                and not any(tokens.first(later, ("that",)) for later in range(after, tokens.size))
            )
        return bool(after or tokens.first(at, ("name",)))

    def _item(self, draft: Draft, depth: int, *, negate: bool, predicative: bool) -> bool:
        """Reads one phrase or predicate into the draft, or leaves all as it was."""
        start, unknown = self._at, len(self._reading.unknown)
        for end, sense in self._tokens.matches[start]:
            target = Draft(self._scene, self._reading) if negate else draft
            self._at = end
            if self._read_item(target, sense, depth, predicative):
                if negate:
                    draft.add(self._denial(target.finished(), start))
                return True
            self._at = start
            del self._reading.unknown[unknown:]
        tokens = self._tokens
        if not (negate or predicative) or tokens.first(start, ("not", "none", "and", "or")):
            return False
        if not negate and (
            self._starts_noun_phrase(start)
            or (
                tokens.first(start, ASIDES | {"that"})
                and not any(tokens.in_scene(sense) for _, sense in tokens.matches[start])
            )
        ):
            return False
        named = start > 0 and tokens.first(start - 1, ("none",)) is not None
        said = self._noun_phrase(depth + 1, noun_expected=named, trailing=False)
        if (said.is_empty and len(self._reading.unknown) == unknown) or (
            not negate and said.description.head and draft.description.head
        ):
            self._at = start
            del self._reading.unknown[unknown:]
            return False
        if negate and not said.is_empty:
            if origin := self._take("origin"):
                said.add_step(END_STEPS[origin.meaning])
            draft.add(self._denial(said.finished(), start))
        elif not negate:
            draft.description.head = draft.description.head or said.description.head
            draft.properties += said.properties
            draft.steps[:0] = said.finished().selector
        return True

    def _read_item(self, draft: Draft, sense: Sense, depth: int, predicative: bool) -> bool:
        tokens = self._tokens
        at_boundary = (
            self._at == tokens.size
            or self._at in tokens.pauses
            or bool(tokens.first(self._at, STRUCTURE | ASIDES))
        )
        match sense.role:
            case "phrase" if at_boundary:
                draft.add(self._scene.property_of(sense.meaning))
            case "predicate" if (
                at_boundary
                and (tokens.in_scene(sense) or sense.length > 1)
                and not tokens.first(self._at, _DETERMINERS)
                and not (self._verb and not predicative and sense.length == 1)
            ):
                draft.add(self._scene.property_of(modifier_term(sense.meaning), sense.meaning.modifier_class))
            case "origin" if draft.ordinal:
                draft.add_step(END_STEPS[sense.meaning])
            case "side" if at_boundary and not (
                sense.length == 1 and self._starts_noun_phrase(self._at) and self._at not in tokens.pauses
            ):
                draft.add_step(END_STEPS[sense.meaning])
            case "with" | "without":
                return self._parts(draft, lacking=sense.role == "without", depth=depth)
            case "relation" if depth < DEEPEST_LANDMARK:
                return self._line(draft) or self._relation(draft, sense, depth)
            case _:
                return False
        return True

    def _line(self, draft: Draft) -> bool:
        """The rest of "in the second column from the left"."""
        tokens = self._tokens
        ordinal = tokens.first(tokens.end_of(self._at, "definite") or self._at, ("ordinal",))
        origin = tokens.first(ordinal[0] + 1, ("origin",)) if ordinal and ordinal[0] < tokens.size else None
        if not (
            ordinal
            and origin
            and tokens.folded[ordinal[0]] in ends(self._grammar.language)[origin[1].meaning].line
        ):
            return False
        draft.steps.insert(0, END_STEPS[origin[1].meaning]._replace(place=ordinal[1].meaning))
        self._at = origin[0]
        return True

    def _relation(self, draft: Draft, sense: Sense, depth: int) -> bool:
        unknown = len(self._reading.unknown)
        landmark = self._noun_phrase(depth + 1, trailing=False)
        if landmark.is_empty:
            return len(self._reading.unknown) > unknown
        if self._attach_to_landmark:
            before = self._at
            self._trailing(landmark, depth + 1)
            self.attached_to_landmark |= self._at > before
        draft.relations.append(
            Relation(sense.meaning, landmark.finished(), sense.meaning.concept or sense.meaning.text)
        )
        return True

    def _parts(self, draft: Draft, *, lacking: bool, depth: int) -> bool:
        """ "With a beard and glasses". False where the noun is an object rather than a part."""
        tokens = self._tokens
        found = False
        while True:
            resume = self._at
            if found and not (self._take("or" if lacking else "and") or resume in tokens.pauses):
                return True
            if not (
                found and self._starts_noun_phrase(self._at) and not tokens.first(self._at, ("indefinite",))
            ):
                self._take(*_DETERMINERS)
                self._at, pieces = read_nominal(tokens, self._at, self._names_part)
                if part := self._part(
                    pieces,
                    anything=not found and (lacking or "relations" not in self._scene.inventory.structured),
                ):
                    had = self._scene.property_of(part)
                    draft.add(self._scene.denial(had) if lacking else had)
                    found = True
                    continue
            self._at = resume
            return found

    def _names_part(self, sense: Sense) -> bool:
        return sense.role in ("noun", "modifier") and sense.meaning.cue in self._book.part_words

    def _part(self, pieces: tuple[Piece, ...], *, anything: bool) -> Term | None:
        nouns = [sense for _, _, sense in pieces if sense.role == "noun"]
        if not nouns or not (anything or self._names_part(nouns[0])):
            return None
        for start, end, sense in pieces:
            self._reading.unknown += (
                self._tokens.typed[start:end] if sense.role in ("unknown", "number") else []
            )
        modifiers = tuple(sense.meaning for _, _, sense in pieces if sense.role == "modifier")
        return part_term(modifiers, nouns[0].meaning, self._grammar.language)

    def _denial(self, denied: Description, start: int) -> Property:
        """Anything can be denied: "not red", "not a poodle", "not the one on the table"."""
        certain, possible = denote(self._scene, denied)
        said = Term(
            "phrase", coin(" ".join(self._tokens.typed[start : self._at])), (), frozenset(), pattern="{value}"
        )
        attribute = denied.properties[0].attribute if denied.properties else "type"
        return self._scene.denial(Property(said, certain, possible, attribute))
