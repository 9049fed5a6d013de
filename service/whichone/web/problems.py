"""Every kind of failure as a problem document."""

from http import HTTPStatus

from flask import Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from whichone.contract.errors import WhichOneError, choices_for, shown, status_title
from whichone.web.log import trace
from whichone.web.openapi import PROBLEM_TYPE
from whichone.web.record import NOTES

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


def http_error(status: int, detail: str) -> WhichOneError:
    return WhichOneError(status_title(status).lower().replace(" ", "_"), detail, status=status)


def problem_response(error: Exception) -> Response:
    notes = request.environ[NOTES]
    problem = _explained(error).problem
    notes["code"] = problem.code
    if problem.status == HTTPStatus.INTERNAL_SERVER_ERROR:
        notes["trace"] = trace(error)
    response = Response(
        problem.model_dump_json(), problem.status, _HEADERS.get(problem.status), content_type=PROBLEM_TYPE
    )
    if isinstance(error, MethodNotAllowed):
        response.allow.update(sorted(error.valid_methods or ()))
    # The frames hold the parsed request, and a cycle through them would keep it until a collection.
    error.__traceback__ = error.__context__ = None
    return response


def _explained(error: Exception) -> WhichOneError:
    if isinstance(error, WhichOneError):
        return error
    if isinstance(error, NotFound):
        paths = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
        return http_error(404, f"Nothing is at {shown(request.path)}. {choices_for(request.path, paths)}")
    if isinstance(error, MethodNotAllowed):
        valid = ", ".join(sorted(error.valid_methods or ()))
        return http_error(405, f"{shown(request.path)} takes no {shown(request.method)}. Valid: {valid}.")
    if isinstance(error, HTTPException):
        return http_error(error.code or 400, error.description or error.name)
    request_id = request.environ[NOTES]["id"]
    return http_error(500, f"A fault in whichone, not in the request. The log has it under {request_id}.")
