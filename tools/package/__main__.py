"""Builds the archive for this platform, and prints its path."""

import argparse
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from client.logs import version
from tools.package import MOST_BYTES, ROOT, TITLE
from tools.package.notices import notices

_HERE = Path(__file__).parent
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def freeze(work: Path) -> Path:
    """The folder that a player unpacks."""
    paths = ["--distpath", str(work), "--workpath", str(work / "parts")]
    pyinstaller = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *paths, "build_exe.spec"]
    if subprocess.call(pyinstaller, cwd=ROOT, stdout=sys.stderr):
        sys.exit("PyInstaller failed; its message is above.")
    folder = work / "cosmic-table"
    if _SYSTEM == "macos":
        folder.mkdir()
        (work / f"{TITLE}.app").rename(folder / f"{TITLE}.app")
    else:
        (work / "cosmic").rename(folder)
    if _SYSTEM == "linux" and shutil.which("strip"):
        # Only Python's own libraries: stripping can break those that were patched to go into a wheel.
        own = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python*/lib-dynload/*.so")]
        subprocess.call(["strip", "--strip-debug", *own])
    return folder


def furnish(folder: Path) -> None:
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    (folder / "NOTICES.txt").write_text(notices(folder), encoding="utf-8")
    first = (_HERE / "README.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(first.format(version=version()), encoding="utf-8")
    shutil.copytree(ROOT / "docs", folder / "docs", ignore=shutil.ignore_patterns("*.gif", "*.webp"))
    if _SYSTEM == "linux":
        shutil.copy(ROOT / "assets/art/icon.png", folder / "cosmic-table.png")
        shutil.copy(_HERE / "cosmic-table.desktop", folder)
        Path(shutil.copy(_HERE / "add-to-menu.sh", folder)).chmod(0o755)


def pack(folder: Path, out: Path) -> Path:
    out.mkdir(parents=True, exist_ok=True)
    stem = out / f"{folder.name}-{version()}-{_SYSTEM}-{platform.machine().lower()}"
    if _SYSTEM == "windows":
        return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))
    # Unlike zipfile, tar keeps links and the right to run.
    archive = Path(f"{stem}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, folder.name, filter=_ownerless)
    return archive


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 run.py build", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="FOLDER", help="default: dist")
    out = parser.parse_args().out.resolve()
    with tempfile.TemporaryDirectory() as work:
        folder = freeze(Path(work))
        furnish(folder)
        archive = pack(folder, out)
    print(archive)
    size = archive.stat().st_size
    print(f"{size / 1e6:.1f} MB", file=sys.stderr)
    if size > MOST_BYTES:
        sys.exit(f"A download must be under {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
