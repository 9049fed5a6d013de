"""Photographs, detections and records that a visitor brings."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.playground.visitor import apply, best, button, drawn, heard, open_tab, paste, say, scene, thing

CATS = [
    {"score": 0.99, "label": "cat", "box": {"xmin": x, "ymin": 100, "xmax": x + 400, "ymax": 500}}
    for x in (200, 1200)
]
PHOTO, DETECTIONS = ("cats.png", [2000, 1000]), ("cats.json", json.dumps(CATS))
USERS = "name;role;password\nAda Byron;nurse;hunter2\n<b>Bo</b> Lind;pilot;sesame\n"


def drop(page, *files):
    """Each file is a name, with a text or the size of a picture."""
    transfer = page.evaluate_handle(
        """async (files) => {
            const transfer = new DataTransfer();
            for (const [name, content] of files) {
                const canvas = Array.isArray(content) && new OffscreenCanvas(...content);
                if (canvas) canvas.getContext("2d").fillRect(0, 0, ...content);
                const part = canvas ? await canvas.convertToBlob() : content;
                transfer.items.add(new File([part], name, { type: canvas ? "image/png" : "" }));
            }
            return transfer;
        }""",
        [list(each) for each in files],
    )
    with page.expect_response("**/v1/inspect"):
        page.dispatch_event("#stage", "drop", {"dataTransfer": transfer})
    drawn(page)


def expect_cats_on_the_photograph(page, count=2):
    expect(page.locator("#picture image")).to_have_count(1)
    expect(page.locator(".object")).to_have_count(count)


@pytest.mark.parametrize(
    "drops",
    [
        [[PHOTO, DETECTIONS]],
        [[PHOTO], [DETECTIONS]],
        [[DETECTIONS], [PHOTO]],
        [[PHOTO, DETECTIONS], [DETECTIONS], [PHOTO]],
    ],
    ids=["together", "photograph first", "detections first", "again"],
)
def test_a_photograph_and_its_detections_come_in_any_order(page, drops):
    for files in drops:
        drop(page, *files)
    expect_cats_on_the_photograph(page)
    expect(best(page)).to_have_text(re.compile("cat.*left|left.*cat"))
    expect(page.locator("#photo-notices")).to_be_empty()


def test_edited_detections_keep_their_photograph_also_after_a_reload(page):
    drop(page, DETECTIONS)
    thing(page, 1).press("Delete")
    drop(page, PHOTO)
    expect_cats_on_the_photograph(page, 1)
    paste(page, [*CATS, CATS[1] | {"label": "dog"}])
    page.reload()
    expect_cats_on_the_photograph(page, 3)
    photo = page.locator("#picture image").bounding_box()
    box = page.locator('.shape[data-id="0"] .outline').bounding_box()
    assert box["width"] / photo["width"] == pytest.approx(0.2, abs=0.01)
    assert (box["x"] - photo["x"]) / photo["width"] == pytest.approx(0.1, abs=0.01)
    paste(page, [{"type": "mug"}])
    expect(page.locator("#json-notices")).to_contain_text("photograph is not shown")


def test_boxes_outside_the_photograph_get_a_warning(page):
    drop(page, ("small.png", [1000, 500]), DETECTIONS)
    expect(page.locator("#photo-notices")).to_contain_text(re.compile("outside the photograph.*: 1"))


def test_records_are_a_table_with_each_column_s_kind(page):
    open_tab(page, "Records")
    expect(page.locator("#records thead small")).to_have_text(
        ["party", re.compile("."), "time", "amount", "flag"]
    )
    page.locator("#records tbody tr").nth(2).click()
    expect(best(page)).to_contain_text(re.compile("Iberia|9:40"))
    say(page, "the cheapest flight")
    expect(page.locator("#records .referent")).to_contain_text("Porto")


@pytest.mark.parametrize(
    "bring", [lambda page: apply(page, USERS), lambda page: drop(page, ("users.csv", USERS))]
)
def test_a_csv_goes_to_the_table_and_its_secrets_are_not_shown(page, bring):
    bring(page)
    expect(page.get_by_role("radio", name="Records")).to_be_checked()
    expect(page.locator("#records tbody tr").last).to_contain_text("<b>Bo</b> Lind")
    expect(page.locator("#records thead small")).to_have_text(["name", re.compile("."), "secret"])
    expect(page.locator("#records")).not_to_contain_text("hunter2")
    say(page, "the nurse")
    expect(heard(page)).to_contain_text("Ada Byron")


def test_pasted_json_stays_in_the_table_and_its_rows_get_a_noun(page):
    open_tab(page, "Records")
    button(page, "Paste CSV or JSON").click()
    paste(page, [{"colour": "red", "seller": {"town": "Hull"}}, {"colour": "blue"}])
    expect(page.locator("#records tbody tr").first).to_contain_text("Hull")
    page.locator("#noun").fill("bike")
    expect(best(page)).to_have_text("the red bike")
    assert scene(page)["noun"] == "bike"
