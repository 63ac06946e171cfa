import pytest


@pytest.fixture(autouse=True, scope="session")
def away_from_the_real_home(tmp_path_factory):
    """No test may leave a log or a save in the folders of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COSMIC_HOME", str(tmp_path_factory.mktemp("home")))
        yield
