import pytest

from game.storage.store import Store


@pytest.fixture
def progress(tmp_path):
    yield (store := Store(tmp_path)).progress
    store.close()
