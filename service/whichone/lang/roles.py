"""What a word can do in a sentence. The syntax tables of each language give these roles to its words."""

from enum import StrEnum


class Role(StrEnum):
    """A value is the role's name in the tables. The comments give English examples."""

    # Content words, from the vocabulary and the scene. Their senses have a `term`.
    NOUN = "noun"
    NAME = "name"
    LABEL = "label"  # one word of a name
    MODIFIER = "modifier"
    PREDICATE = "predicate"  # a modifier's form after the noun: "asleep"
    PHRASE = "phrase"  # a value with its preposition: "on floor 2"
    TAG = "tag"  # the same without it: "floor 2"
    STATE = "state"  # "off"
    HAVING = "having"  # "bearded"
    LACKING = "lacking"  # "bald"

    # Determiners and pronouns
    DEFINITE = "definite"
    INDEFINITE = "indefinite"
    ONE_OF = "one of"
    ANOTHER = "another"
    ALL = "all"
    POSSESSIVE = "possessive"  # "my"
    OWNED = "owned"  # "mine"
    CLITIC = "clitic"  # "'s"
    POINTING = "pointing"  # "that one there"
    EVERYTHING = "everything"
    ANYTHING = "anything"
    PERSON = "person"  # "me", "you"
    PRONOUN = "pronoun"
    OTHER = "other"
    OTHERS = "others"

    # Other words inside a noun phrase
    ONE = "one"  # in the place of a noun
    ONES = "ones"
    PORTION = "portion"  # "piece of"
    COLLECTION = "collection"  # "row of"
    COLLECTIVE = "collective"  # a singular noun for several things: "furniture"
    PLAIN = "plain"  # says nothing of the object: "actual"
    HEDGE = "hedge"  # "probably"
    SURE = "sure"  # "definitely"
    REPEATED = "repeated"  # no stutter when said twice: "extra"

    # Numbers and comparisons
    NUMBER = "number"
    ORDINAL = "ordinal"
    LAST = "last"
    THROUGH = "through"  # the "to" of "plugs 1 to 3"
    NUMBERED = "numbered"  # the "number" of "number two"
    QUANTITY = "quantity"  # a time or an amount with the words for its key: "leaving at six"
    UNIT = "unit"
    DEGREE = "degree"  # "more", "least"
    COMPARATIVE = "comparative"  # a verb that compares, heard as a modifier: "weighs more"
    BOUND = "bound"  # "at most"
    THAN = "than"
    AS = "as"

    # Joining and denying
    AND = "and"
    BUT = "but"
    OR = "or"
    NOT = "not"
    NON = "non"  # the prefix
    NONE = "none"  # the "no" of "no beard"
    EXCEPT = "except"
    EXCLUDED = "excluded"  # rules out what came before: "is wrong"
    WITH = "with"
    WITHOUT = "without"
    RELATIVE = "relative"  # "that", "whose"
    WHERE = "where"  # opens a clause whose preposition comes later: Dutch "waar ... op"
    COPULA = "copula"
    EXISTS = "exists"  # "there is"
    TURNING = "turning"  # changes the meaning in a way that the parser cannot follow: "formerly"

    # Answers, second thoughts and noise
    YES = "yes"
    NO = "no"
    NEITHER = "neither"
    UNSURE = "unsure"
    INDIFFERENT = "indifferent"  # "either will do"
    CANCEL = "cancel"  # "never mind"
    HALT = "halt"  # cancels only as the last word: "stop"
    REPAIR = "repair"  # surely takes something back: "no wait"
    REPHRASE = "rephrase"  # may take something back: "sorry"
    HESITATION = "hesitation"
    FILLER = "filler"

    # Commands and questions
    VERB = "verb"
    PARTICLE = "particle"  # the "up" of "pick up"
    TO = "to"
    FROM = "from"
    FOR = "for"
    USING = "using"
    SETTING = "setting"  # what a command changes: "volume"
    AMOUNT = "amount"  # what it is changed to: "percent", "maximum"
    QUESTION = "question"  # "what colour is"
    WHETHER = "whether"  # opens a question that takes yes or no
    ASKED = "asked"  # ends a question with what it asks for: "made of"
    WHICH = "which"
    CHOOSER = "chooser"  # a verb that may only pick one of the options: "take"
    PURPOSE = "purpose"  # the "to" of "to open it"
    TARGET = "target"  # the "at" of "throw at"
    ABOUT = "about"
    THERE = "there"  # a destination that is pointed at

    # What opens and joins clauses
    REQUEST = "request"  # leaves a command a command: "could you"
    ASKING = "asking"  # makes it a question: "should I"
    PERMISSION = "permission"  # asks for a goal if no verb follows: Dutch "mag de lamp uit?"
    SUBJECT = "subject"  # makes it a statement: "I'll"
    MODAL = "modal"  # stands between a subject and its verb: "was going to"
    REPORT = "report"  # "said"
    CONDITION = "condition"  # "if"
    REASON = "reason"  # "because"
    THEN = "then"
    DISCOURSE = "discourse"  # says nothing before a verb, though it may elsewhere: "like"
    WHEN = "when"  # the preposition of a time
    MOMENT = "moment"  # "tomorrow", or part of a time: "minutes"

    # Places
    RELATION = "relation"
    THEREON = "thereon"  # a relation and "it" in one word: Dutch "erop"
    END = "end"  # "leftmost"
    NEAR_END = "near end"  # towards an end: "upper"
    SIDE = "side"  # a whole phrase for an end: "up high"
    ORIGIN = "origin"  # what a rank is counted from: "from the left"
    AWAY = "away"  # "far from"
    AT = "at"  # opens a place
    PART = "part"  # the "side" of "left side"
    LINE = "line"  # "row"
    WHOLE = "whole"  # the "room" of "the middle of the room"
    OF = "of"
    TOWARD = "toward"  # the "to" of "closest to"
    HERE = "here"
    EVERYWHERE = "everywhere"
    VIEW = "view"  # "as seen from"
    OWN_VIEW = "own view"  # "from my side"
    VIEWING = "viewing"  # a verb that closes a view: Dutch "kijkt"
    FACING = "facing"
    DIRECTION = "direction"  # which way an object points, heard as a tag: "facing left"

    # How the parser took a word, where that is none of its senses. No table has these.
    HEAD = "head"  # the noun of a phrase
    PLACE = "place"
    ANSWER = "answer"
    NEGATION = "negation"
    EXCEPTION = "exception"
    CORRECTION = "correction"
    REST = "rest"  # part of a command, but of no phrase
    UNKNOWN = "unknown"


