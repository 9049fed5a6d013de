"""The rules of English that depend on more than one run of words."""

from whichone.lang.roles import Role
from whichone.lang.rules import END, Rule, Syntax, phrase

_PHRASE = phrase(without="and|or|but|then|to")
_CLAUSE_END = rf"(?:{END}|(?=(?:and|but|then|please) ))"
_MOVE = "(?:move|slide|drag|push|pull|nudge|shove|shift|lift|raise|lower)"
_MOVED = phrase(without="and|then|to|of|by|with|is|over|under|than")
_LENGTH = "(?:[mc]?m|(?:milli|centi)?met(?:re|er)s?|inch(?:es)?|foot|feet)"
_WAY = "(?:left|right|up|down|forwards?|back|backwards?|to the (?:left|right|front|back))"

RULES = (
    Rule(
        "ordinal in digits",
        r"(?P<rank>[1-9][0-9]{0,4})(?:st|nd|rd|th) ",
        {"rank": (Role.ORDINAL, "")},
        example="the 2nd mug",
        counter_example="seat 2d",
    ),
    Rule(
        "like as a filler",
        r"(?:the|a|an|my|that|um|uh) (?:, )?(?P<filler>like) ",
        {"filler": (Role.HESITATION, "")},
        example="get the like red mug",
        counter_example="something like the red mug",
    ),
    Rule(
        "half as a share, alone or before an owner",
        rf"(?<!to )(?<!at )(?<!by )(?P<share>half) (?:{END}|(?=(?:my|your|his|her|our|their) ))",
        {"share": (Role.INDEFINITE, "half")},
        example="sell half my arrows",
        counter_example="stop the half hour timer",
    ),
    Rule(
        "well between commas, which takes a phrase back",
        r"\w+ , (?P<marker>well) , (?=the )",
        {"marker": (Role.REPHRASE, "")},
        example="close the window, well, the door",
        counter_example="well, the door",
    ),
    Rule(
        "let it be",
        rf"(?P<verb>let|leave) {_PHRASE}(?P<ending>be|alone) {_CLAUSE_END}",
        {"verb": (Role.VERB, "avoid"), "ending": (Role.FILLER, "")},
        example="let the red mug be",
        counter_example="let the lamp be red",
    ),
    Rule(
        "count it out",
        rf"(?P<verb>count|rule) {_PHRASE}(?P<ending>out) {_CLAUSE_END}",
        {"verb": (Role.VERB, "avoid"), "ending": (Role.FILLER, "")},
        example="count the red mug out",
        counter_example="count the mugs and take the red one out",
    ),
    Rule(
        "how far to move it, which is not its size",
        rf"{_MOVE} {_MOVED}(?<!left )(?<!right )(?P<number>[0-9]\S*) (?P<unit>{_LENGTH}) "
        rf"(?:{_WAY} )?{_CLAUSE_END}",
        {"number": (Role.AMOUNT, ""), "unit": (Role.AMOUNT, "")},
        example="move the block 10 cm to the left",
        counter_example="lift the plank of 2 metres",
    ),
)

SYNTAX = Syntax(
    rules=RULES,
    approximate_endings=("ish",),
    dropped_letter="e",
    loose_plural="s",
    manner_endings=("ing", "ed", "ly"),
    denying_prefixes=("a", "un", "in", "im", "il", "ir", "non", "dis"),
    inflected_verb=r".*[aeiouy].*(?:ing|[^e]ed|[^su]s)",
)
