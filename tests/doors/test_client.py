import subprocess
import sys

import numpy as np
import pytest

import whichone
from tests.doors.servers import STALL, free_port, scripted
from whichone import Client, WhichOneError
from whichone import client as client_module
from whichone.operations import OPERATIONS
from whichone.web.examples import EXAMPLES

CANDLES = EXAMPLES["describe"]
CAPS = [
    {"id": "large", "type": "cap", "colour": "blue", "size": "large"},
    {"id": "small", "type": "cap", "colour": "blue", "size": "small"},
    {"id": 7, "type": "mug"},
]
A_MUG = b'HTTP/1.0 200 OK\r\nContent-Length: 35\r\n\r\n{"text": "the mug", "warnings": []}'


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(client_module, "LONGEST_PAUSE_SECONDS", 0.001)


@pytest.mark.parametrize("name", [operation.name for operation in OPERATIONS])
def test_gives_the_library_s_replies(client, name):
    assert getattr(client, name)(**EXAMPLES[name]) == getattr(whichone, name)(**EXAMPLES[name])


@pytest.mark.parametrize(
    "wrong",
    [{"modle": "pro"}, {"model": "best"}, {"top": 0}, {"profile": "none"}, {"only": [7]}],
    ids=str,
)
def test_raises_the_library_s_errors(client, wrong):
    with pytest.raises(WhichOneError) as local:
        whichone.describe(**CANDLES, **wrong)
    with pytest.raises(WhichOneError) as remote:
        client.describe(**CANDLES, **wrong)
    assert remote.value.problem == local.value.problem


def test_passes_over_fields_that_a_newer_server_adds():
    answer = b'HTTP/1.0 200 OK\r\n\r\n{"text": "the mug", "warnings": [], "syllables": 2}'
    with scripted(answer) as stub, Client(stub.url) as client:
        assert client.realise(attributes={"type": "mug"}).text == "the mug"


def test_replies_and_profiles_can_be_sent_back(client):
    dutch = client.describe(**CANDLES, profile=client.profile("default-nl"))
    assert dutch == client.describe(**CANDLES, profile="default-nl")
    [best, *_] = client.describe(objects=CAPS, target="small").descriptions
    assert client.resolve(objects=CAPS, description=best).referents == ["small"]


def test_a_description_can_be_sent_back_in_a_fresh_process(server):
    """Serialisers are built on first use, and in this process other tests have built them all."""
    program = f"""import whichone
client = whichone.Client({server.url!r})
best = client.describe(objects={CAPS}, target="small").descriptions[0]
print(client.resolve(objects={CAPS}, description=best).referents)"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "['small']\n"


def test_numpy_s_values_are_sent_and_others_named(client):
    mugs = [
        {"id": np.int64(n), "type": "mug", "box": np.array([100 * n, 0, 9, 9], "float32")} for n in (1, 2)
    ]
    assert "left" in client.describe(objects=mugs, target=1).descriptions[0].text
    with pytest.raises(WhichOneError, match=r"not JSON.*<object"):
        client.describe(target={"type": object()})


def test_reads_what_the_service_says_of_itself(client):
    assert client.health().status == "ok"
    assert client.info().limits["objects"] == 10_000
    assert "default-nl" in [profile.name for profile in client.profiles().profiles]


def test_a_conversation_carries_its_state(client):
    talk = client.dialogue(objects=CAPS, top=1, listener="literal")
    assert talk.clarify("the cap").questions
    assert talk.resolve("the blue cap").outcome == "ambiguous"
    assert talk.resolve("the small one").referents == ["small"]
    assert len(talk.describe("small").descriptions) == 1
    talk.objects = CAPS[2:]
    assert talk.resolve("the mug").referents == [7]
    assert [mention.object for mention in talk.state.mentions][-1] == 7
    with pytest.raises(WhichOneError, match="Did you mean 'language'"):
        client.dialogue(objects=CAPS, langauge="nl").resolve("de mok")


def test_a_conversation_hears_what_it_has_narrated(client):
    talk = client.dialogue(objects=CAPS, known=[7])
    assert talk.narrate("{7} falls.").text == "The mug falls."
    assert talk.resolve("take it").referents == [7]
    assert talk.resolve(texts=[{"text": "the small cap"}]).referents == ["small"]


def test_retries_a_dropped_connection_a_cut_reply_and_a_busy_server():
    busy = b"HTTP/1.0 503 Service Unavailable\r\nRetry-After: 1\r\n\r\n"
    with scripted(b"", A_MUG[:-5], busy, A_MUG) as stub:
        assert Client(stub.url, api_key="secret").realise(attributes={"type": "mug"}).text == "the mug"
    assert [headers["Authorization"] for headers in stub.seen] == ["Bearer secret"] * 4


@pytest.mark.parametrize("status", [b"200 OK", b"403 Forbidden", b"502 Bad Gateway"])
def test_a_proxy_s_page_is_a_clear_error(status):
    page = b"HTTP/1.0 " + status + b"\r\n\r\n<html>Sign in</html>"
    with scripted(page, page) as stub, pytest.raises(WhichOneError, match="<html>Sign in") as error:
        Client(stub.url, retries=1).realise()
    assert error.value.code == "unexpected_reply"


@pytest.mark.parametrize("begun", [b"", A_MUG[:-5]], ids=["before the headers", "within the body"])
def test_a_slow_reply_is_not_asked_for_twice(begun):
    with scripted(begun + STALL) as stub, pytest.raises(WhichOneError) as error:
        Client(stub.url, timeout=(5, 0.2)).realise()
    assert error.value.code == "timeout"
    assert len(stub.seen) <= 1


def test_an_absent_server_is_a_clear_error():
    with pytest.raises(
        WhichOneError, match=r"Cannot reach http://127.0.0.1:\d+: Connection refused"
    ) as error:
        Client(f"127.0.0.1:{free_port()}/").health()
    assert error.value.code == "unreachable"
