"""Writes openapi.yaml, schemas/ and contract/keywords.py from the contract. Run it after any change there."""

import json
from datetime import datetime
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from whichone.contract.options import LanguageOptions, SceneOptions, SpeakerOptions
from whichone.contract.requests import SceneRequest
from whichone.operations import OPERATIONS
from whichone.web.openapi import json_schemas, openapi_yaml

ROOT = Path(__file__).parents[1]
KEYWORDS = ROOT / "service/whichone/contract/keywords.py"
OPTIONS = (LanguageOptions, SceneOptions, SpeakerOptions)
KEYWORDS_HEADER = '''"""The keywords of each operation, as scripts/build_schemas.py writes them."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, Required, TypedDict

from pydantic import BaseModel
'''


def generated_files() -> dict[Path, str]:
    schemas = {
        ROOT / "schemas" / f"{stem}.json": json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
        for stem, schema in json_schemas().items()
    }
    return {ROOT / "openapi.yaml": openapi_yaml(), KEYWORDS: _keywords_source(), **schemas}


def _keywords_source() -> str:
    """The requests as typed dictionaries, from which editors show the keywords of our functions."""
    requests = [*OPTIONS, SceneRequest, *(operation.request for operation in OPERATIONS)]
    return "\n\n".join([KEYWORDS_HEADER, *map(_typed_dict, requests)])


def _typed_dict(request: type[BaseModel]) -> str:
    base = next((each for each in request.__mro__[1:] if each in OPTIONS), None)
    lines = [f"class {_name(request)}({_name(base) if base else 'TypedDict'}, total=False):"]
    for name, field in request.model_fields.items():
        if base and name in base.model_fields:
            continue
        written = _written(field.annotation)
        # A prepared scene's methods need no objects.
        required = field.is_required() and (name != "objects" or request is SceneRequest)
        lines.append(f"    {name}: Required[{written}]" if required else f"    {name}: {written}")
    return "\n".join(lines) + "\n"


def _name(request: type[BaseModel]) -> str:
    return request.__name__.removesuffix("Request") + "Fields"


def _written(annotation: Any) -> str:
    """What a caller may pass: plain data is as good as a model."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _written(arguments[0])
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(_written, arguments)))
    if origin is Literal:
        return "Literal[" + ", ".join(f'"{value}"' for value in arguments) + "]"
    if origin in (list, tuple):
        return f"Sequence[{_written(arguments[0])}]"
    if origin is dict:
        return f"Mapping[str, {_written(arguments[1])}]"
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return "BaseModel | Mapping[str, Any]"
    if annotation is datetime:
        return "datetime | str"
    return "None" if annotation is NoneType else annotation.__name__


if __name__ == "__main__":
    files = generated_files()
    for stale in {*ROOT.glob("schemas/*.json")} - files.keys():
        stale.unlink()
    for path, text in files.items():
        path.write_text(text, encoding="utf-8")
