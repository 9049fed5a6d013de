"""The words for what a referent is compared with, or seen from."""

from collections.abc import Callable

from whichone.lang.base import Grammar
from whichone.meaning.tree import Comparison, Referent, View

Realise = Callable[[Referent, Grammar], str]


def comparison_words(comparison: Comparison, grammar: Grammar, realise: Realise) -> str:
    standard, adjective = comparison.standard, comparison.adjective
    if isinstance(standard, Referent):
        than = realise(standard, grammar)
    else:
        than = f"{standard:.15g} {comparison.unit}".rstrip()
    if comparison.or_equal:
        name = "at least" if comparison.more else "at most"
    else:
        name = "more" if comparison.more else "less"
    if adjective is None:
        return grammar.wording(name, than)
    quality = grammar.graded(adjective.text, "comparative") if name == "more" else adjective.text
    return grammar.wording(f"{name} of a quality", quality, than)


def view_words(view: View, of: Referent, grammar: Grammar, realise: Realise) -> str:
    if view.stance == "facing" and view.landmark and _is_own_group(view.landmark, of):
        return grammar.wording("facing", grammar.pronoun("they"))
    if view.landmark:
        return grammar.wording(view.stance, realise(view.landmark, grammar))
    return grammar.wording("own view", grammar.possessive(view.party)) if view.party else ""


def _is_own_group(landmark: Referent, of: Referent) -> bool:
    """Whether "them" says it: "the chairs", after "the chair on the left" with no other noun between."""
    if not (landmark.head and of.head and landmark.plural) or landmark.head.term.said != of.head.term.said:
        return False
    is_narrowed = landmark.properties or landmark.relations or landmark.selector or landmark.count
    is_parted = of.relations or any(step.origin for step in of.selector)
    return not (is_narrowed or is_parted or any(each.term.slot != "modifier" for each in of.properties))
