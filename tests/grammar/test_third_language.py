"""The steps of docs/languages.md, on a copy of the package."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import whichone

GRAMMAR = """
from whichone.grammar.english import English

class German(English):
    language = "de"

GRAMMAR = German()
"""
PROGRAM = """
import json, whichone
scene = {"objects": [{"type": "mug", "position": [x, 0]} for x in range(4)], "language": "de"}
text = whichone.describe(**scene, target=1).descriptions[0].text
print(json.dumps([text, whichone.resolve(**scene, text=text).referents]))
"""


def test_a_language_needs_only_its_grammar_and_data(tmp_path):
    package = shutil.copytree(Path(whichone.__file__).parent, tmp_path / "whichone")
    data = shutil.copytree(package / "vocabulary/data/en", package / "vocabulary/data/de")
    nouns = data / "nouns.tsv"
    nouns.write_text(nouns.read_text("utf-8").replace("\nmug\tmug", "\nmug\tBecher"), "utf-8")
    (package / "grammar/german").mkdir()
    (package / "grammar/german/__init__.py").write_text(GRAMMAR)
    done = subprocess.run([sys.executable, "-c", PROGRAM], cwd=tmp_path, capture_output=True, check=True)
    assert json.loads(done.stdout) == ["the zweite Becher from the left", [1]]
