import json
import re
from codecs import BOM_UTF8

import pytest

import whichone
from tests.promise import scenes
from whichone.contract import limits
from whichone.contract.errors import Problem, WhichOneError
from whichone.operations import OPERATIONS, REALISE
from whichone.web import pages
from whichone.web.examples import EXAMPLES

CANDLES = EXAMPLES["describe"]


def problem(response, status, code):
    assert (response.status_code, response.content_type) == (status, "application/problem+json")
    found = Problem.model_validate_json(response.data)
    assert (found.status, found.code) == (status, code)
    assert found.errors
    return found


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [("en", "the grey candle", "the small grey candle"), ("nl", "de grijze kaars", "de kleine grijze kaars")],
)
def test_describes_the_candles(http, language, first, second):
    descriptions = http.post("/v1/describe", json={**CANDLES, "language": language}).json["descriptions"]
    assert [each["text"] for each in descriptions[:2]] == [first, second]


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.name)
def test_answers_as_the_library_does(http, operation):
    response = http.post(operation.path, json=EXAMPLES[operation.name])
    assert response.content_type == "application/json"
    assert response.text == getattr(whichone, operation.name)(**EXAMPLES[operation.name]).model_dump_json()


def test_describes_any_scene_as_the_library_does(http):
    """Over HTTP these replies are written without passing through their models."""
    requests = []
    for seed in scenes.seeds(120):
        scene = scenes.scene(seed)
        for target in scenes.targets(seed, scene["objects"]):
            request = scene | {"target": target} | ({"samples": 3, "seed": seed} if seed % 3 else {})
            if seed % 2 and not isinstance(target, list):
                name = whichone.describe(**request).descriptions[-1].text if seed % 4 == 1 else "the gizmo"
                request["dialogue"] = {"mentions": [{"object": target, "text": name}] * 3}
            requests.append(request)
    requests.append({"target": "nothing"})
    theirs = whichone.describe_batch(requests=requests).model_dump(mode="json")
    ours = http.post("/v1/describe/batch", json={"requests": requests}).json
    assert json.dumps(ours, sort_keys=True) == json.dumps(theirs, sort_keys=True)
    assert sum("error" in result for result in ours["results"]) == 1


@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/plain", None])
@pytest.mark.parametrize("start", [b"", BOM_UTF8])
def test_reads_json_however_it_is_labelled(http, content_type, start):
    response = http.post(
        "/v1/describe/", data=start + json.dumps(CANDLES).encode(), content_type=content_type
    )
    assert response.json["descriptions"][0]["text"] == "the grey candle"


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[NaN]", b"\xff\xfe", b"[" * 100_000, b'{"target": "\\ud800"}'], ids=len
)
def test_what_is_not_json_is_400(http, body):
    problem(http.post("/v1/describe", data=body), 400, "invalid_json")


@pytest.mark.parametrize(
    "body", [b"[]", b"null", b"{}", b'{"target": {}, "parameters": {"eagerness": 1e999}}', b'{"target": 1.5}']
)
def test_a_wrong_request_is_422(http, body):
    problem(http.post("/v1/describe", data=body), 422, "invalid_request")


def test_an_unknown_field_is_pointed_at_with_its_near_match(http):
    [fault] = problem(
        http.post("/v1/describe", json={**CANDLES, "langauge": "nl"}), 422, "invalid_request"
    ).errors
    assert fault.pointer == "/langauge"
    assert "Did you mean 'language'?" in fault.detail


@pytest.mark.parametrize("name", ["int", "<b>", "list[0]"])
def test_an_unknown_field_may_have_any_name(http, name):
    refusal = problem(http.post("/v1/describe", json={**CANDLES, name: 1}), 422, "invalid_request")
    assert refusal.errors[0].pointer == f"/{name}"


def test_a_wrong_path_or_method_names_the_right_one(http):
    assert "Did you mean '/v1/realise'?" in problem(http.post("/v1/realize"), 404, "not_found").detail
    response = http.get("/v1/describe")
    assert "POST" in problem(response, 405, "method_not_allowed").detail
    assert response.headers["Allow"] == "OPTIONS, POST"


def test_an_error_s_title_and_code_are_the_same_in_every_python(http):
    assert (
        problem(http.post("/v1/describe", json={}), 422, "invalid_request").title == "Unprocessable Content"
    )
    problem(http.get("/", headers={"Range": "bytes=99999999-"}), 416, "range_not_satisfiable")


def test_info_gives_models_languages_and_limits(http):
    info = http.get("/v1/info").json
    assert re.fullmatch(r"\d+\.\d+\.\d+", info["version"])
    assert {"pro", "learned"} < {*info["models"]}
    assert info["languages"] == ["en", "nl"]
    assert info["limits"].items() >= limits.published().items()


def test_every_listed_profile_can_be_read_and_sent_back(http):
    names = [each["name"] for each in http.get("/v1/profiles").json["profiles"]]
    assert {"default-en", "default-nl"} <= {*names}
    for name in names:
        inline = http.post("/v1/describe", json={**CANDLES, "profile": http.get(f"/v1/profiles/{name}").json})
        assert inline.json == http.post("/v1/describe", json={**CANDLES, "profile": name}).json
    assert "'default-en'" in problem(http.get("/v1/profiles/defualt-en"), 404, "unknown_profile").detail


