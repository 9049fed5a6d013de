"""The speaker, the listener and the narrator."""

from playwright.sync_api import expect

import whichone
from tests.playground.visitor import best, button, heard, hold, paste, say, scene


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
