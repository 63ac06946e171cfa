from tests.ui.screens.conftest import user  # noqa: F401
from tests.ui.table.conftest import app  # noqa: F401
