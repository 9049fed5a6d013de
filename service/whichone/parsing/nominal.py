"""A noun phrase up to its noun: a pronoun, or an article or possessive with a core."""

from typing import cast

from whichone.lang.vocabulary.relations import prepositions
from whichone.meaning.tree import Pronoun, Referent, Relation
from whichone.parsing.core import Core, read_core
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.lattice import DETERMINERS, Match
from whichone.parsing.phrasebook import Sense

_WHOLE_PHRASES = ("everything", "anything", "others", "owned", "pronoun", "person", "pointing")
_DESCRIBING = ("relation", "with", "without", "relative", "side", "at", "phrase")
# An article that nothing follows is usually something else.
DANGLING_ARTICLE = 2.0


def relation(cursor: Cursor, concept: str, *landmarks: Referent) -> Relation:
    return Relation(prepositions(cursor.lattice.lexicon.grammar.language)[concept], landmarks)


def read_nominal(cursor: Cursor, *, noun_expected: bool = True, labels: bool = True) -> Draft | None:
    mark, draft = cursor.mark(), Draft(start=cursor.at)
    lattice = cursor.lattice
    article = cursor.find(*DETERMINERS)
    if article and lattice.scene_reach[cursor.at] > article[0]:
        article = None
    start = article[0] if article else cursor.at
    core = Core(0, start, ())
    if not (article and lattice.pauses[start]):
        core = read_core(lattice, start, noun_expected=noun_expected or bool(article), labels=labels)
    whole = cursor.find(*_WHOLE_PHRASES) or _hidden_by_article(cursor, core)
    if (
        whole
        and whole[1].role in ("pointing", "pronoun")
        and cursor.find("definite")
        and cursor.find(*_DESCRIBING, at=whole[0])
    ):
        whole = None  # "Those on the table", "die met een deksel"
    if whole and whole[0] >= core.end and not (core.pieces and lattice.scene_reach[start] >= core.end):
        _add_whole(cursor, draft, whole[1].role, cursor.accept(whole).meaning)
    elif article or core.pieces:
        if article:
            _add_article(cursor, draft, article[1].role, cursor.accept(article).meaning)
            if not core.pieces and draft.determiner in ("definite", "possessive"):
                cursor.cost += DANGLING_ARTICLE * (
                    cursor.find("relation", "with", "relative", "side", "at") is None
                )
        draft.add_core(core, cursor)
        draft.plural |= (
            not core.pieces
            and cursor.lattice.roles[draft.start].get("pronoun", (0, Sense("")))[1].meaning == "they"
        )
        draft.definite &= not (draft.count and not article)
        if draft.determiner == "one of":
            draft.plural, draft.count = False, None
    else:
        cursor.back_to(mark)
        return None
    draft.named, draft.end = True, cursor.at
    return _possessed(cursor, draft) if draft.head and not cursor.pause else draft


def _hidden_by_article(cursor: Cursor, core: Core) -> Match | None:
    """ "Her" and Dutch "het" are pronouns where no noun follows."""
    return None if core.pieces else cursor.lattice.roles[cursor.at].get("pronoun")


def _add_whole(cursor: Cursor, draft: Draft, role: str, meaning: str) -> None:
    draft.determiner = role
    match role:
        case "everything":
            draft.plural = True
        case "anything":
            draft.definite = False
        case "others":
            draft.plural = draft.other = True
        case "owned":
            draft.relations.append(relation(cursor, "of", Referent(party=cursor.party(meaning))))
        case "person":
            draft.party = cursor.party(meaning)
        case "pointing":
            draft.pronoun = "that"
        case _:
            draft.pronoun, draft.plural = cast(Pronoun, meaning), meaning.endswith("they")


def _add_article(cursor: Cursor, draft: Draft, role: str, meaning: str) -> None:
    draft.determiner = role
    draft.definite = role not in ("indefinite", "one of", "another")
    draft.other = role == "another"
    draft.plural = role == "all"
    if role == "possessive":
        is_party = meaning in ("first", "second")
        owner = (
            Referent(party=cursor.party(meaning)) if is_party else Referent(pronoun=cast(Pronoun, meaning))
        )
        draft.relations.append(relation(cursor, "of", owner))


def _possessed(cursor: Cursor, owner: Draft) -> Draft:
    """The hat of "Mira's hat". In "the mug's on the table" there is none."""
    clitic = cursor.lattice.roles[cursor.at].get("clitic")
    if clitic is None:
        return owner
    core = read_core(cursor.lattice, clitic[0])
    if not (
        cursor.lattice.pauses[clitic[0]] or any(each.role in ("head", "one", "ones") for each in core.pieces)
    ):
        return owner
    cursor.accept(clitic)
    owned = Draft(start=owner.start, named=True, determiner="possessive")
    owned.relations.append(relation(cursor, "of", owner.finished(cursor)))
    if not cursor.pause:
        owned.add_core(core, cursor)
    owned.end = cursor.at
    return (
        _possessed(cursor, owned)
        if owned.head and len(cursor.lattice.typed(owner.start, cursor.at)) < 100
        else owned
    )
