"""Reads the noun phrases of a clause, what is said of them, and the small words between them."""

from whichone.lang.roles import ASIDES, DETERMINERS, Role
from whichone.meaning.tree import Property
from whichone.parsing.clauses.clause import Mood
from whichone.parsing.clauses.command import OTHER_ROLE, Argument, Command
from whichone.parsing.clauses.phrase_list import PhraseList, Slot
from whichone.parsing.clauses.verb_search import verb_of
from whichone.parsing.core import read_core
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.items.landmarks import is_same_kind
from whichone.parsing.lattice import Match
from whichone.parsing.nominal import read_nominal
from whichone.parsing.postmodifiers import Trail
from whichone.parsing.premodifiers import figure
from whichone.parsing.senses import Sense
from whichone.parsing.tokens import keys_of
from whichone.parsing.verbs import CHOOSING, VerbKind

JOINS_NOTHING = 0.5
REMAINDER = 0.5
BARE_RECIPIENT = 1.0
NO_RECIPIENT = 4 * OTHER_ROLE
LEAST_CODE = 100
"""From here on, a bare number that some object has is no count: "give 310 to Lucia"."""


def read_item(phrases: PhraseList) -> bool:
    """Reads one more thing about the last phrase, or about the next if there is none yet."""
    cursor, trail, slot = phrases.cursor, phrases.trail, phrases.next
    if slot.is_due and cursor.starts_phrase(cursor.at) and not cursor.find(Role.RELATION, Role.PHRASE):
        return False
    if trail.draft.pronoun == "that" and (there := cursor.spot(Role.THERE)):
        cursor.accept(there, Role.PRONOUN)  # "this one here"
        return True
    if slot.link in ("comma", "and") and cursor.find(Role.NAME, Role.NUMBER):
        return False
    if _is_set_phrase(phrases):
        return False
    trail.draft.hedging |= slot.hedged
    if trail.draft.head and (opening := _for_a_value(cursor)):
        cursor.accept(opening, Role.FILLER)
        trail.predicative = True
    if not (trail.item() or trail.opens_clause()):
        return False
    if trail.draft.named or not phrases.has_content:
        slot.link = "none"
    slot.is_due &= not phrases.segment.denied
    return True


def _for_a_value(cursor: Cursor) -> Match | None:
    """The "for" before a key with its value: "the order for table 8"."""
    found = cursor.spot(Role.FOR)
    return found if found and cursor.spot(Role.TAG, at=found.end) else None


def _is_set_phrase(phrases: PhraseList) -> bool:
    """Whether a word that could begin an item is something else: "right there", "who left", "still"."""
    cursor = phrases.cursor
    found = cursor.spot(Role.FILLER, Role.TURNING)
    item = cursor.spot(Role.END, Role.RELATIVE, Role.MODIFIER, Role.TAG) if found else None
    if found is None or item is None:
        return False
    return found.end > item.end or (
        found.end == item.end and item.sense.role == Role.MODIFIER and _is_aside(phrases)
    )


def read_link(phrases: PhraseList, command: Command) -> bool:
    """Reads a word that joins two phrases: "and", "or", "is"."""
    cursor, slot = phrases.cursor, phrases.next
    found = cursor.find(Role.AND, Role.BUT, Role.OR, Role.COPULA, Role.EXISTS, Role.WHICH)
    then = cursor.find(Role.THEN) if found is None and phrases.has_object else None
    if then and not cursor.spot(Role.THAN) and cursor.find(*DETERMINERS, at=then.end):
        found = Match(then.end, Sense(Role.AND))  # "put the mug then the plate in the sink"
    if found is None:
        return False
    # "Its" and Dutch "zijn" are also "is".
    may_own = cursor.find(Role.POSSESSIVE) and (slot.is_due or slot.link != "none")
    if may_own and read_core(cursor.lattice, found.end).has(Role.HEAD):
        return False
    role = cursor.accept(found).role
    if role == Role.EXISTS:
        slot.link, slot.sets_scene = "sentence", True
    elif role == Role.COPULA:
        _copula(phrases, command, is_bare=found.sense.length == 1)
    elif role == Role.OR and not cursor.starts_phrase(cursor.at):
        _other_item(phrases)
    elif role != Role.WHICH:
        _join(phrases, role)
    return True


def _join(phrases: PhraseList, role: Role) -> None:
    cursor, slot = phrases.cursor, phrases.next
    cursor.cost += JOINS_NOTHING * bool(cursor.pause or not phrases.has_content or slot.link == "and")
    phrases.trail.predicative |= not phrases.draft.head
    if role == Role.BUT:
        slot.denied = False  # "Not the red one but the blue one" turns to what is wanted.
    elif phrases.has_content:
        slot.link = "and" if role == Role.AND else "or"


