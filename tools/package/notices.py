"""The licences of everything that the download carries and we did not write."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from tools.package import ROOT, shared_libraries

_LICENCE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|LGPL|OFL", re.IGNORECASE)
_PREFACE = """\
Cosmic Table is under the MIT licence (LICENSE.txt). This download also carries the work below, unchanged.

pygame-ce and python-zeroconf are under the GNU LGPL 2.1. To use other versions of them, install those beside Cosmic
Table's source and build it again (docs/download.md). The source of each library is at the address given with it.

pygame-ce brings SDL and its image, mixer and font libraries (zlib licence, https://libsdl.org) and the codecs that they
use. Of those, FluidSynth (https://www.fluidsynth.org), mpg123 (https://mpg123.org) and libsndfile
(https://libsndfile.github.io/libsndfile) are under the GNU LGPL 2.1, and are separate files that you may replace.
Portions of this software are copyright The FreeType Project (https://freetype.org), and it is based in part on the work
of the Independent JPEG Group. For a codec that is not below, see docs/licenses in pygame-ce's source or its own.
Python and cryptography bring OpenSSL (Apache License 2.0, whose text is below).
"""


def libraries(name: str = "cosmic-table") -> dict[str, metadata.Distribution]:
    """All that it needs to run on this platform."""
    found: dict[str, metadata.Distribution] = {}
    for needed in map(Requirement, metadata.requires(name) or ()):
        if needed.marker is None or needed.marker.evaluate({"extra": ""}):
            library = metadata.distribution(needed.name)
            found |= {library.name: library} | libraries(needed.name)
    return found


def _home_page(library: metadata.Distribution) -> str:
    links = [*library.metadata.get_all("Home-page", []), *library.metadata.get_all("Project-URL", [])]
    return str(min(links, key=lambda link: not link.lower().startswith(("http", "source", "repo")), default="")).split(
        ", "
    )[-1]


def _sections() -> Iterator[tuple[str, list[Path]]]:
    for licence in sorted((ROOT / "assets/fonts").glob("*.txt")):
        yield f"The font {licence.stem.partition('-')[0]}", [licence]
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    yield f"Python {platform.python_version()}, https://www.python.org", [file for file in places if file.exists()][:1]
    for name, library in sorted(libraries().items()):
        files = (file for file in library.files or () if _LICENCE.search(file.name))
        texts = [Path(file.locate()) for file in files if file.suffix not in (".py", ".pyc", ".html")]
        yield f"{name} {library.version}, {_home_page(library)}", texts


def notices(folder: Path) -> str:
    """For the frozen program in that folder."""
    found = shared_libraries.licences(file.name for file in folder.rglob("lib*.so*"))
    if missing := [name for name, text in found.items() if not text]:
        print(f"This machine has no licence text for {', '.join(missing)}: see docs/download.md.", file=sys.stderr)
    parts = [_PREFACE]
    for title, files in (*_sections(), *((name, [text]) for name, text in found.items() if text)):
        if not files:
            raise SystemExit(f"No licence was found for {title}.")
        parts += [f"{'=' * 80}\n{title}\n{'=' * 80}", *(file.read_text("utf-8", "replace") for file in files)]
    return "\n\n".join(parts)
