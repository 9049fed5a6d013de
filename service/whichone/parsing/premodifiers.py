"""What the pieces of a core add to its draft."""

from dataclasses import replace

from whichone.contract import limits
from whichone.lang.roles import Role
from whichone.lang.vocabulary.furnishings import is_worn
from whichone.lang.vocabulary.terms import part_term
from whichone.meaning.tree import Property, Referent, SelectorStep
from whichone.meaning.words import Term, Word, coin
from whichone.parsing.core import Core, Piece
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import STEPS, Draft
from whichone.parsing.lattice import Match


def quality(term: Term, *, negated: bool = False) -> Property:
    return Property(term, term.word.modifier_class if term.slot == "modifier" else "", negated=negated)


def figure(number: float, unit: str = "") -> Word:
    """A number as a label. Its tail is the unit."""
    return replace(coin(repr(float(number)).removesuffix(".0")), tail=f" {unit}".rstrip())


def add_core(cursor: Cursor, draft: Draft, core: Core) -> None:
    """Adds what a core says to the draft, and moves the cursor past it."""
    waiting = ""  # A "more", "least", "non" or "or" that the next word completes.
    hedged_throughout = draft.hedging
    for piece in core.pieces:
        sense = cursor.accept(Match(piece.end, piece.sense))
        if piece.role in (Role.DEGREE, Role.NON, Role.OR):
            # After "neither", the denial has already been taken.
            is_denied = sense.variant == "nor" and any(
                each.role in (Role.NOT, Role.NEGATION) for each in cursor.glosses
            )
            waiting = "or" if is_denied else sense.variant or piece.role
        elif waiting == "nor" and piece.role == Role.MODIFIER:  # "groen noch geel"
            draft.properties[-1:] = [replace(each, negated=True) for each in draft.properties[-1:]]
            _add_modifier(draft, piece, "non")
            waiting = ""
        elif waiting == "or":
            _add_alternative(draft, piece)
            waiting = ""
        elif piece.role in (Role.MODIFIER, Role.TAG, Role.QUANTITY):
            draft.hedging |= sense.form == "hedged"
            _add_modifier(draft, piece, waiting)
            waiting, draft.hedging = "", hedged_throughout
        elif waiting == "non" and piece.role == Role.LABEL and sense.role != Role.NUMBER:
            # "the non-KLM flights"
            draft.exceptions.append(Referent(labels=(sense.word,), text=sense.word.text))
            waiting = ""
        elif piece.role == Role.NUMBER:
            _add_number(cursor, draft, piece, core)
        else:
            _add_piece(cursor, draft, piece)
            # The "most" of "the most northern red one" is used up.
            waiting = "" if piece.role == Role.END and waiting == "most" else waiting
    if core.pieces:
        _add_swallowed_noun(cursor, draft, core.pieces[-1])
        _finish(cursor, draft, core, waiting)


def _finish(cursor: Cursor, draft: Draft, core: Core, waiting: str) -> None:
    """Adds what holds of the core as a whole. `waiting` is a word of degree that no modifier followed."""
    if waiting == "most" and draft.plural and core.pieces[0].role == Role.DEGREE:
        draft.share = "vague"  # "most photos"
    if waiting in ("non", "nor", "less", "least"):
        draft.unknown.append(cursor.lattice.typed(core.pieces[0].start, core.end))
    if not draft.count and any(
        each.role == Role.PORTION and each.sense.variant == "one" for each in core.pieces
    ):
        draft.plural = False  # "a pair of boots"


def _add_swallowed_noun(cursor: Cursor, draft: Draft, last: Piece) -> None:
    """Takes the "hand" of "your left hand" for the noun, where no other follows the side."""
    if last.role == Role.END and last.sense.length > 1 and not draft.head:
        noun = cursor.spot(Role.NOUN, at=last.end - 1)
        if noun and is_worn(limb := Property(noun.sense.term, "type")):
            draft.head = limb


