"""Fits the block `additions` of the default profiles to the training rooms of Nr3D.

Usage: python scripts/build_additions.py FOLDER, where FOLDER has utterances/nr3d.jsonl and its scenes.
"""

import json
import os
import sys
import zlib
from pathlib import Path

from whichone.contract.additions import AdditionParameters
from whichone.fitting.additions import Utterance, fit_additions
from whichone.profiles import read_profile, write_profile

SHIPPED = Path(__file__).parents[1] / "service/whichone/profiles/data"
SOURCE = "Nr3D (Achlioptas, Abdelreheem, Xia, Elhoseiny and Guibas 2020), on ScanNet (Dai and others 2017)"

# Scanned rooms have no stated measures, relations or parts, and no viewer. These log odds are judged, so
# that what the caller stated comes before what is worked out, and denials and counting come last.
JUDGED = {
    "measure": 1.5,
    "not a size": -0.1,
    "medium": -1.0,
    "code": 1.5,
    "stated relation": 1.3,
    "stated place": -1.2,
    "stated modifiers": -0.6,
    "stated of several": -0.8,
    "lacked part": 0.3,
    "denial": -1.0,
    "denied noun": -3.5,
    "inverse relation": -2.0,
    "denied relation": -4.5,
    "in view": 1.0,
    "side": -1.0,
    "own distance": -1.2,
    "depth": -1.3,
    "distance": -2.0,
    "grid": -2.5,
    "grid of rows": -0.1,
    "out of view": -1.5,
    "seen otherwise": -3.0,
    "counted": -2.5,
    "rank": -0.3,
    "irregular": -0.8,
    "landmark modifiers": -0.5,
}


def training_rooms(folder):
    def rows(name):
        return map(json.loads, (Path(folder) / "utterances" / name).read_text("utf-8").splitlines())

    scenes = {row.pop("scene"): row for row in rows("nr3d.scenes.jsonl")}
    return [
        Utterance(scenes[row["scene"]], row["text"], row["referents"][0])
        for row in rows("nr3d.jsonl")
        if zlib.crc32(row["scene"][:9].encode()) % 4
    ]


def fitted_additions(folder):
    """The block, and where it comes from."""
    utterances = training_rooms(folder)
    block = fit_additions(utterances, AdditionParameters(said=JUDGED))
    judged = [name for name, weight in JUDGED.items() if block.said[name] == weight]
    return block, {"source": SOURCE, "utterances": len(utterances), "judged": judged}


def main(folder):
    block, fitted_on = fitted_additions(folder)
    for path in SHIPPED.glob("default-*.json"):
        profile = read_profile(path)
        profile.models.additions, profile.fitted_on["additions"] = block, fitted_on
        write_profile(profile, path)


if __name__ == "__main__":
    data = sys.argv[1] if len(sys.argv) > 1 else os.environ.get("WHICHONE_DATA")
    if not data:
        sys.exit(__doc__)
    main(data)