def _copula(phrases: PhraseList, command: Command, *, is_bare: bool) -> None:
    """`is_bare` is false for "it is", which has its own subject."""
    cursor, trail, slot = phrases.cursor, phrases.trail, phrases.next
    is_last = cursor.lattice.lexicon.syntax.verb_ends_clause and is_bare
    if trail.relative and is_last and cursor.glosses[-2].role != Role.RELATIVE:
        trail.relative = trail.predicative = False  # "de mok die rood is"
        return
    if slot.link != "none":
        slot.link = "sentence"
    elif not trail.relative:
        slot.link = "is"
    trail.predicative = True
    trail.relative |= not command.kind


def _other_item(phrases: PhraseList) -> None:
    """Reads the end of "the mug on the table or in the box"."""
    cursor, draft = phrases.cursor, phrases.draft
    second = Trail(cursor, Draft())
    second.predicative = True
    if not ((draft.relations or draft.steps or draft.properties) and second.item()):
        cursor.leave_out(cursor.at - 1)
        return
    if draft.relations:
        first = Draft(relations=[draft.relations.pop()])
    elif draft.steps:
        first = Draft(steps=[draft.steps.pop()])
    else:
        first = Draft(properties=[draft.properties.pop()])
    draft.alternatives += [second.finished(first), second.finished(second.draft)]


def read_noun_phrase(phrases: PhraseList, command: Command) -> bool:
    """Reads a noun phrase into the list, or into the command if it is a recipient."""
    cursor, slot = phrases.cursor, phrases.next
    if _is_aside(phrases):
        return False
    is_first, mark = not phrases.has_object, cursor.mark()
    draft = read_nominal(cursor, labels=not (is_first and _has_second_phrase(command)))
    if draft is None:
        return False
    if is_first and _is_recipient(command, draft):
        command.arguments.append(Argument("recipient", draft, "to"))
        return True
    is_object = is_first and (slot.is_due or cursor.lattice.size == 1)
    has_one = any(gloss.role == Role.ONE for gloss in cursor.glosses[mark.glosses :])
    if (draft.party and not is_object) or (draft.is_empty and not (draft.determiner or has_one)):
        return True
    if slot.hedged:
        draft.hedge_all()
    if slot.hedged and draft.determiner in (Role.ALL, Role.EVERYTHING):
        cursor.leave_out(mark.at - 1)  # "Almost all" does not say which.
    draft = _inheriting(phrases, _as_handle(phrases, draft))
    if slot.denied and not phrases.draft.is_empty and _ends_denied_phrase(phrases, draft):
        # "Don't take the red one, the blue one" turns to what is wanted. "All except lamp, bread" goes on.
        slot.denied = bool(phrases.wanted)
    phrases.add(draft)
    return True


def _ends_denied_phrase(phrases: PhraseList, draft: Draft) -> bool:
    """A comma does, and after an exception so does an article: "pak in plaats van de zaag de hamer"."""
    link, glosses = phrases.next.link, phrases.cursor.glosses
    is_excepted = any(each.role == Role.EXCEPTION for each in glosses)
    return link == "comma" or (link == "none" and is_excepted and bool(draft.determiner))


def _has_second_phrase(command: Command) -> bool:
    """Whether another phrase follows with no article between: "give troll sword", "call the dog Rex"."""
    cursor = command.cursor
    has_article = cursor.find(*DETERMINERS) is not None
    if command.kind == VerbKind.GIVE:
        return not has_article and cursor.instead("bare recipient", BARE_RECIPIENT)
    return command.kind == VerbKind.NAME or (command.kind == VerbKind.CALL and has_article)


def _is_aside(phrases: PhraseList) -> bool:
    """Whether the word says nothing here.

    "You" and Dutch "je" do if a verb waits for them or a noun follows.
    """
    cursor = phrases.cursor
    aside = cursor.find(Role.FILLER, Role.HEDGE, Role.SURE, Role.VIEWING, Role.REPHRASE)
    if aside is None or (cursor.lattice.size == 1 and cursor.find(Role.PERSON)):
        return False
    if cursor.lattice.scene_reach[cursor.at] >= aside.end and not cursor.find(Role.LABEL):
        return False
    article = cursor.find(*DETERMINERS, Role.PRONOUN)
    if article is None or aside.end != article.end:
        return article is None or aside.end > article.end
    is_pronoun = article.sense.role == Role.PRONOUN and not phrases.has_content
    return not (is_pronoun or phrases.next.is_due or cursor.starts_phrase(aside.end))


