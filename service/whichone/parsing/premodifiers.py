"""What the pieces of a core add to its draft."""

from dataclasses import replace

from whichone.contract import limits
from whichone.lang.vocabulary.terms import part_term
from whichone.meaning.tree import Property, Referent, SelectorStep
from whichone.meaning.words import Term, Word, coin
from whichone.parsing.core import Core, Piece
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import STEPS, Draft
from whichone.parsing.lattice import Match


def quality(term: Term, *, negated: bool = False) -> Property:
    return Property(term, term.word.modifier_class if term.slot == "modifier" else "", negated=negated)


def figure(number: float, key: str = "", unit: str = "") -> Word:
    """A number as a label. Its concept is the key that was said with it, and its tail the unit."""
    return replace(coin(repr(float(number)).removesuffix(".0")), concept=key, tail=f" {unit}".rstrip())


def add_core(cursor: Cursor, draft: Draft, core: Core) -> None:
    """Moves the cursor past it."""
    waiting = ""  # A "more", "least", "non" or "or" that the next word completes.
    hedged_throughout = draft.hedging
    for piece in core.pieces:
        sense = cursor.accept(Match(piece.end, piece.sense), "unknown" * (piece.role == "unknown"))
        if piece.role in ("degree", "non", "or"):
            # After "neither", the denial has already been taken.
            is_denied = sense.meaning == "nor" and any(
                each.role in ("not", "negation") for each in cursor.glosses
            )
            waiting = "or" if is_denied else sense.meaning or piece.role
        elif waiting == "nor" and piece.role == "modifier":  # "groen noch geel"
            draft.properties[-1:] = [replace(each, negated=True) for each in draft.properties[-1:]]
            _add_modifier(draft, piece, "non")
            waiting = ""
        elif waiting == "or":
            _add_alternative(draft, piece)
            waiting = ""
        elif piece.role in ("modifier", "tag"):
            draft.hedging |= sense.form == "hedged"
            _add_modifier(draft, piece, waiting)
            waiting, draft.hedging = "", hedged_throughout
        elif piece.role == "number":
            _add_number(cursor, draft, piece, core)
        else:
            _add_piece(cursor, draft, piece)
            waiting = (
                "" if piece.role == "end" and waiting == "most" else waiting
            )  # "the most northern red one"
    if waiting in ("non", "nor", "less", "least"):
        draft.unknown.append(cursor.lattice.typed(core.pieces[0].start, core.end))
    if not draft.count and any(
        each.role == "portion" and each.sense.meaning == "one" for each in core.pieces
    ):
        draft.plural = False  # "a pair of boots"


def _add_piece(cursor: Cursor, draft: Draft, piece: Piece) -> None:
    sense, lattice = piece.sense, cursor.lattice
    is_plural = sense.form == "plural" or "collective" in lattice.roles[piece.end - 1]
    match piece.role:
        case "head":
            draft.head = Property(sense.meaning, "type")
            draft.plural |= is_plural
        case "label" if sense.role == "number":
            draft.labels.append(figure(sense.meaning, unit=sense.form))
        case "label":
            draft.labels.append(sense.meaning.word)
            # Where compounds are written as one word, "lampen keuken" has its noun first.
            draft.plural |= is_plural and bool(lattice.lexicon.syntax.links)
        case "end" | "near end":
            draft.comparative |= sense.form == "comparative"
            draft.add_end(sense.meaning)
        case "having" | "lacking":
            _add_part(cursor, draft, sense.meaning, negated=piece.role == "lacking")
        case "ordinal":
            draft.ordinal = sense.meaning
        case "last":
            draft.add_step(SelectorStep("order", from_high=True))
        case "ones":
            draft.plural = True
        case "hedge":
            draft.hedging = True
        case "sure":
            draft.insisting = True
        case "other":
            draft.other = True
        case "unknown":
            draft.unknown.append(lattice.typed(piece.start, piece.end))


def _add_part(cursor: Cursor, draft: Draft, part: Word, *, negated: bool) -> None:
    """ "The white bearded man" has a white beard."""
    has_colour = not negated and [each.attribute for each in draft.properties[-1:]] == ["colour"]
    colour = (draft.properties.pop().term.word,) if has_colour else ()
    draft.add(Property(part_term(colour, part, cursor.lattice.lexicon.grammar.language), negated=negated))


def _add_modifier(draft: Draft, piece: Piece, waiting: str) -> None:
    term, form = piece.sense.meaning, piece.sense.form
    if term.slot == "modifier" and waiting != "non" and (waiting or form in ("comparative", "superlative")):
        draft.comparative |= waiting in ("more", "less") or form == "comparative"
        draft.add_step(SelectorStep("measure", adjective=term.word, from_high=waiting in ("less", "least")))
    else:
        draft.add(quality(term, negated=waiting in ("non", "less", "least")))


def _add_alternative(draft: Draft, piece: Piece) -> None:
    """ "The red or blue mug"."""
    if not draft.alternatives and draft.properties:
        draft.alternatives.append(Referent(properties=(draft.properties.pop(),)))
    elif not draft.alternatives and draft.steps:
        draft.alternatives.append(Referent(selector=(draft.steps.pop(0),)))
    meaning = piece.sense.meaning
    if piece.role in ("modifier", "tag"):
        draft.alternatives.append(Referent(properties=(quality(meaning),)))
    else:
        draft.alternatives.append(Referent(selector=(STEPS[meaning],) if meaning in STEPS else ()))


def _add_number(cursor: Cursor, draft: Draft, piece: Piece, core: Core) -> None:
    """It counts objects, unless it has a key or a unit or goes with just one: "2.sword", "the 55-inch TV"."""
    value, text, token = piece.sense.meaning, cursor.lattice.text, cursor.lattice.tokens[piece.start]
    later = [each for each in core.pieces if each.start >= piece.end]
    unit = piece.sense.form or next((each.sense.meaning for each in later[:1] if each.role == "unit"), "")
    key = next((each.sense.meaning for each in core.pieces if each.role == "key"), "")
    follows_label = any(each.role == "label" and each.end == piece.start for each in core.pieces)
    is_named = unit or key or follows_label
    of_one = any(each.role == "head" and each.sense.form == "singular" for each in later)
    of_one &= not core.has("portion", "collection")
    is_index = of_one and (text[token.end] in ".-" or (len(later) > 1 and value != 1))
    if is_named or is_index or value != int(value) or not 1 <= value <= limits.OBJECTS:
        draft.labels.append(figure(value, key, unit))
    else:
        draft.count, draft.plural = int(value), draft.plural or value > 1
