"""What the player has chosen, kept between runs in one small JSON file."""

import os
from pathlib import Path
from typing import Annotated

import msgspec
import platformdirs
from msgspec import Meta, Struct, field

from client.kept_file import Unusable, read_kept, write_kept
from engine.encounter.options import Options

FORMAT = 1
FOLDER_NAME = "cosmic-table"
LONGEST_NAME = 14
LONGEST_ADDRESS = 260


def home() -> Path:
    """The folder for saves and settings. It may not exist yet."""
    chosen = os.environ.get("COSMIC_HOME")
    return Path(os.path.expanduser(chosen)) if chosen else platformdirs.user_data_path(FOLDER_NAME, appauthor=False)


class SeatChoice(Struct):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    """A person's name; without one they go by their colour."""
    bot: str = "expert"
    """The bot's level; empty for a person."""


class TableChoices(Struct, kw_only=True):
    """The new-game screen as it was last left."""

    seats: Annotated[list[SeatChoice], Meta(min_length=3, max_length=5)] = field(
        default_factory=lambda: [SeatChoice(bot=""), SeatChoice(), SeatChoice(), SeatChoice()]
    )
    deal_seconds: Annotated[int, Meta(ge=0, le=3600)] = 60
    options: Options = Options()


class LanChoices(Struct, kw_only=True):
    """The Join screen and the lobby as they were last left. A join code is not kept."""

    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    address: Annotated[str, Meta(max_length=LONGEST_ADDRESS)] = ""
    table: TableChoices = field(default_factory=TableChoices)
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    beat_length: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    spectators: bool = True


class Preferences(Struct, kw_only=True):
    """The content of the file."""

    format: int = FORMAT
    speed: Annotated[float, Meta(ge=0.1, le=20)] = 1.0
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    full_screen: bool = False
    reduced_motion: bool = False
    tips: bool = True
    text_scale: Annotated[float, Meta(ge=1, le=1.5)] = 1.0
    table: TableChoices = field(default_factory=TableChoices)
    lan: LanChoices = field(default_factory=LanChoices)


class Settings(Preferences, kw_only=True):
    path: Path | None = None
    """Where to save. None keeps a file that could not be read safe from being overwritten."""
    problem: str = ""
    """What to tell the player about the file, if anything."""

    @classmethod
    def load(cls) -> "Settings":
        """Never raises: a file that cannot be used gives the usual settings and a `problem`."""
        path = home() / "settings.json"
        try:
            return cls(**msgspec.structs.asdict(read_kept(path, Preferences, FORMAT) or Preferences()), path=path)
        except Unusable as cause:
            return cls(
                problem=f"The settings file {path} {cause}. It is left as it is, so changes will not be remembered "
                "until you move or delete it."
            )

    def save(self) -> None:
        """Never raises: play goes on without a place to write, and `problem` says so."""
        if self.path is None:
            return
        content = Preferences(**{name: getattr(self, name) for name in Preferences.__struct_fields__})
        try:
            write_kept(self.path, content)
        except OSError as error:
            self.problem = f"Settings cannot be saved in {self.path.parent} ({error.strerror}). They last for this run."
        else:
            self.problem = ""
