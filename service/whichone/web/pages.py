"""What anyone may see without the key: the health check, the playground and the API's documentation."""

from pathlib import Path

from flask import Blueprint, Response, send_from_directory
from flask_swagger_ui import get_swaggerui_blueprint

from whichone.contract.service import Health
from whichone.web.openapi import openapi_yaml

PLAYGROUND = Path(__file__).parent / "playground"
SAME_ORIGIN_ONLY = (
    "default-src 'self'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

pages = Blueprint("pages", __name__)
# Without `validatorUrl`, the page would send the document's address to swagger.io.
docs = get_swaggerui_blueprint(
    "/docs", "/openapi.yaml", {"app_name": "whichone", "layout": "BaseLayout", "validatorUrl": None}
)


@pages.get("/health")
def health() -> Response:
    return Response(Health(status="ok").model_dump_json(), content_type="application/json")


@pages.get("/openapi.yaml")
def openapi() -> Response:
    return Response(openapi_yaml(), content_type="application/yaml")


@pages.get("/")
@pages.get("/playground/<path:name>")
def playground(name: str = "index.html") -> Response:
    response = send_from_directory(PLAYGROUND, name)
    response.headers["Content-Security-Policy"] = SAME_ORIGIN_ONLY
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
