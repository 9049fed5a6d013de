"""Jinja templates, from the library and from the command."""

import json
from pathlib import Path

import jinja2
import pytest
from click.testing import CliRunner

import whichone
from whichone import jinja
from whichone.cli import main

MATCH = Path(__file__).parents[2] / "examples" / "match"
CAST = [
    {"id": "a", "type": "woman", "proper_name": "Ada <b>&", "motto": "{{ 7 * 7 }} {a} <i>"},
    {"id": "m", "type": "mug"},
    {"id": "p", "type": "plate"},
]


def told(template, **variables):
    return jinja.narrate(template, variables, objects=CAST).text


def command(*arguments):
    return CliRunner().invoke(main, ["narrate", str(MATCH / "teams.json"), *map(str, arguments)])


def test_loops_and_macros_share_one_memory():
    template = (
        "{% macro drops(x) %}{{ ref('a') }} {{ verb('a', 'drop') }} {{ ref(x) }}. {% endmacro %}"
        "{% for each in objects[1:] %}{{ drops(each) }}{% endfor %}"
        "{{ ref(objects[1:]) }} {{ agree(['m', 'p'], 'was', 'were') }} {{ listed(['old', 'red', 'dear']) }}."
    )
    assert told(template) == (
        "Ada <b>& drops a mug. She drops a plate. The mug and the plate were old, red and dear."
    )


def test_a_reference_that_is_not_printed_is_no_mention():
    assert told("{% set unused = ref('m') %}See {{ ref('m') }}.") == "See a mug."


def test_values_stay_text():
    assert (
        told("{{ value('a', 'motto') }} {{ note }}", note="{m} {{ 1 }}") == "{{ 7 * 7 }} {a} <i> {m} {{ 1 }}"
    )


def test_words_are_escaped_once_under_autoescape():
    source = "<p>{{ ref('a') }}: {{ listed([value('a', 'motto'), '<']) }}</p>"
    reply = jinja.narrate(jinja2.Environment(autoescape=True).from_string(source), objects=CAST)
    assert reply.text == "<p>Ada &lt;b&gt;&amp;: {{ 7 * 7 }} {a} &lt;i&gt; and &lt;</p>"
    assert reply.mentions[0].text == "Ada &lt;b&gt;&amp;"


def test_filters_on_a_reference():
    assert told("See: {{ ref('m') | capitalize }}, {{ ref('p') | upper }}") == "See: A mug, A PLATE"


@pytest.mark.parametrize(
    ("template", "code", "message"),
    [
        ("\n{% for %}", "invalid_template", "Line 2"),
        ("\n\n{{ ref('mugg') }}", "unknown_object", "Line 3: No object has the id 'mugg'"),
        ("{{ ref(nobody) }}", "invalid_template", "'nobody' is undefined"),
        ("{{ ref([]) }}", "invalid_template", "id is missing"),
        ("{{ ref('m') | urlencode }}", "invalid_template", "filter has changed"),
        ("{{ ref.__self__ }}", "invalid_template", "unsafe"),
        ("{{ objects.clear() }}", "invalid_template", "unsafe"),
        ("{% include 'other.txt' %}", "invalid_template", "no loader"),
    ],
)
def test_a_broken_or_unsafe_template_is_refused(template, code, message):
    with pytest.raises(whichone.WhichOneError, match=message) as caught:
        told(template)
    assert caught.value.code == code


def test_a_request_runs_no_jinja():
    assert whichone.narrate(objects=CAST, template="{{{{ 7 * 7 }}}}").text == "{{ 7 * 7 }}"


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        (
            "en",
            [
                "In the 12th minute Daan de Wit scored for Haven United, from Sam Okafor's pass.",
                "The referee showed him a yellow card in the 58th minute.",
                "In the 85th minute he made way for Joris Bakker.",
                "De Wit and Ortega are on the scoresheet.",
            ],
        ),
        (
            "nl",
            [
                "In de 12e minuut scoorde Daan de Wit voor Haven United, uit Sam Okafors voorzet.",
                "Ze gaf Lind in de 66e minuut een rode kaart.",
                "In de 85e minuut maakte hij plaats voor Joris Bakker.",
            ],
        ),
    ],
)
def test_the_match_report(language, lines):
    report = MATCH / f"report.{language}.j2"
    result = command("--jinja", report, "--data", f"events={MATCH / 'events.json'}", "-l", language)
    assert result.exit_code == 0, result.output
    assert set(lines) <= set(result.output.splitlines())


def test_the_command_escapes_html_and_keeps_to_the_sandbox(tmp_path):
    page, data = tmp_path / "page.html.j2", tmp_path / "note.json"
    data.write_text(json.dumps("<i>"))
    page.write_text("<p>{{ ref('referee') }} {{ note }}</p>")
    assert command("--jinja", page, "--data", f"note={data}").output == "<p>The referee &lt;i&gt;</p>\n"
    page.write_text("{{ ref.__func__.__globals__ }}")
    assert "unsafe" in command("--jinja", page).output
    assert "--jinja FILE" in command("--template", page).output
