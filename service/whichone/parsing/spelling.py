"""Tokens that are no word as they stand: compounds, words run together, abbreviations and typos."""

from collections.abc import Container, Iterator

from whichone.lang.roles import CONTENT, Role
from whichone.parsing.scene_words import SceneWords
from whichone.parsing.senses import Form
from whichone.parsing.talk import Use, roles_of, use_of
from whichone.parsing.tokens import CLITIC, Token

SHORTEST_PART = 3
LONGEST_MENDED = 40
# In a word this short, one wrong letter usually makes another word.
SHORT_WORD = 3
# A word that is not understood must not vanish by being mended into one that says nothing.
_NEVER_MENDED_TO = frozenset(
    {Role.FILLER, Role.PLAIN, Role.PARTICLE, Role.VERB, Role.YES, Role.HEDGE, Role.SETTING, Role.AMOUNT}
)
# "Turn the lamp on on the left", "de mok die die kleur heeft".
_REPEATED_ON_PURPOSE = frozenset(
    {Role.PARTICLE, Role.RELATIVE, Role.COPULA, Role.NOT, Role.PRONOUN, Role.REPEATED}
)
_LAST_PARTS = frozenset({Role.NOUN, Role.SETTING, Role.PART, Role.LINE, Role.END, Role.SIDE})


def without_stutters(tokens: list[Token], lexicon: SceneWords) -> list[Token]:
    """Drops a word that is said twice or broken off: "the the red mug", "the bl blue mug"."""
    following = [*tokens[1:], None]
    return [
        token
        for token, then in zip(tokens, following, strict=False)
        if not (
            then
            and not then.pause
            and then.key.startswith(token.key)
            and _is_stutter(token.key, then.key, lexicon)
        )
    ]


def _is_stutter(key: str, following: str, lexicon: SceneWords) -> bool:
    """Whether a word is only a false start of the next. A name such as yo-yo keeps both its halves."""
    if key != following:
        # It may happen to spell a unit or a noun that the scene lacks: "the gr green mug", "the ham hammer".
        is_absent = all(
            each.role in (Role.NOUN, Role.UNIT) and not each.familiar for each in lexicon.senses(key)
        )
        is_part = not lexicon.is_word(key) or (
            is_absent and key not in lexicon.own.tokens and _is_familiar(following, lexicon)
        )
        return key.isalpha() and is_part and lexicon.is_word(following)
    is_meant = any(each.role in _REPEATED_ON_PURPOSE for each in lexicon.senses(key))
    return lexicon.is_word(key) and not (is_meant or lexicon.is_word(key * 2) or key in lexicon.own.tokens)


def without_hesitations(tokens: list[Token], lexicon: SceneWords) -> list[Token]:
    """Drops the "uh" of "all but uh the red one". After a noun it may begin a correction, so it stays."""
    kept: list[Token] = []
    was_noise = False
    for token in tokens:
        is_noise = (
            Role.HESITATION in roles_of(token.key, lexicon.grammar.language)
            and bool(kept)
            and lexicon.is_small(kept[-1].key)
            and token.key not in lexicon.own.tokens
        )
        if not is_noise:
            kept.append(token._replace(pause="") if was_noise else token)
        was_noise = is_noise
    return kept


def respelled(
    tokens: list[Token], lexicon: SceneWords, known_words: Container[str]
) -> tuple[list[Token], list[Token]]:
    """The tokens to parse, and those of them that are only a guess at a name."""
    found: list[Token] = []
    guesses = []
    for at, token in enumerate(tokens):
        key = token.key
        genitive = _genitive(key, tokens[at + 1].key, lexicon) if at + 1 < len(tokens) else []
        if (
            not key.isalpha()
            or len(key) > LONGEST_MENDED
            or (not genitive and _is_settled(tokens, at, lexicon))
        ):
            found.append(token)
        elif pieces := genitive or _parts(key, lexicon, first=True):
            found += _cut(token, pieces)
        elif not (lexicon.is_word(key) or key in known_words) and (
            mended := _completed(key, lexicon) or _mended(key, lexicon)
        ):
            # "Peter" is no slip for "pewter".
            is_other_name = token.is_capitalised and not _is_familiar(mended, lexicon)
            found.append(token if is_other_name else token._replace(key=mended))
            guesses += [token] if lexicon.is_name(mended) else []
        else:
            found.append(token)
    return found, guesses


def _cut(token: Token, pieces: list[str]) -> Iterator[Token]:
    start = token.start
    for number, piece in enumerate(pieces):
        end = token.end if number == len(pieces) - 1 else min(start + len(piece), token.end)
        yield Token(piece, start, end, "" if number else token.pause)
        start = end


def derived_keys(key: str, lexicon: SceneWords) -> Iterator[tuple[str, Form]]:
    """The words that this one is a form of, each with the form: "purplish", "mokjes"."""
    syntax = lexicon.syntax
    for ending in syntax.approximate_endings:
        if key.endswith(ending) and len(stem := key.removesuffix(ending)) >= SHORTEST_PART:
            stems = (stem, stem + syntax.dropped_letter, stem[:-1])  # The last undoes a doubled consonant.
            yield from ((each, "hedged") for each in dict.fromkeys(stems))
    if not lexicon.is_word(key):
        singulars = dict.fromkeys((lexicon.grammar.singular(key), key.removesuffix(syntax.loose_plural)))
        yield from ((each, "plural") for each in singulars if each and each != key)
    for root in lexicon.grammar.roots(key):
        yield root, "plural" if lexicon.grammar.singular(key) else "singular"


