import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Every test runs in an empty folder of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HARDTACK_CAMPAIGN", raising=False)


SAMPLES = Path(os.environ["HARDTACK_SAMPLES"]).resolve() if os.environ.get("HARDTACK_SAMPLES") else None


@pytest.fixture
def samples():
    if SAMPLES is None:
        pytest.skip("HARDTACK_SAMPLES does not name a folder of sample files")
    return SAMPLES


@pytest.fixture
def dice(monkeypatch):
    """Loaded dice at the table: `dice["navigation"] = 1`."""
    from tabletop import Script

    return Script().load(monkeypatch)
