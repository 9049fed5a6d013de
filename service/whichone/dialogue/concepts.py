"""The lists of concepts in meaning/data/handling.tsv."""

from typing import Literal

from whichone.meaning.tables import rows_by_name, split_cell


def concepts_that_are(name: Literal["fixed", "receptacle", "of beings", "location"]) -> tuple[str, ...]:
    return split_cell(rows_by_name("handling")[name][0])
