"""Studies with many speakers: simulating them, their intervals, and the tables that they give."""

import csv
from math import sqrt
from pathlib import Path
from statistics import stdev

import pytest
from click.testing import CliRunner

import whichone
from benchmarks.intervals import coverage
from tests.doors.servers import ROOT
from tests.fitting.test_fits import CANDLE, OTHER, run, trials
from whichone import WhichOneError
from whichone.cli import main
from whichone.fitting.trials import read_trials
from whichone.profiles import read_profile

pytestmark = pytest.mark.filterwarnings("error")

DESIGN = Path(__file__).parents[2] / "examples" / "trials.csv"
COLOUR_COUNTS = [10, 2, 9, 3, 10, 8, 1, 7, 10, 4, 6]
UNLIKE = [
    each
    for speaker, count in enumerate(COLOUR_COUNTS)
    for each in trials({"colour": count, "size": 10 - count}, speaker=speaker, condition="either")
]


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_interval_of_a_proportion_is_that_of_the_speakers_means():
    fit = whichone.fit(UNLIKE, model="ia-nondeterministic")
    low, high = fit.estimates["preferences.colour"].interval
    margin = 2.228 * stdev(count / 10 for count in COLOUR_COUNTS) / sqrt(11)
    assert (fit.intervals, high - low) == ("speakers", pytest.approx(2 * margin, rel=0.06))
    by_trial = whichone.fit(UNLIKE, model="ia-nondeterministic", intervals="trials")
    low, high = by_trial.estimates["preferences.colour"].interval
    assert (by_trial.intervals, high - low) == ("trials", pytest.approx(0.178, abs=0.002))


def test_speakers_who_are_all_alike_give_no_narrower_interval():
    alike = [each for speaker in range(10) for each in trials({"colour": 8, "size": 2}, speaker=speaker)]
    interval = whichone.fit(alike, model="ia-nondeterministic").estimates["preferences.colour"].interval
    assert interval == pytest.approx((0.7102, 0.8672), abs=1e-3)


def test_intervals_hold_the_truth_among_unlike_speakers():
    shares = coverage("pro", speakers=12, trials=18, spread=1, studies=50, population=600)
    assert shares["speakers"] >= 0.88 > shares["trials"]


def test_parameters_by_speaker(tmp_path):
    fit = whichone.fit(UNLIKE, model="ia-nondeterministic", by="speaker", table=tmp_path / "each.csv")
    assert fit.groups["3"].estimates["preferences.colour"].value == pytest.approx(0.3, abs=1e-4)
    assert "preferences.colour" in fit.groups["0"].unidentified
    colour = [row for row in rows_of(tmp_path / "each.csv") if row["parameter"] == "preferences.colour"]
    assert [row["speaker"] for row in colour] == ["", *fit.groups]
    assert list(fit.to_frame().columns) == list(colour[0])


def test_the_command_fits_each_condition():
    table = run("fit", DESIGN, "--model", "ia-nondeterministic", "--by", "condition").stdout
    assert next(line for line in table.splitlines() if line.startswith("size-only")).split()[3] == "0.8328"


def test_a_huge_lapse_is_reported():
    at_random = trials(dict.fromkeys(["", "colour", "size", "colour size"], 5))
    assert "has a lapse of 1.00" in whichone.fit(at_random).warnings[0]


@pytest.mark.parametrize("model", ["pro", "rsa", "learned", "ia"])
def test_simulated_trials_follow_the_model(model):
    scene = [{"target": CANDLE, "distractors": [OTHER]}]
    drawn = whichone.simulate(scene, model=model, speakers=1500, trials=1)
    said = whichone.describe(**scene[0], model=model, allow_ambiguous=True).descriptions[0]
    share = sum(set(each.described) == {*said.attributes, "type"} for each in drawn) / len(drawn)
    assert share == pytest.approx(said.probability, abs=0.035)


