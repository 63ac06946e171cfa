"""What a person has told the table about when to stop for them."""

from client.table.connection import Asking
from engine.encounter.cards import Card
from engine.encounter.prompts import Act, Action


class Wishes:
    def __init__(self) -> None:
        self.holding = False
        self.readied: set[Card] = set()
        self.asking: dict[str, Asking] = {}
        self.usual: Asking = "when it matters"
        """For whatever `asking` does not name."""
        self.stepped_in: set[str] | None = None
        """From stopping a beat until the next one: the parts that they have been offered since. Otherwise None."""
        self.decided: tuple[Act, Action | None] | None = None
        """An answer given during a beat, which waits for its place in the rules' order."""

    def insist(self, prompt: Act) -> bool:
        """Whether they asked to be stopped for this."""
        if self.holding or any(a.card in self.readied or self._asking(a) == "always" for a in prompt.actions):
            return True
        return self.stepped_in is not None and any(a.part not in self.stepped_in for a in self.wanted(prompt))

    def wanted(self, prompt: Act) -> list[Action]:
        """The actions that they might want, beyond the one that happens anyway."""
        return [action for action in prompt.actions[prompt.must :] if self._asking(action) != "never"]

    def were_asked(self, prompt: Act) -> None:
        self.holding = False
        self.readied -= {action.card for action in prompt.actions}
        if self.stepped_in is not None:
            self.stepped_in |= {action.part for action in prompt.actions}

    def overtaken(self) -> None:
        """Something happened before the answer given in a beat had its turn, so its card waits for another."""
        if self.decided and (action := self.decided[1]) and action.card:
            self.readied.add(action.card)
        self.decided = None

    def _asking(self, action: Action) -> Asking:
        return self.asking.get(action.card or action.effect, self.usual)
