import sys

import pytest


@pytest.fixture(scope="session", autouse=True)
def _set_up_on_linux(engine):
    if sys.platform != "linux":
        pytest.skip("the export tests run on Linux")
