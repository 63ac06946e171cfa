"""Writes the pictures of the README and the docs."""

import argparse
import os
import tempfile
from pathlib import Path

from client.ui.app import App
from tools.pictures import scenes
from tools.pictures.camera import FRAMES_A_SECOND, SIZE

_MOST_BYTES = 3_000_000
_NAMES = ("encounter", "everything", "spectrum", "wormhole")


def record(app: App, name: str, path: Path) -> None:
    app.fast = name != "encounter"
    if name == "encounter":
        first, *rest = scenes.encounter(app)
        first.save(path, save_all=True, append_images=rest, duration=1000 // FRAMES_A_SECOND, quality=82, kmax=0)
    else:
        still = {"everything": scenes.everything, "spectrum": scenes.skirmish, "wormhole": scenes.wormhole}[name]
        still(app).save(path, quality=85)
    print(f"{path}: {path.stat().st_size / 1e6:.2f} MB")
    if path.stat().st_size > _MOST_BYTES:
        raise SystemExit(f"A picture must be under {_MOST_BYTES / 1e6:.0f} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.pictures", description=__doc__)
    parser.add_argument("--only", choices=_NAMES)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "docs", help="default: docs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", COSMIC_HOME=home)
        app = App(SIZE)
        app.settings.tips = False
        for name in [arguments.only] if arguments.only else _NAMES:
            # The download's copy of the docs leaves out WebP, which only the README uses.
            record(app, name, arguments.out / f"{name}.{'jpg' if name == 'wormhole' else 'webp'}")
        app.close()


if __name__ == "__main__":
    main()
