"""Rebuilds the shipped profiles, or some parts of them. The blocks of other parts stay as they are.

The folder of data is not part of this project. It holds the corpora as corpora/*.jsonl.
"""

import argparse
import os
from math import log
from pathlib import Path
from statistics import mean

import whichone
from benchmarks.space import OPEN_SETS, fit_on, open_phrases
from whichone.contract.profile import Profile
from whichone.fitting.estimation import FAMILIES
from whichone.fitting.trials import read_trials
from whichone.profiles import read_profile, write_profile
from whichone.profiles.catalogue import SHIPPED, shipped_profiles

PAPER = Path(__file__).parents[1] / "data" / "paper"
PAPER_CREDIT = "Van Gompel, Van Deemter, Gatt, Snoeren and Krahmer 2019"
PAPER_MODELS = ("pro", "ia-modified", "ia-modified-eager", "ia-nondeterministic")
LANGUAGES = {"en": "English", "nl": "Dutch"}
EXPERIMENTS = {1: "colour and size", 2: "colour and type"}
DEGEN = "Degen, Hawkins, Graf, Kreiss and Goodman 2020"
CORPORA = {
    "tuna_furniture": "Furniture on a grid: the TUNA corpus of van Deemter, van der Sluis and Gatt 2006",
    "gre3d7": "Balls and cubes: GRE3D7 of Viethen and Dale 2011, scenes annotated by Thiago Castro Ferreira",
    "degen2020_exp1": f"Colour and size among three to five objects: Experiment 1 of {DEGEN}",
    "degen2020_exp2": f"Colour and type of fruit and vegetables: Experiment 2 of {DEGEN}",
}
FOR_RESEARCH = ("gre3d7",)
"""Corpora whose terms allow research only. Each has a profile of its own, and no default rests on it."""

# The paper's Table 7: the preferences for colour and for size in each fold of Experiment 3.
TABLE_7 = {
    "pro": (
        [0.6633, 0.6596, 0.6583, 0.6592, 0.6437, 0.6591, 0.6450],
        [0.1130, 0.1115, 0.1144, 0.1160, 0.1103, 0.0910, 0.1131],
    ),
    "ia-modified": (
        [0.6145, 0.6557, 0.6814, 0.6241, 0.6209, 0.6817, 0.6306],
        [0.1283, 0.0860, 0.1316, 0.1195, 0.1246, 0.0907, 0.1178],
    ),
}
EXPERIMENT_3_EAGERNESS = -0.0531

# Judged, not fitted: preferences where colour has 1, and the parameters that the paper's trials leave open.
JUDGED = {
    "pattern": 0.4,
    "shape": 0.4,
    "material": 0.2,
    "state": 0.14,
    "age": 0.12,
    "orientation": 0.1,
    "texture": 0.1,
    "origin": 0.06,
    "location": 0.04,
    "position": 0.04,
}
JUDGED_DEFAULT = 0.08
HELD = {
    "rsa": {"rationality": 10},
    "rsa-mirage": {"rationality": 10, "mirage_mass": 0.03},
    "rsa-continuous": {
        "reliability": {"colour": 0.99, "size": 0.8, "type": 0.99},
        "default_reliability": 0.8,
    },
}


