import gc

import pytest


def pytest_collection_finish():
    """The collected tests and the catalog live to the end, so the collector need not keep walking them."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def away_from_the_real_home(tmp_path_factory):
    """No test may leave a log or a save in the folders of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COSMIC_HOME", str(tmp_path_factory.mktemp("home")))
        yield
