"""The rules of Dutch that depend on more than one run of words."""

from whichone.lang.roles import Role
from whichone.lang.rules import END, Rule, Syntax, phrase

_PHRASE = phrase(without="en|of|maar|dan|doe|zet|maak|schakel")
_OBJECT = phrase(without="en|dan|zien|vallen")
_LIST = rf"(?:{phrase(without='op|maar')}, ){{0,4}}?{phrase(without='op|maar')}"
_CLAUSE_END = rf"(?:{END}|(?=(?:en|maar|dan|alsjeblieft|hoor|pak|geef|neem) ))"
_RANK = r"\S+ na (?:de |het )?\S*st"  # "op twee na grootste"
_POSTURE = "(?:staat|staan|ligt|liggen|hangt|hangen|zit|zitten)"
_MOVE = "(?:verplaats|verschuif|schuif|verzet|duw|trek|til|beweeg)"
_MOVED = phrase(without="en|dan|naar|van|met|is")
_LENGTH = "(?:[mc]?m|(?:milli|centi)?meter)"
_WAY = "(?:naar (?:links|rechts|voren|achteren|boven|beneden)|omhoog|omlaag|vooruit|achteruit|op)"
_RULED_OUT = {"verb": (Role.VERB, "avoid"), "ending": (Role.FILLER, "")}

RULES = (
    Rule(
        "ordinal in digits",
        r"(?P<rank>[1-9][0-9]{0,4})(?:e|de|ste) ",
        {"rank": (Role.ORDINAL, "")},
        example="de 2e mok",
        counter_example="stoel 2d",
    ),
    Rule(
        "op ... na, after what it is an exception to",
        rf"(?<!^)(?P<opening>op) (?!{_RANK}){_LIST}(?P<ending>na) ",
        {"opening": (Role.EXCEPT, ""), "ending": (Role.FILLER, "")},
        example="alle mokken op de rode na",
        counter_example="de mok op de tafel. Na het eten",
    ),
    Rule(
        "op ... na, before what it is an exception to",
        rf"^(?P<opening>op) (?!{_RANK}){_LIST}(?P<ending>na) ",
        {"opening": (Role.EXCEPT, ""), "ending": (Role.BUT, "")},
        example="op de rode na alle mokken",
        counter_example="op twee na grootste mok",
    ),
    Rule(
        "laat ... staan",
        rf"(?P<verb>laat) {_OBJECT}(?:en (?:de|het) {_OBJECT})?"
        rf"(?P<ending>staan|liggen|zitten|hangen|rust|weg|achterwege|maar|aan|uit|branden) {_CLAUSE_END}",
        _RULED_OUT,
        example="laat de mok en de vork staan",
        counter_example="laat de mok aan Thijs zien",
    ),
    Rule(
        "sla ... over",
        rf"(?P<verb>sla) {_PHRASE}(?P<ending>over) {_CLAUSE_END}",
        {"verb": (Role.VERB, "skip"), "ending": (Role.PARTICLE, "")},
        example="sla de mok over",
        counter_example="sla de goblin en spring over de muur",
    ),
    Rule(
        "sluit ... uit",
        rf"(?P<verb>sluit) {_PHRASE}(?P<ending>uit) {_CLAUSE_END}",
        _RULED_OUT,
        example="sluit de rode mok uit",
        counter_example="sluit de deur en doe de lamp uit",
    ),
    Rule(
        "blijf van ... af",
        rf"(?P<verb>blijf) {_PHRASE}(?P<ending>af|weg|vandaan) {_CLAUSE_END}",
        _RULED_OUT,
        example="blijf van het mes af",
        counter_example="blijf bij de deur en gooi het mes weg",
    ),
    Rule(
        "niet after what it denies, in speech without commas",
        rf"(?!(?:die|dat|is|en|maar) )\w+ (?P<denial>niet) (?=maar |ik |{_PHRASE}wel )",
        {"denial": (Role.EXCLUDED, "")},
        example="de zaag niet de hamer wel",
        counter_example="de mok die niet rood maar wel groot is",
    ),
    Rule(
        "zowel ... als",
        rf"(?P<opening>zowel) {_PHRASE}(?P<joiner>als) ",
        {"opening": (Role.FILLER, ""), "joiner": (Role.AND, "")},
        example="zowel het mes als de vork",
        counter_example="zowel het mes. Als Tom komt",
    ),
    Rule(
        "als in a comparison, which opens no condition",
        r"(?:(?:zo|even|dezelfde|hetzelfde|zo'n) (?:\w+ ){1,2}|\w{3,}er (?:is |zijn )?)(?P<than>als) "
        rf"(?=(?:de|het|die|dat|een) (?:\w+ ){{0,2}}{END})",
        {"than": (Role.THAN, "")},
        example="de koffer die lichter is als de blauwe",
        counter_example="zet de radio zachter als de baby weer slaapt",
    ),
    Rule(
        "naar ... kijkt",
        rf"(?P<view>naar) (?!(?:links|rechts|voren|achteren|mij|me) ){_PHRASE}kijkt ",
        {"view": (Role.VIEW, "facing")},
        example="als je bij de deur staat en naar het bed kijkt",
        counter_example="de man die naar links kijkt",
    ),
    Rule(
        "the second half of a preposition, which switches nothing on",
        rf"(?:tegen {_PHRASE}(?=aan)|tussen {_LIST}(?=in)|om {_PHRASE}(?=heen))"
        rf"(?P<ending>aan|in|heen) {_POSTURE} ",
        {"ending": (Role.FILLER, "")},
        example="het kussen dat tegen de tafel aan ligt",
        counter_example="de lamp tegen de muur, die aan staat",
    ),
    Rule(
        "how far to move it, which is not its size",
        rf"{_MOVE} {_MOVED}(?P<number>[0-9]\S*) (?P<unit>{_LENGTH}) (?:{_WAY} )?{_CLAUSE_END}",
        {"number": (Role.AMOUNT, ""), "unit": (Role.AMOUNT, "")},
        example="schuif het blok 10 cm naar links",
        counter_example="til de plank van 2 meter op",
    ),
)

SYNTAX = Syntax(
    rules=RULES,
    approximate_endings=("achtige", "achtig", "ige", "ig"),
    dropped_letter="e",
    loose_plural="s",
    manner_endings=("end",),
    denying_prefixes=("on", "a", "in", "non", "niet"),
    inflected_verb=r".{3,}(?:[dt]e|[dt]en)|.{2,}[^aeiouhst]t|.*ge.{2,}[dt]",
    links=("", "s", "en", "e"),
    infinitive_ending="en",
    bare_genitive="s",
    verb_ends_clause=True,
)
