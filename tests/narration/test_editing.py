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


PEOPLE = {
    "bo": {"type": "cook", "proper_name": "Joost Bakker", "gender": "male"},
    "al": {"type": "cook", "proper_name": "Al Baker", "gender": "male"},
    "ida": CAST["ida"],
    "dad": {"type": "father", "gender": "male", "owner": "ida"},
    "nuts": {"type": "nut", "quantity": 3},
    "milk": {"type": "milk", "quantity": 50, "unit": "ml"},
    "cup": {"type": "cup"},
    "boots": {"type": "boots"},
}


@pytest.mark.parametrize(
    ("template", "ending"),
    [
        ("Chop {nuts}. Add {milk} and stir {nuts}.", "and stir them."),
        ("{bo} cooks. {al} thanks {bo}.", "Al Baker thanks him."),
        ("{bo} cooks. {al} asks {ida} to help {bo}.", "to help Bakker."),
        ("{bo} cooks. {al} lets the chef help {bo}.", "help Bakker."),
        ("{bo} cooks. {al} hides {cup} behind {bo}.", "behind Bakker."),
        ("{bo} cooks. {bo} calls {al}. {bo} waits.", "He calls Al Baker. He waits."),
        ("{bo} cooks. {bo} calls {al}. {al} waits.", "Baker waits."),
        ("{bo,ida} bought {nuts}, and then {bo,ida} left.", "and then they left."),
        ("{cup} falls on {boots}. {cup} breaks.", "The cup breaks."),
        ("{dad} sits.\n\n{dad} sleeps.", "Ten Cate's father sleeps."),
    ],
)
def test_a_pronoun_stands_where_a_reader_follows_it(template, ending):
    objects = [{"id": name, **each} for name, each in PEOPLE.items()]
    assert whichone.narrate(objects=objects, template=template).text.endswith(ending)


BUSES = [
    {"id": "a", "type": "bus", "destination": "Leeds", "departure": "08:30", "direct": True},
    {"id": "b", "type": "bus", "destination": "Leeds", "departure": "09:15", "direct": False},
    {"id": "c", "type": "bus", "destination": "York", "departure": "08:30", "direct": True},
]


@pytest.mark.parametrize(
    ("bus", "text"), [("a", "The direct bus to Leeds"), ("b", "The 9:15 bus"), ("c", "The bus to York")]
)
def test_a_first_definite_mention_singles_its_object_out(bus, text):
    assert whichone.narrate(objects=BUSES, template=f"{{{bus}}}", known=[bus]).text == text


@pytest.mark.parametrize("states", [({"on": True}, {"on": False}), ({"status": "up"}, {"status": "down"})])
def test_a_state_is_the_last_thing_to_tell_twins_by(states):
    rooms = zip(("kitchen", "attic"), states, strict=True)
    objects = [{"id": room, "type": "fan", "room": room, **state} for room, state in rooms]
    reply = whichone.narrate(objects=objects, template="{attic} is off.", known=["kitchen", "attic"])
    assert reply.text == "The fan in the attic is off."


@pytest.mark.parametrize(
    ("key", "given", "text"),
    [
        ("omzet", "€2.4 miljard", "€2,4 miljard"),
        ("verbruik", "1.25 MWh", "1,25 MWh"),
        ("motor", "2.0 TDI", "2.0 TDI"),
        ("aanvang", "14.30 uur", "14.30 uur"),
    ],
)
def test_only_an_amount_gets_a_dutch_comma(key, given, text):
    objects = [{"id": "x", "type": "ding", key: given}]
    reply = whichone.narrate(objects=objects, template=f"zo {{x.{key}}}", language="nl", scene_language="nl")
    assert reply.text == f"zo {text}"


@pytest.mark.parametrize(
    ("own", "other", "text"),
    [
        ({"type": "tablet", "quantity": 2}, "laptop", "twee tablets"),
        ({"type": "tablet", "quantity": 2}, "vet", "twee tabletten"),
        ({"type": "tablet", "quantity": 2, "dose": "5 mg"}, "dog", "twee tabletten"),
        ({"type": "ointment", "quantity": 1, "unit": "tube"}, "dog", "een tube zalf"),
        ({"type": "wine", "quantity": 1, "unit": "glass"}, "dog", "een glas wijn"),
    ],
)
def test_a_dutch_portion(own, other, text):
    objects = [{"id": "x", **own}, {"id": "y", "type": other}]
    assert whichone.narrate(objects=objects, template="zo {x}", language="nl").text == f"zo {text}"
