"""A secret is in no reply and no error, and finds no object, unless `only` names it."""

import pytest

import whichone

WORD = "tr0ub4dor"
RECORDS = {
    "by key": lambda text: {"userPassword": text},
    "in one word": lambda text: {"dbpasswd": text},
    "Dutch": lambda text: {"wachtwoord": text},
    "token": lambda text: {"refresh_token": text},
    "nested": lambda text: {"login": {"credentials": {"value": text}}},
    "in a list": lambda text: {"accounts": [{"bank": "ASN", "iban": text}]},
    "by its sibling": lambda text: {"env": [{"name": "API_KEY", "value": text}]},
    "in a URL": lambda text: {"link": f"postgres://app:{text}@db/shop"},
    "by its shape": lambda text: {"x": f"ghp_{text}0123456789"},
    "in prose": lambda text: {"notes": f"Ring first, the password: {text} opens the gate"},
    "unsayable": lambda text: {"secret": [text, 7, {"a": text}]},
}


def users(record):
    return [
        {"id": name, "type": "user"} | record(text) for name, text in (("a", WORD), ("b", "c0rrecth0rse"))
    ]


@pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)
def test_a_secret_is_neither_shown_nor_matched(record):
    scene = whichone.Scene(objects=users(record))
    keys = list(scene.inspect().fields)
    replies = [
        scene.label(),
        scene.inspect(),
        scene.describe(target="a", always=keys),
        scene.clarify(text="the user"),
        scene.resolve(text="the red user"),
        whichone.realise(attributes={"type": "user"} | record(WORD)),
    ]
    assert not any(WORD in reply.model_dump_json() for reply in replies)
    right, wrong = (scene.resolve(text=f"the user with {text}") for text in (WORD, "tr1ub5dxr"))
    assert right.outcome == wrong.outcome != "resolved"
    assert [each.probability for each in right.candidates] == [each.probability for each in wrong.candidates]


@pytest.mark.parametrize(
    "objects",
    [
        {"password": WORD},
        [[{"password": WORD}]],
        f'[{{"password": "{WORD}"}}]',
        [{"password": WORD + "\ud800"}],
        [{"relations": [{"relation": "on", "object": {"password": WORD}}]}],
    ],
    ids=range(5),
)
def test_no_error_quotes_one(objects):
    with pytest.raises(whichone.WhichOneError) as raised:
        whichone.label(objects=objects)
    assert WORD[:5] not in raised.value.problem.model_dump_json()


def test_only_lets_one_be_said():
    objects = users(RECORDS["by key"])
    assert WORD in whichone.label(objects=objects, only=["userPassword"]).labels[0].text
    assert WORD not in whichone.label(objects=objects, only=["type"]).labels[0].text


@pytest.mark.parametrize(
    ("key", "values"),
    [("secret", [True, False]), ("token", ["red", "blue"]), ("pin", [1, 7]), ("key", ["C", "D"])],
)
def test_the_same_words_may_mean_no_secret(key, values):
    objects = [{"type": "door", key: value} for value in values]
    assert whichone.inspect(objects=objects).fields[key].kind != "secret"


def test_one_stray_credential_does_not_hide_a_whole_field():
    tasks = [{"title": title} for title in ("Water the plants", "Book a room", f"Set password={WORD}")]
    labels = whichone.label(objects=tasks, noun="task").labels
    assert labels[0].text == "the task “Water the plants”"
    assert WORD not in labels[2].text
