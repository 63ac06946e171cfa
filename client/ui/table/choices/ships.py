"""Moving ships, by dragging, clicking or keys."""

from collections.abc import Hashable

import pygame

from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.choices.choice import Asker, Choice, bill, place_in
from client.ui.table.ship_draft import Refused, ShipDraft
from client.ui.table.verdict import defenders_of
from client.wording import Span
from client.wording.sentence import counted
from engine.bots.placement import sensible_fleet
from engine.encounter.places import GATE, GUARD, WARP, Place, total
from engine.encounter.prompts import Fleet, PickShips


class ShipChoice(Choice[PickShips]):
    needs_board = True

    def __init__(self, prompt: PickShips, asker: Asker) -> None:
        super().__init__(prompt, asker)
        self.draft = ShipDraft(prompt)

    @property
    def begun(self) -> bool:
        return bool(self.draft.placed or self.draft.carried)

    def lit(self) -> set[Hashable]:
        draft, prompt = self.draft, self.prompt
        lit: set[Hashable] = {("place", place) for place in (*prompt.targets, *prompt.aims) if draft.accepts(place)}
        lit |= {("stack", place, prompt.owner) for place in prompt.sources if draft.left_at(place) and draft.room}
        lit |= {("place", s) for s, place in prompt.special.items() if draft.left_at(place) and draft.room}
        return lit | {("placed", move.target) for move in draft.placed}

    def target_of(self, id: Hashable) -> Place:
        """The place that a drop on this spot means. The planet under attack stands for the fleets around it."""
        place = id[1] if isinstance(id, tuple) and id[0] in ("place", "stack", "placed") else ""
        if (ship := self.asker.view.pieces.get(place)) and ship.rides:
            place = self.draft.special_places().get(place, ship.rides)
        if (
            place == self.asker.view.encounter.planet
            and self.prompt.targets in ([GATE], [GUARD])
            and not self.prompt.aims
        ):
            return self.prompt.targets[0]
        return str(place)

    def source_of(self, id: Hashable) -> Place:
        """The place that ships are taken from by pressing this spot; empty if none."""
        match id:
            case ("place", str(ship)) if ship in self.prompt.special:
                return self.prompt.special[ship]
            case ("stack", str(place), owner) if owner == self.prompt.owner and place in self.prompt.sources:
                return place
            case ("place", str(place)) if place in self.prompt.sources:
                return place
        return ""

    def claims(self, id: Hashable) -> bool:
        """Whether a press there could be part of this move. Other pieces are left to their own uses."""
        return self.begun or place_in(id) not in self.asker.view.pieces or bool(self.source_of(id))

    def press(self, id: Hashable) -> bool:
        if not isinstance(id, tuple) or id[0] not in ("place", "stack", "placed"):
            return False
        if not self.claims(id) and not self.draft.accepts(self.target_of(id)):
            return False
        try:
            self._press(id)
        except Refused as refusal:
            self.asker.refuse(str(refusal))
        return True

    def _press(self, id: tuple[str, ...]) -> None:
        draft, source, target = self.draft, self.source_of(id), self.target_of(id)
        if id[0] == "placed" and not draft.carried:
            draft.lift(target)
            draft.put_back()
        elif id[1] in self.prompt.special:
            draft.pick_special(id[1])
            self.asker.sound("tick")
        elif source and (id[0] == "stack" or not draft.accepts(id[1])):
            draft.pick_up(source, 99 if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1)
            self.asker.sound("tick")
        elif draft.carried or target in self.prompt.aims:
            self.drop(target)
        elif target in self.prompt.targets:
            self._bring_one(target)
        else:
            raise Refused(
                "Those are not your ships."
                if id[0] == "stack" and id[2] != self.prompt.owner
                else "Nothing can move from there now. Use what is lit."
            )

    def drop(self, target: Place) -> None:
        self.draft.drop(target)
        self.asker.sound(f"clink{min(4, len(self.draft.placed))}" if self.draft.placed else "hum")

    def _bring_one(self, target: Place) -> None:
        """With empty hands, a click on a target fetches a ship from the largest stack."""
        draft = self.draft
        sources = [place for place in self.prompt.sources if place != target]
        if not sources:
            raise Refused("Those ships are there already.")
        draft.pick_up(max(sources, key=draft.left_at))
        self.drop(target)

    def key(self, event: pygame.Event) -> bool:
        draft = self.draft
        if event.key == pygame.K_ESCAPE and draft.carried:
            draft.put_back()
        elif event.key == pygame.K_z and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            draft.undo()
        elif pygame.K_1 <= event.key <= pygame.K_9 and draft.carried:
            draft.carry(event.key - pygame.K_0)
        elif event.key in (pygame.K_MINUS, pygame.K_KP_MINUS) and (draft.carried or draft.placed):
            if not draft.carried:
                draft.lift(draft.placed[-1].target)
            draft.carried.pop()
        elif event.key == pygame.K_a:
            self._suggest()
        else:
            return False
        return True

    def add_one(self, focus: Hashable) -> None:
        """The + key: one more ship, from or to the spot in focus if there is one."""
        self.press(focus if focus in self.lit() and not self._is_placed(focus) else ("place", self.prompt.targets[0]))
        if self.draft.carried and len(self.prompt.targets) == 1:
            self.drop(self.prompt.targets[0])

    @staticmethod
    def _is_placed(id: Hashable) -> bool:
        return isinstance(id, tuple) and id[0] == "placed"

    def _suggest(self) -> None:
        fleet = sensible_fleet(self.prompt, self.asker.view)
        if not fleet.moves and self.prompt.most:
            fleet = sensible_fleet(self.prompt, self.asker.view, max(1, self.prompt.least))
        self.draft.adopt(Fleet(fleet.moves, self.draft.aim or fleet.aim, fleet.special))
        self.asker.sound("clink2")

    def _returning(self) -> bool:
        """The ships are only on their way to the player's own colonies, so there is nothing to think twice about."""
        prompt, view = self.prompt, self.asker.view
        return (
            prompt.least > 0
            and all(target in view.colonies(prompt.owner) for target in prompt.targets)
            and (prompt.least == total(prompt.sources) or WARP in prompt.sources)
            and not prompt.optional
        )

    def _one_ship_boards(self) -> bool:
        """The question is only yes or no, so the ship need not be dragged."""
        prompt = self.prompt
        one_way = len(prompt.sources) == len(prompt.targets) == prompt.most == 1
        return one_way and prompt.optional and prompt.targets[0] in self.asker.view.pieces

    def _board(self) -> None:
        self._bring_one(self.prompt.targets[0])
        self._confirm()

    def buttons(self) -> list[BarButton]:
        draft = self.draft
        auto = BarButton("auto", "Auto", self._suggest, hint="A")
        undo = BarButton("undo", "Undo", draft.undo if draft.can_undo else None, hint="Ctrl+Z")
        if not draft.placed and not draft.carried:
            if self._returning():
                return [self.confirm_button(self._place_for_me, "Place for me")]
            if self._one_ship_boards():
                return [self.decline_button(Fleet()), self.confirm_button(self._board)]
            if self.prompt.optional:
                undo = self.decline_button(Fleet())
        ready = not draft.problem() and not draft.carried
        return [undo, auto, self.confirm_button(self._confirm if ready else None, self._rewards())]

    def _rewards(self) -> str:
        """What confirming would collect, since every reward not taken as a ship is a card."""
        if self.prompt.why != "rewards":
            return ""
        ships = len(self.draft.placed)
        shares = {"ship": ships, "card": int(self.prompt.about["count"]) - ships}
        return "Take " + ", ".join(counted(count, kind) for kind, count in shares.items() if count)

    def bar(self) -> Bar:
        bar, draft = super().bar(), self.draft
        view, words = self.asker.view, self.asker.words
        if draft.carried:
            more = " The wheel takes more." if draft.room and draft.left_at(draft.carried[-1]) else ""
            bar.hint = [Span(f"Carrying {len(draft.carried)} to a lit place.{more} Esc cancels.")]
        elif draft.problem() and draft.placed:
            bar.hint = [Span(draft.problem())]
        elif draft.placed and (cost := bill(self.prompt, len(draft.placed))):
            bar.hint = [Span(f"{cost}.")]
        elif draft.aim in view.pieces or (draft.aim in view.planets and view.encounter.defense):
            defenders = defenders_of(view, draft.aim)
            gain = "" if draft.aim not in view.colonies(self.prompt.owner) else " You are there already."
            gain = gain or ("" if draft.placed else " Now drag ships to it.")
            aimed = Span(words.place(draft.aim), view.planets.get(draft.aim, ""), strong=True)
            bar.hint = [Span("Aimed at "), aimed, Span(f" ({defenders} defender{'s' * (defenders != 1)}).{gain}")]
        return bar

    def _place_for_me(self) -> None:
        self.asker.send(sensible_fleet(self.prompt, self.asker.view))

    def _confirm(self) -> None:
        view, words, owner = self.asker.view, self.asker.words, self.prompt.owner
        fleet = self.draft.fleet()
        emptied = self.draft.emptied(view) if owner == self.prompt.player else []
        if not emptied:
            self.asker.send(fleet)
            return
        homes = view.players[owner].home_colonies
        homes_left = homes - sum(view.planets[place] == owner for place in emptied)
        text = f"No ship of yours would be left on {', '.join(map(words.place, emptied))}."
        if any(view.planets[place] != owner for place in emptied):
            text += " You would lose a foreign colony, and with it a point."
        if homes_left < view.options.homes_for_power <= homes:
            text += f" With fewer than {view.options.homes_for_power} home colonies, your power switches off."
        self.asker.warn("Give up a colony?", text, "Leave it empty", lambda: self.asker.send(fleet))