# Judged log odds that people add a cue where it is true. What the caller stated comes before what is worked
# out, a large and conspicuous landmark close by before another, and denials and counting come last.
ADDITIONS = {
    "measure": 1.5, "not a size": -0.1, "medium": -1, "code": 1.5,
    "stated relation": 1.3, "stated place": -1.2, "stated modifiers": -0.6, "stated of several": -0.8,
    "lacked part": 0.3, "denial": -1, "denied noun": -3.5, "inverse relation": -2, "denied relation": -4.5,
    "clarity": 0.4, "in view": 1, "rests in view": 3.5, "out of view": -1.5, "seen otherwise": -3,
    "side": -1, "own distance": -1.2, "depth": -1.3, "distance": -2,
    "facing": -1, "facing them": -0.7, "facing: spread": -1, "level": -1.5, "level: spread": -1.5,
    "middle": 0, "middle: spread": -1.5,
    "size": -1.5, "size: twins": -1, "height": -2.5, "height: twins": -1, "length": -2.5, "length: twins": -1,
    "corner": -2, "centre": -2.5, "alone": -2.5,
    "grid": -2.5, "grid of rows": -0.1, "counted": -4, "rank": -0.4, "irregular": -0.2,
    "on": -2.3, "in": -2.5, "with": -2, "above": -2.2, "below": -2.2, "next to": -2.5, "near": -2.6,
    "closest": -2.5, "between": -4, "farthest": -6,
    "gap": -2, "landmark size": 0.5, "conspicuous landmark": 1.5,
    "several landmarks": -0.3, "lead": 0.3, "landmark modifiers": -0.5,
}  # fmt: skip


def experiment_3(model):
    colour, size = map(mean, TABLE_7[model])
    return {"colour": colour, "size": size, "border": 1 - colour - size}


def fitted(trials, model, fix=None, language="en"):
    """The block, and what it was fitted on."""
    fit = whichone.fit(trials, model=model, fix=fix, language=language)
    fitted_on = fit.profile.fitted_on[model]
    if model == "learned":  # a line for each of its many weights would double the file
        del fitted_on["intervals"], fitted_on["unidentified"]
    return fit.parameters, fitted_on