@pytest.mark.parametrize("name", ["drawn.csv", "drawn.tsv", "drawn.jsonl"])
def test_a_simulated_file_is_read_again(tmp_path, name):
    assert run("simulate", DESIGN, "--speakers", 4, "--seed", 7, "--output", tmp_path / name).exit_code == 0
    drawn = whichone.simulate(DESIGN, speakers=4, seed=7)
    assert len(drawn) == 12
    for source in (tmp_path / name, drawn.to_frame()):
        assert [each.model_dump() for each in read_trials(source)] == [each.model_dump() for each in drawn]


def test_a_comparison_by_speaker_still_tells_each_condition(tmp_path):
    drawn = whichone.simulate(DESIGN, speakers=10, trials=9, spread=1)
    files = {name: tmp_path / f"{name}.csv" for name in ("table", "proportions", "predictions")}
    comparison = whichone.compare(
        drawn,
        by="speaker",
        models=["pro", "rsa"],
        output=tmp_path / "p.json",
        plot=tmp_path / "p.svg",
        **files,
    )
    assert "size-only (n = 30)" in (tmp_path / "p.svg").read_text()
    assert read_profile(tmp_path / "p.json").models.pro == whichone.fit(drawn).profile.models.pro
    assert [row["model"] for row in rows_of(files["table"])] == [each.model for each in comparison.models]
    assert len(rows_of(files["predictions"])) == 180
    predictions, proportions = comparison.to_frame("predictions"), comparison.to_frame("proportions")
    for each in comparison.models:
        own = predictions[predictions.model == each.model]
        assert own.log_likelihood.sum() == pytest.approx(each.log_likelihood)
    assert ((proportions.low <= proportions.observed) & (proportions.observed <= proportions.high)).all()
    sums = proportions.groupby(["model", "condition"])[["observed", "predicted"]].sum()
    assert sums.to_numpy() == pytest.approx(1, abs=0.011)


def test_error_bars_respect_speakers():
    [condition] = whichone.compare(UNLIKE, models=["pro"]).models[0].conditions
    low, high = condition.proportions[0].interval
    assert 0.35 < high - low < 0.46


@pytest.mark.parametrize("text", ["=1+1", "+LOC", "-x", "@sum", "'=1"])
def test_text_stays_text_in_a_spreadsheet_and_reads_back(tmp_path, text):
    spoken = trials({"colour": 1}, condition=text, **{text: text})
    whichone.evaluate(spoken, predictions=tmp_path / "p.csv")
    [row] = rows_of(tmp_path / "p.csv")
    assert row["condition"] == row[f"'{text}"] == f"'{text}"
    whichone.simulate(spoken, speakers=1, output=tmp_path / "s.csv")
    assert read_trials(tmp_path / "s.csv")[0].condition == text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"table": "in.csv"}, "also the input"),
        ({"table": "a.csv", "predictions": "a.csv"}, "also the table"),
        ({"table": "a.doc"}, r"'\.csv'"),
    ],
)
def test_no_output_overwrites_the_input_or_another(tmp_path, files, message):
    (tmp_path / "in.csv").write_text(DESIGN.read_text())
    with pytest.raises(WhichOneError, match=message):
        whichone.compare(tmp_path / "in.csv", **{name: tmp_path / file for name, file in files.items()})
    assert (tmp_path / "in.csv").read_text() == DESIGN.read_text()


def test_a_file_that_may_have_been_corrected_by_hand_is_replaced_only_with_force(tmp_path):
    output = tmp_path / "pilot.csv"
    output.write_text("corrected by hand")
    command = ["simulate", str(ROOT / "examples/trials.csv"), "--speakers", "2", "--output", str(output)]
    refused = CliRunner().invoke(main, command)
    assert (refused.exit_code, output.read_text()) == (1, "corrected by hand")
    assert "--force" in refused.stderr
    assert CliRunner().invoke(main, [*command, "--force"]).exit_code == 0
    assert "described" in output.read_text()
