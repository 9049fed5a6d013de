import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from whichone.lang.en.inflection import counting, graded, indefinite_article, plural, singular
from whichone.meaning.tables import read_table


def items(text):
    return [item.strip() for item in text.split(",")]


def rows(text):
    return [tuple(item.split(" / ")) for item in items(text)]


@pytest.mark.parametrize(
    "phrase",
    items(
        """an 8-sided die, an SUV, a USB stick, an hourglass, a unicycle, a one-eyed cat, an 11,
        an 18th floor, an X-ray, a xylophone, a 110, an 11000, an 80s hit, a 7, an umbrella, an urn,
        an up arrow, a European, a ewe, an heir, an honest man, a horse, a useful tool, an unused tool,
        an unimportant one, a uniform, an uninvited guest, an unidentified object, an onion, an LED,
        a NASA badge, an HDMI cable, an MP3 player, an L-shaped desk, a U-shaped desk, a UFO, a RED box,
        a LASER, an FBI agent, an éclair, an mp3, a ukulele, an "old" key, an iPhone, a yellow cup"""
    ),
)
def test_the_article_goes_by_sound(phrase):
    article, text = phrase.split(maxsplit=1)
    assert indefinite_article(text) == article


@pytest.mark.parametrize(
    ("one", "several"),
    rows(
        """thief / thieves, mine / mines, TV / TVs, ski / skis, can of soup / cans of soup,
        tag alias / tag aliases, bus / buses, glass / glasses, specimen / specimens, box / boxes,
        city / cities, key / keys, hero / heroes, photo / photos, roof / roofs, bookshelf / bookshelves,
        human / humans, swordsman / swordsmen, policewoman / policewomen, talisman / talismans,
        mongoose / mongooses, blouse / blouses, grandchild / grandchildren, stomach / stomachs,
        quiz / quizzes, cactus / cacti, synthesis / syntheses, mother-in-law / mothers-in-law,
        passer-by / passers-by, grown-up / grown-ups, jack-in-the-box / jack-in-the-boxes,
        built-in oven / built-in ovens, MP3 / MP3s, zombie / zombies, earache / earaches,
        picnic / picnics, menu / menus, iPhone / iPhones, Wolf / Wolves, axe / axes"""
    ),
)
def test_plurals_and_the_way_back(one, several):
    assert plural(one) == several
    assert singular(several) == one
    assert singular(one) is None


@pytest.mark.parametrize("noun", ["sheep", "lionfish", "series", "scissors", "physics", "news", "pillows"])
def test_some_nouns_stay_as_they_are(noun):
    assert plural(noun) == noun


@pytest.mark.parametrize("noun", ["lens", "canvas", "abdomen", "ramen", "iris", "jeans", "physics", "GPS"])
def test_a_word_that_ends_like_a_plural_is_not_cut(noun):
    assert singular(noun) is None


def test_every_counted_noun_of_the_vocabulary_is_read_back():
    nouns = {word for _, word, *_ in read_table("en/nouns") if not counting(word) and plural(word) != word}
    assert {noun for noun in nouns if singular(plural(noun)) != noun} == set()


@pytest.mark.parametrize(
    ("noun", "expected"),
    [
        ("scissors", "pair"),
        ("jeans", "pair"),
        ("safety goggles", "pair"),
        ("luggage", "mass"),
        ("hand luggage", "mass"),
        ("stoneware", "mass"),
        ("groceries", "plural"),
        ("can of soup", ""),
        ("pair of jeans", ""),
        ("phaser", ""),
    ],
)
def test_how_a_noun_is_counted(noun, expected):
    assert counting(noun) == expected


@pytest.mark.parametrize(
    ("adjective", "comparative", "superlative"),
    rows(
        """expensive / more expensive / most expensive, grey / greyer / greyest,
        tilted / more tilted / most tilted, good / better / best, big / bigger / biggest,
        red / redder / reddest, large / larger / largest, heavy / heavier / heaviest,
        narrow / narrower / narrowest, new / newer / newest, dry / drier / driest,
        square / squarer / squarest, tired / more tired / most tired, worn / more worn / most worn,
        flying / more flying / most flying, dark blue / more dark blue / most dark blue,
        well-known / better-known / best-known"""
    ),
)
def test_degrees(adjective, comparative, superlative):
    assert (graded(adjective, "comparative"), graded(adjective, "superlative")) == (comparative, superlative)


@given(st.text(max_size=200) | st.text("aeisymn -('S8", max_size=8))
@example("")
@example("İ🕯" * 100)
def test_any_text_has_its_forms(text):
    assert indefinite_article(text) in {"a", "an"}
    assert counting(text) in {"", "mass", "pair", "plural"}
    assert bool(plural(text)) == bool(text)
    assert singular(text) != ""
    assert graded(text, "superlative")
