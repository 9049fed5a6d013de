"""References in short stories, the reply, and broken templates."""

import pytest

import whichone

ME = {"id": "me", "type": "person"}
GOBLIN = {"id": "g", "type": "goblin", "gender": "male"}
CAST = [
    ME,
    GOBLIN,
    {"id": "o", "type": "orc", "gender": "M"},
    {"id": "q", "type": "queen"},
    {"id": "ada", "type": "woman", "name": "Ada"},
    {"id": "guard", "type": "guard"},
    {"id": "s", "type": "sword", "owner": "me"},
    {"id": "axe", "type": "axe", "owner": "g"},
    {"id": "t", "type": "torch"},
    {"id": "r", "type": "rope"},
    {"id": "boots", "type": "boots"},
    {"id": "coins", "type": "coin", "quantity": 30},
    {"id": "amulet", "name": "Amulet of Yendor"},
    {"id": "key", "name": "rusty key"},
]
TWINS = [{"id": name, "type": "goblin"} for name in "abc"]


def told(template, objects=CAST, **options):
    viewer = {"viewer": "me"} if ME in objects else {}
    return whichone.narrate(objects=objects, template=template, **viewer, **options).text


@pytest.mark.parametrize(
    ("template", "text"),
    [
        (
            "{g} {g?enters/enter}. {g} {g?grabs/grab} {s}. {me} {me?hits/hit} {g}.",
            "A goblin enters. He grabs your sword. You hit him.",
        ),
        ("{q} nods. {g} bows to {q}.", "A queen nods. A goblin bows to her."),
        ("{ada} waves, and {ada} leaves.", "Ada waves, and she leaves."),
        ("{g} hits {o}. {o} falls.", "A goblin hits an orc. The orc falls."),
        ("{g} hits {o}. {g} laughs.", "A goblin hits an orc. The goblin laughs."),
        ("{guard} comes. {guard} {guard?waits/wait}.", "A guard comes. The guard waits."),
        ("{g} hurts {g}, and {me} hurt {me}.", "A goblin hurts himself, and you hurt yourself."),
        ("{g} raises {axe}.", "A goblin raises his axe."),
        ("{g} and {o} fight. {me} take {axe}.", "A goblin and an orc fight. You take the goblin's axe."),
        ("{g} grins. {g:possessive} teeth shine.", "A goblin grins. His teeth shine."),
        ("{guard:possessive} dog bites {me:possessive} leg.", "A guard's dog bites your leg."),
        ("{t} burns. {t:full} smokes.", "A torch burns. The torch smokes."),
        ("{me} see {t,r}. {t,r} {t,r?is/are} wet.", "You see a torch and a rope. They are wet."),
        ("{me} see {t,r,key}. Take {t,r,key}!", "You see a torch, a rope and a rusty key. Take them!"),
        (
            "{q} is here. {me} see {t} and {q} in the hall.",
            "A queen is here. You see a torch and the queen in the hall.",
        ),
        ("{me} hit {g} and {g} falls.", "You hit a goblin and he falls."),
        ("{g} runs. {g?Does/Do} {g} stop?", "A goblin runs. Does he stop?"),
        ("{me,g} {me,g?sits/sit} down.", "You and a goblin sit down."),
        (
            "{me} {me?is/are} near {boots}. {boots} {boots?is/are} wet.",
            "You are near a pair of boots. They are wet.",
        ),
        ("{coins} {coins?lies/lie} here. Take {coins}.", "Thirty coins lie here. Take them."),
        ("{me} find {amulet}.", "You find the Amulet of Yendor."),
        ('{ada} says, "{t} is here."\n{t} glows', 'Ada says, "A torch is here."\nIt glows'),
        ("{{t}} is { t }}}", "{t} is a torch}"),
        ("", ""),
    ],
)
def test_english(template, text):
    assert told(template) == text


@pytest.mark.parametrize(
    ("template", "text"),
    [
        (
            "{g} {g?komt/komen} binnen. {g} {g?pakt/pakken} {s}. {me} {me?slaat/slaan} {g}.",
            "Een goblin komt binnen. Hij pakt je zwaard. Je slaat hem.",
        ),
        ("{me} ziet {r}. {r} is nat.", "Je ziet een touw. Het is nat."),
        ("{me} ziet {t}. {t} brandt.", "Je ziet een fakkel. Hij brandt."),
        ("{r} ligt hier. {me} staat op {r}.", "Een touw ligt hier. Je staat op het touw."),
        (
            "{q} lacht. Dan gaat {q} weg. {me} volgt {q}.",
            "Een koningin lacht. Dan gaat ze weg. Je volgt haar.",
        ),
        ("{g} heft {axe}.", "Een goblin heft zijn bijl."),
        ("{ada:possessive} hond blaft.", "Ada's hond blaft."),
        ("{me} {me?is/zijn} moe. Nu {me?slaapt/slapen/slaap} {me}.", "Je bent moe. Nu slaap je."),
        ("{me} ziet {t,r}. {t,r} {t,r?is/zijn} nat.", "Je ziet een fakkel en een touw. Ze zijn nat."),
    ],
)
def test_dutch(template, text):
    assert told(template, language="nl") == text


