"""What every format gives: a trial's fields, not yet checked, and where they stood."""

import logging
from typing import Any, NamedTuple

from whichone.contract.errors import WhichOneError

# What was passed over is a warning here; Python prints it unless the program sets up logging itself.
log = logging.getLogger("whichone.trials")


class Record(NamedTuple):
    source: str
    fields: dict[str, Any]


def fault(source: str, detail: str) -> WhichOneError:
    return WhichOneError("invalid_trials", f"{source}: {detail}")
