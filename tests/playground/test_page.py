"""Errors, waiting, language, phones, and what a user's text may not do."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

import whichone
from tests.playground.visitor import (
    best,
    button,
    centre,
    drawn,
    heard,
    hold,
    objects,
    paste,
    say,
    thing,
)

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
AWKWARD = "it's \"$HOME\" `date` \\n \\ ! true ''' \n\x1b\x9b \u202e é 🕯"


def test_an_error_stands_beside_its_cause(page):
    page.get_by_role("textbox", name="position").fill("[1]")
    expect(page.locator(".problem:visible")).to_have_count(1)
    expect(page.locator("#edit .problem")).to_contain_text("position")
    expect(page.locator("#edit .problem")).to_be_in_viewport()
    expect(page.locator(".phrase, .bubble")).to_have_count(0)
    page.get_by_role("textbox", name="position").fill("[100, 372]")
    expect(best(page)).to_have_text("the grey candle")
    expect(page.locator("#edit .problem")).to_have_count(0)

    page.route("**/v1/**", lambda route: route.abort())
    thing(page, "candle2").click()
    expect(page.locator("#speak .problem")).to_contain_text("does not answer")
    expect(page.locator(".phrase, .bubble")).to_have_count(0)
    page.locator("#words").fill("the red one")
    page.keyboard.press("Enter")
    expect(page.locator("#listen .problem")).to_be_in_viewport()
    expect(page.locator("#words")).to_have_value("the red one")


def test_a_slow_request_shows_that_it_waits_and_no_old_answer(page):
    release = hold(page, "**/v1/**")
    page.get_by_role("combobox", name="colour").fill("green")
    button(page, "the large candle").click()
    for panel in ("#stage", "#speak", "#listen"):
        expect(page.locator(f"{panel} .waiting")).to_be_visible()
    expect(page.locator(".phrase, .bubble")).to_have_count(0)
    release()
    expect(best(page)).to_have_text("the green candle")
    expect(page.locator(".waiting:visible")).to_have_count(0)


def test_a_late_reply_does_not_replace_a_newer_one(page):
    # The red candle's reply has arrived in full, so that aborting its request cannot be what stops it.
    page.evaluate("""() => {
        const original = fetch;
        window.fetch = async (url, options) => {
            if (!options.body?.includes('"target":"candle2"')) return original(url, options);
            const reply = await (await original(url, options)).json();
            await new Promise((release) => (window.release = release));
            return { ok: true, json: async () => reply };
        };
    }""")
    thing(page, "candle2").click()
    page.wait_for_function("() => window.release")
    thing(page, "candle3").click()
    expect(best(page)).to_have_text("the blue candle")
    page.evaluate("() => { release(); return new Promise((done) => setTimeout(done)); }")
    assert best(page).text_content() == "the blue candle"


def test_the_whole_page_follows_the_language(page):
    def words():
        return set(
            page.evaluate("""() => [...document.querySelectorAll("[data-text], [aria-label], #tabs span")]
            .filter((element) => !element.closest("#picture"))
            .map((element) => element.ariaLabel ?? element.textContent)""")
        )

    english = words()
    page.get_by_label("Nederlands").check()
    expect(best(page)).to_have_text("de grijze kaars")
    expect(page.locator("html")).to_have_attribute("lang", "nl")
    assert english & words() == set()
    lacking = page.evaluate("""async () => {
        const en = await import("./playground/texts/en.js");
        const nl = await import("./playground/texts/nl.js");
        return Object.keys(en.default).filter((name) => !(name in nl.default));
    }""")
    assert lacking == []


def test_a_phone_scrolls_over_the_picture_and_drags_what_is_chosen(browser, server):
    size = {"width": 360, "height": 740}
    with browser.new_context(viewport=size, has_touch=True, is_mobile=True, color_scheme="dark") as phone:
        page = phone.new_page()
        touches = phone.new_cdp_session(page)

        def swipe(element, up):
            x, y = centre(element)
            for kind, step in [
                ("touchStart", 0),
                ("touchMove", up / 2),
                ("touchMove", up),
                ("touchEnd", None),
            ]:
                points = [] if step is None else [{"x": x, "y": y - step}]
                touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        page.goto(server.url)
        expect(best(page)).to_be_in_viewport()
        expect(page.get_by_text("Arrow keys choose")).to_be_hidden()
        expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 27)")
        thing(page, "candle2").tap()
        expect(best(page)).to_have_text("the red candle")
        swipe(thing(page, "candle2"), 30)
        expect(button(page, "Undo")).to_be_enabled()
        drawn(page)
        assert page.evaluate("scrollY") == 0
        swipe(thing(page, "candle3"), 100)
        page.wait_for_function("() => scrollY > 0")
        assert objects(page)["candle3"]["position"] == [590, 372]
        for model in ("ia", "rsa"):
            page.get_by_label(model, exact=True).check()
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_markup_shows_as_text(page):
    paste(
        page,
        [{"id": MARKUP, "type": "<b>x</b>", "colour": MARKUP, MARKUP: {"a": 1}}, {"proper_name": MARKUP}],
    )
    expect(page.locator("#attributes")).to_contain_text("<img")
    expect(page.locator(".notes .tag").first).to_have_text("<b>x</b>")
    thing(page, 1).click()
    expect(best(page)).to_contain_text("<b>bold</b>")
    expect(page.locator(".bubble")).to_contain_text("<b>bold</b>")
    say(page, MARKUP)
    expect(page.locator(".said")).to_contain_text("onerror")
    expect(heard(page)).to_be_visible()
    expect(page.locator("main img, main b")).to_have_count(0)
    expect(page).to_have_title("whichone playground")


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_copied_requests_run_whatever_the_values_hold(page, capsys):
    mugs = [{"id": id, "type": "mug", "full": True, "wet": None} for id in ("mug", AWKWARD)]
    paste(page, mugs)
    page.get_by_text("Copy the request").click()

    def copied():
        button(page, "Copy").click()
        expect(page.locator("#copied")).to_have_text("Copied.")
        return page.evaluate("navigator.clipboard.readText()")

    expected = whichone.describe(objects=mugs, target="mug").model_dump(mode="json")
    assert expected["confusable_with"] == [AWKWARD]
    expect(best(page)).to_have_text(expected["descriptions"][0]["text"])
    assert json.loads(subprocess.run(["sh", "-c", copied()], capture_output=True).stdout) == expected
    page.get_by_label("Python").check()
    exec(copied(), {})
    assert json.loads(capsys.readouterr().out) == expected
    page.get_by_label("resolve", exact=True).check()
    exec(copied(), {})
    assert json.loads(capsys.readouterr().out)["outcome"] == "resolved"


def test_asks_for_the_key_and_keeps_it_out_of_snippets(desktop, guarded_url):
    desktop.goto(guarded_url)
    desktop.get_by_label("API key").fill("wrong")
    desktop.keyboard.press("Enter")
    expect(desktop.get_by_text("refused that key")).to_be_visible()
    desktop.get_by_label("API key").fill("open-sesame")
    desktop.keyboard.press("Enter")
    expect(best(desktop)).to_have_text("the grey candle")
    expect(desktop.locator("#snippet")).to_contain_text("Bearer $WHICHONE_API_KEY")
    assert "open-sesame" not in desktop.content()


def test_the_page_recovers_by_itself_from_a_failed_request(page):
    page.route("**/v1/**", lambda route: route.abort())
    page.get_by_role("combobox", name="colour").fill("green")
    expect(page.locator("#edit .problem")).to_contain_text("does not answer")
    page.unroute("**/v1/**")
    expect(best(page)).to_have_text("the green candle")
    expect(page.locator("#story")).to_contain_text("candle")
    expect(page.locator(".problem:visible, .warning:visible")).to_have_count(0)


def test_a_value_may_be_typed_in_the_language_of_the_page(page):
    page.get_by_label("Nederlands").check()
    page.get_by_role("combobox", name="colour").fill("groen")
    expect(best(page)).to_have_text("de groene kaars")
