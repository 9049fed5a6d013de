"""What a reply says about the words: how they were understood, and which were false, unchecked or unknown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from whichone.contract.replies import Mismatch
from whichone.grounding.denotation import denote
from whichone.lang.base import Grammar
from whichone.lang.realiser import predicate, realise, relation_words
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.readings import Heard
from whichone.meaning.tree import Property, Referent
from whichone.scene.scene import IndexedScene
from whichone.serialisation.writing import Form, phrase_form


def understood(scene: IndexedScene, phrases: Sequence[BoundPhrase]) -> Form | None:
    """As a description that `realise` takes."""
    forms = [
        phrase_form(_spelled_out(scene, each), scene, scene.setting.grammar, with_noun=True)
        for each in phrases
    ]
    return {"parts": forms} if len(forms) > 1 else forms[0] if forms else None


def _spelled_out(scene: IndexedScene, settled: BoundPhrase) -> Referent:
    """A description has no pronouns, so "it" is given as the noun of what it stands for."""
    said, known = settled.said, settled.referent.antecedents
    if not said.pronoun:
        return said
    return replace(said, pronoun=None, head=scene.read(known[0])[0] if known and len(known) == 1 else None)


def unverified(scene: IndexedScene, settled: BoundPhrase) -> Iterator[str]:
    grammar = scene.setting.grammar
    for said in settled.unverified:
        yield from (_words(each, grammar) for each in said.properties)
        yield from (relation_words(each, grammar) for each in said.relations)
        yield from (word.text for word in said.labels)
        if said.selector or said.comparisons:
            yield realise(said, grammar)


def unknown_words(heard: Heard) -> list[str]:
    phrases = [options[0].settled for options in heard.phrases]
    return list(
        dict.fromkeys([*(word for each in phrases for word in each.unknown), *heard.utterance.unplaced])
    )


def mismatches(scene: IndexedScene, settled: BoundPhrase, index: int) -> Iterator[Mismatch]:
    said, grammar = settled.referent, scene.setting.grammar
    false = [
        each for each in (said.head, *said.properties) if each and not scene.fit(each).possible >> index & 1
    ]
    for each in false if scene.terms else ():
        actual = _counterpart(scene, each, index)
        yield Mismatch(
            attribute=actual.key if actual and actual.key else each.attribute,
            said=_words(each, grammar),
            actual=actual.value if actual else None,
            actual_text=_words(actual, grammar) if actual and actual.key else None,
        )
    for relation in said.relations if scene.terms else ():
        if not denote(scene, Referent(relations=(relation,), view=said.view)).possible >> index & 1:
            yield Mismatch(
                attribute="relations", said=relation_words(relation, grammar), actual=None, actual_text=None
            )


def _words(said: Property, grammar: Grammar) -> str:
    term = said.term
    words = term.word.text + term.word.tail if term.slot in ("noun", "modifier") else predicate(term, grammar)
    return f"{grammar.not_word} {words}" if said.negated else words


def _counterpart(scene: IndexedScene, said: Property, index: int) -> Property | None:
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
