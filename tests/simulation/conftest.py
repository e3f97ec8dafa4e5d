import os
from unittest.mock import patch

import pytest

from game21_qt.simulation.cache import cached_kernel


@pytest.fixture(scope="session")
def cache_folder(tmp_path_factory):
    """Shared by all the tests, so that the kernel is compiled once."""
    return tmp_path_factory.getbasetemp() / "simulator-cache"


@pytest.fixture(scope="session")
def kernel(cache_folder):
    """Once this is made, it is in `cache_folder` too."""
    with patch.dict(os.environ):
        return cached_kernel(cache_folder)
