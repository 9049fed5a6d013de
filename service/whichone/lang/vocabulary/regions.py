"""The names of countries and languages, from the Unicode CLDR by way of Babel, and those of some cities."""

from collections.abc import Mapping
from functools import cache

from whichone.contract.spelling import fold
from whichone.meaning.tables import read_table, split_cell


def region_named(value: str, source: str, language: str, *, by_code: bool) -> str:
    """A country's or a city's name in `language`, with its article. Empty if `value` names none.

    With `by_code`, an ISO code such as "NL" or "NLD" names one too."""
    region = _listed(source).get(fold(value)) or _countries(source).get(fold(value), "")
    region = region or (_codes().get(value.upper(), "") if by_code else "")
    return region and (_everyday(language).get(region) or _territories(language).get(region, ""))


def language_named(value: str, source: str, language: str) -> str:
    """A language's name in `language`, from its name in `source` or its code. Empty if it is neither."""
    names = _languages(language)
    code = _language_codes(source).get(fold(value)) or value.replace("_", "-").partition("-")[0]
    return names.get(code) or names.get(_language_aliases().get(code, ""), "")


@cache
def _listed(language: str) -> dict[str, str]:
    """By each folded name, the cities, and the countries that people call otherwise than the CLDR does."""
    rows = read_table("en/regions") + read_table(f"{language}/regions")
    return {fold(name): region for region, names in rows for name in split_cell(names)}


@cache
def _everyday(language: str) -> dict[str, str]:
    return {region: split_cell(names)[0] for region, names in read_table(f"{language}/regions")}


@cache
def _territories(language: str) -> Mapping[str, str]:
    from babel import Locale  # Few scenes need it, and it slows a cold start.

    return {
        code: name for code, name in Locale(language).territories.items() if code.isalpha() and code != "ZZ"
    }


@cache
def _languages(language: str) -> Mapping[str, str]:
    from babel import Locale

    return dict(Locale(language).languages)


@cache
def _countries(language: str) -> dict[str, str]:
    return {fold(name): code for each in ("en", language) for code, name in _territories(each).items()}


@cache
def _language_codes(language: str) -> dict[str, str]:
    return {fold(name): code for each in ("en", language) for code, name in _languages(each).items()}


@cache
def _language_aliases() -> Mapping[str, str]:
    """The two-letter code for each of three letters."""
    from babel.core import get_global

    return get_global("language_aliases")


@cache
def _codes() -> dict[str, str]:
    """The two-letter code for each of two or three letters."""
    from babel.core import get_global

    aliases = {alias: codes[0] for alias, codes in get_global("territory_aliases").items() if len(codes) == 1}
    return {alias: code for alias, code in aliases.items() if alias.isalpha()} | {
        code: code for code in _territories("en")
    }