def _is_settled(tokens: list[Token], at: int, lexicon: SceneWords) -> bool:
    """Whether a token is taken as it stands, and is not cut up or mended.

    A compound that the scene lacks is not.
    """
    key = tokens[at].key
    if senses := lexicon.senses(key):
        lone = key in lexicon.own.senses
        return any(each.familiar or each.role != Role.NOUN for each in senses) or not (
            lexicon.syntax.links or lone
        )
    joined = (tokens[left].key + tokens[left + 1].key for left in (at - 1, at) if 0 <= left < len(tokens) - 1)
    return (
        lexicon.is_word(key)
        or use_of(key, 1, lexicon.grammar.language) != Use.CONTENT
        or any(map(lexicon.is_word, joined))
        or any(lexicon.senses(root) for root, _ in derived_keys(key, lexicon))
    )


def _is_familiar(key: str, lexicon: SceneWords) -> bool:
    keys = (key, *(root for root, form in derived_keys(key, lexicon) if form != "hedged"))
    return any(sense.familiar for each in keys for sense in lexicon.senses(each))


def _genitive(key: str, following: str, lexicon: SceneWords) -> list[str]:
    """Cuts off a possessive ending that lacks its apostrophe. Where that is no rule of the language, a noun
    or a modifier must follow: "Annas mug"."""
    name = key.removesuffix(CLITIC[1:])
    if name == key or name not in lexicon.names or key in lexicon.names:
        return []
    owns = not lexicon.is_small(following) and any(each.role in CONTENT for each in lexicon.senses(following))
    return (
        [name, CLITIC] if lexicon.syntax.bare_genitive or (owns and key not in lexicon.general.senses) else []
    )


def _parts(key: str, lexicon: SceneWords, *, first: bool) -> list[str]:
    """Cuts a compound such as "keukenlampen" into the scene's own words. The longest first part wins."""
    if not first and (
        _is_familiar(key, lexicon) or any(each.role in _LAST_PARTS for each in lexicon.senses(key))
    ):
        return [key]
    for cut in range(len(key) - SHORTEST_PART, SHORTEST_PART - 1, -1):
        senses = lexicon.senses(key[:cut]) if lexicon.is_word(key[:cut]) else []
        if any(
            each.familiar or (each.role in (Role.END, Role.DEFINITE) and not lexicon.is_word(key))
            for each in senses
        ):
            for link in lexicon.syntax.links or ("",):
                rest = key[cut:].removeprefix(link)
                parts = _parts(rest, lexicon, first=False) if len(rest) >= SHORTEST_PART else []
                if parts and (_is_familiar(parts[-1], lexicon) or not lexicon.is_word(key)):
                    return [key[:cut], *parts]
    return _by_last_part(key, lexicon) if first and lexicon.syntax.links and not lexicon.is_word(key) else []


def _by_last_part(key: str, lexicon: SceneWords) -> list[str]:
    """Cuts off a last part that the scene knows: a "loungestoel" is some kind of "stoel"."""
    for cut in range(SHORTEST_PART, len(key) - SHORTEST_PART):
        if _is_familiar(key[cut:], lexicon) and not any(
            each.role == Role.MODIFIER for each in lexicon.senses(key[cut:])
        ):
            stems = (key[:cut].removesuffix(link) for link in lexicon.syntax.links)
            return [next(filter(lexicon.is_word, stems), key[:cut]), key[cut:]]
    return []


def _completed(key: str, lexicon: SceneWords) -> str:
    """The only word of the scene's names that begins with these letters, if any: "sword" for "swo"."""
    longer = lexicon.labels_beginning_with(key) if len(key) >= SHORTEST_PART else []
    return longer[0] if len(longer) == 1 else ""


def _mended(key: str, lexicon: SceneWords) -> str:
    """The only word that is one typo away, or else nothing.

    Words of the scene go before those of the language.
    """
    denied = {key.removeprefix(prefix) for prefix in lexicon.syntax.denying_prefixes}
    near = (edit for edit in lexicon.near(key) if len(edit) >= SHORTEST_PART and edit not in denied)
    senses = {edit: lexicon.senses(edit) for edit in near}
    familiar = {
        sense.word.cue if sense.role != Role.LABEL else edit: edit
        for edit, found in senses.items()
        for sense in [each for each in found if each.familiar][-1:]
        if sense.word.modifier_class != "size" or sense.word.concept
    }
    small = [
        edit
        for edit, found in senses.items()
        if any(each.role not in CONTENT | _NEVER_MENDED_TO for each in found)
        and (len(key) > SHORT_WORD + 1 or sorted(edit) == sorted(key))
    ]
    modifiers = [
        edit
        for edit, found in senses.items()
        if any(each.role == Role.MODIFIER and each.word.concept and not each.form for each in found)
        and (len(key) > SHORT_WORD + 1 or set(edit) == set(key))
    ]
    best = list(familiar.values()) or small or modifiers
    return best[0] if len(best) == 1 else ""
