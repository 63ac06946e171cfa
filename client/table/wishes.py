"""What a person has told the table about when to stop for them."""

from client.table.connection import Asking
from client.table.matters import any_time
from engine.encounter.prompts import Act, Action


class Wishes:
    def __init__(self) -> None:
        self.holding = False
        self.readied: set[str] = set()
        """Cards, and the `request` of any other action."""
        self.asking: dict[str, Asking] = {}
        self.usual: Asking = "when it matters"
        """For whatever `asking` does not name."""
        self.stepped_in: set[str] | None = None
        """From stopping a beat until the next one: the parts that they have been offered since. Otherwise None."""
        self.decided: tuple[Act, Action | None] | None = None
        """An answer given during a beat, which waits for its place in the rules' order."""

    def insist(self, prompt: Act) -> bool:
        """Whether they asked to be stopped for this."""
        # Hold is not spent on a moment that only carries out standing requests.
        held = self.holding and not (prompt.actions and all(a.on_request and not any_time(a) for a in prompt.actions))
        if held or any(self._is_readied(a) or self._asking(a) == "always" for a in prompt.actions):
            return True
        return self.stepped_in is not None and any(a.part not in self.stepped_in for a in self.wanted(prompt))

    def wanted(self, prompt: Act) -> list[Action]:
        """The actions that they might want, beyond the one that happens anyway."""
        offered = prompt.actions[prompt.must :]
        return [action for action in offered if not action.on_request and self._asking(action) != "never"]

    def take_request(self, prompt: Act) -> Action | None:
        """The one action here that they have already asked for, which needs no question."""
        found = [action for action in prompt.actions if action.on_request and action.request in self.readied]
        if found:
            self.readied.remove(found[0].request)
        return found[0] if found else None

    def were_asked(self, prompt: Act) -> None:
        self.holding = False
        self.readied -= {name for action in prompt.actions for name in (action.card, action.part)}
        if self.stepped_in is not None:
            self.stepped_in |= {action.part for action in prompt.actions}

    def overtaken(self) -> None:
        """Something happened before the answer given in a beat had its turn, so its card waits for another."""
        if (
            self.decided
            and (action := self.decided[1])
            and (action.card or action.secret or action.like_card or action.on_request)
        ):
            self.readied.add(action.card or (action.request if action.on_request else action.part))
        self.decided = None

    def _is_readied(self, action: Action) -> bool:
        return (action.card or action.part) in self.readied

    def _asking(self, action: Action) -> Asking:
        return self.asking.get(action.card or action.effect, self.usual)
