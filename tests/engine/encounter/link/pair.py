"""Two linked tables, laid out and answered by hand. Ann is Blue at A, and Bob is Blue at B."""

from copy import deepcopy

import msgspec
from msgspec.structs import replace

from engine.core.shuffle import Shuffler
from engine.encounter.cards import (
    DECK,
    DESTINY,
    cosmic_deck,
    destiny,
    destiny_deck,
    flare,
    hand_of,
    private_zone,
    subject_of,
)
from engine.encounter.invariants import Checker
from engine.encounter.link.balance import Balance
from engine.encounter.link.coordinator import Coordinator
from engine.encounter.link.ledger import Ledger
from engine.encounter.link.messages import Message
from engine.encounter.link.tables import linked_state
from engine.encounter.match import Match
from engine.encounter.options import Options
from engine.encounter.places import GATE, total
from engine.encounter.prompts import Fleet, moves_to
from engine.encounter.state import Encounter, Player, Sheet
from engine.encounter.variants.wormholes.leaving import ENTER

HAND = {"red": ["attack 6"], "blue": ["attack 8"], "green": ["attack 4"], "yellow": ["attack 10"]}


def lay(offense, draws, *, aliens=(), hands=(), ships=(), markers=("green", "red"), teams=False, step="destiny"):
    """`draws` are the next destiny cards. `ships` replaces all of a colour's, and `hands` may name a "blue hoard"."""
    state = linked_state(Options(), 1, teams)
    state.link = replace(state.link, markers=markers)
    state.encounters, state.encounters_played = [Encounter(offense=offense, step=step)], 1
    state.ships |= dict(ships)
    for colour, alien in dict(aliens).items():
        sheet = alien if isinstance(alien, Sheet) else Sheet(alien)
        state.players[colour] = Player([sheet], sheet.alien)
        state.aliens_met += [sheet.alien] * (sheet.alien not in state.aliens_met)
    deck, pile = cosmic_deck(), destiny_deck(list(state.players))
    Shuffler(1).shuffle(deck)
    for owner, cards in (HAND | dict(hands)).items():
        state.cards[private_zone(*owner.split()) if " " in owner else hand_of(owner)] = cards[:]
        for card in cards:
            if card.startswith(flare("")):
                state.aliens_met += [subject_of(card)] * (subject_of(card) not in state.aliens_met)
            else:
                deck.remove(card)
    for card in map(destiny, draws):
        pile.remove(card)
    state.cards |= {DECK: deck, DESTINY: pile + [destiny(name) for name in reversed(draws)]}
    return state


def at_a(**changes):
    """Ann is about to draw Green, where a marker lies."""
    return lay("blue", ["green", "red"], **changes)


def at_b(offense="red", draws=("yellow", "most cards", "blue", "green"), **changes):
    return lay(offense, list(draws), **changes)


def homes(colour, *counts, **elsewhere):
    planets = {f"{colour} {number}": count for number, count in enumerate(counts, 1) if count}
    return planets | {place.replace("_", " "): count for place, count in elsewhere.items()}


class Table:
    def __init__(self, end, state, **ledger):
        self._opening, self._inputs = deepcopy(state), []
        self._open(state, Ledger(end=end, **ledger))

    def _open(self, state, ledger):
        self.state, self.match, self.events = state, Match(state), []
        self.game, self._checker = self.match.game, Checker(self.match)
        inputs, self._inputs = self._inputs, []
        for player, answer in inputs:
            self._give(player, answer)
        self.link = Coordinator(ledger, self.match, self._give)

    def restart(self):
        """From nothing but plain data: the position, the inputs and the ledger."""
        self._open(deepcopy(self._opening), msgspec.convert(msgspec.to_builtins(self.link.ledger), Ledger))

    def _give(self, player, answer):
        self._inputs.append((player, msgspec.to_builtins(answer)))
        self.match.answer(player, answer)
        events = self.match.take_events()
        self._checker.check(events)
        self.events += events

    @property
    def prompt(self):
        return next(iter(self.match.pending.values()))

    @property
    def asking(self):
        return self.prompt.player, self.prompt.why

    @property
    def markers(self):
        return sorted(self.state.link.markers)

    def ships(self, colour):
        return total(self.state.ships[colour])

    def aliens(self, colour):
        return [sheet.alien for sheet in self.state.players[colour].sheets]

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]

    def say(self, player, why, answer):
        self.until(player, why)
        self._give(player, answer)
        self.link.poll()

    def until(self, player, why):
        """Everyone does least until that question comes."""
        for _ in range(60):
            if (prompt := self.match.pending.get(player)) and prompt.why == why:
                return prompt
            self.pass_once()
        raise AssertionError(f"{player} was never asked {why}")

    def pass_once(self):
        assert not self.link.is_waiting(), "the table is waiting for the other"
        self._give(self.prompt.player, self.prompt.first_legal())
        self.link.poll()

    def launch(self, colour, count, aim, why="launch"):
        self.say(colour, why, Fleet(moves_to(GATE, {f"{colour} 1": count} if count else {}), aim))

    def aim(self, colour, aim):
        self.launch(colour, 0, aim, "wormholes.aim")

    def enter(self, count, colour="blue", system="green"):
        self.say(colour, "wormholes.enter", ENTER)
        self.launch(colour, count, f"{system} wormhole", "wormholes.launch")

    def play(self, **cards):
        for colour, card in cards.items():
            self.say(colour, "encounter card", [card])


class Pair:
    def __init__(self, a=None, b=None, **ledger):
        self.a, self.b = Table("A", a or at_a(), **ledger), Table("B", b or at_b(), **ledger)
        self._balance = Balance([self.a.state, self.b.state])
        self.connect()

    def connect(self):
        for table in (self.a, self.b):
            table.link.connected()
        self.talk()

    def cut(self):
        for table in (self.a, self.b):
            table.link.lost()

    def carry(self, sender, times=1):
        messages = sender.link.take_messages()
        for message in messages * times:
            wired = msgspec.msgpack.decode(msgspec.msgpack.encode(message), type=Message)
            (self.b if sender is self.a else self.a).link.receive(wired)
        return messages

    def talk(self, times=1):
        while self.carry(self.a, times) + self.carry(self.b, times):
            pass

    def jump(self, ships=3, attackers=2, target="yellow 1"):
        """Ann jumps while B's offense is launching."""
        self.b.until(self.b.game.offense, "launch")
        self.a.enter(ships)
        self.talk()
        self.b.launch(self.b.game.offense, attackers, target)
        self.talk()
        self.check()

    def check(self):
        self._balance.check([self.a.state, self.b.state])
