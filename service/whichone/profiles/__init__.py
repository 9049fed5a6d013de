"""Named sets of parameters: those that come with the package, and the user's own."""

from whichone.profiles.blocks import block, overridden
from whichone.profiles.catalogue import all_profiles, find_profile
from whichone.profiles.files import read_profile, write_profile

__all__ = ["all_profiles", "block", "find_profile", "overridden", "read_profile", "write_profile"]
