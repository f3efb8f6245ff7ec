import gc

import pytest
from hypothesis import HealthCheck, settings

from monopoly_advisor.analysis.engine.loading import compiled
from tests.helpers import Channel

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def engine():
    compiled()
    gc.freeze()  # The libraries' objects would be walked at every collection.


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the developer's .env, token or games."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "MONOPOLY_EDITION_FILE", "MONOPOLY_LISTEN", "MONOPOLY_GROUP_COMMANDS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("MONOPOLY_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def say(tmp_path):
    channel = Channel(tmp_path / "data")
    yield channel
    channel.close()
