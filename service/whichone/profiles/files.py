"""Reads and writes the file of a profile."""

import os
from pathlib import Path

from whichone.contract.errors import WhichOneError
from whichone.contract.profile import Profile
from whichone.contract.validation import parse_json, validate


def read_profile(path: Path) -> Profile:
    """Reads and validates a profile. One that gives no name is called after its file."""
    try:
        profile = validate(Profile, parse_json(path.read_bytes(), "It"))
    except (OSError, WhichOneError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise WhichOneError("invalid_profile", f"Cannot read the profile {path}: {cause}") from None
    if "name" not in profile.model_fields_set:
        profile.name = path.stem
    return profile


def write_profile(profile: Profile, path: Path) -> None:
    """Writes a profile so that a reader sees the old file or the new one, never a part."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(profile.model_dump_json(indent=2) + "\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise WhichOneError("cannot_write", f"Cannot write the profile {path}: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)
