import pytest


@pytest.fixture
def prompt_bots(monkeypatch):
    """However busy the machine, a bot's thought ends within the call that began it, so that ticks can be counted."""
    monkeypatch.setattr("client.table.table.WORK_SECONDS", 60)
