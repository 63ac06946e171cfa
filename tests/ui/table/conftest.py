import pytest

from tests.ui.table.player import small_window


@pytest.fixture
def app(monkeypatch, tmp_path):
    yield from small_window(monkeypatch, tmp_path)
