import json
from math import log
from pathlib import Path

import pytest
from click.testing import CliRunner

import whichone
from whichone import WhichOneError
from whichone.cli import main
from whichone.fitting import plot
from whichone.fitting.estimation import FAMILIES
from whichone.fitting.intervals import CONFOUNDED, EXTREME, NO_EFFECT
from whichone.profiles import read_profile
from whichone.speaker.models import SPEAKERS

pytestmark = pytest.mark.filterwarnings("error")

EXPERIMENT = Path(__file__).parents[2] / "data" / "paper" / "exp1_en.jsonl"
CANDLE = {"type": "candle", "colour": "grey", "size": "small"}
OTHER = {"type": "candle", "colour": "red", "size": "large"}


def trials(counts, target=CANDLE, distractors=(OTHER,), **more):
    return [
        {
            "target": target,
            "distractors": list(distractors),
            "described": said.split(),
            "count": count,
            **more,
        }
        for said, count in counts.items()
    ]


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)])


def test_the_interval_of_a_proportion():
    fit = whichone.fit(trials({"colour": 80, "size": 20}), model="ia-nondeterministic")
    estimate = fit.estimates["preferences.colour"]
    assert estimate.value == pytest.approx(0.8, abs=1e-4)
    assert estimate.interval == pytest.approx((0.7102, 0.8672), abs=1e-3)  # log 4 ± 1.96 / 4 in log odds
    assert fit.log_likelihood == pytest.approx(80 * log(0.8) + 20 * log(0.2))


def test_without_a_lapse_a_forbidden_description_does_not_move_the_fit():
    fit = whichone.fit(
        trials({"colour": 80, "size": 20, "colour size": 5}), model="ia-nondeterministic", fix={"lapse": 0}
    )
    assert fit.parameters["preferences"]["colour"] == pytest.approx(0.8, abs=1e-4)
    assert fit.log_likelihood == pytest.approx(80 * log(0.8) + 20 * log(0.2) + 5 * log(1e-12))
    assert "no chance to 5 trial" in fit.warnings[0]


def test_a_parameter_without_effect_is_reported_and_left_out():
    fit = whichone.fit(trials({"colour": 9}, distractors=[CANDLE | {"colour": "red"}]))
    assert fit.unidentified == {"preferences.colour": NO_EFFECT, "eagerness": NO_EFFECT}
    assert fit.parameters == {"lapse": 0}


def test_parameters_that_trade_off_get_no_interval():
    fit = whichone.fit(
        trials({"size": 30, "colour size": 70}, distractors=[CANDLE | {"size": "large"}, OTHER])
    )
    assert fit.unidentified["eagerness"] == fit.unidentified["preferences.colour"] == CONFOUNDED
    assert fit.estimates["eagerness"].interval is None
    assert fit.log_likelihood == pytest.approx(30 * log(0.3) + 70 * log(0.7))


def test_an_attribute_that_nobody_said_has_no_exact_cost():
    assert whichone.fit(trials({"colour": 50}), model="rsa").unidentified["costs.size"] == EXTREME


@pytest.mark.parametrize(
    ("model", "fix", "expected"),
    [
        ("pro", {"eagerness": 0.01}, {"eagerness": 0.01}),
        ("pro", {"preferences.color": 0.75}, {"preferences": {"colour": 0.75, "size": 0.25}}),
        (
            "pro",
            {"preferences": {"colour": 1}},
            {"preferences": pytest.approx({"colour": 1, "size": 0.153}, abs=1e-3)},
        ),
        ("rsa", {"rationality": 2, "max_attributes": 1.0}, {"rationality": 2, "max_attributes": 1}),
    ],
)
def test_fix_holds_a_parameter(model, fix, expected):
    found = whichone.fit(EXPERIMENT, model=model, fix=fix).parameters
    assert {key: found[key] for key in expected} == expected


def test_fix_holds_a_weight_of_a_style():
    fit = whichone.fit(EXPERIMENT, model="learned", fix={"styles": 1, "styles.0.attributes.Color.said": 2})
    assert [style["attributes"]["colour"]["said"] for style in fit.parameters["styles"]] == [2]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"fix": {"eagernes": 0}}, "Did you mean 'eagerness'"),
        ({"fix": {"eagerness": 3}}, "less than or equal to 1"),
        ({"fix": {"preferences.colur": 1}}, "Did you mean 'colour'"),
        ({"fix": {"preferences": 1}}, "preferences.colour"),
        ({"model": "learned", "fix": {"styles.9.minimal": 1}}, "no such weight"),
        ({"model": "learned", "fix": {"styles": 0}}, "1 to 8"),
        ({"model": "greedy"}, "no probabilities to fit"),
        ({"output": "/nowhere/mine.json"}, "folder does not exist"),
    ],
)
def test_wrong_options_name_the_cause(options, message):
    with pytest.raises(WhichOneError, match=message):
        whichone.fit(EXPERIMENT, **options)


@pytest.mark.parametrize("model", FAMILIES)
@pytest.mark.parametrize(
    "odd",
    [
        trials({"type": 3, "colour": 1}, distractors=[]),
        trials({"colour": 2}, distractors=[CANDLE]),
        trials({"": 1}),
        trials({"colour": 10**9, "size": 1}),
    ],
    ids=["no distractors", "a twin", "nothing said", "huge counts"],
)
def test_odd_corpora_give_a_profile_that_serves(model, odd):
    fit = whichone.fit(odd, model=model)
    reply = whichone.describe(target=CANDLE, distractors=[OTHER], model=model, profile=fit.profile)
    assert reply.descriptions[0].distinguishing
    scores = whichone.evaluate(odd, model=model, profile=fit.profile)
    assert scores.log_likelihood == pytest.approx(fit.log_likelihood)


