"""Commands of several steps, through questions, answers and corrections."""

import pytest

import whichone
from tests.dialogue.talking import WORKSHOP, in_turns, orders, talk
from whichone.dialogue.affordances import concepts_that_are
from whichone.lang.vocabulary.entries import concepts


def table(text):
    return [tuple(each.strip() for each in line.split("=>")) for line in text.strip().splitlines()]


CARRIED_OUT = table("""
take the drill|take the saw and put it in the sink => take saw; put saw in sink
take the saw and take the drill and put them on the shelf => take saw; take drill; put saw,drill on shelf
take the mug and put it in the box|no, the blue one|in the plastic one => take blue; put blue in plastic
take the mug and put it in the box|blue|put it in the plastic one => take blue; put blue in plastic
take the mug and put it in the box|blue|no, on the shelf => take blue; put blue on shelf
go to the shelf and put the saw there => go to to shelf; put saw at shelf
take the saw and wait => take saw; wait
nl:pak de mok en zet hem in de doos|de blauwe|in de houten => pak blue; zet blue in wooden
unlock the door|yes, and close the wooden box => unlock front; close wooden
unlock the door|the back one, then take the saw => unlock back; take saw
unlock the door|take the back one => unlock back
unlock the door|lock the back one => lock back
unlock the door|yes, open it => open front
put the box in the box|yes => put wooden in plastic
take the saw|open the wooden box|put it in the wooden box => put saw in wooden
take the saw|attack the goblin|kill it => kill goblin
take the saw|talk to the goblin|drop it => drop saw
take the saw|attack the goblin with it => attack goblin with saw
nl:praat met de goblin|pak de zaag|leg hem in de gootsteen => leg saw in sink
take the saw and call it Bob|the drill|drop Bob => drop saw
open the box and put the saw in it => open plastic; put saw in plastic
put the saw in the wooden box and close it => put saw in wooden; close wooden
put the saw in the wooden box|close it => close wooden
put the apple in the sink and wash it => put apple in sink; wash apple
wash the bowl, take the saw, get the drill, dry them => wash bowl; take saw; get drill; dry saw,drill
open the plastic box, take the coins and give them to Mira => open plastic; take coins; give coins to mira
open the box, then close the box => open plastic; close plastic
take the saw, clean the shelf with it and drop it => take saw; clean shelf with saw; drop saw
take a coin => take 1 coins
close the box => close wooden
sell the sword => sell mine
take the saw and drop all => take saw; drop saw,mine
drop all => drop mine
nl:laat alles vallen => laat vallen mine
take half the coins => take 15 coins
take all but 5 coins => take 25 coins
take a few coins|five => take 5 coins
take a few coins|hmm|all of them => take 30 coins
nl:pak een paar munten|vijf => pak 5 coins
take half of the nails => take nail0,nail1
take some nails|3 => take nail0,nail1,nail2
take a few mugs|the red one and the blue one => take red,blue
take 5 coins and give them to Mira => take 5 coins; give 5 coins to mira
put the saw in the wooden box|no, the shelf => put saw in shelf
put the saw in the wooden box|no, on the shelf => put saw on shelf
put the saw in the wooden box|no, the plastic one => put saw in plastic
put the saw in the wooden box|I meant the drill|sorry, the apple => put apple in wooden
put the saw in the wooden box|not the saw, the drill => put drill in wooden
put the red mug in the wooden box|no, the bowl|yes => put red in bowl
give the saw to Mira|no, the goblin => give saw to goblin
take the saw|no, the mug|green => take green
take 5 coins|no, 6 => take 6 coins
open the front door and take the saw|no, the back door => open back
take the saw and put it in the sink|no, the drill => take drill; put drill in sink
put the saw on the shelf|no, under it => put saw below shelf
nl:leg de zaag in de houten doos|nee, op de plank => leg saw on shelf
""")


@pytest.mark.parametrize(("script", "wanted"), CARRIED_OUT)
def test_a_conversation_comes_to_its_steps(script, wanted):
    assert orders(in_turns(script)) == wanted


