"""What a reply says about the words: how they were understood, and which were false, unchecked or unknown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import ValidationError

from whichone.contract.description import GivenDescription
from whichone.contract.replies import Mismatch, Word
from whichone.grounding.denotation import denote
from whichone.lang.base import Grammar
from whichone.lang.realiser import predicate, realise, relation_words
from whichone.listener.belief import Belief
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.heard import Heard
from whichone.meaning.tree import Property, Referent
from whichone.parsing.roles import public_role
from whichone.scene.scene import IndexedScene
from whichone.serialisation.writing import phrase_form


def understood(scene: IndexedScene, phrases: Sequence[BoundPhrase]) -> GivenDescription | None:
    """The phrases as a description that `realise` takes. None if they are past the limits of one."""
    forms = [
        phrase_form(_spelled_out(scene, each), scene, scene.setting.grammar, with_noun=True)
        for each in phrases
    ]
    try:
        return GivenDescription(**({"parts": forms} if forms[1:] else forms[0])) if forms else None
    except ValidationError:
        return None


def _spelled_out(scene: IndexedScene, settled: BoundPhrase) -> Referent:
    """The phrase with a noun in the place of its pronoun, since a description has no pronouns."""
    said, known = settled.said, settled.referent.antecedents
    if not said.pronoun:
        return said
    return replace(said, pronoun=None, head=scene.read(known[0])[0] if known and len(known) == 1 else None)


def unverified(scene: IndexedScene, settled: BoundPhrase) -> Iterator[str]:
    """The words of each part of a phrase that the scene could not check."""
    grammar = scene.setting.grammar
    for said in settled.unverified:
        yield from (_words(each, grammar) for each in said.properties)
        yield from (relation_words(each, grammar) for each in said.relations)
        yield from (word.text for word in said.labels)
        if said.selector or said.comparisons:
            yield realise(said, grammar)


def unknown_words(clauses: Sequence[Heard]) -> list[str]:
    """The words that were not understood or had no place, each once."""
    found: list[str] = []
    for heard in clauses:
        found += [word for options in heard.phrases for word in options[0].settled.unknown]
        found += heard.utterance.unplaced
    return list(dict.fromkeys(found))


def words(clauses: Sequence[Heard]) -> list[Word]:
    """How each run of the text was taken. Words that several steps share are given once."""
    glosses = {each.start: each for heard in reversed(clauses) for each in heard.utterance.glosses}
    return [
        Word(
            text=clauses[0].text[start:end],
            start=start,
            end=end,
            role=public_role(role),
            meaning=meaning or None,
        )
        for start, end, role, meaning in sorted(glosses.values())
    ]


def mismatches(scene: IndexedScene, settled: BoundPhrase, belief: Belief) -> Iterator[Mismatch]:
    """What a phrase says of the object in the lead that is not so."""
    if belief.outcome not in ("resolved", "uncertain"):
        return
    index = belief.referents[0] if belief.referents else int(belief.probabilities.argmax())
    said, grammar = settled.referent, scene.setting.grammar
    false = [
        each for each in (said.head, *said.properties) if each and not scene.fit(each).possible >> index & 1
    ]
    for each in false:
        actual = _counterpart(scene, each, index)
        yield Mismatch(
            attribute=actual.key if actual and actual.key else each.attribute,
            said=_words(each, grammar),
            actual=actual.value if actual else None,
            actual_text=_words(actual, grammar) if actual and actual.key else None,
        )
    for relation in said.relations:
        if not denote(scene, Referent(relations=(relation,), view=said.view)).possible >> index & 1:
            yield Mismatch(
                attribute="relations", said=relation_words(relation, grammar), actual=None, actual_text=None
            )


def _words(said: Property, grammar: Grammar) -> str:
    term = said.term
    words = term.word.text + term.word.tail if term.slot in ("noun", "modifier") else predicate(term, grammar)
    return f"{grammar.not_word} {words}" if said.negated else words


def _counterpart(scene: IndexedScene, said: Property, index: int) -> Property | None:
    """What the object has in the place of a property that is false of it."""
    head, properties = scene.read(index)
    if said.attribute == "type":
        return head
    attributes = {
        said.attribute,
        *(name for cue in said.term.said for name in scene.cue_index.attributes_of(cue)),
    }
    alike = (
        each for each in properties if said.attribute and each.term.word.modifier_class == said.attribute
    )
    return next(
        (each for each in properties if each.attribute in attributes and not each.listed), next(alike, None)
    )
