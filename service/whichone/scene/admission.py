"""Which of a scene's values are worth the work of reading them."""

from collections import Counter

from whichone.contract import limits, work
from whichone.contract.spelling import attribute_name
from whichone.scene.inventory import Inventory
from whichone.scene.scope import Scope

# The work that may go into attributes which `only` and `never` leave to the listener.
UNSPOKEN_ALLOWANCE = limits.WORK / 5


def admit_values(inventory: Inventory, scope: Scope, nouns: frozenset[str]) -> list[str]:
    """Charges the work of reading the values, and returns the keys that it dropped.

    A value that is too long to say counts as unknown. Keys that may not be said are dropped where they cost
    too much to read.
    """
    holders = inventory.holders
    lengths = [len(str(value)) for _, value in holders]
    if lengths and max(lengths) > limits.VALUE_LENGTH:
        for key, value in [item for item in holders if len(str(item[1])) > limits.VALUE_LENGTH]:
            inventory.add_unknown(key, holders.pop((key, value)))
        return admit_values(inventory, scope, nouns)
    if unread := _too_dear(inventory, scope, nouns) if scope.only or scope.never else set():
        for item in [item for item in holders if item[0] in unread]:
            del holders[item]
        lengths = [len(str(value)) for _, value in holders]
    work.charge(work.interpreting(len(lengths), sum(lengths)))
    return sorted(unread)


def _too_dear(inventory: Inventory, scope: Scope, nouns: frozenset[str]) -> set[str]:
    """The unsayable keys that do not fit in the allowance, when the cheapest are read first."""
    costs: Counter[str] = Counter()
    for key, value in inventory.holders:
        costs[key] += round(work.interpreting(1, len(str(value))))
    spent, dear = 0, set()
    for key, cost in reversed(costs.most_common()):
        if not (scope.allows(name := attribute_name(key)) or name in nouns):
            spent += cost
            if spent > UNSPOKEN_ALLOWANCE:
                dear.add(key)
    return dear