@pytest.mark.parametrize("model", FAMILIES)
def test_a_profile_fitted_on_colour_and_size_still_says_nouns(model):
    profile = whichone.fit(EXPERIMENT, model=model).profile
    reply = whichone.describe(
        target=CANDLE, distractors=[OTHER | {"type": "mug"}], model=model, profile=profile
    )
    assert reply.descriptions[0].text.endswith("candle")


def test_scores_against_the_most_probable_description():
    scores = whichone.evaluate(
        trials({"colour type": 2, "colour size": 1, "size": 1}), model="ia", parameters={"lapse": 0.2}
    )
    assert (scores.trials, scores.accuracy) == (4, 0.5)
    assert scores.dice == pytest.approx((2 + 2 / 3) / 4)
    assert scores.masi == pytest.approx((2 + 1 / 2 * 2 / 3) / 4)
    assert scores.log_likelihood == pytest.approx(2 * log(0.85) + 2 * log(0.05))


def test_a_name_stands_for_any_of_a_lists_items():
    wet_and_old = trials({"traits": 1}, CANDLE | {"traits": ["wet", "old"]})
    scores = whichone.evaluate(wet_and_old, model="learned", parameters={"styles": [{}], "lapse": 0.5})
    assert scores.log_likelihood == pytest.approx(log(3 / 16))


def test_a_name_that_the_target_lacks_is_reported():
    assert (
        "'pattern' is ignored in 3 trial(s)" in whichone.evaluate(trials({"colour pattern": 3})).warnings[0]
    )


@pytest.mark.parametrize("model", SPEAKERS)
def test_every_default_predicts_the_paper(model):
    assert whichone.evaluate(EXPERIMENT, model=model).dice > 0.8


def test_speakers_are_held_out_in_five_folds():
    spoken = [
        each for number in range(12) for each in trials({"colour": 3, "size": number % 3}, speaker=number)
    ]
    [compared] = whichone.compare(spoken, by="speaker", models=["ia-nondeterministic"]).models
    assert sorted(int(name) for fold in compared.folds for name in fold.held_out) == list(range(12))
    assert (len(compared.folds), compared.trials) == (5, 48)
    for fold in compared.folds:
        colour = 3 * (12 - len(fold.held_out)) / (48 - fold.trials)
        assert fold.parameters["preferences"]["colour"] == pytest.approx(colour, abs=1e-4)


@pytest.mark.parametrize(
    ("more", "message"), [({}, "every trial needs a `condition`"), ({"condition": 1}, "two or more")]
)
def test_comparing_needs_groups(more, message):
    with pytest.raises(WhichOneError, match=message):
        whichone.compare(trials({"colour": 1}, **more))


def test_a_plot_without_the_extra_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setattr(plot, "find_spec", lambda name: None)
    with pytest.raises(WhichOneError, match=r"\.\[fit\]"):
        whichone.compare(EXPERIMENT, plot=tmp_path / "plot.png")


def test_the_command_adds_to_a_profile_and_evaluates_it(tmp_path):
    output = tmp_path / "mine.json"
    assert "0.8673" in run("fit", EXPERIMENT, "--output", output, "--fix", "eagerness=-0.0531").stdout
    assert run("fit", EXPERIMENT, "--output", output, "--model", "rsa").exit_code == 0
    profile = read_profile(output)
    assert (profile.name, list(profile.fitted_on)) == ("mine", ["pro", "rsa"])
    assert profile.fitted_on["pro"]["source"] == "exp1_en.jsonl"
    scores = json.loads(run("evaluate", EXPERIMENT, "--profile", output, "--json").stdout)
    assert (scores["trials"], scores["log_likelihood"]) == (1019, profile.fitted_on["pro"]["log_likelihood"])


def test_a_file_that_is_no_profile_is_not_overwritten(tmp_path):
    (tmp_path / "notes.json").write_text('{"mine": 1}')
    result = run("fit", EXPERIMENT, "--output", tmp_path / "notes.json")
    assert (result.exit_code, (tmp_path / "notes.json").read_text()) == (1, '{"mine": 1}')
    assert "left alone" in result.stderr


def test_the_command_compares_and_plots_names_as_text(tmp_path):
    path = tmp_path / "trials.jsonl"
    path.write_text(EXPERIMENT.read_text().replace("size-only", "$x^$ [red]"))
    result = run(
        "compare", path, "--model", "pro,rsa", "--fix", "eagerness=0", "--plot", tmp_path / "plot.svg"
    )
    assert "$x^$ [red] (317 trials)" in result.stdout
    assert "$x^$ [red] (n = 317)" in (tmp_path / "plot.svg").read_text()


def test_learned_still_says_nouns_after_trials_that_have_one_type():
    profile = whichone.fit(Path(__file__).parents[2] / "data/paper/exp1_en.jsonl", model="learned").profile
    objects = [{"type": "mug", "colour": "red"}, {"type": "mug", "colour": "blue"}, {"type": "key"}]
    reply = whichone.describe(objects=objects, target=0, model="learned", profile=profile)
    assert reply.descriptions[0].text == "the red mug"