def _add_piece(cursor: Cursor, draft: Draft, piece: Piece) -> None:
    sense, lattice = piece.sense, cursor.lattice
    is_plural = sense.form == "plural" or Role.COLLECTIVE in lattice.roles[piece.end - 1]
    draft.plural |= piece.role == Role.ONES
    draft.hedging |= piece.role == Role.HEDGE
    draft.insisting |= piece.role == Role.SURE
    draft.other |= piece.role == Role.OTHER
    match piece.role:
        case Role.HEAD:
            draft.head = Property(sense.term, "type")
            draft.plural |= is_plural
        case Role.LABEL if sense.role == Role.NUMBER:
            draft.labels.append(figure(sense.number, unit=sense.unit))
        case Role.LABEL:
            draft.labels.append(sense.word)
            # Where compounds are written as one word, "lampen keuken" has its noun first.
            draft.plural |= is_plural and bool(lattice.lexicon.syntax.links)
        case Role.END | Role.NEAR_END:
            draft.comparative |= sense.form == "comparative"
            draft.add_end(sense.variant)
        case Role.HAVING | Role.LACKING:
            _add_part(cursor, draft, sense.word, negated=piece.role == Role.LACKING)
        case Role.ORDINAL:
            draft.ordinal = int(sense.number)
        case Role.LAST:
            draft.add_step(SelectorStep("order", int(sense.variant or 1), from_high=True))
        case Role.UNKNOWN:
            draft.unknown.append(lattice.typed(piece.start, piece.end))


def _add_part(cursor: Cursor, draft: Draft, part: Word, *, negated: bool) -> None:
    """Adds a part that is said as a modifier, with the colour before it: "the white bearded man"."""
    has_colour = not negated and [each.attribute for each in draft.properties[-1:]] == ["colour"]
    colour = (draft.properties.pop().term.word,) if has_colour else ()
    draft.add(Property(part_term(colour, part, cursor.lattice.lexicon.grammar.language), negated=negated))


def _add_modifier(draft: Draft, piece: Piece, waiting: str) -> None:
    term, form = piece.sense.term, piece.sense.form
    if term.slot == "modifier" and waiting != "non" and (waiting or form in ("comparative", "superlative")):
        draft.comparative |= waiting in ("more", "less") or form == "comparative"
        draft.add_step(SelectorStep("measure", adjective=term.word, from_high=waiting in ("less", "least")))
    else:
        draft.add(quality(term, negated=waiting in ("non", "less", "least")))


def _add_alternative(draft: Draft, piece: Piece) -> None:
    """Makes alternatives of the last modifier and this one: "the red or blue mug"."""
    if not draft.alternatives and draft.properties:
        draft.alternatives.append(Referent(properties=(draft.properties.pop(),)))
    elif not draft.alternatives and draft.steps:
        draft.alternatives.append(Referent(selector=(draft.steps.pop(0),)))
    end = piece.sense.variant
    if piece.role in (Role.MODIFIER, Role.TAG, Role.QUANTITY):
        draft.alternatives.append(Referent(properties=(quality(piece.sense.term),)))
    else:
        draft.alternatives.append(Referent(selector=(STEPS[end],) if end in STEPS else ()))


def _add_number(cursor: Cursor, draft: Draft, piece: Piece, core: Core) -> None:
    """Adds a number as a count, or as a label if it has a unit or a singular noun."""
    value, text, token = piece.sense.number, cursor.lattice.text, cursor.lattice.tokens[piece.start]
    later = [each for each in core.pieces if each.start >= piece.end]
    unit = piece.sense.unit
    follows_label = any(each.role == Role.LABEL and each.end == piece.start for each in core.pieces)
    is_named = unit or follows_label
    of_one = any(each.role == Role.HEAD and each.sense.form == "singular" for each in later)
    of_one &= not core.has(Role.PORTION, Role.COLLECTION)
    is_qualified = len(later) > 1 or draft.determiner == Role.DEFINITE  # "the 3 button"
    is_index = of_one and (text[token.end] in ".-" or (is_qualified and value != 1))
    if is_named or is_index or value != int(value) or not 1 <= value <= limits.OBJECTS:
        draft.labels.append(figure(value, unit))
    else:
        draft.count, draft.plural = int(value), draft.plural or value > 1
