"""The picture is the scene."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.playground.visitor import (
    best,
    button,
    centre,
    drag,
    drag_by,
    drawn,
    facts,
    objects,
    open_tab,
    paste,
    scene,
    thing,
    unreachable,
)


def channels(element):
    """The colour that an object's body is drawn in."""
    fill = element.locator(".body").first.evaluate("body => getComputedStyle(body).fill")
    return tuple(int(each) for each in re.findall(r"\d+", fill))


def test_an_object_is_drawn_in_the_colour_that_is_said(page):
    open_tab(page, "Dungeon")
    thing(page, "sword1").click()
    for typed, colour in [
        ("blue", (63, 119, 201)),
        ("lilac", (200, 166, 220)),
        ("groen", (90, 158, 84)),
        ("[0.8,0.1,0.1]", (204, 26, 26)),
    ]:
        page.get_by_role("combobox", name="colour").fill(typed)
        drawn(page)
        assert channels(thing(page, "sword1")) == colour
    expect(facts(page)).to_have_text(["sword", "red", "rusty", "on floor"])
    expect(thing(page, "sword1").locator(".drawing")).to_have_css("filter", "none")
    expect(thing(page, "sword1").locator(".rusty")).to_have_count(1)


def test_boxes_heights_and_states_are_drawn(page):
    paste(
        page,
        [
            {"id": "wide", "type": "chest", "isOpen": True, "box": [0, 0, 300, 100]},
            {"id": "tall", "type": "chest", "isOpen": False, "state": "wet", "box": [400, 0, 50, 100]},
            {"id": "low", "type": "bottle", "height": 10},
            {"id": "high", "type": "bottle", "height": 20},
        ],
    )
    wide, tall = (thing(page, id).locator(".outline").bounding_box() for id in ("wide", "tall"))
    assert wide["width"] / tall["width"] == pytest.approx(6, rel=0.1)
    low, high = (thing(page, id).locator(".drawing").bounding_box() for id in ("low", "high"))
    assert high["height"] / low["height"] == pytest.approx(2, rel=0.1)
    expect(thing(page, "wide").locator(".if-open")).to_be_visible()
    expect(thing(page, "tall").locator(".if-open")).to_be_hidden()
    expect(page.locator(".tag", has_text="wet")).to_be_visible()


def test_on_follows_dragging_copying_and_removing(page):
    open_tab(page, "Table top")
    expect(facts(page)).to_contain_text(["on book"])
    home = centre(thing(page, "mug1"))
    drag_by(page, thing(page, "mug1"), 0, 130)
    expect(facts(page)).to_have_text(["mug", "red", "on table"])
    drag(page, thing(page, "mug2"), home)
    expect(facts(page)).to_contain_text(["on book"])
    button(page, "Add a copy").click()
    expect(thing(page, "new1")).to_be_checked()
    expect(facts(page)).to_have_text(["mug", "red", "on table"])

    before = objects(page)
    book = thing(page, "book1").bounding_box()
    page.mouse.click(book["x"] + 15, book["y"] + book["height"] - 15)
    page.keyboard.press("Shift+ArrowRight")
    shifts = [
        objects(page)[id]["position"][0] - before[id]["position"][0] for id in ("book1", "mug2", "mug1")
    ]
    assert shifts == pytest.approx([shifts[0], shifts[0], 0], abs=1e-3) and shifts[0] > 0
    button(page, "Remove").click()
    thing(page, "mug2").click()
    expect(facts(page)).to_have_text(["mug", "red", "on table"])


def test_stated_relations_follow_the_picture_too(page):
    on_book = [{"relation": "on", "object": "book"}, {"relation": "left of", "object": "lamp"}]
    paste(
        page,
        [
            {"id": "mug", "type": "mug", "position": [100, 80], "relations": on_book},
            {"id": "book", "type": "book", "position": [100, 100]},
            {"id": "lamp", "type": "lamp", "position": [500, 200]},
        ],
    )
    home = centre(thing(page, "mug"))
    drag_by(page, thing(page, "mug"), 200, 0)
    assert "relations" not in objects(page)["mug"]
    drag(page, thing(page, "mug"), home)
    assert objects(page)["mug"]["relations"] == on_book[:1]
    button(page, "Add a copy").click()
    assert "relations" not in objects(page)["new1"]


