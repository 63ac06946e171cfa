import pytest

from client.wording import MISSING, alien_text, card_text
from client.wording.book import book


@pytest.fixture(autouse=True)
def nothing_missing():
    """Any test here fails if it asked for wording that does not exist."""
    for cached in (alien_text, card_text):
        cached.cache_clear()
    book()
    MISSING.clear()
    yield
    assert sorted(MISSING) == []
