import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    """Other people's corpora and scenes, which the project may measure against but not contain."""
    folder = os.environ.get("WHICHONE_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set WHICHONE_DATA to the folder of third-party data to run this test")
    return Path(folder)
