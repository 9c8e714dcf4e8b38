import sys

import pytest

from tests.support.collect import InsideFile
from tests.support.engine import find_engine
from tests.support.window import virtual_screen
from tools.dev.paths import cache

pytest_plugins = ["tests.support.missing"]


def pytest_collect_file(parent, file_path):
    if file_path.match("inside_*.py"):
        return InsideFile.from_parent(parent, path=file_path)
    return None


@pytest.hookimpl(wrapper=True)
def pytest_pycollect_makemodule(module_path, parent):
    """Naming an `inside_*.py` file on the command line must not import it here as well."""
    module = yield
    return None if module_path.match("inside_*.py") else module


@pytest.fixture(scope="session", autouse=True)
def _keep_out_of_the_players_folders(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        if sys.platform == "darwin":  # Its engine goes by HOME alone, and so does the cache.
            patch.setenv("COUNT_DAWN_CACHE", str(cache()))
        names = {"darwin": ["HOME"], "win32": ["APPDATA"]}
        for name in names.get(sys.platform, ["XDG_DATA_HOME", "XDG_CONFIG_HOME"]):
            patch.setenv(name, str(tmp_path_factory.mktemp(name.lower())))
        yield


@pytest.fixture(scope="session")
def engine():
    return find_engine()


@pytest.fixture(scope="session")
def display():
    with virtual_screen() as name:
        yield name
