"""What an editor would correct: repeated names, brackets, possessives and figures."""

import pytest

import whichone

CAST = {
    "ida": {"type": "pilot", "proper_name": "Ida ten Cate", "gender": "female", "age": 52},
    "eva": {"type": "engineer", "proper_name": "Dr. Eva Lind", "gender": "female"},
    "mill": {"type": "company", "proper_name": "Union Mills"},
    "boat": {"type": "boat"},
    "mast": {"type": "mast", "owner": "boat"},
}
OBJECTS = [{"id": name, **each} for name, each in CAST.items()]


@pytest.mark.parametrize(
    ("language", "template", "text"),
    [
        ("en", "{ida} met {eva}. {eva} left.", "Ida ten Cate met Dr. Eva Lind. Dr. Lind left."),
        ("en", "{ida} sat.\n\n{ida} and {ida:full}.", "Ida ten Cate sat.\n\nTen Cate and Ida ten Cate."),
        ("en", "{eva} is {eva:indefinite}.", "Dr. Eva Lind is an engineer."),
        ("nl", "{ida} werkt als {ida:bare}.", "Ida ten Cate werkt als piloot."),
        ("en", "{ida} ({ida.age}) hurt {ida}.", "Ida ten Cate (52) hurt herself."),
        ("en", "{ida} sat. {ida} ({ida.age}) left.", "Ida ten Cate sat. Ten Cate (52) left."),
        ("nl", "{mill} {mill!aannemen} {ida} ({ida.age}).", "Union Mills neemt Ida ten Cate (52) aan."),
        ("nl", "Als {ida} (52) {ida!opstaan}, ...", "Als Ida ten Cate (52) opstaat, ..."),
        (
            "nl",
            "{ida} {ida!meenemen} brood (vers) voor ons.",
            "Ida ten Cate neemt brood (vers) voor ons mee.",
        ),
        ("en", "{mill:possessive} debt rose. {mill} fell.", "Union Mills' debt rose. Union Mills fell."),
        ("nl", "{mill} groeit. {mill} bloeit.", "Union Mills groeit. Union Mills bloeit."),
        ("en", "{boat} sank. {mast} broke.", "A boat sank. Its mast broke."),
        ("nl", "{boat} zonk. {mast} brak.", "Een boot zonk. De mast brak."),
    ],
)
def test_text(language, template, text):
    assert whichone.narrate(objects=OBJECTS, template=template, language=language).text == text


@pytest.mark.parametrize(
    "name",
    [
        "Captain Hook",
        "Patient A",
        "Agent 47",
        "The Grey Lady",
        "Goblin King",
        "Louis XIV",
        "Kim Jong-un",
        "Pope John Paul II",
    ],
)
def test_a_name_without_a_surname_stays_whole(name):
    objects = [{"id": "x", "type": "person", "proper_name": name}]
    assert whichone.narrate(objects=objects, template="{x}. {x}.").text == f"{name}. {name}."


@pytest.mark.parametrize("who", ["ida", "eva"])
def test_a_surname_resolves_back(who):
    scene = whichone.Scene(objects=[*OBJECTS, {"id": "x", "type": "pilot", "proper_name": "Bo Lind"}])
    story = scene.narrate(template=f"{{{who}}}. {{{who}}}.")
    assert scene.resolve(text=story.mentions[-1].text, dialogue=story.dialogue).referents == [who]


@pytest.mark.parametrize("kind", [{}, {"type": "retailer"}, {"type": "cat", "gender": "male"}])
def test_only_a_person_has_a_surname(kind):
    objects = [{"id": "x", "proper_name": "Blue Harbor", **kind}]
    assert whichone.narrate(objects=objects, template="{x}<p>{x}").text == "Blue Harbor<p>Blue Harbor"


def test_people_of_one_kind_share_their_noun():
    objects = [{"id": name, "type": "doctor", "proper_name": name} for name in ("Ann", "Bo")]
    reply = whichone.narrate(objects=objects, template="{Ann,Bo:indefinite} work as {Ann,Bo:bare}.")
    assert reply.text == "Two doctors work as doctors."


@pytest.mark.parametrize(
    ("language", "key", "given", "text"),
    [
        ("en", "price", "$1249.5", "$1,249.50"),
        ("en", "price", "$5.00", "$5.00"),
        ("en", "weight", "1,500 kg", "1,500 kg"),
        ("nl", "prijs", "€625000", "€625.000"),
        ("nl", "gewicht", "4.2 kg", "4,2 kg"),
        ("en", "features", ["a log burner", "solar panels"], "a log burner and solar panels"),
    ],
)
def test_a_value_keeps_its_words_and_gets_proper_digits(language, key, given, text):
    objects, languages = [{"id": "x", key: given}], {"language": language, "scene_language": language}
    assert whichone.narrate(objects=objects, template=f"so {{x.{key}}}", **languages).text == f"so {text}"
