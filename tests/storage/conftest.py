import pytest

from rules.modes import new_run
from rules.runs.session import Session
from scripts.services.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Граф Дракула's saves"


@pytest.fixture
def notices():
    return []


@pytest.fixture
def start(folder, notices):
    """Starts the game, as far as its files can tell."""
    return lambda: Store(folder, notices.append)


@pytest.fixture(scope="session")
def mid_night():
    """A run some way into its first night, with hunters, shots and blood about."""
    session = Session(new_run("classic", seed=7, night=3), bot="skilled")
    for _ in range(900):
        session.step()
    return session.run
