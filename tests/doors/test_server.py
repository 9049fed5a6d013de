"""What only a real gunicorn shows."""

import http.client
import json
import os
import re
import signal
import subprocess
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import requests
from click.testing import CliRunner

import whichone
from tests.doors.servers import (
    NGINX,
    WHICHONE,
    environment,
    free_port,
    nginx_before,
    scripted,
    wait_until,
    whichone_server,
)
from whichone import Client, WhichOneError
from whichone.cli import main
from whichone.contract.limits import BODY_BYTES
from whichone.web.examples import EXAMPLES

CANDLES = EXAMPLES["describe"]
BODY = json.dumps(CANDLES).encode()
START = b"POST /v1/describe HTTP/1.1\r\nHost: test\r\n"
REQUEST = START + b"Content-Length: %d\r\n\r\n" % len(BODY) + BODY
NOT_HTTP = {
    "length": START + b"Content-Length: sesame\r\n\r\n",
    "no colon": START + b"Authorization Bearer sesame\r\n\r\n",
    "long header": START + b"Cookie: " + b"sesame" * 2_000 + b"\r\n\r\n",
    "first line": b"sesame \xff\r\n\r\n",
}
needs_nginx = pytest.mark.skipif(not NGINX, reason="install nginx to run this test")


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
    ("sent", "code"),
    [
        (START + b"Content-Length: 9000000000\r\n\r\n", "body_too_large"),
        (START + b"Transfer-Encoding: chunked\r\n\r\nnonsense\r\n", "bad_request"),
    ],
    ids=["declared", "chunk"],
)
def test_a_broken_body_gets_a_problem(server, sent, code):
    with server.connect() as connection:
        connection.sendall(sent)
        assert read_reply(connection)[1]["code"] == code


def test_a_client_that_sends_all_before_it_reads_gets_its_refusal(server):
    request = urllib.request.Request(f"{server.url}/v1/describe", BODY.ljust(BODY_BYTES + 1))
    with pytest.raises(urllib.error.HTTPError) as refusal:
        urllib.request.urlopen(request)
    assert json.load(refusal.value)["code"] == "body_too_large"


@pytest.mark.parametrize("sent", NOT_HTTP.values(), ids=NOT_HTTP)
def test_what_is_not_http_is_refused_and_stays_out_of_the_log(server, sent):
    before = len(server.log("stderr"))
    with server.connect() as connection:
        connection.sendall(sent)
        assert connection.recv(10) == b"HTTP/1.1 4"
    [line] = server.log("stderr")[before:]
    assert "sesame" not in str(line)


def test_stalled_clients_block_no_one_and_are_sent_away(server):
    starts = [b"", START, *[REQUEST[:-9], START + b"Content-Length: 9000000\r\n\r\n" + b" " * 300_000] * 10]
    with ExitStack() as stack:
        stalled = [stack.enter_context(server.connect()) for _ in starts]
        for connection, start in zip(stalled, starts, strict=True):
            connection.sendall(start)
        assert requests.post(f"{server.url}/v1/describe", data=BODY.ljust(300_000)).ok
        stalled[2].sendall(REQUEST[-9:])
        assert read_reply(stalled[2])[0].status == 200, "It was sent away before the other was served"
        assert read_reply(stalled[3])[1]["code"] == "request_timeout"
        assert stalled[1].recv(1) == b""
        stalled[1].close()
        assert requests.get(f"{server.url}/health", timeout=10).ok
    assert not [line for line in server.log("stderr") if line["level"] == "error"]


def test_clients_that_stall_in_their_headers_and_never_hang_up_do_not_hold_up_health():
    with whichone_server(stall_seconds=1) as server, ExitStack() as stack:
        stalled = [stack.enter_context(server.connect()) for _ in range(20)]
        for connection in stalled:
            connection.sendall(START)
        assert stalled[0].recv(1) == b""
        # Waiting for each in turn to hang up would take 40 s.
        assert requests.get(f"{server.url}/health", timeout=10).ok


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


