"""What a visitor does and sees."""

import json

from playwright.sync_api import expect

from whichone.web.pages import PLAYGROUND


def thing(page, id):
    return page.locator(f'.object[data-id="{id}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def best(page):
    return page.locator(".phrase").first


def heard(page):
    return page.locator(".heard").last


def open_tab(page, name):
    page.get_by_role("radio", name=name, exact=True).check()
    drawn(page)


def drawn(page):
    """Waits until the picture shows the scene as it is now."""
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")


def say(page, text):
    turns = page.locator(".heard").count()
    page.locator("#words").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".heard")).to_have_count(turns + 1)


def apply(page, scene):
    page.locator("#source").evaluate("details => details.open = true")
    page.locator("#json").fill(scene if isinstance(scene, str) else json.dumps(scene))
    page.locator("#apply").click()


def paste(page, scene):
    with page.expect_response("**/v1/inspect"):
        apply(page, scene)
    drawn(page)


def scene(page):
    return json.loads(page.locator("#json").input_value())


def objects(page):
    return {each["id"]: each for each in scene(page)["objects"]}


def facts(page):
    return page.locator("#facts span")


def centre(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, element, to):
    page.mouse.move(*centre(element))
    page.mouse.down()
    page.mouse.move(*to, steps=2)
    page.mouse.up()
    drawn(page)


def drag_by(page, element, right, down):
    x, y = centre(element)
    drag(page, element, (x + right, y + down))


def unreachable(page):
    """The ids of the objects that no click within the picture can reach."""
    page.locator("#picture").scroll_into_view_if_needed()
    return page.evaluate("""() => {
        const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
        const isReached = (node) => {
            const { x, y, width, height } = node.getBoundingClientRect();
            const isHit = (across, down) =>
                node.contains(document.elementFromPoint(x + across * width, y + down * height));
            return shares.some((across) => shares.some((down) => isHit(across, down)));
        };
        const nodes = [...document.querySelectorAll(".object")];
        return nodes.filter((node) => !isReached(node)).map((node) => node.dataset.id);
    }""")


def hold(page, pattern):
    """Keeps matching requests from the service, until the function that it gives lets them through."""
    held = []
    page.route(pattern, lambda route: held.append(route))

    def release():
        for route in held:
            route.continue_()
        page.unroute(pattern)

    return release


def shipped_scene(name):
    """As the fields of a request."""
    fields = json.loads((PLAYGROUND / "scenes" / f"{name}.json").read_text("utf-8"))
    return {field: value for field, value in fields.items() if field not in ("target", "view")}
