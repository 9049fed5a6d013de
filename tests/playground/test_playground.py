import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

import whichone

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
AWKWARD = "it's \"$HOME\" `date` \\n \\ ! true ''' \n\x1b\x9b \u202e é 🕯"


def thing(page, id):
    return page.locator(f'.object[data-id="{id}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def best(page):
    return page.locator(".phrase").first


def heard(page):
    return page.locator(".heard").last


def say(page, text):
    page.get_by_label("Your phrase or answer").fill(text)
    page.keyboard.press("Enter")


def paste(page, scene):
    page.locator("#source").evaluate("details => details.open = true")
    page.get_by_label("The scene as JSON").fill(scene if isinstance(scene, str) else json.dumps(scene))
    button(page, "Apply").click()


def objects(page):
    return {each["id"]: each for each in json.loads(page.locator("#json").input_value())["objects"]}


def drag(page, id, right, down):
    box = thing(page, id).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    scale = page.locator("#picture").bounding_box()["width"] / 800
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right * scale, y + down * scale, steps=2)
    page.mouse.up()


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


def test_models_stand_side_by_side_and_sliders_move_them(page):
    page.get_by_label("ia", exact=True).check()
    expect(page.locator(".model h3")).to_have_text(["pro", "ia"])
    page.get_by_role("slider", name="size").fill("1")
    expect(page.locator(".model").last.locator(".phrase")).to_have_text(["the small candle"])
    page.get_by_role("slider", name="eagerness").fill("1")
    expect(best(page)).to_have_text("the small grey candle")
    button(page, "Reset sliders").click()
    expect(page.locator(".probability")).to_have_text([".798", ".177", ".025", "1.000"])


def test_objects_are_changed_added_and_removed(page):
    page.get_by_role("combobox", name="colour").fill("red")
    expect(best(page)).to_contain_text("the small")
    paint = thing(page, "candle2").locator(".drawing").get_attribute("color")
    expect(thing(page, "candle1").locator(".drawing")).to_have_attribute("color", paint)
    button(page, "Add a copy").click()
    page.get_by_label("New attribute").fill("lit")
    page.get_by_label("Its value").fill("false")
    page.keyboard.press("Enter")
    assert objects(page)["new1"]["lit"] is False
    expect(thing(page, "new1").locator(".unless-unlit")).to_be_hidden()
    for _ in range(4):
        button(page, "Remove").click()
    expect(page.locator("#phrases")).to_contain_text("The scene is empty")
    button(page, "Add an object").click()
    expect(best(page)).to_have_text("the mug")


def test_dragging_keeps_relations_true_to_the_picture(page):
    page.get_by_label("Table top").check()
    expect(best(page)).to_contain_text("mug on the book")
    drag(page, "mug1", 0, 140)
    assert "relations" not in objects(page)["mug1"]
    drag(page, "mug2", -330, 10)
    expect(best(page)).to_contain_text("mug on the book")
    drag(page, "book1", 60, 0)
    assert objects(page)["mug2"]["position"][0] == pytest.approx(210, abs=3)
    button(page, "Remove").click()
    assert "relations" not in objects(page)["mug2"]


def test_works_by_keyboard(page):
    page.get_by_label("Candles").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_role("radio", name="the grey candle", checked=True)).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(best(page)).to_have_text("the blue candle")
    page.keyboard.press("Shift+ArrowUp")
    page.keyboard.press("Shift+ArrowRight")
    assert objects(page)["candle3"]["position"] == [600, 362]
    page.keyboard.press("Delete")
    expect(page.get_by_role("radio", name="the red candle", checked=True)).to_be_focused()
    assert list(objects(page)) == ["candle1", "candle2"]