def _is_recipient(command: Command, draft: Draft) -> bool:
    """Whether the object is still to come: "bring Lotte the cereal", "get me a mug"."""
    cursor, kind = command.cursor, command.kind
    has_phrase = cursor.starts_phrase(cursor.at)
    if draft.party:
        return kind in (VerbKind.GIVE, VerbKind.CHOOSE, VerbKind.FIND) and bool(
            has_phrase or cursor.find(Role.FILLER)
        )
    is_fetched = (
        kind == VerbKind.CHOOSE and draft.head and draft.head.term.slot == "name"
    )  # "get Tom the saw"
    if (
        not (kind == VerbKind.GIVE or (is_fetched and cursor.find(Role.DEFINITE, Role.INDEFINITE)))
        or not has_phrase
        or (cursor.find(Role.RELATIVE) and cursor.later(Role.COPULA))
    ):
        return False
    return not cursor.instead("no recipient", NO_RECIPIENT)


def _as_handle(phrases: PhraseList, draft: Draft) -> Draft:
    """Makes a label of a number that counts nothing: "locker 13, no, 30", "lights 2 and 4"."""
    slot, replaced = phrases.next, phrases.next.replaces
    if not draft.count or draft.head or draft.describes or draft.determiner:
        return draft
    last = phrases.draft
    is_numbered = any(map(str.isdigit, phrases.cursor.lattice.lexicon.labels))
    if (
        slot.denied
        and phrases.has_object
        and not is_numbered
        and phrases.cursor.instead("remainder", REMAINDER)
    ):
        return draft  # "all the coins but 5"
    if slot.link in ("and", "comma") and (sibling := _numbered_like(phrases, draft.count)):
        slot.link = "and"
        return Draft(draft.span, head=sibling, named=True)
    is_listed = slot.link in ("and", "comma") and bool(last.labels)
    slot.link = "and" if is_listed else slot.link
    is_appended = slot.link == "comma" and last.head and not last.plural  # "report (2)"
    is_code = draft.count >= LEAST_CODE and phrases.cursor.lattice.lexicon.is_word(str(draft.count))
    if is_code or (
        replaced.labels if replaced else is_listed or is_appended or (slot.denied and phrases.has_object)
    ):
        return Draft(draft.span, labels=[figure(draft.count)], named=True)
    is_stray = (
        replaced.head and not replaced.count if replaced else phrases.has_object and slot.link == "none"
    )
    if is_stray and draft.count > 1:
        phrases.cursor.leave_out(phrases.cursor.at - 1)
    return draft


def _numbered_like(phrases: PhraseList, number: int) -> Property | None:
    """The name that is the last one with another number: "Lamp 3" after "Lamp 2"."""
    head = phrases.draft.head
    *stem, last = keys_of(head.term.word.text + head.term.word.tail) if head else ("",)
    senses = phrases.cursor.lattice.lexicon.senses("".join(stem) + str(number)) if last.isdigit() else []
    return next((Property(each.term, "type") for each in senses if each.role in (Role.NAME, Role.NOUN)), None)


def _inheriting(phrases: PhraseList, draft: Draft) -> Draft:
    """Fills a correction in from what it corrects: in "the blue mug, no, the red one", that is a mug."""
    replaced = phrases.next.replaces
    if replaced is None or draft.determiner in (Role.EVERYTHING, Role.ANYTHING):
        return draft
    if draft.pronoun:  # "Lock the door, no, unlock it" keeps its object.
        return draft if draft.pronoun == "that" or not phrases.next.is_due else replaced
    if draft.other and is_same_kind(draft, replaced):
        draft.other = False
        draft.exceptions.append(replaced.finished(phrases.cursor.lattice))
    if not (draft.determiner or replaced.head):  # "The big red, no, green ball" is still big.
        classes = {each.attribute for each in draft.properties}
        draft.properties += [each for each in replaced.properties[:-1] if each.attribute not in classes]
    if draft.head is None and replaced.head and replaced.head.term.slot == "noun":
        draft.head = replaced.head
    return draft


def read_aside(phrases: PhraseList, command: Command) -> bool:
    """Passes a word that names nothing, and notes whether it hedges or insists."""
    cursor = phrases.cursor
    found = cursor.find(*ASIDES, Role.REPHRASE, Role.YES, Role.REQUEST, Role.PARTICLE)
    verb = cursor.find(Role.VERB)
    if found is None and command.clause.mood != Mood.COMMAND:
        found = cursor.find(Role.MODAL)
    is_talk = command.clause.mood != Mood.COMMAND or command.kind in CHOOSING
    if verb and verb_of(verb).kind in CHOOSING and is_talk and not (found and found.end >= verb.end):
        cursor.accept(verb, Role.FILLER)  # "the one you want is red"
        phrases.next = Slot(denied=phrases.next.denied) if phrases.next.link == "none" else phrases.next
        return True
    if found is None:
        return False
    role = cursor.accept(found).role
    phrases.draft.insisting |= role == Role.SURE
    phrases.next.hedged |= role == Role.HEDGE
    return True
