import os
import shutil
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from tests.doors.servers import whichone_server
from whichone.web.app import create_app
from whichone.web.settings import Settings

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def leave(page):
    page.evaluate("sessionStorage.clear()")
    page.goto("about:blank")


@pytest.fixture(scope="package")
def browser():
    names = [os.environ.get("WHICHONE_CHROMIUM") or "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("install Chromium, or name it in WHICHONE_CHROMIUM, to test the playground")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="package")
def server(browser):
    with whichone_server() as running:
        yield running


@pytest.fixture
def guarded_url(desktop):
    """A service with a key, in this process, as a second gunicorn takes seconds to start."""
    app = create_app(Settings(api_key="open-sesame", log_requests=False))
    with make_server("127.0.0.1", 0, app, threaded=True) as guarded:
        Thread(target=guarded.serve_forever).start()
        yield f"http://127.0.0.1:{guarded.port}"
        leave(desktop)
        guarded.shutdown()


@pytest.fixture(scope="package")
def desktop(browser):
    """One tab for all tests, as a new one takes longer to open than most of them take to run."""
    size = {"width": 1280, "height": 800}
    return browser.new_page(viewport=size, permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def page(desktop, server):
    """The playground, freshly loaded. It may not throw, break its policy or ask another host for anything."""
    faults = []
    watchers = {
        "pageerror": lambda error: faults.append(f"{error}\n{error.stack}"),
        "console": lambda message: "Content Security Policy" in message.text and faults.append(message.text),
        "request": lambda request: request.url.startswith(server.url) or faults.append(request.url),
    }
    for event, watcher in watchers.items():
        desktop.on(event, watcher)
    desktop.goto(server.url)
    expect(desktop.locator(".phrase")).to_have_count(3)
    yield desktop
    desktop.unroute_all(behavior="ignoreErrors")
    leave(desktop)
    for event, watcher in watchers.items():
        desktop.remove_listener(event, watcher)
    assert faults == []