def save(name, fits, description=None):
    """`fits` has, for each model, its block and what that was fitted on."""

    def rounded(value):
        if isinstance(value, dict):
            return {key: rounded(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [rounded(inner) for inner in value]
        return float(f"{value:.5g}") if isinstance(value, float) else value

    path = SHIPPED / f"{name}.json"
    profile = (read_profile(path) if path.exists() else Profile(name=name)).model_dump()
    profile["description"] = description or profile["description"]
    for model, (block, fitted_on) in fits.items():
        profile["models"][model], profile["fitted_on"][model] = rounded(block), rounded(fitted_on)
    write_profile(Profile.model_validate(profile), path)
    shipped_profiles.cache_clear()
    print(name)


def default_fits(language, corpora):
    paper = [
        trial for number in EXPERIMENTS for trial in read_trials(PAPER / f"exp{number}_{language}.jsonl")
    ]
    table_7 = experiment_3("pro")
    others = {"border": table_7["border"] / table_7["colour"], **JUDGED}
    origin = {
        "source": f"Experiments 1 and 2 in {LANGUAGES[language]}, reconstructed from {PAPER_CREDIT}",
        "fitted": ["colour", "size", "type"],
        "from_table_7": ["border"],
        "judged": [*JUDGED, "every other attribute"],
    }
    fits = {}
    for model in (*PAPER_MODELS, *HELD):
        block, fitted_on = fitted(paper, model, {"lapse": 0, **HELD.get(model, {})}, language)
        if model in HELD:
            block |= judged_costs(block, others)
        else:
            weights = block["preferences"]
            block["preferences"] = {name: weights[name] / weights["colour"] for name in weights} | others
            block["default_preference"] = JUDGED_DEFAULT
        fits[model] = block, {**origin, "trials": fitted_on["trials"], "fixed": fitted_on["fixed"]}
    for model in ("ia", "greedy", "full-brevity"):
        block = {key: fits["pro"][0][key] for key in ("preferences", "default_preference")}
        fits[model] = block, {"source": "the preferences of pro"}

    block, fitted_on = fitted(paper + [trial for trials in corpora.values() for trial in trials], "learned")
    for style in block["styles"]:
        style["default_attribute"] = judged_weights(style, JUDGED_DEFAULT)
        style["attributes"] = {name: judged_weights(style, weight) for name, weight in others.items()} | {
            name: style["attributes"][name] for name in origin["fitted"]
        }
        style["attributes"]["material"]["atypical"] = style["attributes"]["colour"]["atypical"]
    source = f"{origin['source']}, and the English corpora {', '.join(corpora)}"
    return fits | {"learned": (block, {**origin, "source": source, "trials": fitted_on["trials"]})}


def needless_log_odds(preference):
    """Judged: how likely an attribute is to be said where it is not needed."""
    return log(preference / 4)


def judged_costs(block, preferences):
    scale = -1 / block["rationality"]
    return {
        "costs": {name: block["costs"][name] for name in ("colour", "size", "type")}
        | {name: scale * needless_log_odds(weight) for name, weight in preferences.items()},
        "default_cost": scale * needless_log_odds(JUDGED_DEFAULT),
    }


def judged_weights(style, preference):
    """The style's weights for size, moved so that the odds hold where the attribute rules out everything."""
    size = style["attributes"]["size"]
    said = needless_log_odds(preference) - max(size["rules_out"] + size["rules_out_alike"], 0)
    return size | {"said": said, "atypical": 0}


def corpus_paths(folder):
    return {name: folder / "corpora" / f"{name}.jsonl" for name in CORPORA}


def build_speakers(folder):
    trials = {
        name: read_trials(path) for name, path in corpus_paths(folder).items() if name not in FOR_RESEARCH
    }
    for language, called in LANGUAGES.items():
        description = (
            f"{called} speakers in general. `fitted_on` says which weights are fitted and which judged."
        )
        save(f"default-{language}", default_fits(language, trials), description)


def build_paper(folder):
    for number, subject in EXPERIMENTS.items():
        for language, called in LANGUAGES.items():
            path = PAPER / f"exp{number}_{language}.jsonl"
            save(
                f"paper-exp{number}-{language}",
                {model: fitted(path, model, {"lapse": 0}, language) for model in PAPER_MODELS},
                f"Experiment {number} ({subject}, {called}) of {PAPER_CREDIT}, from reconstructed counts.",
            )
    blocks = {model: {"preferences": experiment_3(model)} for model in TABLE_7}
    blocks["pro"]["eagerness"] = EXPERIMENT_3_EAGERNESS
    save(
        "paper-exp3-en",
        {model: (block, {"source": "the mean of the paper's Table 7"}) for model, block in blocks.items()},
        f"Experiment 3 (colour, size and border, English) of {PAPER_CREDIT}.",
    )


def build_corpora(folder):
    for name, path in corpus_paths(folder).items():
        fits = {model: fitted(path, model) for model in FAMILIES}
        fits["ia"] = fits["ia-nondeterministic"][0], {"source": "the block of ia-nondeterministic"}
        save(name.replace("_", "-"), fits, f"{CORPORA[name]}.")


def build_additions(folder):
    for language in LANGUAGES:
        save(f"default-{language}", {"additions": ({"said": ADDITIONS}, {"source": "judged"})})


def build_listener(folder):
    phrases, kinds = open_phrases(folder)
    fitted_on = {"source": list(OPEN_SETS.values()), "utterances": len(kinds)}
    save("default-en", {"listener": ({"meanings": fit_on(phrases, kinds, OPEN_SETS)}, fitted_on)})


# The defaults' speakers come before the fits that take from them what their trials leave open.
PARTS = {
    "listener": build_listener,
    "additions": build_additions,
    "speakers": build_speakers,
    "paper": build_paper,
    "corpora": build_corpora,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=os.environ.get("WHICHONE_DATA"))
    parser.add_argument(
        "--only", action="append", choices=PARTS, help="a part to rebuild; repeat it for more"
    )
    arguments = parser.parse_args()
    if not arguments.folder:
        parser.error("give the folder of data, or set WHICHONE_DATA")
    for part, build in PARTS.items():
        if part in (arguments.only or PARTS):
            build(arguments.folder)
