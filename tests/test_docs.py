"""Runs the examples of the README and of docs/, page by page, in a folder with examples/ and data/."""

import doctest
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.doors.servers import ROOT, whichone_server
from whichone.cli import main

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
DOCUMENTED_ADDRESS = re.compile(r"(?:http://)?(?:127\.0\.0\.1|localhost):8000")
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
SHELL_SYNTAX = re.compile(r"[|<>$*;&]")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture(scope="module")
def server():
    with whichone_server() as started:
        yield started


@pytest.fixture
def _folder(tmp_path, monkeypatch):
    for name in ("examples", "data"):
        shutil.copytree(ROOT / name, tmp_path / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


def text_of(page, server):
    return DOCUMENTED_ADDRESS.sub(server.url, page.read_text("utf-8"))


def commands_in(block):
    """Each command of a shell block, with its continued lines and quotes that span lines."""
    command = ""
    for line in block.replace("\\\n", "").splitlines(keepends=True):
        command += line
        try:
            shlex.split(command, comments=True)
        except ValueError:
            continue
        yield command.strip().removeprefix(".venv/bin/")
        command = ""


def shell(command):
    done = subprocess.run(command, shell=True, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, f"{command}\n{done.stderr}"
    return done.stdout


def run_command(command, server):
    if command.startswith("curl ") and server.url in command:
        assert '"about:blank"' not in shell(command), command
    elif re.match(r"whichone (?!serve|chat)", command):
        if SHELL_SYNTAX.search(command):
            shell(command)
        else:  # In this process, which saves the imports.
            result = CliRunner().invoke(main, shlex.split(command, comments=True)[1:], catch_exceptions=False)
            assert result.exit_code == 0, f"{command}\n{result.output}"


@each_page
@pytest.mark.usefixtures("_folder")
def test_the_examples_run(page, server):
    text, names = text_of(page, server), {}
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for block in BLOCK.finditer(text):
        line = text.count("\n", 0, block.start(2))
        if block[1] == "python":
            examples = doctest.DocTestParser().get_doctest(block[2], names, page.name, str(page), line)
            assert examples.examples, f"{page.name}:{line}: write Python blocks with >>>"
            assert not runner.run(examples, clear_globs=False).failed, f"{page.name}:{line}"
            names = examples.globs
        elif block[1] == "sh":
            for command in commands_in(block[2]):
                run_command(command, server)


def prose_of(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def anchors_of(page):
    """The anchors that GitHub makes of a page's headings."""
    headings = re.findall(r"^#+ (.+)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@each_page
def test_links_lead_to_files_and_headings_that_exist(page):
    links = re.findall(r"\]\((?!\w+:)([^)\s]+)", prose_of(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


@pytest.mark.usefixtures("_folder")
def test_the_readme_s_curl_describes_the_candles(server):
    blocks = [text for kind, text in BLOCK.findall(text_of(PAGES[0], server)) if kind == "sh"]
    curls = [command for block in blocks for command in commands_in(block) if command.startswith("curl ")]
    assert curls, "The README has no curl example"
    descriptions = json.loads(shell(curls[0]))["descriptions"]
    assert [(each["text"], round(each["probability"], 3)) for each in descriptions] == [
        ("the grey candle", 0.798),
        ("the small grey candle", 0.177),
        ("the small candle", 0.025),
    ]
