# Builds dist/cosmic/, a folder that runs with no Python installed:  pyinstaller build_exe.spec
import sys

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

# Aliens and subcommands are imported by name, and collect_submodules finds nothing that it cannot import.
sys.path.insert(0, SPECPATH)

analysis = Analysis(
    ["client/__main__.py"],
    pathex=[SPECPATH],
    datas=[("assets", "assets"), ("LICENSE", "."), *copy_metadata("cosmic-table", recursive=True)],
    hiddenimports=[*collect_submodules("engine"), *collect_submodules("client"), "assets"],
    excludes=["numpy", "PIL", "tkinter", "setuptools", "pkg_resources"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="cosmic")
COLLECT(program, analysis.binaries, analysis.datas, name="cosmic")