def test_the_viewers_left_is_the_pictures_left(page):
    mugs = [{"id": id, "type": "mug", "position": [x, 0, -3]} for id, x in [("a", 1), ("b", -1)]]
    paste(page, {"objects": mugs, "frame": "unity", "viewer": {"position": [0, 0, 0], "facing": [0, 0, -1]}})
    expect(best(page)).to_contain_text("left")
    assert centre(thing(page, "a"))[0] < centre(thing(page, "b"))[0]
    for _ in range(4):
        button(page, "You: turn right").click()
        drawn(page)
    assert scene(page)["viewer"]["facing"] == [0, 0, 1]
    assert centre(thing(page, "a"))[0] > centre(thing(page, "b"))[0]


def test_a_room_is_drawn_from_above_with_people_to_drag(page):
    open_tab(page, "Room")
    bed = page.locator('.shape[data-id="bed1"] .body').bounding_box()
    assert bed["width"] / bed["height"] == pytest.approx(1.5 / 2, rel=0.03)
    metre, before = bed["width"] / 1.5, [scene(page)["viewer"], objects(page)["robot1"]]
    for handle in (page.locator(".pose.viewer use"), thing(page, "robot1")):
        drag_by(page, handle, metre, 0)
    for old, new in zip(before, [scene(page)["viewer"], objects(page)["robot1"]], strict=True):
        x, y, z = old["position"]
        assert new["position"] == pytest.approx([x + 1, y, z], abs=0.03)


def test_every_object_of_a_pasted_scene_can_be_seen_and_clicked(page):
    draw = random.Random(1)
    kinds = ["mug", "table", "bed", "widget"]
    stacked = [
        {"type": draw.choice(kinds), "position": [n % 3, n // 3, n % 2], "extent": [draw.random()] * 3}
        for n in range(30)
    ]
    for pasted in [
        [{"type": "mug", "position": place} for place in ([20, 50], [80, 50], [50, 90], [50, 90])],
        {"target": {"type": "candle"}, "distractors": [{"type": kind} for kind in kinds * 10]},
        [{"type": "cat", "Position": {"x": 1e6 + n, "y": -1e6}} for n in range(9)] + [{"type": "dog"}],
        {"objects": stacked, "frame": "godot"},
    ]:
        paste(page, pasted)
        assert unreachable(page) == []
    expect(page.locator(".object")).to_have_count(30)
    page.get_by_label("From the front").check()
    assert unreachable(page) == []


def test_a_small_scene_fills_the_stage_and_the_first_drag_gives_places(page):
    paste(page, [{"type": "mug", "position": [x, 50]} for x in (20, 80)])
    stage = page.locator("#stage").bounding_box()
    assert centre(thing(page, 1))[0] - centre(thing(page, 0))[0] > stage["width"] / 2
    paste(page, {"objects": [{"kind": "mug"}, {"kind": "mug"}], "keys": {"kind": "type"}})
    expect(page.locator("#unplaced")).to_be_visible()
    drag_by(page, thing(page, 0), 30, 0)
    expect(page.locator(".bubble")).to_contain_text("left")
    expect(page.locator("#unplaced")).to_be_hidden()


def test_works_by_keyboard(page):
    button(page, "Copy link").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_role("radio", name="the grey candle", checked=True)).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(best(page)).to_have_text("the blue candle")
    page.keyboard.press("Shift+ArrowUp")
    page.keyboard.press("Shift+ArrowRight")
    x, y = objects(page)["candle3"]["position"]
    assert x > 590 and y < 372
    page.keyboard.press("Delete")
    expect(page.get_by_role("radio", name="the red candle", checked=True)).to_be_focused()
    assert list(objects(page)) == ["candle1", "candle2"]