def test_the_listener_shows_its_belief_and_takes_an_answer(page):
    button(page, "the large candle").click()
    expect(page.locator(".belief")).to_have_text(["50%", "50%"])
    expect(heard(page)).to_contain_text("?")
    # Fits the grey candle best, unless the dialogue has come along.
    say(page, "the one on the left")
    expect(heard(page)).to_contain_text("Got it: the red candle")
    expect(page.locator(".referent")).to_have_attribute("aria-label", "the red candle; listener: 100%")
    say(page, "the snorkly candle")
    expect(heard(page)).to_contain_text("Not understood: snorkly")
    button(page, "Start again").click()
    expect(page.locator(".turn, .belief")).to_have_count(0)


def test_markup_shows_as_text(page):
    paste(
        page,
        [{"id": MARKUP, "type": "<b>x</b>", "colour": MARKUP, MARKUP: {"a": 1}}, {"proper_name": MARKUP}],
    )
    expect(page.locator("#speak .warning").first).to_contain_text("<img")
    expect(page.locator(".name").first).to_have_text("<b>x</b>")
    thing(page, 1).click()
    expect(best(page)).to_contain_text("<b>bold</b>")
    expect(page.locator(".bubble")).to_contain_text("<b>bold</b>")
    say(page, MARKUP)
    expect(page.locator(".said")).to_contain_text(MARKUP)
    expect(heard(page)).to_be_visible()
    expect(page.locator("main img, main b")).to_have_count(0)
    expect(page).to_have_title("whichone playground")


def test_errors_name_their_cause_and_lose_nothing(page):
    for scene, cause in [
        ("[{", "not JSON"),
        ("3", "list of objects"),
        ([{"id": 1}, {"id": 1}], "id of its own"),
    ]:
        paste(page, scene)
        expect(page.locator("#edit .problem")).to_contain_text(cause)
    expect(page.locator(".object")).to_have_count(3)
    mugs = [{"type": "mug", "position": [1, side, 0]} for side in (0.3, -0.3)]
    paste(page, mugs)
    expect(page.locator("#speak .problem")).to_contain_text("frame")
    paste(page, {"objects": mugs, "frame": "ros"})
    expect(best(page)).to_contain_text("left")
    expect(page.locator(".problem:visible")).to_have_count(0)
    assert thing(page, 0).bounding_box()["x"] < thing(page, 1).bounding_box()["x"]
    page.route("**/v1/**", lambda route: route.abort())
    thing(page, 1).click()
    expect(page.locator("#speak .problem")).to_contain_text("does not answer")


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


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_copied_requests_run_whatever_the_values_hold(page, capsys):
    scene = [{"id": id, "type": "mug", "full": True, "wet": None} for id in ("mug", AWKWARD)]
    paste(page, scene)
    page.get_by_text("Copy the request").click()

    def copied():
        button(page, "Copy").click()
        expect(page.locator("#copied")).to_have_text("Copied.")
        return page.evaluate("navigator.clipboard.readText()")

    expected = whichone.describe(objects=scene, target="mug").model_dump(mode="json")
    assert expected["confusable_with"] == [AWKWARD]
    expect(best(page)).to_have_text(expected["descriptions"][0]["text"])
    assert json.loads(subprocess.run(["sh", "-c", copied()], capture_output=True).stdout) == expected
    page.get_by_label("Python").check()
    exec(copied(), {})
    assert json.loads(capsys.readouterr().out) == expected
    page.get_by_label("resolve").check()
    exec(copied(), {})
    assert json.loads(capsys.readouterr().out)["outcome"] == "resolved"


def test_fits_a_phone_in_the_dark(browser, server):
    size = {"width": 360, "height": 740}
    with browser.new_context(viewport=size, has_touch=True, is_mobile=True, color_scheme="dark") as phone:
        page = phone.new_page()
        page.goto(server.url)
        expect(best(page)).to_be_in_viewport()
        expect(page.get_by_text("Arrow keys choose")).to_be_hidden()
        page.get_by_label("Game room").tap()
        thing(page, "key2").tap()
        expect(best(page)).to_have_text("the iron key")
        page.get_by_text("Copy the request").tap()
        expect(page.locator("#picture")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
        expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 27)")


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
