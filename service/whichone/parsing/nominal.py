"""A noun phrase up to its noun: a pronoun, or an article or possessive with a core."""

from typing import cast

from whichone.lang.roles import DETERMINERS, WHOLE_PHRASES, Role
from whichone.meaning.tree import Pronoun, Property, Referent, Share
from whichone.parsing.core import Core, Piece, read_core
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.lattice import Match
from whichone.parsing.premodifiers import add_core
from whichone.parsing.senses import Sense
from whichone.parsing.tokens import keys_of

MOST_OWNERS = 3
_DESCRIBING = (
    Role.RELATION,
    Role.WITH,
    Role.WITHOUT,
    Role.RELATIVE,
    Role.SIDE,
    Role.AT,
    Role.PHRASE,
    Role.THEREON,
)


def read_nominal(cursor: Cursor, *, labels: bool = True) -> Draft | None:
    """Reads a noun phrase up to its noun. Gives None and stays put if none begins here."""
    lattice, start, draft = cursor.lattice, cursor.at, Draft(named=True)
    article = cursor.find(*DETERMINERS)
    after = article.end if article else start
    is_share = article and article.sense.role == Role.INDEFINITE and article.sense.variant
    is_part = is_share or (article and article.sense.role == Role.ONE_OF)
    if is_part and cursor.spot(Role.POSSESSIVE, Role.PRONOUN, at=after) and cursor.starts_phrase(after):
        return _part_of(cursor, labels=labels)
    core = (
        Core(0, after, ()) if article and lattice.pauses[after] else read_core(lattice, after, labels=labels)
    )
    if whole := _whole_phrase(cursor, core, after):
        _add_whole(cursor, draft, cursor.accept(whole))
    elif article:
        _add_with_article(cursor, draft, article, core)
    elif core.pieces:
        add_core(cursor, draft, core)
        draft.definite = not draft.count
    else:
        return None
    draft.cover(start, cursor.at)
    for _ in range(MOST_OWNERS):
        if not (owned := _possessed(cursor, draft)):
            break
        draft = owned
    return draft


def _part_of(cursor: Cursor, *, labels: bool) -> Draft | None:
    """Reads a part of a phrase that has its own opening: "half my arrows", "one of them"."""
    start, share = cursor.at, cursor.take(Role.INDEFINITE, Role.ONE_OF)
    draft = read_nominal(cursor, labels=labels)
    if draft and share:
        draft.definite = False
        draft.cover(start, cursor.at)
        if share.role == Role.ONE_OF:
            draft.plural, draft.count = False, 1 if draft.pronoun else None
        else:
            _add_share(cursor, draft, share.variant)
    return draft


def _whole_phrase(cursor: Cursor, core: Core, core_start: int) -> Match | None:
    """The word here if it is a phrase by itself, such as "it" or "everything".

    "Her" and Dutch "het" are that only where no noun follows, and "those" where nothing describes them.
    """
    is_adverb = cursor.spot(Role.PARTICLE, Role.MOMENT, at=core_start) and not core.has(Role.HEAD)
    if is_adverb and cursor.spot(Role.POSSESSIVE) and cursor.spot(Role.PRONOUN):
        return cursor.spot(Role.PRONOUN)  # "call her back"
    if core.pieces and _is_pronoun_with_goal(cursor, core):
        return cursor.spot(Role.PRONOUN)
    whole = cursor.find(*WHOLE_PHRASES)
    if whole is None or whole.end < core.end:
        return None
    if core.pieces and cursor.lattice.scene_reach[core_start] >= core.end:
        return None
    points = whole.sense.role == Role.POINTING or whole.sense.variant == "they"
    return (
        None if points and cursor.find(Role.DEFINITE) and cursor.find(*_DESCRIBING, at=whole.end) else whole
    )


def _is_pronoun_with_goal(cursor: Cursor, core: Core) -> bool:
    """Whether the article is really a pronoun before a resulting state: "maak het rood"."""
    lattice, last = cursor.lattice, core.pieces[-1]
    pronoun = cursor.spot(Role.PRONOUN)
    if not (cursor.at and pronoun and pronoun.end == core.pieces[0].start) or pronoun.sense.variant == "they":
        return False
    if not (lattice.pauses[core.end] and all(each.role == Role.MODIFIER for each in core.pieces)):
        return False
    is_plain = lattice.tokens[last.end - 1].key == keys_of(last.sense.word.text)[-1]
    return is_plain and cursor.spot(Role.VERB, at=cursor.at - 1) is not None