@needs_nginx
def test_replicas_behind_nginx_stand_in_for_each_other(server):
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

        for sent in NOT_HTTP["length"], NOT_HTTP["long header"], NOT_HTTP["first line"]:
            with proxy.connect() as connection:
                connection.sendall(sent)
                assert read_reply(connection)[1]["code"] == "bad_request"

        other.process.terminate()
        assert [client.describe(**CANDLES, samples=50, seed=7) for _ in range(6)] == draws
        assert other.process.wait(30) == 0


@needs_nginx
def test_a_page_can_read_the_errors_of_nginx_itself():
    origin = {"Origin": "https://example.org"}
    with scripted(b"") as replica, nginx_before(replica) as proxy:
        url = f"{proxy.url}/v1/describe"
        replies = [
            requests.post(url, data=body, headers=origin) for body in (BODY.ljust(BODY_BYTES + 1), BODY)
        ]
        replica.stop()
        replies.append(requests.options(url, headers=origin))
    assert [each.status_code for each in replies] == [413, 502, 204]
    assert {each.headers["Access-Control-Allow-Origin"] for each in replies} == {origin["Origin"]}
    assert replies[1].json()["code"] == "unreachable"


@needs_nginx
def test_nginx_keeps_a_busy_replica_in_service():
    busy = b"HTTP/1.0 503 Service Unavailable\r\nRetry-After: 1\r\n\r\n"
    with (
        scripted(*[busy] * 40) as first,
        scripted(*[busy] * 40) as second,
        nginx_before(first, second) as proxy,
    ):
        statuses = [requests.post(f"{proxy.url}/v1/describe", data=BODY).status_code for _ in range(20)]
    assert statuses == [503] * 20


def test_health_answers_under_load_and_sigterm_loses_no_accepted_request():
    heavy = json.dumps({"requests": [CANDLES] * 500}).encode()
    request = (
        START.replace(b"describe", b"describe/batch") + b"Content-Length: %d\r\n\r\n" % len(heavy) + heavy
    )
    with whichone_server() as server, ExitStack() as stack:
        slow, *busy = (stack.enter_context(server.connect()) for _ in range(9))
        slow.sendall(REQUEST[:-9])
        for connection in busy:
            connection.sendall(request)
        # Connections are accepted in order, so this answer shows that all the others have been.
        assert requests.get(f"{server.url}/health").ok
        assert len([line for line in server.log() if "batch" in line["route"]]) < len(busy)
        server.process.terminate()
        wait_until(lambda: "term" in str(server.log("stderr")))
        slow.sendall(REQUEST[-9:])
        for connection in (slow, *busy):
            with connection:
                assert read_reply(connection)[0].status == 200
        assert server.process.wait(30) == 0


def test_only_the_metrics_need_no_key_on_the_metrics_port():
    port = free_port()
    with whichone_server(api_key="sesame", metrics_port=port) as server:
        assert "whichone_requests_total" in requests.get(f"http://127.0.0.1:{port}/metrics").text
        assert requests.get(f"http://127.0.0.1:{port}/v1/info").status_code == 401
        assert requests.get(f"{server.url}/metrics", headers={"Host": f"127.0.0.1:{port}"}).status_code == 401


def test_on_windows_serve_says_what_to_do_instead(monkeypatch):
    monkeypatch.setattr("whichone.cli.serve.sys", SimpleNamespace(platform="win32"))
    result = CliRunner().invoke(main, ["serve"])
    assert result.exit_code == 1
    assert "WSL or the Docker image" in result.output


def test_a_port_in_use_is_a_clear_error(server):
    done = subprocess.run(
        [*WHICHONE, "serve"], env=environment(port=server.port), capture_output=True, text=True
    )
    assert done.returncode == 1
    assert re.fullmatch(r"Error: Cannot listen: Address already in use.*--port\.\n", done.stderr)
