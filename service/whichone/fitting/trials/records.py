"""What every format gives: a trial's fields, not yet checked, and where they stood."""

import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

from whichone.contract.errors import WhichOneError, shown

# What was passed over is a warning here; Python prints it unless the program sets up logging itself.
log = logging.getLogger("whichone.trials")


class RawTrial(NamedTuple):
    source: str
    fields: dict[str, Any]


def listed(names: Sequence[str], most: int = 8) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(shown, names[:most])) + more


def fault(source: str, detail: str) -> WhichOneError:
    return WhichOneError("invalid_trials", f"{source}: {detail}")
