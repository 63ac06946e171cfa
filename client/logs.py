"""The log: a few small files in the platform's folder, which never hold a join code."""

import logging
import os
import re
import sys
import threading
from importlib import metadata
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

import platformdirs

from client.settings import FOLDER_NAME, home

MOST_BYTES, OLDER_FILES = 256 << 10, 2
LONGEST_ENTRY = 16 << 10
_codes: set[str] = set()


def folder() -> Path:
    """It may not exist yet."""
    chosen = os.environ.get("COSMIC_HOME")
    return home() / "logs" if chosen else platformdirs.user_log_path(FOLDER_NAME, appauthor=False)


def version() -> str:
    try:
        return metadata.version("cosmic-table")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def keep_secret(code: str) -> None:
    _codes.add(code)


def without_secrets(text: str) -> str:
    """A code is found however it is spaced or capitalised."""
    for code in tuple(_codes):
        letters = r"[\W_]{0,3}".join(re.escape(letter) for letter in code if letter.isalnum())
        text = re.sub(rf"(?<![^\W_]){letters}(?![^\W_])", "[code]", text, flags=re.IGNORECASE)
    return text


class _LogFile(RotatingFileHandler):
    def _open(self) -> TextIOWrapper:
        Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        return super()._open()

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))[-LONGEST_ENTRY:]

    def handleError(self, record: logging.LogRecord) -> None:
        """A log that cannot be written must not disturb a game."""


def start() -> None:
    """No file is made until there is something to say."""
    log = logging.getLogger("client")
    for earlier in [handler for handler in log.handlers if isinstance(handler, _LogFile)]:
        log.removeHandler(earlier)
        earlier.close()
    file = _LogFile(folder() / "cosmic.log", "a", MOST_BYTES, OLDER_FILES, "utf-8", delay=True, errors="replace")
    file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    log.addHandler(file)
    log.setLevel(logging.DEBUG)
    if threading.excepthook is threading.__excepthook__:
        threading.excepthook = _thread_failed


def _thread_failed(failure: threading.ExceptHookArgs) -> None:
    if failure.exc_type is not SystemExit:
        logging.getLogger(__name__).error("A thread failed", exc_info=failure.exc_value)
    if sys.stderr:
        threading.__excepthook__(failure)
