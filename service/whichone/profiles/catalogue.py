"""Finds profiles by name, among those that are shipped and those in the user's folder."""

import os
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.profile import Profile
from whichone.profiles.files import read_profile

SHIPPED = Path(__file__).parent / "data"


def find_profile(profile: str | Profile | None, language: str) -> Profile:
    if profile is None:
        return default_profile(language)
    if not isinstance(profile, str):
        return profile
    profiles = all_profiles()
    if profile not in profiles:
        detail = f"Unknown profile {shown(profile)}. {choices_for(profile, profiles)}"
        raise WhichOneError("unknown_profile", detail, pointer="/profile")
    return profiles[profile]


def all_profiles() -> Mapping[str, Profile]:
    """The shipped profiles and those in the folder WHICHONE_PROFILES, which win where names are equal."""
    return _with_folder(os.environ.get("WHICHONE_PROFILES"))


@cache
def default_profile(language: str) -> Profile:
    """A language's default. It is kept, since looking up the variable takes a twentieth of a small call."""
    return default_among(all_profiles(), language)


def default_among(profiles: Mapping[str, Profile], language: str) -> Profile:
    return profiles.get(f"default-{language}") or profiles["default-en"]


@cache
def shipped_profiles() -> Mapping[str, Profile]:
    return _read_folder(SHIPPED)


@lru_cache(maxsize=1)
def _with_folder(folder: str | None) -> Mapping[str, Profile]:
    return {**shipped_profiles(), **(_read_folder(Path(folder)) if folder else {})}


def _read_folder(folder: Path) -> dict[str, Profile]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        detail = f"Cannot read the folder {folder} (WHICHONE_PROFILES): {error.strerror}"
        raise WhichOneError("invalid_profile", detail) from None
    profiles: dict[str, Profile] = {}
    sources: dict[str, Path] = {}
    for path in paths:
        if path.suffix.lower() != ".json" or path.name.startswith("."):
            continue
        profile = read_profile(path)
        if (first := sources.setdefault(profile.name, path)) != path:
            detail = f"The profiles {first} and {path} are both named {shown(profile.name)}; rename one."
            raise WhichOneError("invalid_profile", detail)
        profiles[profile.name] = profile
    return profiles
