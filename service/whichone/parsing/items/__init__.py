"""The kinds of item that can follow a noun. A reader that fails may leave the cursor anywhere."""

from whichone.lang.roles import Role
from whichone.parsing.items import comparisons, distances, landmarks, places, relations, values, views

READERS = (
    ((Role.QUANTITY,), comparisons.quantity),
    ((Role.THROUGH,), values.numbered_range),
    ((Role.PHRASE, Role.TAG, Role.PREDICATE, Role.STATE), values.stated_value),
    ((Role.DEGREE, Role.MODIFIER, Role.THAN), comparisons.comparison),
    ((Role.ORIGIN, Role.ORDINAL, Role.TOWARD), distances.counted_from),
    ((Role.ORDINAL, Role.AWAY, Role.END, Role.TOWARD, Role.AT, Role.COPULA), distances.distance),
    ((Role.AT, Role.DEFINITE, Role.ORDINAL, Role.LAST, Role.LINE), places.numbered_line),
    ((Role.VIEW, Role.OWN_VIEW, Role.FACING, Role.FROM), views.view),
    ((Role.RELATION,), places.outside),
    ((Role.AT, Role.END, Role.PLAIN, Role.DEGREE), places.place),
    ((Role.SIDE, Role.HERE, Role.EVERYWHERE), places.side),
    ((Role.THEREON,), relations.thereon),
    ((Role.WITH, Role.WITHOUT, Role.RELATION), values.parts),
    ((Role.NOUN, Role.MODIFIER), values.bare_part),
    ((Role.NOUN, Role.MODIFIER), landmarks.looks),
    ((Role.WITH, Role.WITHOUT), relations.having),
    ((Role.WHERE,), relations.stranded),
    ((Role.OF, Role.ONE_OF), places.placed_group),
    ((Role.OF, Role.AT), relations.group),
    ((Role.ABOUT,), values.subject),
    ((Role.RELATION,), relations.relation),
    ((Role.AT,), relations.nearness),
    (
        (
            Role.MODIFIER,
            Role.TAG,
            Role.PLAIN,
            Role.HEDGE,
            Role.SURE,
            Role.DEGREE,
            Role.NON,
            Role.HAVING,
            Role.LACKING,
        ),
        values.modifiers,
    ),
)
"""In the order in which they are tried, each with the roles that it can begin with."""
