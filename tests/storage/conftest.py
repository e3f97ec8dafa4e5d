import pytest

from game21_qt.storage.database import FILE_NAME
from game21_qt.storage.store import Store
from tests.storage.playing import Clock


@pytest.fixture
def open_store(tmp_path):
    stores = []

    def open_store(folder=tmp_path, clock=None):
        stores.append(Store(folder, clock or Clock()))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()


@pytest.fixture
def path(tmp_path):
    return tmp_path / FILE_NAME
