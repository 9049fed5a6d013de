import pytest

from tests.doors.servers import whichone_server
from whichone import Client


@pytest.fixture(scope="session")
def server():
    with whichone_server(workers=2, stall_seconds=2) as started:
        yield started


@pytest.fixture
def client(server):
    with Client(server.url) as connected:
        yield connected