@pytest.mark.parametrize(
    "script",
    [
        *(
            f"unlock the door|{each}"
            for each in ("don't", "yes, no wait", "is it?", "is it the back door?", "not yet")
        ),
        *(f"nl:open de deur|{each}" for each in ("niet doen", "ja, nee wacht", "is dat zo?", "misschien")),
        "unlock the door|I didn't say that",
        "unlock the door|no thanks",
        "unlock the door|yes if Mira comes",
        "unlock the door at six|yes, open it",
        "unlock the front door at six|no, the back door",
        "unlock the front door blorp zorp|yes",
        "should I unlock the door?|yes",
        "put the saw on the saw",
        "open the plastic box, take the saw and shut it again",
        "take the apple, wash the saw with it and examine it",
        "take the saw|put it there",
        "take half the mugs",
        "take a few coins|yes",
        "take all but 50 coins",
        "put the red mug in the wooden box|no, the bowl",
        "take the saw|take the lantern|drop it",
        "take the saw|take the lantern and drop it",
    ],
)
def test_nothing_is_to_be_done(script):
    assert orders(in_turns(script)) is None


def test_a_condition_survives_each_question():
    reply = in_turns("put the mug in the box when Mira leaves|the green one|no")
    assert [each.referents for each in reply.roles.values()] == [["green"], ["plastic"]]
    assert (reply.condition, reply.complete, reply.question) == ("when Mira leaves", False, None)


def test_take_all_takes_what_lies_loose():
    taken = set(talk("take all").referents)
    assert {"saw", "red", "coins"} <= taken
    assert taken.isdisjoint({"me", "goblin", "mira", "mine", "hers", "shelf", "front"})


def test_a_list_keeps_the_quantity_of_each_item_through_a_question():
    role = in_turns("take 5 coins and the mug|blue").roles["object"]
    assert (role.referents, role.quantities) == (["coins", "blue"], [5, None])


def test_each_role_can_have_its_own_candidates():
    reply = talk(
        {"text": "put the mug in the box", "among": {"object": ["green"], "destination": ["wooden"]}}
    )
    assert orders(reply) == "put green in wooden"
    assert (
        orders(talk({"text": "put the mug in the sink", "among": {"object": ["red"]}})) == "put red in sink"
    )


def test_an_empty_scene_has_no_referent():
    assert whichone.resolve(objects=[], text="take the mug and drop it").outcome == "no_referent"
    assert whichone.clarify(objects=[], text="the mug").questions == []


def test_it_does_not_slide_to_an_older_object_when_its_own_has_gone():
    dialogue = in_turns("talk to the goblin|take the coins|take the saw|take the apple").dialogue
    eaten = whichone.Scene(objects=[each for each in WORKSHOP if each["id"] != "apple"])
    assert talk("drop it", scene=eaten, dialogue=dialogue).outcome == "no_referent"
    assert talk("count them", scene=eaten, dialogue=dialogue).referents == ["coins"]
    assert talk("hit him", scene=eaten, dialogue=dialogue).referents == ["goblin"]


def test_them_can_be_more_objects_than_get_a_mention():
    files = [{"id": f"f{number}", "type": "file"} for number in range(25)]
    scene = whichone.Scene(objects=[*files, *({"id": each, "type": "folder"} for each in "ab")])
    reply = talk("open the folders", "select the files", "delete them", scene=scene)
    assert reply.referents == [each["id"] for each in files]


def test_a_verb_does_not_reach_into_another_room_for_what_it_can_change():
    lights = [
        {"id": room, "type": "light", "area": room, "switchedOn": room == "study"}
        for room in ("study", "hall")
    ]
    scene = whichone.Scene(objects=[*lights, {"id": "me", "type": "person", "area": "study"}], viewer="me")
    assert talk("turn on the light", scene=scene).referents == ["study"]


def test_the_table_of_handling_lists_only_known_nouns():
    for name in ("fixed", "receptacle", "open", "locked", "switched on"):
        assert set(concepts_that_are(name)) <= set(concepts("nouns")), name


def test_a_verb_does_not_make_up_an_object_for_that():
    animals = [{"type": each} for each in ("owl", "wolf", "aboleth")]
    assert whichone.resolve(objects=animals, text="take that one").outcome == "ambiguous"
