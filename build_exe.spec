# Freezes the program. `python3 run.py build` runs this, and then makes the archive.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

# Aliens and subcommands are imported by name, and collect_submodules finds nothing that it cannot import.
sys.path.insert(0, SPECPATH)

from client.logs import version
from tools.package import TITLE

ICON = str(Path(SPECPATH, "assets", "art", "icon.png"))
LEFT_OUT = (
    # 24 MB of fonts. The two that stay have the Chinese, Japanese and Korean letters that a name may need.
    "NotoSansJP-",
    "NotoSansSC-Bold",
    "NotoSansKR-Bold",
    # Every desktop has these, and an older copy keeps its graphics drivers from loading.
    "libstdc++.so",
    "libgcc_s.so",
    "direct_url.json",  # Where it was built.
)


def wanted(files):
    return [file for file in files if not Path(file[0]).name.startswith(LEFT_OUT) and "__pycache__" not in file[0]]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version().split(".")[:3]), 0)
    facts = {"ProductName": TITLE, "FileDescription": TITLE, "ProductVersion": version(), "FileVersion": version()}
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


analysis = Analysis(
    ["client/__main__.py"],
    pathex=[SPECPATH],
    datas=[("assets", "assets"), *copy_metadata("cosmic-table")],
    hiddenimports=[*collect_submodules("engine"), *collect_submodules("client"), "assets"],
    excludes=["numpy", "PIL", "tkinter", "setuptools", "pkg_resources", "readline", "curses", "sqlite3", "pydoc_data"],
)
modules = PYZ(analysis.pure)


def program(name, **how):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **how)


if sys.platform == "win32":
    # A Windows program either always opens a console or can never print, so there is one of each.
    marks = {"icon": ICON, "version": windows_version()}
    programs = [program(TITLE, console=False, **marks), program("cosmic", **marks)]
else:
    programs = [program("cosmic", console=sys.platform != "darwin")]
folder = COLLECT(*programs, wanted(analysis.binaries), wanted(analysis.datas), name="cosmic", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=ICON,
        version=version(),
        bundle_identifier="games.cosmic-table",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSLocalNetworkUsageDescription": "To find, host and join tables on your own network.",
        },
    )
