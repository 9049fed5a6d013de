"""The speaker, the listener and the narrator."""

import re

import pytest
from playwright.sync_api import expect

import whichone
from tests.playground.visitor import (
    best,
    button,
    drawn,
    heard,
    hold,
    open_tab,
    paste,
    say,
    scene,
    shipped_scene,
    thing,
)


def test_shows_the_candles_of_the_paper_in_both_languages(page):
    expect(page.locator(".phrase")).to_have_text(
        ["the grey candle", "the small grey candle", "the small candle"]
    )
    expect(page.locator(".probability")).to_have_text([".798", ".177", ".025"])
    page.get_by_role("radio", name="the red candle").click()
    expect(best(page)).to_have_text("the red candle")
    page.get_by_label("Nederlands").check()
    expect(best(page)).to_have_text("de rode kaars")
    say(page, "de blauwe")
    expect(heard(page)).to_contain_text("Begrepen: de blauwe kaars")


def shown_parameters(column):
    parameters = {}
    for slider in column.get_by_role("slider").all():
        name, _, attribute = slider.get_attribute("name").partition(".")
        value = float(slider.get_attribute("aria-valuetext"))
        parameters[name] = {**parameters.get(name, {}), attribute: value} if attribute else value
    return parameters


def test_the_values_on_the_sliders_give_the_probabilities_on_the_page(page):
    models = ["pro", "ia-nondeterministic", "rsa"]
    for model in models[1:]:
        page.get_by_label(model, exact=True).check()
    columns = page.locator(".model")
    expect(columns.locator("h3")).to_have_text(models)
    columns.nth(0).get_by_role("slider", name="size").fill("0")
    columns.nth(0).get_by_role("slider", name="eagerness").fill("0.3")
    columns.nth(2).get_by_role("slider", name="rationality").fill("3")
    for model, column in zip(models, columns.all(), strict=True):
        expect(column.get_by_role("slider").last).to_be_in_viewport()
        expect(column.locator(".phrase").first).to_be_in_viewport()
        reply = whichone.describe(
            **scene(page), target="candle1", model=model, parameters=shown_parameters(column)
        )
        wanted = [f"{each.probability:.3f}".removeprefix("0") for each in reply.descriptions]
        expect(column.locator(".probability")).to_have_text(wanted)
    assert len({column.bounding_box()["y"] for column in columns.all()}) == 1
    button(page, "Reset sliders").click()
    expect(page.locator(".probability").first).to_have_text(".798")


def test_the_listener_shows_its_belief_and_takes_an_answer(page):
    button(page, "the large candle").click()
    expect(page.locator(".belief")).to_have_count(2)
    expect(heard(page)).to_contain_text("?")
    say(page, "the one on the left")
    expect(heard(page)).to_contain_text("Got it: the red candle")
    expect(page.locator(".object.referent")).to_have_attribute("data-id", "candle2")
    say(page, "the snorkly candle")
    expect(heard(page)).to_contain_text("snorkly")
    button(page, "Start again").click()
    expect(page.locator(".turn, .belief")).to_have_count(0)


def test_a_double_click_answers_one_question(page):
    paste(page, [{"type": "mug", "colour": colour} for colour in ("red", "blue", "green")])
    page.route(
        "**/v1/resolve",
        lambda route: route.continue_(
            post_data=route.request.post_data_json | {"ask": ["confirm"], "helpful": False}
        ),
    )
    say(page, "the mug")
    button(page, "no").click()
    # The second click comes after the next question.
    expect(page.locator(".heard")).to_have_count(2)
    page.locator("#suggestions button").last.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert page.locator(".said").count() == 2
    release = hold(page, "**/v1/resolve")
    for _ in range(2):
        page.locator("#suggestions button").last.dispatch_event("click")
    assert page.locator(".said").count() == 3
    release()


def test_a_command_shows_its_roles_and_how_each_word_was_understood(page):
    open_tab(page, "Table top")
    say(page, "🙂 put the striped mug on the book")
    expect(heard(page).locator("dt")).to_have_text(["verb", "object", "destination"])
    expect(heard(page).locator("dd")).to_have_text(["put", "the blue mug", "the book"])
    expect(page.locator(".belief")).to_have_count(2)
    for role, words in {"verb": ["put"], "modifier": ["striped"], "noun": ["mug", "book"]}.items():
        expect(page.locator(f'.word[data-role="{role}"] > span')).to_have_text(words)


