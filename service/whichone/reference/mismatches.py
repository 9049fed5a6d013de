"""What a speaker said of an object that is not so."""

from collections.abc import Iterator

from whichone.contract.replies import Mismatch
from whichone.grounding.denotation import fit_of_relation
from whichone.lang.base import Grammar
from whichone.lang.realiser import predicate, relation_words
from whichone.meaning.tree import Property, Referent
from whichone.scene.scene import Scene


def mismatches(scene: Scene, said: Referent, index: int, grammar: Grammar) -> Iterator[Mismatch]:
    false = [each for each in (said.head, *said.properties) if each and not scene.fit(each)[1] >> index & 1]
    for each in false if scene.terms else ():
        actual = _counterpart(scene, each, index)
        yield Mismatch(
            attribute=actual.key if actual and actual.key else each.attribute,
            said=_words(each, grammar),
            actual=actual.value if actual else None,
            actual_text=_words(actual, grammar) if actual and actual.key else None,
        )
    for relation in said.relations if scene.terms else ():
        if not fit_of_relation(scene, relation)[1] >> index & 1:
            yield Mismatch(
                attribute="relations", said=relation_words(relation, grammar), actual=None, actual_text=None
            )


def _words(said: Property, grammar: Grammar) -> str:
    term = said.term
    words = term.word.text + term.word.tail if term.slot in ("noun", "modifier") else predicate(term, grammar)
    return f"{grammar.not_word} {words}" if said.negated else words


def _counterpart(scene: Scene, said: Property, index: int) -> Property | None:
    head, properties = scene.read(index)
    if said.attribute == "type":
        return head
    attributes = {
        said.attribute,
        *(name for cue in said.term.said for name in scene.hearing.attributes_of(cue)),
    }
    alike = (
        each for each in properties if said.attribute and each.term.word.modifier_class == said.attribute
    )
    return next(
        (each for each in properties if each.attribute in attributes and not each.listed), next(alike, None)
    )
