"""Writes openapi.yaml and schemas/ from the contract. Run it after any change there."""

import json
from pathlib import Path

from whichone.web.openapi import json_schemas, openapi_yaml

ROOT = Path(__file__).parents[1]


def generated_files() -> dict[Path, str]:
    schemas = {
        ROOT / "schemas" / f"{stem}.json": json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
        for stem, schema in json_schemas().items()
    }
    return {ROOT / "openapi.yaml": openapi_yaml(), **schemas}


if __name__ == "__main__":
    files = generated_files()
    for stale in {*ROOT.glob("schemas/*.json")} - files.keys():
        stale.unlink()
    for path, text in files.items():
        path.write_text(text, encoding="utf-8")
