"""The Flask application: a route for each operation, and the key, CORS and errors around them."""

import hmac
import re
from functools import partial
from importlib.metadata import version

from flask import Flask, Response, request
from flask_cors import CORS
from prometheus_client import CONTENT_TYPE_LATEST

from whichone.contract import limits
from whichone.contract.base import LANGUAGES, Model
from whichone.contract.errors import WhichOneError
from whichone.contract.parameters import SPEAKER_PARAMETERS
from whichone.contract.service import Info, ProfileList, ProfileSummary
from whichone.contract.validation import validate_json
from whichone.operations import OPERATIONS, Operation
from whichone.operations.open_file import OPEN_FILE
from whichone.profiles import all_profiles, find_profile
from whichone.web.body import JSON_CONTAINERS, JSON_VALUES, Intake
from whichone.web.metrics import Metrics
from whichone.web.pages import docs, pages
from whichone.web.problems import http_error, problem_response
from whichone.web.record import NOTES, recorded
from whichone.web.settings import Settings, read_settings

JSON = "application/json"


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or read_settings()
    all_profiles()  # A broken file stops start-up.
    metrics = Metrics()
    intake = Intake(seats=settings.threads // 2)

    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    for operation in (*OPERATIONS, OPEN_FILE):
        app.post(operation.path, endpoint=operation.name)(partial(_operate, operation, intake))
    app.get("/v1/info")(_info)
    app.get("/v1/profiles")(_profiles)
    app.get("/v1/profiles/<path:name>")(_profile)
    app.get("/metrics", endpoint="metrics")(
        lambda: Response(metrics.exposition(), content_type=CONTENT_TYPE_LATEST)
    )
    app.register_blueprint(pages)
    app.register_blueprint(docs)
    app.register_error_handler(Exception, problem_response)
    if settings.api_key:
        app.before_request(
            partial(_admit, settings.api_key.get_secret_value().encode(), settings.metrics_port)
        )
    if settings.cors_origins:
        # As patterns of our own, since flask-cors would take the brackets of an IPv6 address for one.
        origins = [".*" if origin == "*" else f"{re.escape(origin)}$" for origin in settings.cors_origins]
        CORS(app, origins=origins, expose_headers=["X-Request-ID"], max_age=3600)
    app.wsgi_app = recorded(app.wsgi_app, metrics, settings.log_requests)  # type: ignore[assignment]
    return app


def _admit(key: bytes, metrics_port: int | None) -> None:
    if request.endpoint == "metrics" and request.environ["SERVER_PORT"] == str(metrics_port):
        return
    if request.url_rule and not request.blueprint and request.method != "OPTIONS":
        scheme, _, given = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer" or not hmac.compare_digest(given.strip().encode(), key):
            raise http_error(401, "This server needs its key, as the header `Authorization: Bearer KEY`.")


def _operate(operation: Operation[Model], intake: Intake) -> Response:
    environ = request.environ

    def answer(body: bytes) -> Response:
        given = validate_json(operation.request, body)
        environ[NOTES]["model"] = vars(given).get("model", "")
        return Response(operation.run(given).model_dump_json(), content_type=JSON)

    return intake.handle(environ, answer)


def _info() -> Response:
    return _json(
        Info(
            version=version("whichone"),
            models=list(SPEAKER_PARAMETERS),
            languages=list(LANGUAGES),
            limits=limits.published() | {"json_containers": JSON_CONTAINERS, "json_values": JSON_VALUES},
        )
    )


def _profiles() -> Response:
    summaries = [
        ProfileSummary(name=name, description=profile.description, models=list(profile.models.model_dump()))
        for name, profile in all_profiles().items()
    ]
    return _json(ProfileList(profiles=summaries))


def _profile(name: str) -> Response:
    try:
        return _json(find_profile(name, "en"))
    except WhichOneError as error:
        raise WhichOneError(error.code, str(error), status=404) from None


def _json(reply: Model) -> Response:
    return Response(reply.model_dump_json(), content_type=JSON)
