"""The licences of the C libraries in the download. pygame-ce's wheel has none of them, but Debian's packages do."""

from collections.abc import Iterable
from pathlib import Path

DOCS = Path("/usr/share/doc")
_PACKAGES = {
    "libFLAC": "libflac[0-9]*",
    "libbrotli": "libbrotli1",
    "libbz2": "libbz2-1.0",
    "libffi": "libffi[0-9]*",
    "libfreetype": "libfreetype6",
    "libharfbuzz": "libharfbuzz0b",
    "libjpeg": "libjpeg*turbo*",
    "libogg": "libogg0",
    "libopus-": "libopus0",
    "libopusfile": "libopusfile0",
    "libpng": "libpng16-16*",
    "libtiff": "libtiff[0-9]*",
    "libuuid": "libuuid1",
    "libvorbis": "libvorbis0a",
    "libwavpack": "libwavpack1",
    "libwebp": "libwebp[0-9]*",
    "libxmp": "libxmp4",
}
"""By the start of a file's name. The others are under the LGPL or Apache licence, or ask for no notice."""


def licences(files: Iterable[str], docs: Path = DOCS) -> dict[str, Path | None]:
    """For each library among those files, its text, if this machine has it."""
    names = list(files)
    return {
        start.rstrip("-"): min(docs.glob(f"{package}/copyright"), default=None)
        for start, package in _PACKAGES.items()
        if any(name.startswith(start) for name in names)
    }
