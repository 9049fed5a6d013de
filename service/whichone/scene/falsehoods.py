"""What a false or absent boolean says: a door that is not open is closed."""

from collections.abc import Mapping

from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.masks import mask_of
from whichone.meaning.words import Term
from whichone.scene.cue_index import CueIndex
from whichone.scene.inventory import Inventory, Plain


def index_falsehoods(
    inventory: Inventory,
    terms: Mapping[tuple[str, Plain], Term],
    cue_index: CueIndex,
    interpreter: Interpreter,
) -> None:
    """Tells the cue index what false and absent booleans say.

    An object that is not open, by its own value or for want of the key, is closed.
    """
    flags = {attribute_name(key): term for (key, _), term in terms.items() if term.truth is not None}
    if not flags:
        return
    denied, unclear = dict.fromkeys(flags, 0), dict.fromkeys(flags, 0)
    for (key, value), term in terms.items():
        if not term.truth and (name := attribute_name(key)) in flags:
            (unclear if term.truth is None else denied)[name] |= mask_of(
                inventory.holders.get((key, value), ())
            )
    for key, column in inventory.numbers.items():
        if (name := attribute_name(key)) in flags:
            unclear[name] |= mask_of(column)
    opposites = {name: opposite for name, term in flags.items() if (opposite := interpreter.opposite(term))}
    by_denial: dict[str, int] = {}
    for name, opposite in opposites.items():
        by_denial[opposite.said[0]] = by_denial.get(opposite.said[0], 0) | denied[name]
    for name, term in flags.items():
        cue, contrary = term.said[0], opposites.get(name)
        cue_index.deny(term.said, denied[name])
        # `closed: false` says that it is open, whatever the want of a key `open` suggests.
        true = cue_index.stated(cue) | by_denial.get(cue, 0)
        # Beside `open: true`, a door with `open: "halfway"` is neither open nor closed for sure.
        doubted = unclear[name] & ~true & ~(cue_index.stated(contrary.said[0]) if contrary else 0)
        cue_index.doubt(term.said, doubted)
        if contrary:
            cue_index.doubt(contrary.said, doubted)
            unknown = doubted | cue_index.unknown_of(cue) & ~denied[name]
            cue_index.imply(contrary.heard, name, ~unknown & ~true)
