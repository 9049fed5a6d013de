"""The core of a noun phrase: the words between the article and whatever follows the noun.

A word can be a noun or a modifier, and part of a longer one, so this takes the cheapest path through the
tokens. Words of the scene cost next to nothing, which is what brings a spoken phrase back to its target.
"""

from collections.abc import Iterator
from typing import NamedTuple

from whichone.lang.roles import DETERMINERS, NAMING, STRUCTURE, Role
from whichone.parsing.lattice import Lattice, Match
from whichone.parsing.senses import Sense
from whichone.parsing.tokens import STOP

_SMALL_WORDS = frozenset(
    {
        Role.END,
        Role.NEAR_END,
        Role.ORDINAL,
        Role.LAST,
        Role.OTHER,
        Role.HEDGE,
        Role.SURE,
        Role.PLAIN,
        Role.DEGREE,
        Role.NON,
    }
    | {Role.PORTION, Role.COLLECTION}
)
# Unlike a word that is not understood, these end a core.
_ASIDES = frozenset(
    {
        Role.FILLER,
        Role.VERB,
        Role.PARTICLE,
        Role.REPHRASE,
        Role.VIEWING,
        Role.SETTING,
        Role.AMOUNT,
        Role.CANCEL,
        Role.ABOUT,
        Role.MODAL,
    }
)
_CONTENT_WORDS = frozenset({*NAMING, Role.MODIFIER, Role.TAG})
_JOINING = frozenset({Role.AND, Role.OR, Role.BUT, Role.HESITATION})
_UNKNOWN_SENSE = Sense(Role.UNKNOWN)
_AFTER_VERB = frozenset({Role.BUT, Role.FILLER, Role.NOT})

# Costs below 1 only choose among readings that are equally well understood.
FAMILIAR = 0.001
SMALL_WORD = 0.02
NAME_PIECE = 0.1
NO_NOUN = 0.3
LABEL = 0.4
RUN_TOGETHER = 1
UNFAMILIAR_MODIFIER = 1.5
UNFAMILIAR_NOUN = 2
UNKNOWN = 4
# Stopping before a word stands for the cost of making sense of it afterwards.
BEFORE_MODIFIER = 1
BEFORE_UNKNOWN = 2.5
BEFORE_NOUN = 3
INSIDE_A_NAME = 2

# What a path has seen: no noun, a noun that is not the head, or the head.
BARE, LABELLED, HEADED = range(3)


class Piece(NamedTuple):
    """A run of tokens in a core, with the sense that it is taken in."""

    start: int
    end: int
    role: Role
    """That of the sense, or "head", "label" or "unknown"."""
    sense: Sense


class Core(NamedTuple):
    """The cheapest path through a core's tokens."""

    cost: float
    end: int
    pieces: tuple[Piece, ...]
    is_counted: bool = False
    """Whether it has a number above one, after which a plural is likelier than a singular."""

    def has(self, *roles: Role) -> bool:
        return any(piece.role in roles for piece in self.pieces)


Move = tuple[float, Match, Role, int]
"""A cost, a match, the role that it is taken in, and what the path has seen after it."""


def read_core(lattice: Lattice, start: int, *, noun_expected: bool = True, labels: bool = True) -> Core:
    """The cheapest core that begins at `start`. Without `labels`, it ends with its first noun."""
    paths: dict[int, dict[int, Core]] = {start: {BARE: Core(0, start, ())}}
    best, best_rank = Core(0, start, ()), (float("inf"), 0, 0.0)
    while paths:
        at = min(paths)
        for seen, path in paths.pop(at).items():
            if path.cost > best_rank[0] + 1:
                continue
            rank = _rank(lattice, path, seen, noun_expected, labels) if path.pieces else None
            if rank and rank < best_rank:
                best, best_rank = path, rank
            if path.pieces and lattice.pauses[at] == STOP:
                continue
            for cost, (end, sense), role, now in _moves(lattice, at, seen, path):
                reached = paths.setdefault(end, {})
                if (labels or now != LABELLED) and (
                    now not in reached or path.cost + cost < reached[now].cost
                ):
                    is_counted = path.is_counted or (role == Role.NUMBER and sense.number > 1)
                    pieces = (*path.pieces, Piece(at, end, role, sense))
                    reached[now] = Core(path.cost + cost, end, pieces, is_counted)
    return best


def _rank(
    lattice: Lattice, path: Core, seen: int, noun_expected: bool, labels: bool
) -> tuple[int, int, float] | None:
    """The sort key of a core that ends with this path, or None if none can.

    Of cores that are equally well understood, the longest comes first."""
    ending = 0 if seen == HEADED and not labels else _ending_cost(lattice, path.end, seen, noun_expected)
    if ending is None:
        return None
    cuts_a_name = labels and path.end < max(lattice.scene_reach[path.pieces[0].start : path.end])
    cost = path.cost + ending + INSIDE_A_NAME * cuts_a_name
    return int(cost), -path.end, cost


