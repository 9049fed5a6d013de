import json

import pytest

from whichone import WhichOneError
from whichone.contract.listener import ListenerParameters
from whichone.contract.parameters import SPEAKER_PARAMETERS
from whichone.contract.profile import Profile
from whichone.profiles import all_profiles, block, find_profile, read_profile, write_profile
from whichone.profiles.catalogue import default_profile
from whichone.speaker.models import configure


def with_pro(**keys):
    return Profile.model_validate({"models": {"pro": keys}})


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("WHICHONE_PROFILES", str(tmp_path))
    default_profile.cache_clear()
    yield tmp_path
    default_profile.cache_clear()


@pytest.mark.parametrize(
    ("language", "name"), [("en", "default-en"), ("nl", "default-nl"), ("fr", "default-en")]
)
def test_the_default_follows_the_language(language, name):
    assert find_profile(None, language).name == name


def test_an_unknown_name_gets_the_valid_ones():
    with pytest.raises(WhichOneError, match=r"Did you mean 'gre3d7'.*default-nl") as caught:
        find_profile("gre3d", "en")
    assert caught.value.problem.errors[0].pointer == "/profile"


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", [1, 0.1530, 4.076, 0.358, -0.0531, 0.1399]), ("nl", [1, 0.2149, 5.281, 0.358, -0.0769, 0.0940])],
)
def test_the_defaults_hold_the_fit_to_the_paper(language, expected):
    profile = find_profile(None, language)
    pro = block(profile, "pro", language)
    weights = [pro.preferences[name] for name in ("colour", "size", "type", "border")]
    assert [*weights, pro.eagerness, pro.eagerness_with_type] == pytest.approx(expected, rel=1e-3)
    assert all(getattr(profile.models, model) and profile.fitted_on[model] for model in SPEAKER_PARAMETERS)
    assert "material" in profile.fitted_on["pro"]["judged"]


def test_what_a_profile_leaves_out_comes_from_the_default_of_the_language():
    dutch = find_profile(None, "nl")
    assert block(with_pro(eagerness=0.2), "rsa", "nl") == dutch.models.rsa
    assert block(with_pro(eagerness=0.2), "pro", "nl").preferences == dutch.models.pro.preferences
    assert block(Profile(), "listener", "nl") == ListenerParameters()


def test_attributes_that_are_left_out_are_rescaled():
    default = find_profile(None, "en").models.pro
    found = block(with_pro(preferences={"Color": 3, "size": 7}), "pro", "en")
    scale = 10 / (default.preferences["colour"] + default.preferences["size"])
    assert (found.preferences["colour"], found.preferences["size"]) == (3, 7)
    assert found.preferences["type"] == pytest.approx(default.preferences["type"] * scale)
    assert found.default_preference == pytest.approx(default.default_preference * scale)


def test_eagerness_alone_sets_both():
    both = with_pro(eagerness=0.2, eagerness_with_type=0.3)
    assert block(with_pro(eagerness=0.2), "pro", "en").eagerness_with_type == 0.2
    assert block(both, "pro", "en").eagerness_with_type == 0.3
    assert configure("pro", both, {"eagerness": 0.1}, "en").parameters.eagerness_with_type == 0.1


def test_a_request_leaves_no_trace_in_a_named_profile():
    default = find_profile(None, "en")
    before = configure("pro", default, None, "en").parameters.model_dump()
    impostor = with_pro(eagerness=0.5).model_copy(update={"name": "default-en"})
    assert configure("pro", impostor, None, "en").parameters.eagerness == 0.5
    assert configure("pro", default, {"preferences": {"size": 9}}, "en").preference("size") == 9
    assert configure("pro", default, None, "en").parameters.model_dump() == before


def test_writing_keeps_keys_left_out(tmp_path):
    write_profile(with_pro(eagerness=0.2), tmp_path / "mine.json")
    assert json.loads((tmp_path / "mine.json").read_text())["models"] == {"pro": {"eagerness": 0.2}}
    assert read_profile(tmp_path / "mine.json").models.pro.eagerness == 0.2
    assert [path.name for path in tmp_path.iterdir()] == ["mine.json"]


def test_the_folder_adds_profiles(folder):
    (folder / "Mine.JSON").write_text('{"models": {"pro": {"eagerness": 0.2}}}', encoding="utf-8-sig")
    (folder / "notes.txt").write_text("not a profile")
    assert find_profile("Mine", "en").models.pro.eagerness == 0.2
    assert "default-en" in all_profiles()


def test_the_folder_can_replace_a_default(folder):
    (folder / "default-en.json").write_text('{"models": {"pro": {"eagerness": 0.2}}}')
    pro = block(find_profile(None, "en"), "pro", "en")
    assert (pro.eagerness, pro.preferences["colour"]) == (0.2, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "not JSON"),
        ('{"models": {"pro": {"eagerness": 7}}}', "/models/pro/eagerness"),
        ('{"models": {"rsa-mirage": {"mirage_mas": 0}}}', "Did you mean 'mirage_mass'"),
        ('{"models": {"rsa-mirag": {}}}', "Did you mean 'rsa-mirage'"),
        ('{"format": 2}', "/format"),
    ],
)
def test_a_broken_file_is_named_with_the_cause(folder, text, cause):
    (folder / "broken.json").write_text(text)
    with pytest.raises(WhichOneError, match=rf"broken\.json.*{cause}"):
        all_profiles()


def test_two_files_with_one_name_are_refused(folder):
    for name in "ab":
        (folder / f"{name}.json").write_text('{"name": "mine"}')
    with pytest.raises(WhichOneError, match=r"a\.json and .*b\.json are both named 'mine'"):
        all_profiles()


def test_a_missing_folder_is_refused(folder, monkeypatch):
    monkeypatch.setenv("WHICHONE_PROFILES", str(folder / "nowhere"))
    with pytest.raises(WhichOneError, match=r"nowhere \(WHICHONE_PROFILES\)"):
        all_profiles()
