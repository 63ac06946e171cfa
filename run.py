"""Play or test from a checkout, with nothing installed but Python.

    python3 run.py [ARGUMENTS]        the `cosmic` command
    python3 run.py test [ARGUMENTS]   the tests
    python3 run.py build              the download for this platform, in dist/

The first run installs what it needs into .venv, beside this file.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Install once for each version of pyproject.toml, so that later starts need no network."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = HOME / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {HOME} (once)...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(HOME, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("pip could not install the game's libraries; its message is above.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is the first thing that an old Python runs)
        sys.exit("Cosmic Table needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["build"]:
        install("[build]")
        return subprocess.call([str(PYTHON), "-m", "tools.package", *arguments[1:]], cwd=ROOT)
    install("")
    return subprocess.call([str(PYTHON), "-P", "-m", "client", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