def _ending_cost(lattice: Lattice, at: int, seen: int, noun_expected: bool) -> float | None:
    """What it costs to end the core before this word, or None if it cannot end there."""
    here = lattice.roles[at]
    joined = seen == BARE and (here.get(Role.AND) or here.get(Role.OR) or here.get(Role.BUT))
    if joined and _is_modifier(lattice, joined.end):
        return None  # "the blue and white bottle"
    if _ends_any_core(lattice, at, seen):
        return UNKNOWN if seen == LABELLED else NO_NOUN * ((seen == HEADED) != noun_expected)
    if seen != HEADED:
        return None
    return BEFORE_NOUN if _may_be_head(lattice, at) else BEFORE_MODIFIER if here else BEFORE_UNKNOWN


def _ends_any_core(lattice: Lattice, at: int, seen: int) -> bool:
    """Whether the word here cannot be part of the core, given what the path has seen."""
    here, reach = lattice.roles[at], lattice.structure_reach[at]
    # The "bar" of "bar stool" makes no exception.
    if lattice.pauses[at] or (reach and not (Role.NOUN in here and here[Role.NOUN].end > reach)):
        return True
    if seen == HEADED and Role.MODIFIER in here and Role.THAN in lattice.roles[here[Role.MODIFIER].end]:
        return True  # "the case lighter than"
    if seen == HEADED and (Role.QUANTITY in here or Role.TAG in here or not _SMALL_WORDS.isdisjoint(here)):
        return True
    if Role.VERB in here and _may_be_head(lattice, at):
        # "The oven light" is no oven, but Dutch "de munten vallen" ends with its verb.
        ends_command = lattice.lexicon.syntax.infinitive_ending and (
            lattice.pauses[at + 1] or not _AFTER_VERB.isdisjoint(lattice.roles[at + 1])
        )
        is_value = Role.LABEL in here and seen == BARE  # "the review meeting"
        return not (Role.NOUN in here or is_value) or bool(ends_command and not lattice.scene_reach[at])
    return not _ASIDES.isdisjoint(here)


def _may_be_head(lattice: Lattice, at: int) -> bool:
    """Whether the word may be the noun of a compound. After a noun, "orange" is rather a colour."""
    here = lattice.roles[at]
    word = here[Role.MODIFIER].sense.word if Role.MODIFIER in here else None
    is_hue = word is not None and word.modifier_class == "colour" and word.concept not in ("light", "dark")
    begins_hue = (
        is_hue and Role.NOUN in here and here[Role.NOUN].end < here[Role.MODIFIER].end
    )  # "the desk light red"
    return begins_hue or (not is_hue and not here.keys().isdisjoint(NAMING))


def _is_modifier(lattice: Lattice, at: int) -> bool:
    here = lattice.roles[at]
    return Role.MODIFIER in here and Role.NAME not in here and STRUCTURE.isdisjoint(here)


def _moves(lattice: Lattice, at: int, seen: int, path: Core) -> Iterator[Move]:
    """Every piece that a path can take next."""
    here, reach = lattice.roles[at], lattice.structure_reach[at]
    paused = bool(path.pieces and lattice.pauses[at])
    if seen == HEADED:
        yield from () if paused else _number_after_noun(lattice, at)
        return
    if paused and (seen == LABELLED or Role.NAME in here or reach):
        return
    for match in lattice.matches[at]:
        end, sense = match
        if sense.role not in _CONTENT_WORDS:
            yield from _other_word(lattice, at, match, seen, path) if end >= reach else ()
        elif end > reach or (end == reach and sense.familiar and sense.role != Role.LABEL):
            yield from _content_word(at, match, seen, path)
    if path.pieces and not _JOINING.isdisjoint(here):
        yield from _joiners(lattice, at, seen, path.pieces[-1].role)
    if at < lattice.size and not reach and _ASIDES.isdisjoint(here):
        yield UNKNOWN, Match(at + 1, _UNKNOWN_SENSE), _UNKNOWN_SENSE.role, BARE


def _joiners(lattice: Lattice, at: int, seen: int, last: Role) -> Iterator[Move]:
    """The moves for a conjunction or a hesitation between two words of the core."""
    here = lattice.roles[at]
    for role in (Role.AND, Role.OR, Role.BUT) if last in (Role.MODIFIER, Role.END) else ():
        following = lattice.roles[here[role].end].keys() if role in here else set()
        if following & {Role.MODIFIER, Role.END} and following.isdisjoint(DETERMINERS):
            yield SMALL_WORD, here[role], role, seen
    # "The blue uh scarf" goes on, where "the blue uh red one" starts again.
    hesitation = here.get(Role.REPHRASE) if Role.HESITATION in here else None
    if hesitation and (last != Role.MODIFIER or _may_be_head(lattice, hesitation.end)):
        yield SMALL_WORD, hesitation, Role.FILLER, seen


