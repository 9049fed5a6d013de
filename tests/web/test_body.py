from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from threading import Event, Semaphore

import pytest

from whichone.contract.errors import WhichOneError
from whichone.contract.limits import BODY_BYTES
from whichone.web.body import JSON_CONTAINERS, JSON_VALUES, LARGE_BYTES, Intake, Turns


def arriving(body, chunked=False):
    framing = {"wsgi.input_terminated": True} if chunked else {"CONTENT_LENGTH": str(len(body))}
    return {"wsgi.input": BytesIO(body), **framing}


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("size", [0, 1, LARGE_BYTES - 1, LARGE_BYTES, LARGE_BYTES + 1, BODY_BYTES])
def test_a_body_arrives_whole(size, chunked):
    body = (b"0123456" * (size // 7 + 1))[:size]
    assert Intake(seats=1).handle(arriving(body, chunked), body.__eq__)


@pytest.mark.parametrize(
    ("unit", "count", "chunked", "code"),
    [
        (b" ", BODY_BYTES + 1, False, "body_too_large"),
        (b" ", BODY_BYTES + 1, True, "body_too_large"),
        (b"[]", JSON_CONTAINERS + 1, False, "limit_exceeded"),
        (b"0,", JSON_VALUES + 1, True, "limit_exceeded"),
    ],
)
def test_a_body_past_a_limit_is_never_parsed(unit, count, chunked, code):
    with pytest.raises(WhichOneError) as refusal:
        Intake(seats=1).handle(arriving(unit * count, chunked), pytest.fail)
    assert refusal.value.code == code


def test_large_bodies_go_one_at_a_time_and_small_ones_pass_them():
    intake, begun, may_end = Intake(seats=4), Event(), Event()

    def slow(body):
        begun.set()
        return may_end.wait(30)

    with ThreadPoolExecutor() as pool:
        first = pool.submit(intake.handle, arriving(b" " * LARGE_BYTES), slow)
        begun.wait(30)
        second = pool.submit(intake.handle, arriving(b" " * LARGE_BYTES), lambda body: may_end.is_set())
        assert intake.handle(arriving(b"{}"), len) == 2
        with pytest.raises(TimeoutError):
            second.result(0.1)
        may_end.set()
    assert first.result() and second.result()


def test_with_no_turn_and_no_seat_the_server_is_busy():
    turns = Turns(1, seats=Semaphore(0))
    with turns, pytest.raises(WhichOneError) as refusal, turns:
        pytest.fail("Two at once")
    assert (refusal.value.code, refusal.value.problem.status) == ("busy", 503)
