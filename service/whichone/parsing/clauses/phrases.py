"""The noun phrases of a text, what is said of them, and the small words between them."""

from typing import cast

from whichone.lang.roles import ARTICLES, ASIDES, DETERMINERS, Role
from whichone.parsing.clauses.command import OTHER_ROLE
from whichone.parsing.clauses.discourse import Discourse
from whichone.parsing.clauses.segments import Link
from whichone.parsing.core import read_core
from whichone.parsing.draft import Draft
from whichone.parsing.items.landmarks import is_same_kind
from whichone.parsing.nominal import read_nominal
from whichone.parsing.postmodifiers import Trail
from whichone.parsing.premodifiers import figure

JOINS_NOTHING = 0.5
BARE_RECIPIENT = 1.0
NO_RECIPIENT = 4 * OTHER_ROLE


def infinitive(discourse: Discourse) -> bool:
    """The "to" of "you are to pick up"."""
    cursor = discourse.cursor
    found = cursor.find(Role.TO)
    verb = (
        cursor.spot(Role.VERB, at=found.end) if found and not cursor.lattice.scene_reach[found.end] else None
    )
    if not (found and verb and cursor.find(*ARTICLES, Role.PARTICLE, at=verb.end)):
        return False
    cursor.accept(found, Role.FILLER)
    return True


def description(discourse: Discourse) -> bool:
    """One more thing about the last phrase, or about the next if there is none yet."""
    cursor, trail = discourse.cursor, discourse.trail
    if discourse.is_due and cursor.starts_phrase(cursor.at) and not cursor.find(Role.RELATION, Role.PHRASE):
        return False
    if discourse.link in ("comma", "and") and cursor.find(Role.NAME):
        return False
    if discourse.link == "sentence" and cursor.find(Role.VIEW, Role.FACING):
        trail.relative = False
    trail.draft.hedging |= discourse.hedging
    if not (trail.item() or trail.opens_clause()):
        return False
    if trail.draft.named or not discourse.has_object:
        discourse.link = "none"
    discourse.is_due &= not discourse.segment.denied
    return True


def link(discourse: Discourse) -> bool:
    cursor = discourse.cursor
    found = cursor.find(Role.AND, Role.BUT, Role.OR, Role.COPULA, Role.EXISTS, Role.WHICH)
    if found is None:
        return False
    # "Its" and Dutch "zijn" are also "is".
    may_own = cursor.find(Role.POSSESSIVE) and (discourse.is_due or discourse.link != "none")
    if may_own and read_core(cursor.lattice, found.end).has(Role.HEAD):
        return False
    role = cursor.accept(found).role
    if role == Role.EXISTS:
        discourse.link, discourse.sets_scene, discourse.is_statement = "sentence", True, True
    elif role == Role.COPULA:
        _copula(discourse, is_bare=found.sense.length == 1)
    elif role == Role.OR and not cursor.starts_phrase(cursor.at):
        _other_item(discourse)
    elif role != Role.WHICH:
        cursor.cost += JOINS_NOTHING * bool(
            cursor.pause or not discourse.has_content or discourse.link == "and"
        )
        discourse.link = cast(Link, role) if discourse.has_content and role != Role.BUT else discourse.link
        discourse.trail.predicative |= not discourse.draft.head
        # "Not the red one but the blue one" turns to what is wanted.
        discourse.denying &= role != Role.BUT
    return True


def _copula(discourse: Discourse, *, is_bare: bool) -> None:
    """`is_bare` is false for "it is", which has its own subject."""
    cursor, trail = discourse.cursor, discourse.trail
    if (
        trail.relative
        and is_bare
        and cursor.lattice.lexicon.syntax.verb_ends_clause
        and cursor.glosses[-2].role != Role.RELATIVE
    ):
        trail.relative = trail.predicative = False  # "de mok die rood is"
        return
    if discourse.link != "none":
        discourse.link = "sentence"
    elif not trail.relative:
        discourse.link = "is"
        discourse.segment.is_subject |= is_bare
        discourse.is_statement |= discourse.has_object
    trail.predicative = True
    trail.relative |= not discourse.command.kind


def _other_item(discourse: Discourse) -> None:
    """The end of "the mug on the table or in the box"."""
    cursor, draft = discourse.cursor, discourse.draft
    second = Trail(cursor, Draft())
    second.predicative = True
    if not ((draft.relations or draft.steps or draft.properties) and second.item()):
        cursor.leave_out(cursor.at - 1)
        return
    if draft.relations:
        first = Draft(relations=[draft.relations.pop()])
    else:
        first = (
            Draft(steps=[draft.steps.pop()]) if draft.steps else Draft(properties=[draft.properties.pop()])
        )
    draft.alternatives += [second.finished(first), second.finished(second.draft)]