VARIANTS = {
    Role.DEFINITE: ("", "this", "depiction"),
    Role.INDEFINITE: ("", "few", "couple", "half", "vague"),
    Role.ALL: ("", "both", "first", "second", "he", "she", "they"),
    Role.REPORT: ("", "speech"),
    Role.FILLER: ("", "instead", "only"),
    Role.CONDITION: ("", "inverted"),
    Role.THEN: ("", "first", "also"),
    Role.WHEN: ("", "clock", "event"),
    Role.MOMENT: ("", "part"),
    Role.HALT: ("", "alone"),
    Role.POSSESSIVE: ("first", "second", "he", "she", "it", "they"),
    Role.OWNED: ("first", "second"),
    Role.PERSON: ("first", "second"),
    Role.OWN_VIEW: ("first", "second"),
    Role.PRONOUN: ("it", "he", "she", "they", "he or it", "she or they", "that"),
    Role.PORTION: ("", "one"),
    Role.DEGREE: ("more", "less", "most", "least"),
    Role.OR: ("", "nor"),
    Role.LINE: ("row", "column"),
    Role.WHOLE: ("scene", "group"),
    Role.VIEW: ("facing", "from"),
}
"""For the roles that have a fixed few, the meanings that a table may give."""

CONTENT = frozenset({Role.NOUN, Role.NAME, Role.LABEL, Role.MODIFIER, Role.PREDICATE, Role.PHRASE, Role.TAG})
NAMING = (Role.NOUN, Role.NAME, Role.LABEL)
DETERMINERS = (Role.DEFINITE, Role.INDEFINITE, Role.ONE_OF, Role.ANOTHER, Role.ALL, Role.POSSESSIVE)
WHOLE_PHRASES = (
    Role.EVERYTHING,
    Role.ANYTHING,
    Role.OTHERS,
    Role.OWNED,
    Role.PRONOUN,
    Role.PERSON,
    Role.POINTING,
)
ARTICLES = (*DETERMINERS, *WHOLE_PHRASES)
"""What a noun phrase plainly begins with."""
ANSWERS = (Role.YES, Role.NO, Role.NEITHER, Role.UNSURE, Role.INDIFFERENT)
ASIDES = (Role.FILLER, Role.PLAIN, Role.HEDGE, Role.SURE, Role.VIEWING)
TURNING = (
    Role.NOT,
    Role.NONE,
    Role.EXCEPT,
    Role.BUT,
    Role.OR,
    Role.THAN,
    Role.REPAIR,
    Role.TURNING,
    Role.CANCEL,
    Role.EXCLUDED,
)
"""Words that can turn a meaning round."""

