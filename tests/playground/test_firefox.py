"""One walk through the page in Firefox. Playwright drives only its own build, so this uses Marionette."""

import shutil

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

from tests.doors.servers import free_port, whichone_server

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


@pytest.fixture
def firefox(tmp_path):
    if FIREFOX is None:
        pytest.skip("install Firefox to test the playground in it")
    browser = Marionette(
        bin=FIREFOX, headless=True, port=free_port(), workspace=str(tmp_path), gecko_log=str(tmp_path / "log")
    )
    try:
        browser.start_session()
        browser.set_window_rect(width=1280, height=1000)
        yield browser
    finally:
        browser.quit(in_app=False)
        browser.cleanup()


def test_a_visitor_describes_listens_shares_and_pastes_records(firefox):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def shows(selector, text):
        redrawn = (errors.NoSuchElementException, errors.StaleElementException)
        wait = Wait(firefox, timeout=20, ignored_exceptions=redrawn)
        wait.until(lambda _: text in find(selector).text, message=f"{selector} lacks {text!r}")

    with whichone_server() as server:
        firefox.navigate(server.url)
        shows(".phrase", "the grey candle")
        candle = find('.object[data-id="candle2"]').rect
        middle = (round(candle[at] + candle[side] / 2) for at, side in (("x", "width"), ("y", "height")))
        firefox.actions.sequence("pointer", "mouse").pointer_move(*middle).click().perform()
        shows(".phrase", "the red candle")
        find("#words").send_keys("the large candle")
        find("#say .primary").click()
        shows(".heard", "?")
        Wait(firefox, timeout=20).until(lambda _: "scene=" in firefox.get_url())
        firefox.refresh()
        shows(".phrase", "the red candle")
        find("#source summary").click()
        find("#json").clear()
        find("#json").send_keys("type,colour\nbike,green\nbike,black")
        find("#apply").click()
        shows("#records tbody th", "the green bike")
        assert firefox.find_elements(By.CSS_SELECTOR, "#page-notices .problem") == []