def _content_word(at: int, match: Match, seen: int, path: Core) -> Iterator[Move]:
    """The ways to take a content word: a modifier as itself, and a noun as the head or as a label."""
    end, sense = match
    spacing = RUN_TOGETHER * (sense.length != end - at)
    if sense.role not in NAMING:
        # A word's plain form comes first: "the cooler box" may be no comparison.
        graded = SMALL_WORD * (sense.form in ("comparative", "superlative"))
        cost = min(FAMILIAR + spacing if sense.familiar else UNKNOWN, UNFAMILIAR_MODIFIER)
        yield cost + graded, match, sense.role, seen
        return
    cost = (
        (FAMILIAR if sense.familiar else UNFAMILIAR_NOUN) + spacing + NAME_PIECE * (sense.role == Role.LABEL)
    )
    is_odd = sense.form in ("singular", "either") if path.is_counted else sense.form == "plural"
    yield cost + SMALL_WORD * is_odd, match, Role.HEAD, HEADED
    yield cost + LABEL + (sense.form == "plural"), match, Role.LABEL, LABELLED


def _other_word(lattice: Lattice, at: int, match: Match, seen: int, path: Core) -> Iterator[Move]:
    """The ways to take a word that is no noun, name or modifier."""
    end, sense = match
    role = sense.role
    if role in _SMALL_WORDS:
        if end != lattice.structure_reach[at] or (seen == BARE and _leads_on(lattice, match)):
            yield SMALL_WORD, match, role, seen
    elif role in (Role.HAVING, Role.LACKING):
        if sense.word.cue in lattice.lexicon.part_words:
            yield SMALL_WORD, match, role, seen
    elif role in (Role.ONE, Role.ONES):
        yield 1.5 * SMALL_WORD, match, role, HEADED
    elif role == Role.NUMBER:
        # Nothing is counted in "the one nearest the door" or "geef de goblin een munt".
        here = lattice.roles[at]
        is_noun = Role.ONE in here and Role.END in lattice.roles[end]
        if not (is_noun or (Role.INDEFINITE in here and seen != BARE)):
            yield 2 * SMALL_WORD, match, role, seen
    else:
        yield from _attendant(lattice, at, match, seen, path)


def _leads_on(lattice: Lattice, match: Match) -> bool:
    """Whether a word that could also be a preposition, such as "left", belongs to the core."""
    following = lattice.roles[match.end]
    if match.sense.role in (Role.END, Role.PLAIN):
        return not lattice.pauses[match.end] and STRUCTURE.isdisjoint(following)
    return following.keys().isdisjoint(DETERMINERS)


def _attendant(lattice: Lattice, at: int, match: Match, seen: int, path: Core) -> Iterator[Move]:
    """The moves for words that count only beside another: "left side", "today's meeting", "number two"."""
    role, last = match.sense.role, path.pieces[-1].role if path.pieces else ""
    if role == Role.PART and last in (Role.END, Role.PLAIN) and not lattice.structure_reach[at]:
        yield SMALL_WORD, match, role, seen
    elif role == Role.QUANTITY and match.sense.term.slot == "modifier":
        yield FAMILIAR, match, role, seen
    elif role == Role.NUMBERED and not last and (number := lattice.roles[match.end].get(Role.NUMBER)):
        yield SMALL_WORD, number, Role.LABEL, seen


def _number_after_noun(lattice: Lattice, at: int) -> Iterator[Move]:
    """The move for a number that names the object: "locker 7", "torch number two"."""
    here = lattice.roles[at]
    number = lattice.roles[here[Role.NUMBERED].end if Role.NUMBERED in here else at].get(Role.NUMBER)
    if number and Role.TAG not in here and Role.QUANTITY not in here and _is_handle(lattice, at, number):
        yield SMALL_WORD, number, Role.LABEL, HEADED


def _is_handle(lattice: Lattice, at: int, number: Match) -> bool:
    """Whether a number after a noun names that object, as in "locker 7", and counts nothing."""
    after = lattice.roles[number.end].keys()
    if Role.ONE in lattice.roles[at]:  # "Spot one" is Spot 1, unlike "the sand one".
        is_name = lattice.lexicon.is_word(lattice.tokens[at - 1].key + "1")
        if not is_name and at > 1 and Role.DEFINITE in lattice.roles[at - 2]:
            return False
    if Role.OF in after and lattice.tokens[at].key.isdigit():
        whole = lattice.roles[number.end + 1].keys()
        if whole.isdisjoint({*DETERMINERS, Role.PRONOUN, Role.ALL, Role.NUMBER}):
            return True  # "Episode 1 of Radiolab", unlike "give the goblin 1 of those".
    counts_next = (
        not lattice.pauses[number.end] and after & {Role.OF, Role.NOUN} and Role.PARTICLE not in after
    )
    return not (counts_next or Role.AMOUNT in after)
