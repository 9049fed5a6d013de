import os

import pytest

from whichone.contract.errors import WhichOneError
from whichone.web.settings import default_workers, read_settings


@pytest.mark.parametrize(
    ("files", "workers"),
    [
        ({"cpu.max": "200000 100000\n"}, 2),
        ({"cpu.max": "50000 100000\n"}, 1),
        ({"cpu.max": "1250000 100000\n"}, 13),
        ({"cpu.max": "6400000 100000\n"}, 32),
        ({"cpu.max": "max 100000\n"}, 8),
        ({"cpu/cpu.cfs_quota_us": "300000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 3),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 8),
        ({}, 8),
    ],
)
def test_workers_follow_the_cpu_limit_on_a_host_of_32_cores(files, workers, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(32), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert default_workers(tmp_path) == workers


def test_options_come_before_the_environment(monkeypatch):
    monkeypatch.setenv("WHICHONE_PORT", "9000")
    monkeypatch.setenv("WHICHONE_WORKERS", "3")
    monkeypatch.setenv("WHICHONE_API_KEY", "")
    settings = read_settings(port=9001, workers=None)
    assert (settings.host, settings.port, settings.workers, settings.api_key) == ("127.0.0.1", 9001, 3, None)


def test_the_port_variable_that_kubernetes_adds_is_passed_over(monkeypatch):
    monkeypatch.setenv("WHICHONE_PORT", "tcp://10.0.0.7:80")
    assert read_settings().port == 8000


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("WHICHONE_WORKERS", "many", "'many'"),
        ("WHICHONE_CORS_ORIGINS", "game.example", "is no origin"),
        ("WHICHONE_CORS_ORIGINS", "https://game.example/play", "is no origin"),
        ("WHICHONE_CORS_ORIGINS", "https://*.example", "is no origin"),
        ("WHICHONE_API_KEY", "sécret", r"ASCII characters\.$"),
        ("WHICHONE_API_KEY", " ", "ASCII"),
    ],
)
def test_a_wrong_setting_is_named(name, value, cause, monkeypatch):
    monkeypatch.setenv(name, value)
    with pytest.raises(WhichOneError, match=f"^{name}: .*{cause}"):
        read_settings()
