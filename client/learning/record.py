"""The player's games by alien, and the lessons that they have finished, kept in record.json."""

from typing import Annotated

from msgspec import Meta, Struct

from client.kept_file import Unusable, read_kept, write_kept
from client.settings import home
from engine.encounter.view import View

FORMAT = 1
_Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Tally(Struct):
    played: _Count = 0
    won: _Count = 0

    def __post_init__(self) -> None:
        if self.won > self.played:
            raise ValueError("more games are won than played")


class _Content(Struct, kw_only=True):
    format: int = FORMAT
    aliens: dict[str, Tally] = {}
    lessons: list[str] = []


class Record:
    """Load it just before a change, since another window may have changed the file. Nothing here raises."""

    def __init__(self, content: _Content, problem: str = "") -> None:
        self._content = content
        self.aliens, self.lessons = content.aliens, content.lessons
        self.problem = problem
        """Why nothing is being recorded, if it is not."""

    @classmethod
    def load(cls) -> "Record":
        path = home() / "record.json"
        try:
            return cls(read_kept(path, _Content, FORMAT) or _Content())
        except Unusable as cause:
            advice = "It is left as it is, so no games are recorded until you move or delete it."
            return cls(_Content(), f"The record {path} {cause}. {advice}")

    @property
    def total(self) -> Tally:
        return Tally(sum(t.played for t in self.aliens.values()), sum(t.won for t in self.aliens.values()))

    def summary(self, alien: str) -> str:
        """Empty for an alien that was never played."""
        tally = self.aliens.get(alien)
        return f"You have won {tally.won} of {tally.played}" if tally and tally.played else ""

    def add_game(self, ending: View) -> None:
        """It counts for the alien that the view's seat ends with; of two, the one that it has had longer."""
        if ending.seat in ending.players and ending.seat and (powers := ending.players[ending.seat].powers):
            tally = self.aliens.setdefault(powers[0].alien, Tally())
            tally.played += 1
            tally.won += ending.seat in ending.encounter.winners
            self._save()

    def finish_lesson(self, name: str) -> None:
        if name not in self.lessons:
            self.lessons.append(name)
            self._save()

    def _save(self) -> None:
        if not self.problem:
            try:
                write_kept(home() / "record.json", self._content)
            except OSError as error:
                self.problem = f"The record cannot be saved in {home()} ({error.strerror})."
