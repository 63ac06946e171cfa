"""A move of ships while it is being made. Nothing is sent until it is confirmed, and what is legal is the prompt's."""

from collections import Counter

from msgspec.structs import replace

from engine.core.prompts import IllegalAnswer
from engine.encounter.places import Place, Ships, add, total, without
from engine.encounter.prompts import Fleet, Move, PickShips
from engine.encounter.view import View


class Refused(Exception):
    """The gesture cannot be made. The message says why."""


class ShipDraft:
    def __init__(self, prompt: PickShips) -> None:
        self.prompt = prompt
        self.placed: list[Move] = []
        """One move for each ship."""
        self.carried: list[Place] = []
        """Where each ship that is in the hand came from."""
        self.special: dict[Place, Place] = {}
        """The target of each special ship that has been picked; empty while it is in the hand."""
        self.aim = prompt.aims[0] if len(prompt.aims) == 1 else ""
        self._history: list[tuple[list[Move], Place]] = []

    @property
    def room(self) -> int:
        return self.prompt.most - len(self.placed) - len(self.carried)

    @property
    def can_undo(self) -> bool:
        return bool(self._history or self.carried)

    def left_at(self, source: Place) -> int:
        taken = self.carried.count(source) + sum(move.source == source for move in self.placed)
        return self.prompt.sources.get(source, 0) - taken

    def placed_at(self, target: Place) -> int:
        return sum(move.target == target for move in self.placed)

    def fleet(self) -> Fleet:
        bound = tuple((ship, target) for ship, target in self.special.items() if target)
        counted = Counter((move.source, move.target) for move in self.placed)
        return Fleet(tuple(Move(*route, count) for route, count in counted.items()), self.aim, bound)

    def special_places(self) -> dict[Place, Place]:
        """Where each special ship would be. One that was not picked leaves only when no other ship can."""
        places = self.prompt.special | self.special
        for ship, source in self.prompt.special.items():
            if ship not in self.special and not self.left_at(source):
                places[ship] = next((move.target for move in reversed(self.placed) if move.source == source), "")
        return places

    def pick_special(self, ship: Place) -> None:
        if self.special.get(ship):
            self._remember()
            self.placed.remove(Move(self.prompt.special[ship], self.special[ship]))
            self.carried.append(self.prompt.special[ship])
        elif ship not in self.special:
            self.pick_up(self.prompt.special[ship])
        self.special[ship] = ""

    def _keep_special(self) -> None:
        """Forget those whose ship has been put back."""
        free = [*self.placed, *(Move(source, "") for source in self.carried)]
        for ship, target in list(self.special.items()):
            if (move := Move(self.prompt.special[ship], target)) in free:
                free.remove(move)
            else:
                del self.special[ship]

    def problem(self) -> str:
        """Why it cannot be confirmed yet; empty if it can."""
        if len(self.placed) < self.prompt.least:
            missing = self.prompt.least - len(self.placed)
            return f"Move {missing} more ship{'s' * (missing > 1)}."
        try:
            self.prompt.check(self.fleet())
        except IllegalAnswer as refusal:
            return str(refusal)
        return ""

    def preview(self, ships: Ships) -> Ships:
        """The owner's ships as they would stand, less those being carried."""
        after = without(ships, Counter(self.carried + [move.source for move in self.placed]))
        for move in self.placed:
            add(after, move.target, 1)
        return after

    def emptied(self, view: View) -> list[Place]:
        """The colonies that this move would end, where the prompt left any choice."""
        if self.prompt.least == total(self.prompt.sources):
            return []
        owner = self.prompt.owner
        after = replace(view, ships={owner: self.preview(view.ships[owner])}).colonies(owner)
        return [place for place in view.colonies(owner) if place not in after]

    def pick_up(self, source: Place, count: int = 1) -> None:
        if source not in self.prompt.sources:
            raise Refused("Those ships cannot move now.")
        if not self.left_at(source):
            raise Refused("No more ships can leave from there.")
        if not self.room:
            raise Refused(f"No more than {self.prompt.most} can go.")
        self.carried += [source] * min(count, self.left_at(source), self.room)

    def carry(self, count: int) -> None:
        """Change how many are being carried, at the stack that the last one came from."""
        del self.carried[max(1, count) :]
        source = self.carried[-1]
        self.carried += [source] * min(count - len(self.carried), self.left_at(source), self.room)
        self._keep_special()

    def lift(self, target: Place) -> None:
        """Take the last ship placed there back into the hand."""
        self._remember()
        index = max(index for index, move in enumerate(self.placed) if move.target == target)
        self.carried.append(self.placed.pop(index).source)
        self._keep_special()

    def put_back(self) -> None:
        self.carried = []
        self._keep_special()

    def accepts(self, place: Place) -> bool:
        return place in self.prompt.aims or (place in self.prompt.targets and place not in self.carried)

    def drop(self, place: Place) -> None:
        """Place what is carried. A drop on a planet that the gate can be aimed at both aims and loads it."""
        if not self.accepts(place):
            raise Refused("Ships cannot go there now. Use a lit place.")
        self._remember()
        if place in self.prompt.aims:
            self.aim, place = place, self.prompt.targets[0]
        self.placed += [Move(source, place) for source in self.carried]
        self.special = {ship: target or place for ship, target in self.special.items()}
        self.carried = []

    def adopt(self, fleet: Fleet) -> None:
        self._remember()
        self.placed = [Move(move.source, move.target) for move in fleet.moves for _ in range(move.count)]
        self.carried, self.aim, self.special = [], fleet.aim, dict(fleet.special)

    def undo(self) -> None:
        if self.carried:
            self.put_back()
        elif self._history:
            self.placed, self.aim = self._history.pop()
            self._keep_special()

    def _remember(self) -> None:
        self._history.append((self.placed[:], self.aim))
