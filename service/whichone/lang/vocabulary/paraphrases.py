"""Other ways to write a noun of two parts: a bottle of wine is a wine bottle, and a bottle with wine."""

from collections.abc import Iterator

from whichone.contract.spelling import fold
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.compounds import Compounds, plain_words
from whichone.lang.vocabulary.entries import small_words

LONGEST = 4


def paraphrased(noun: str, values: Compounds) -> Iterator[tuple[str, ...]]:
    """The cues of each other way to write a noun."""
    words, source = plain_words(noun), values.lexicon.source
    if not 1 < len(words) <= LONGEST:
        return
    links = small_words("of", source) | small_words("with", source) | small_words("containing", source)
    link = next((at for at in range(1, len(words) - 1) if fold(words[at]) in links), None)
    if link:
        pairs = [(" ".join(words[:link]), " ".join(words[link + 1 :]))]
    else:
        # Dutch also puts a container before its contents, as in "fles wijn".
        pairs = [(words[-1], " ".join(words[:-1])), (words[0], " ".join(words[1:]))]
    for head, inner in pairs:
        holder, held = values.known_noun(head), values.known_noun(inner)
        if not link and not (holder and held and "container" in holder.kinds):
            continue
        for first in dict.fromkeys([inner, inner.removesuffix("s"), inner.removesuffix("es")]):
            if [*first.split(), head] != words:
                yield terms.noun_term(*values.noun_phrase(f"{first} {head}")).said
        if holder and held:
            yield *terms.part_term((), held, values.lexicon.language).said, *terms.noun_term((), holder).said