def test_pointing_picks_alone_or_with_words(page):
    open_tab(page, "Room")
    for words, meant in [("that chair", "chair2"), ("", "lamp2")]:
        button(page, "Point").click()
        page.locator(f'.object[data-id="{meant}"]').click()
        expect(page.locator(".pointer")).to_be_visible()
        say(page, words)
        expect(page.locator(".object.referent")).to_have_attribute("data-id", meant)
    expect(thing(page, "chair1")).to_be_checked()


def test_the_conversation_goes_on_without_an_object_that_it_was_about(page):
    say(page, "the grey candle")
    say(page, "the large candle")
    for id in ("candle1", "candle2"):
        thing(page, id).click()
        button(page, "Remove").click()
        drawn(page)
    say(page, "the blue one")
    expect(page.locator(".object.referent")).to_have_attribute("data-id", "candle3")


def test_a_story_follows_its_template(page):
    page.get_by_label("Template").fill("{candle2} burns. Take {candle2} and ")
    button(page, "Insert the chosen object").click()
    expect(page.locator("#story")).to_have_text(re.compile("A .*candle burns. Take .* and a grey candle"))
    page.locator("#story mark").first.click()
    expect(best(page)).to_have_text("the red candle")
    page.get_by_label("Template").fill("{nobody}")
    expect(page.locator("#narrate .problem")).to_contain_text("nobody")
    expect(page.locator("#story")).to_be_empty()


def test_every_example_on_the_page_works(page):
    for language in ("en", "nl"):
        examples = page.evaluate(
            f"import('./playground/texts/{language}.js').then((texts) => texts.default.examples)"
        )
        for name, example in examples.items():
            shipped = shipped_scene(name) | {"language": language}
            assert whichone.narrate(**shipped, template=example["template"]).warnings == []
            for phrase in example["phrases"]:
                reply = whichone.resolve(**shipped, text=phrase)
                assert (reply.complete or reply.question) and not reply.unknown_words, phrase


def test_a_command_shows_its_steps_and_their_conditions(page):
    open_tab(page, "Table top")
    say(page, "pick up the striped mug and put it on the book")
    expect(heard(page).locator(".steps > li")).to_have_text(
        [re.compile("pick up.*mug"), re.compile("put.*mug.*book")]
    )
    say(page, "take the bottle if Tom comes")
    expect(heard(page).locator("dd").last).to_have_text("if Tom comes")


def test_the_robot_that_is_drawn_can_be_spoken_of(page):
    open_tab(page, "Room")
    say(page, "the robot")
    expect(page.locator(".object.referent")).to_have_attribute("data-id", "robot1")
    open_tab(page, "Dungeon")
    page.get_by_role("radio", name="From above").check()
    button(page, "Add a robot").click()
    drawn(page)
    say(page, "the robot")
    expect(page.locator(".object.referent")).to_have_attribute("data-id", "robot1")


@pytest.mark.parametrize(
    ("tab", "meant", "across", "down", "beside"),
    [
        ("Table top", "mug2", 1, 0.3, 6),
        ("Table top", "bottle1", 0, 0.1, -6),
        ("Table top", "table1", 0.5, 0.98, 0),
        ("Candles", "candle2", 1, 0.2, 8),
        ("Room", "bed1", 0.97, 0.97, 0),
    ],
)
def test_a_click_beside_or_at_the_edge_of_a_thing_points_at_it(page, tab, meant, across, down, beside):
    open_tab(page, tab)
    button(page, "Point").click()
    page.locator("#picture").scroll_into_view_if_needed()
    box = page.locator(f'.shape[data-id="{meant}"]').bounding_box()
    page.mouse.click(box["x"] + across * box["width"] + beside, box["y"] + down * box["height"])
    say(page, "")
    expect(page.locator(".object.referent")).to_have_attribute("data-id", meant)