def noun_phrase(discourse: Discourse) -> bool:
    cursor, command = discourse.cursor, discourse.command
    if _is_aside(discourse):
        return False
    is_first = not discourse.has_object
    # "Give troll sword" and "call dog Rex" have two phrases and no article between them.
    is_short = command.kind == "name" or (
        command.kind == "give"
        and is_first
        and not cursor.find(*DETERMINERS)
        and cursor.instead("bare recipient", BARE_RECIPIENT)
    )
    mark = cursor.mark()
    draft = read_nominal(cursor, labels=not (is_short and is_first))
    if draft is None:
        return False
    if is_first and _is_recipient(discourse, draft):
        command.roles.append(("recipient", draft))
        return True
    is_no_object = draft.party and not (
        is_first and (discourse.is_due or cursor.lattice.size == 1)
    )  # "you want the left one"
    has_one = any(gloss.role == Role.ONE for gloss in cursor.glosses[mark.glosses :])
    if is_no_object or (draft.is_empty and not (draft.determiner or has_one)):
        return True
    if discourse.hedging:
        draft.hedge_all()
    if discourse.hedging and draft.determiner in (Role.ALL, Role.EVERYTHING):
        cursor.leave_out(mark.at - 1)  # "Almost all" does not say which.
    draft = _as_handle(discourse, draft)
    _inherit(discourse, draft)
    if discourse.denying and discourse.link == "comma" and not discourse.draft.is_empty:
        # "Don't take the red one, the blue one" turns to what is wanted. "All except lamp, bread" goes on.
        discourse.denying = any(each.draft.named and not each.denied for each in discourse.segments)
    discourse.begin(draft)
    return True


def _is_aside(discourse: Discourse) -> bool:
    """ "You" and Dutch "je" are fillers, unless a verb waits for them or a noun follows."""
    cursor = discourse.cursor
    aside, article = (
        cursor.find(Role.FILLER, Role.HEDGE, Role.SURE, Role.VIEWING, Role.REPHRASE),
        cursor.find(*DETERMINERS, Role.PRONOUN),
    )
    if (
        aside is None
        or (cursor.lattice.size == 1 and cursor.find(Role.PERSON))
        or (cursor.lattice.scene_reach[cursor.at] >= aside.end and not cursor.find(Role.LABEL))
    ):
        return False
    if article is None or aside.end != article.end:
        return article is None or aside.end > article.end
    is_pronoun = article.sense.role == Role.PRONOUN and not discourse.has_content
    return not (is_pronoun or discourse.is_due or cursor.starts_phrase(aside.end))


def _is_recipient(discourse: Discourse, draft: Draft) -> bool:
    """Whether the object is still to come: "bring Lotte the cereal", "get me a mug"."""
    cursor, kind = discourse.cursor, discourse.command.kind
    if draft.party:
        return kind in ("give", "choose") and (
            cursor.starts_phrase(cursor.at) or cursor.find(Role.FILLER) is not None
        )
    if (
        kind != "give"
        or not cursor.starts_phrase(cursor.at)
        or (cursor.find(Role.RELATIVE) and cursor.later(Role.COPULA))
    ):
        return False
    return not cursor.instead("no recipient", NO_RECIPIENT)


def _as_handle(discourse: Discourse, draft: Draft) -> Draft:
    """The number counts nothing in "all lockers except 13" and "locker 13, no, 30"."""
    replaced = discourse.replaced
    is_expected = replaced.labels if replaced else discourse.denying and discourse.has_object
    if not draft.count or draft.head or draft.describes or draft.determiner:
        return draft
    if not is_expected:
        is_stray = (
            replaced.head and not replaced.count
            if replaced
            else discourse.has_object and discourse.link == "none"
        )
        if is_stray and draft.count > 1:
            discourse.cursor.leave_out(discourse.cursor.at - 1)
        return draft
    return Draft(draft.span, labels=[figure(draft.count)], named=True)


def _inherit(discourse: Discourse, draft: Draft) -> None:
    """In "the blue mug, no, the red one", the red one is a mug."""
    replaced, discourse.replaced = discourse.replaced, None
    if replaced is None or draft.pronoun or draft.determiner in (Role.EVERYTHING, Role.ANYTHING):
        return
    if draft.other and is_same_kind(draft, replaced):
        draft.other = False
        draft.exceptions.append(replaced.finished(discourse.cursor.lattice))
    if not (draft.determiner or replaced.head):  # "The big red, no, green ball" is still big.
        classes = {each.attribute for each in draft.properties}
        draft.properties += [each for each in replaced.properties[:-1] if each.attribute not in classes]
    if draft.head is None and replaced.head and replaced.head.term.slot == "noun":
        draft.head = replaced.head


def aside(discourse: Discourse) -> bool:
    cursor = discourse.cursor
    sense = cursor.take(*ASIDES, Role.REPHRASE, Role.YES, Role.PARTICLE)
    if sense is None:
        return False
    discourse.draft.insisting |= sense.role == Role.SURE
    discourse.hedging |= sense.role == Role.HEDGE
    if sense.role == Role.HEDGE and cursor.done:
        discourse.draft.hedge_all()
    return True
