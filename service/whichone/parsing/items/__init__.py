"""The kinds of item that can follow a noun. A reader that fails may leave the cursor anywhere."""

from whichone.parsing.items import comparisons, distances, places, relations, values, views

READERS = (
    (("phrase", "tag", "predicate", "state"), values.stated_value),
    (("with", "of", "at", "for", "key", "number"), values.number_with_key),
    (("bound", "degree", "modifier", "than"), comparisons.comparison),
    (("relation",), comparisons.range_of_numbers),
    (("origin", "ordinal", "toward"), distances.counted_from),
    (("ordinal", "away", "end", "toward", "at", "copula"), distances.distance),
    (("at", "definite", "ordinal", "last", "line"), places.numbered_line),
    (("view", "own view", "facing", "from"), views.view),
    (("at", "end", "plain", "degree"), places.place),
    (("side", "here", "everywhere"), places.side),
    (("thereon",), relations.thereon),
    (("with", "without", "relation"), values.parts),
    (("noun", "modifier"), values.bare_part),
    (("with", "without"), relations.having),
    (("where",), relations.stranded),
    (("of", "at"), relations.group),
    (("relation",), relations.relation),
    (("at",), relations.nearness),
    (("modifier", "tag", "plain", "hedge", "sure", "degree", "non", "having", "lacking"), values.modifiers),
)
"""In the order in which they are tried, each with the roles that it can begin with."""