@pytest.mark.parametrize(
    ("template", "text"),
    [
        (
            "{a} comes. {b} comes. {a} growls.",
            "A goblin comes. Another goblin comes. The first goblin growls.",
        ),
        ("{a} comes. {a:full} growls.", "A goblin comes. The goblin growls."),
        ("{a,b,c} come. {b} growls.", "Three goblins come. One of the goblins growls."),
        ("{a} comes. {b,c} follow.", "A goblin comes. Two other goblins follow."),
    ],
)
def test_twins(template, text):
    assert told(template, TWINS) == text


def test_twins_in_a_list_are_counted():
    objects = [*TWINS, {"id": "t", "type": "torch"}]
    assert told("Here are {a,t,b,c}.", objects) == "Here are three goblins and a torch."


def test_a_phrase_says_only_what_tells_it_from_those_mentioned():
    mugs = [{"id": colour, "type": "mug", "colour": colour, "size": "small"} for colour in ("red", "blue")]
    assert told("{red}; {red:full}; {blue}; {red}.", mugs) == "A red mug; the mug; a blue mug; the red mug."


def test_what_is_known_needs_no_introduction():
    assert told("{t} lights {r}.", known=["t"]) == "The torch lights a rope."


@pytest.mark.parametrize(
    ("language", "template", "text"),
    [
        ("en", "{bot} {bot?is/are} sure that {bot} {bot?sees/see} {me}.", "I am sure that I see you."),
        ("nl", "{bot} {bot?pakt/pakken} {cup} en {bot?zit/zitten}.", "Ik pak mijn kopje en zit."),
    ],
)
def test_the_agent_says_i(language, template, text):
    objects = [ME, {"id": "bot", "type": "robot"}, {"id": "cup", "type": "cup", "owner": "bot"}]
    assert told(template, objects, agent="bot", language=language) == text


def test_a_story_goes_on_through_its_dialogue():
    scene = whichone.Scene(objects=CAST, viewer="me")
    first = scene.narrate(template="{g} drops {t}.")
    assert scene.narrate(template="{t} burns {g}.", dialogue=first.dialogue).text == "It burns him."
    assert scene.resolve(text="hit him", dialogue=first.dialogue).referents == ["g"]


def test_mentions_point_into_the_text():
    reply = whichone.narrate(objects=CAST, viewer="me", template="{me} see {t,r}. Take {t,r}.")
    assert [(each.object, each.text) for each in reply.mentions] == [
        ("me", "You"),
        ("t", "a torch"),
        ("r", "a rope"),
        ("t", "them"),
        ("r", "them"),
    ]
    assert all(reply.text[each.start : each.end] == each.text for each in reply.mentions)


def test_a_name_is_never_read_as_a_template():
    objects = [{"id": "a:b?", "proper_name": "Bob {x} {0}"}, {"id": 7, "type": "mug"}]
    assert told("{a:b?} takes {7}.", objects) == "Bob {x} {0} takes a mug."


def test_owners_may_own_each_other():
    objects = [{"id": "a", "type": "cat", "owner": "b"}, {"id": "b", "type": "dog", "owner": "a"}]
    assert told("{a} sleeps.", objects).endswith("dog's cat sleeps.")


@pytest.mark.parametrize(
    ("template", "code", "message"),
    [
        ("Hi {g", "invalid_template", r"position 3 \(line 1, column 4\).*never closed"),
        ("Hi\nthere }", "invalid_template", r"position 9 \(line 2, column 7\).*closes nothing"),
        ("{g {o}}", "invalid_template", "position 0 "),
        ("a {}", "invalid_template", "position 2 .*id is missing"),
        ("{g,}", "invalid_template", "id is missing"),
        ("{g:posessive}", "invalid_template", "Did you mean 'possessive'"),
        ("{g!scored}", "invalid_template", "no infinitive"),
        ("{g.price}", "invalid_template", "No object has the key 'price'"),
        ("{t.gender}", "invalid_template", "'t' has no value for 'gender'"),
        ("{t+gender}", "invalid_template", "'t' has no 'gender'"),
        ("{g,o.gender}", "invalid_template", "one object"),
        ("{g:subject:object}", "invalid_template", "do not go together"),
        ("{g?enters}", "invalid_template", "2 to 4 words"),
        ("See {gaurd}.", "unknown_object", "position 4 .*Did you mean 'guard'"),
    ],
)
def test_a_broken_template_is_refused_with_its_position(template, code, message):
    with pytest.raises(whichone.WhichOneError, match=message) as caught:
        told(template)
    assert (caught.value.code, caught.value.problem.errors[0].pointer) == (code, "/template")
