import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def away_from_the_users_data(tmp_path_factory):
    os.environ["TUTORBOT_HOME"] = str(tmp_path_factory.mktemp("home"))
    # The smallest real one.
    os.environ["TUTORBOT_LANGUAGE_MODEL"] = "HuggingFaceTB/SmolLM2-135M-Instruct"