STRUCTURE = frozenset(
    {*DETERMINERS, Role.EVERYTHING, Role.ANYTHING, Role.PERSON, Role.PRONOUN, Role.CLITIC, Role.OWNED}
    | {
        Role.AND,
        Role.BUT,
        Role.OR,
        Role.NOT,
        Role.NONE,
        Role.EXCEPT,
        Role.THAN,
        Role.TURNING,
        Role.REPAIR,
        Role.EXCLUDED,
    }
    | {
        Role.WITH,
        Role.WITHOUT,
        Role.RELATIVE,
        Role.WHERE,
        Role.COPULA,
        Role.EXISTS,
        Role.TO,
        Role.FROM,
        Role.OF,
        Role.AT,
    }
    | {
        Role.RELATION,
        Role.THEREON,
        Role.SIDE,
        Role.ORIGIN,
        Role.AWAY,
        Role.HERE,
        Role.EVERYWHERE,
        Role.VIEW,
        Role.FACING,
        Role.OWN_VIEW,
    }
    | {Role.PHRASE, Role.PREDICATE, Role.BOUND}
)
"""They end the core of a noun phrase."""

CLAUSAL = frozenset(
    {Role.REQUEST, Role.ASKING, Role.SUBJECT, Role.MODAL, Role.REPORT, Role.CONDITION, Role.REASON, Role.THEN}
    | {
        Role.DISCOURSE,
        Role.PERMISSION,
        Role.CHOOSER,
        Role.WHEN,
        Role.MOMENT,
        Role.PURPOSE,
        Role.THROUGH,
        Role.TARGET,
        Role.ABOUT,
        Role.THERE,
        Role.HALT,
    }
)
"""They matter to the clause, and say nothing of what a word may be inside a noun phrase."""

YIELDING = CLAUSAL | frozenset(
    {
        *CONTENT,
        *ANSWERS,
        Role.SIDE,
        Role.ORIGIN,
        Role.CANCEL,
        Role.FILLER,
        Role.POINTING,
        Role.SETTING,
        Role.COLLECTION,
    }
    | {
        Role.PORTION,
        Role.END,
        Role.ORDINAL,
        Role.VERB,
        Role.QUESTION,
        Role.BOUND,
        Role.QUANTITY,
        Role.STATE,
        Role.HERE,
        Role.EXCLUDED,
    }
)
"""A run with one of these roles does not hide the shorter words that it begins with."""
