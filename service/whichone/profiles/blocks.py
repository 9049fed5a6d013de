"""A model's effective parameters: the default profile's, under the chosen profile's, under a request's."""

from typing import Any, TypeVar

from whichone.contract.base import Model
from whichone.contract.parameters import GREATEST_PREFERENCE, LEAST_PREFERENCE, PreferenceParameters
from whichone.contract.profile import BLOCKS, Profile
from whichone.profiles.catalogue import default_among, shipped_profiles

M = TypeVar("M", bound=Model)


def block(profile: Profile, model: str, language: str) -> Model:
    default = getattr(default_among(shipped_profiles(), language).models, model) or BLOCKS[model]()
    own = getattr(profile.models, model)
    return default if own is None or own is default else overridden(default, own)


def overridden(base: M, given: M) -> M:
    """`base` with the keys that were set in `given`."""
    changes = {key: getattr(given, key) for key in given.model_fields_set}
    if "eagerness" in changes:
        changes.setdefault("eagerness_with_type", changes["eagerness"])
    if isinstance(base, PreferenceParameters) and "preferences" in changes:
        named = changes.pop("preferences")
        changes = _with_preferences(base, named) | changes
    return base.model_copy(update=changes)


def _with_preferences(base: PreferenceParameters, named: dict[str, float]) -> dict[str, Any]:
    """The preferences with some replaced. The others keep their weight relative to the total of those."""
    before = sum(base.preferences.get(name, base.default_preference) for name in named)
    scale = sum(named.values()) / before if named else 1

    def rescaled(weight: float) -> float:
        return min(max(weight * scale, LEAST_PREFERENCE), GREATEST_PREFERENCE)

    return {
        "preferences": {name: rescaled(weight) for name, weight in base.preferences.items()} | named,
        "default_preference": rescaled(base.default_preference),
    }