def test_a_broken_profile_stops_start_up(door, tmp_path, monkeypatch):
    (tmp_path / "mine.json").write_text('{"models": {"pro": {"eagerness": 7}}}')
    monkeypatch.setenv("WHICHONE_PROFILES", str(tmp_path))
    with pytest.raises(WhichOneError, match=r"mine\.json.*eagerness"):
        door()


def test_the_api_page_needs_no_other_host(http):
    page = http.get("/docs").text
    files = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert files
    assert all(
        name.startswith("/docs/") and http.get(name, buffered=True).status_code == 200 for name in files
    )
    assert '"validatorUrl": null' in page


def test_the_playground_is_served_under_a_strict_policy(door, tmp_path, monkeypatch):
    folder = tmp_path / "playground"
    folder.mkdir()
    (folder / "index.html").write_text("<p>Hello")
    (folder / "main.js").write_text("export {}")
    (tmp_path / "beside.txt").write_text("private")
    monkeypatch.setattr(pages, "PLAYGROUND", folder)
    http = door(api_key="secret")
    page = http.get("/", buffered=True)
    assert page.text == "<p>Hello"
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert http.get("/playground/main.js", buffered=True).mimetype == "text/javascript"
    problem(http.get("/playground/../beside.txt"), 404, "not_found")


@pytest.mark.parametrize(
    "header", [None, "Bearer wrong", "Bearer", "Basic secret", "secret", "Bearer sécret"]
)
def test_the_key_guards_everything_but_the_pages(door, header):
    http = door(api_key="secret")
    headers = {"Authorization": header} if header else {}
    refused = [http.post(operation.path, json={}, headers=headers) for operation in OPERATIONS]
    refused += [http.get(path, headers=headers) for path in ("/v1/info", "/v1/profiles/x", "/metrics")]
    for response in refused:
        problem(response, 401, "unauthorized")
        assert response.headers["WWW-Authenticate"] == "Bearer"
    assert {
        http.get(path, headers=headers).status_code for path in ("/health", "/docs", "/openapi.yaml")
    } == {200}


@pytest.mark.parametrize("header", ["Bearer secret", "bearer  secret"])
def test_the_key_opens_the_service(door, header):
    assert door(api_key="secret\n").get("/v1/info", headers={"Authorization": header}).status_code == 200


def allowed_origin(response):
    return response.headers.get("Access-Control-Allow-Origin")


def test_cors_is_off_until_origins_are_listed(http):
    assert allowed_origin(http.get("/v1/info", headers={"Origin": "https://game.example"})) is None


def test_cors_serves_listed_origins_only(door):
    http = door(cors_origins="https://game.example/, http://[::1]:3000", api_key="secret")
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    for origin in ("https://game.example", "http://[::1]:3000"):
        preflight = http.options("/v1/describe", headers={"Origin": origin, **asking})
        assert (preflight.status_code, allowed_origin(preflight)) == (200, origin)
        assert preflight.headers["Access-Control-Allow-Headers"] == "authorization"
        assert allowed_origin(http.post("/v1/describe", headers={"Origin": origin})) == origin
    for origin in ("https://game.example.other.example", "https://gamexexample", "http://1:3000", "null"):
        assert allowed_origin(http.get("/health", headers={"Origin": origin})) is None


def test_metrics_have_only_bounded_labels(http):
    http.post("/v1/describe", json={**CANDLES, "model": "rsa"})
    http.post("/v1/describe", json={**CANDLES, "model": "made-up"})
    http.get("/v1/profiles/made-up")
    http.get("/made-up")
    assert re.findall(r"whichone_requests_total(.*)", re.sub("#.*", "", http.get("/metrics").text)) == [
        '{model="rsa",route="/v1/describe",status="200"} 1.0',
        '{model="",route="/v1/describe",status="422"} 1.0',
        '{model="",route="/v1/profiles/<path:name>",status="404"} 1.0',
        '{model="",route="unmatched",status="404"} 1.0',
    ]


def test_each_request_logs_one_line_without_the_scene(http, capfd):
    responses = [
        http.post("/v1/describe?candle", json=CANDLES, headers={"X-Request-ID": "trace-1"}),
        http.post(
            "/v1/describe", json={**CANDLES, "model": "candle"}, headers={"X-Request-ID": '"a candle"'}
        ),
        http.get("/candle"),
    ]
    log = capfd.readouterr().out
    lines = [json.loads(line) for line in log.splitlines()]
    assert [line["id"] for line in lines] == [response.headers["X-Request-ID"] for response in responses]
    assert (
        lines[0].items() >= {"id": "trace-1", "route": "/v1/describe", "model": "pro", "status": 200}.items()
    )
    assert lines[1]["code"] == "invalid_request"
    assert "candle" not in log


def test_a_fault_of_ours_is_logged_with_its_place_and_not_its_message(door, monkeypatch, capfd):
    def fail(request):
        raise KeyError(request.attributes["type"])

    monkeypatch.setitem(vars(REALISE), "function", fail)
    http = door(log_requests=False)
    http.get("/health")
    response = http.post("/v1/realise", json={"attributes": {"type": "heirloom"}})
    log = capfd.readouterr().out
    line = json.loads(log)
    assert line["id"] in problem(response, 500, "internal_server_error").detail
    assert (line["trace"][-2][-7:], line["trace"][-1]) == ("in fail", "KeyError")
    assert "heirloom" not in log + response.text
