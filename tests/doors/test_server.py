"""What only a real gunicorn shows."""

import http.client
import json
import os
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

import whichone
from tests.doors.servers import NGINX, WHICHONE, environment, nginx_before, wait_until, whichone_server
from whichone import Client, WhichOneError
from whichone.contract.limits import BODY_BYTES
from whichone.web.examples import EXAMPLES

CANDLES = EXAMPLES["describe"]
BODY = json.dumps(CANDLES).encode()
START = b"POST /v1/describe HTTP/1.1\r\nHost: test\r\n"
REQUEST = START + b"Content-Length: %d\r\n\r\n" % len(BODY) + BODY


def read_reply(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    return response, json.load(response)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_is_taken_up_to_the_limit_and_not_a_byte_further(server, chunked):
    def post(size):
        body = BODY.ljust(size)
        return requests.post(f"{server.url}/v1/describe", data=iter([body]) if chunked else body)

    assert post(BODY_BYTES).json()["descriptions"][0]["text"] == "the grey candle"
    assert post(BODY_BYTES + 1).json()["code"] == "body_too_large"


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (START + b"Content-Length: 9000000000\r\n\r\n", 413),
        (START + b"Content-Length: many\r\n\r\n", 400),
        (START + b"Transfer-Encoding: chunked\r\n\r\nnonsense\r\n", 400),
        (START + b"Cookie: " + b"x" * 10_000 + b"\r\n\r\n", 431),
        (b"hello \xff\r\n\r\n", 400),
    ],
    ids=["declared", "length", "chunk", "header", "not HTTP"],
)
def test_broken_http_gets_a_problem_too(server, sent, status):
    with server.connect() as connection:
        connection.sendall(sent)
        response, problem = read_reply(connection)
    assert (response.status, response.headers["Content-Type"]) == (status, "application/problem+json")
    assert problem["status"] == status


def test_stalled_clients_block_no_one_and_are_sent_away(server):
    starts = [b"", START, REQUEST[:-9], START + b"Content-Length: 9000000\r\n\r\n" + b" " * 300_000] * 6
    with ExitStack() as stack:
        stalled = [stack.enter_context(server.connect()) for _ in starts]
        for connection, start in zip(stalled, starts, strict=True):
            connection.sendall(start)
        assert requests.post(f"{server.url}/v1/describe", data=BODY.ljust(300_000)).ok
        stalled[2].sendall(REQUEST[-9:])
        assert read_reply(stalled[2])[0].status == 200, "It was sent away before the other was served"
        assert read_reply(stalled[3])[1]["code"] == "request_timeout"
        assert stalled[1].recv(1) == b""
        assert requests.get(f"{server.url}/health", timeout=10).ok
    assert not [line for line in server.log("stderr") if line["level"] == "error"]


def test_metrics_add_up_over_workers_and_a_killed_one_loses_no_request(server):
    def counted():
        series = 'whichone_requests_total{model="greedy",route="/v1/describe",status="200"} '
        return float(re.search(re.escape(series) + "(.*)", requests.get(f"{server.url}/metrics").text)[1])

    with Client(server.url) as client:
        first = client.describe(**CANDLES, model="greedy")
        before, killed = counted(), server.workers()
        for worker in killed:
            os.kill(worker, signal.SIGKILL)
        assert [client.describe(**CANDLES, model="greedy") for _ in range(20)] == [first] * 20
    assert counted() == before + 20
    wait_until(lambda: len({*server.workers()} - {*killed}) == 2)


def test_no_request_s_words_or_profile_show_in_another_s_reply(server):
    scene = {"target": {"type": "mug", "colour": "red"}, "distractors": [{"type": "mug"}], "language": "nl"}

    def requests_of(letter):
        words = {"words": {"mug": {"nl": {"word": f"beker{letter}", "gender": "het"}}}}
        return [
            scene | {"vocabulary": words},
            scene,
            scene | {"profile": {"name": "default-nl", "vocabulary": words}},
        ]

    def texts(letter):
        with Client(server.url) as client:
            return [client.describe(**request).descriptions[0].text for request in requests_of(letter) * 3]

    plain = whichone.describe(**scene).descriptions[0].text
    with ThreadPoolExecutor(8) as pool:
        for letter, heard in zip("abcdefgh", pool.map(texts, "abcdefgh"), strict=True):
            assert heard == [f"het rode beker{letter}", plain, f"het rode beker{letter}"] * 3


@pytest.mark.skipif(not NGINX, reason="install nginx to run this test")
def test_replicas_behind_nginx_stand_in_for_each_other_and_stop_cleanly(server):
    with (
        whichone_server() as other,
        nginx_before(server, other) as proxy,
        Client(proxy.url, retries=0) as client,
    ):
        draws = [client.describe(**CANDLES, samples=50, seed=7) for _ in range(6)]
        assert draws == [whichone.describe(**CANDLES, samples=50, seed=7)] * 6
        assert [line for line in other.log() if line["route"] == "/v1/describe"]

        scene = {"objects": EXAMPLES["resolve"]["objects"]}
        with Client(other.url) as asking, Client(server.url) as answering:
            asked = asking.resolve(**scene, text="the green mug")
            assert answering.resolve(**scene, text="the left one", dialogue=asked.dialogue).referents == [
                "mug1"
            ]

        with pytest.raises(WhichOneError) as refusal:
            client.describe(target={"type": " " * BODY_BYTES})
        assert refusal.value.code == "body_too_large"

        with other.connect() as under_way:
            under_way.sendall(REQUEST[:-9])
            other.process.terminate()
            wait_until(lambda: "term" in str(other.log("stderr")))
            assert [client.describe(**CANDLES, samples=50, seed=7) for _ in range(6)] == draws
            under_way.sendall(REQUEST[-9:])
            assert read_reply(under_way)[0].status == 200
        assert other.process.wait(30) == 0


def test_a_port_in_use_is_a_clear_error(server):
    done = subprocess.run(
        [*WHICHONE, "serve"], env=environment(port=server.port), capture_output=True, text=True
    )
    assert done.returncode == 1
    assert re.fullmatch(r"Error: Cannot listen: Address already in use.*--port\.\n", done.stderr)
