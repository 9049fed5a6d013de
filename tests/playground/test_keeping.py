"""Nothing is lost."""

from playwright.sync_api import expect

from tests.playground.visitor import apply, best, button, facts, heard, open_tab, paste, say, thing


def recolour(page, colour):
    page.get_by_role("combobox", name="colour").fill(colour)
    expect(best(page)).to_contain_text(colour)


def test_edits_and_talk_outlive_tabs_back_a_reload_and_another_language(page):
    say(page, "the large candle")
    recolour(page, "green")
    open_tab(page, "Room")
    expect(page.locator(".turn")).to_have_count(0)
    page.go_back()
    expect(best(page)).to_have_text("the green candle")
    page.get_by_label("Nederlands").check()
    page.reload()
    expect(best(page)).to_have_text("de groene kaars")
    expect(page.locator(".said")).to_have_count(1)
    # This fits the green candle best, unless the dialogue has come along.
    say(page, "de linker")
    expect(heard(page)).to_contain_text("Begrepen: de rode kaars")
    button(page, "Ongedaan maken").click()
    expect(best(page)).to_have_text("de grijze kaars")


def test_each_edit_is_undone_and_redone(page):
    page.get_by_role("combobox", name="colour").clear()
    page.keyboard.type("green")
    button(page, "Add a copy").click()
    for left in (3, 2, 1, 0):
        button(page, "Remove").click()
        expect(page.locator(".object")).to_have_count(left)
    expect(page.locator(".phrases")).to_contain_text("The scene is empty")
    button(page, "Add an object").click()
    expect(best(page)).to_have_text("the mug")
    for _ in range(6):
        page.keyboard.press("Control+z")
    expect(best(page)).to_have_text("the green candle")
    button(page, "Undo").click()
    expect(best(page)).to_have_text("the grey candle")
    expect(button(page, "Undo")).to_be_disabled()
    button(page, "Redo").click()
    expect(best(page)).to_have_text("the green candle")
    button(page, "Restore the scene").click()
    expect(best(page)).to_have_text("the grey candle")
    button(page, "Undo").click()
    expect(best(page)).to_have_text("the green candle")


def test_a_link_holds_the_scene_its_sliders_and_the_story(page):
    page.get_by_label("Template").fill("{candle1} is lit.")
    recolour(page, "pink")
    page.get_by_role("slider", name="pro, eagerness").fill("1")
    expect(best(page)).to_have_text("the small pink candle")
    button(page, "Copy link").click()
    expect(page.locator("#link-status")).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    expect(page).to_have_url(link)
    page.evaluate("sessionStorage.clear()")
    page.goto("about:blank")
    page.goto(link)
    expect(best(page)).to_have_text("the small pink candle")
    expect(page.get_by_label("Template")).to_have_value("{candle1} is lit.")
    page.goto(link[:-20])
    expect(page.locator("#page-notices")).to_contain_text("damaged")
    expect(best(page)).to_have_text("the small pink candle")


def test_apply_keeps_what_was_typed(page):
    page.locator("#words").fill("the half-typed")
    typed = '[ {"type":"mug"},\n\n   {"type": "plate"} ]'
    for wrong, cause in [
        (typed[:-1], "not JSON"),
        ("3", "list of objects"),
        ('[{"id": 1}, {"id": 1}]', "used twice"),
        ('[{"position": [1, 2, 3]}]', "frame"),
    ]:
        apply(page, wrong)
        expect(page.locator("#source .problem")).to_contain_text(cause)
        expect(page.locator("#source .problem")).to_be_in_viewport()
        expect(page.locator("#json")).to_have_value(wrong)
    expect(page.locator(".object")).to_have_count(3)
    thing(page, "candle1").press("Delete")
    expect(page.locator("#json")).to_have_value(wrong)
    paste(page, typed)
    expect(best(page)).to_have_text("the mug")
    expect(page.locator("#json")).to_have_value(typed)
    expect(page.locator("#words")).to_have_value("the half-typed")
    open_tab(page, "Candles")
    expect(page.locator(".object")).to_have_count(2)


def test_each_scene_keeps_its_own_sliders(page):
    eagerness = page.get_by_role("slider", name="pro, eagerness")
    eagerness.fill("1")
    expect(best(page)).to_have_text("the small grey candle")
    open_tab(page, "Dungeon")
    expect(eagerness).not_to_have_value("1")
    eagerness.fill("-1")
    open_tab(page, "Candles")
    expect(best(page)).to_have_text("the small grey candle")


def test_undo_takes_back_a_slider_and_a_new_attribute_in_turn(page):
    page.get_by_label("New attribute").fill("pattern")
    page.get_by_label("Its value").fill("striped")
    page.keyboard.press("Enter")
    expect(facts(page).filter(has_text="striped")).to_have_count(1)
    page.keyboard.press("Control+z")
    expect(facts(page).filter(has_text="striped")).to_have_count(0)
    recolour(page, "green")
    page.get_by_role("slider", name="pro, eagerness").fill("1")
    expect(best(page)).to_have_text("the small green candle")
    page.keyboard.press("Control+z")
    expect(best(page)).to_have_text("the green candle")


def test_the_snippet_is_the_request_that_got_the_last_answer(page):
    say(page, "the grey candle")
    page.locator("#code summary").click()
    page.get_by_role("radio", name="resolve").check()
    snippet = page.locator("#snippet").text_content()
    assert '"text": "the grey candle"' in snippet
    recolour(page, "green")
    page.get_by_label("Nederlands").check()
    assert page.locator("#snippet").text_content() == snippet
    page.reload()
    expect(best(page)).to_have_text("de groene kaars")
    page.locator("#code summary").click()
    page.get_by_role("radio", name="resolve").check()
    assert page.locator("#snippet").text_content() == snippet