def _add_whole(cursor: Cursor, draft: Draft, sense: Sense) -> None:
    draft.determiner = sense.role
    match sense.role:
        case Role.EVERYTHING:
            draft.plural = True
            draft.head = Property(sense.term, "type") if sense.meaning else None  # "everyone"
        case Role.ANYTHING:
            draft.definite = False
        case Role.OTHERS:
            draft.plural = draft.other = True
        case Role.OWNED:
            draft.relations.append(cursor.relation("of", _owner(cursor, sense.variant)))
        case Role.PERSON:
            draft.party = cursor.party(sense.variant)
        case Role.POINTING:
            draft.pronoun = "that"
        case _:
            draft.pronoun, draft.plural = cast(Pronoun, sense.variant), sense.variant.endswith("they")


def _add_with_article(cursor: Cursor, draft: Draft, article: Match, core: Core) -> None:
    sense = cursor.accept(article)
    draft.determiner = role = sense.role
    draft.definite = role not in (Role.INDEFINITE, Role.ONE_OF, Role.ANOTHER)
    draft.other = role == Role.ANOTHER
    draft.plural = role == Role.ALL
    if role == Role.POSSESSIVE or (role == Role.ALL and sense.variant not in ("", "both")):
        draft.relations.append(cursor.relation("of", _owner(cursor, sense.variant)))
    is_empty = all(each.role == Role.PLAIN for each in core.pieces)
    if (
        role == Role.INDEFINITE
        and is_empty
        and cursor.spot(Role.VERB, Role.SETTING, Role.PLAIN)
        and not cursor.pause
    ):
        # "A call" and "a size up" are not just anything.
        core = Core(0, cursor.at + 1, (Piece(cursor.at, cursor.at + 1, Role.UNKNOWN, Sense(Role.UNKNOWN)),))
    add_core(cursor, draft, core)
    draft.everywhere = (
        role == Role.ALL and draft.head is not None and not draft.count and sense.variant != "both"
    )
    if sense.variant == "both" and core.pieces:
        is_one = core.pieces[-1].sense.form == "singular"  # "both the knife and the fork"
        draft.count, draft.plural = None if is_one else 2, not is_one
    if role == Role.INDEFINITE and not core.pieces and len(cursor.lattice.tokens[cursor.at - 1].key) == 1:
        draft.unknown.append(cursor.lattice.typed(cursor.at - 1, cursor.at))  # "vitamin A"
    if role == Role.INDEFINITE and sense.variant:
        _add_share(cursor, draft, sense.variant)
    if role == Role.ONE_OF:
        draft.plural, draft.count = False, None


def _add_share(cursor: Cursor, draft: Draft, variant: str) -> None:
    """Notes how many of the objects are meant. "Some milk" and "some 20 coins" are no share."""
    if variant == "couple":
        draft.count, draft.plural = 2, True
    elif variant in ("half", "vague"):
        draft.share = cast(Share, variant)
    elif not draft.count and (draft.plural or not draft.head):
        draft.share = "few" if draft.plural else "vague"


def _owner(cursor: Cursor, who: str) -> Referent:
    is_party = who in ("first", "second")
    return Referent(party=cursor.party(who)) if is_party else Referent(pronoun=cast(Pronoun, who))


def _possessed(cursor: Cursor, owner: Draft) -> Draft | None:
    """Reads what the phrase owns, such as the hat of "Mira's hat", if anything."""
    clitic = cursor.spot(Role.CLITIC)
    if clitic is None or cursor.pause or not (owner.head or owner.unknown):
        return None
    lattice = cursor.lattice
    core = Core(0, clitic.end, ()) if lattice.pauses[clitic.end] else read_core(lattice, clitic.end)
    if not (lattice.pauses[clitic.end] or core.has(Role.HEAD, Role.ONE, Role.ONES)):
        return None
    cursor.accept(clitic)
    # An unknown word before the owner may be about the whole phrase.
    owned = Draft(owner.span, named=True, determiner=Role.POSSESSIVE, unknown=list(owner.unknown))
    owned.relations.append(cursor.relation("of", owner.finished(lattice)))
    add_core(cursor, owned, core)
    owned.cover(clitic.end, cursor.at)
    return owned
