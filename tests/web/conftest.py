import pytest

from whichone.web.app import create_app
from whichone.web.settings import Settings


@pytest.fixture
def door():
    """Makes a test client of the application with these settings."""
    return lambda **settings: create_app(Settings(**settings)).test_client()


@pytest.fixture
def http(door):
    return door()
