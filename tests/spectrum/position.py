"""A position of Spectrum Cosmos, written in a line or two and played by name."""

from pathlib import Path

from client.spectrum.library import rosters
from engine.spectrum.events import Play
from engine.spectrum.invariants import Checker
from engine.spectrum.match import Match
from engine.spectrum.profiles import Roster
from engine.spectrum.prompts import Activation
from engine.spectrum.roster_text import read_roster
from engine.spectrum.setup import BLUE, RED, Scenario, Setup
from engine.spectrum.state import new_state
from engine.spectrum.terrain import Terrain
from engine.spectrum.view import Unit

SAMPLE = Path(__file__).with_name("sample.txt")
GUYS = read_roster(SAMPLE.read_text("utf-8"))
PROFILES = {profile.name: profile for roster in (GUYS, *rosters()) for profile in roster.profiles}


def laid(units=None, red=(), blue=(), morale=None, scenario=None, round=1, west=RED, **terrain):
    """Red is about to activate. Units named A... are red's and B... blue's: a place, or a profile and a place."""
    units = {"A": (10, 12), "B": (20, 12)} | (units or {})
    kinds = {id: spot[0] if len(spot) == 3 else "Guy" for id, spot in units.items()}
    kinds = {id: PROFILES[kind] if isinstance(kind, str) else kind for id, kind in kinds.items()}
    sides = [[id for id in units if id[0] == letter] for letter in "AB"]
    forces = tuple(Roster("Test", tuple(kinds[id] for id in ids)) for ids in sides)
    scenery = Terrain(**{kind: (box,) for kind, box in terrain.items()})
    state = new_state(Setup(scenario or Scenario(name="Test", terrain=scenery), forces, west), 0)
    board = state.board
    board.round, board.phase, board.active, board.units = round, "activation", RED, {}
    for seat, ids, hand in zip((RED, BLUE), sides, (red, blue), strict=True):
        for index, id in enumerate(ids):
            where = {"at": units[id][-2:], "present": True, "morale": (morale or {}).get(id, 0)}
            board.units[id] = Unit(
                id=id, owner=seat, name=kinds[id].name, profile=index, wounds=kinds[id].wounds, **where
            )
        for card in hand:
            state.decks[seat].remove(card)
        board.sides[seat].hand, board.sides[seat].deck = list(hand), len(state.decks[seat])
    return state


def play(words, edge=False):
    """Such as "sun", "sun 2" or "venus 1 as moon"."""
    card, _, suit = words.partition(" as ")
    return Play(suit or card.split()[0], card if " " in card else "", edge) if words else Play()


class Skirmish:
    """Every answer is followed by the invariants."""

    def __init__(self, *args, **kwargs):
        self.match = Match(laid(*args, **kwargs))
        self.board, self.events = self.match.state.board, []
        self._checker = Checker(self.match)

    def __getitem__(self, id):
        return self.board.units[id]

    def answer(self, answer):
        self.match.answer(next(iter(self.match.pending)), answer)
        self.events += self.match.game.events
        self._checker.check()
        return self

    def act(self, words="", target="", unit="A", to=(), edge=False):
        return self.answer(Activation(unit, (to,) if to else (), play(words, edge), target))

    def contest(self, action, reaction="sun", unit="A", edge=False):
        """`edge` is the target's."""
        return self.act(action, "B", unit).answer(play(reaction, edge))

    @property
    def verdict(self):
        return next(event.verdict for event in reversed(self.events) if event.verdict)

    @property
    def skills(self):
        return self.verdict.action.skill, self.verdict.reaction.skill

    @property
    def faults(self):
        return self.verdict.action.fault, self.verdict.reaction.fault


def contest(action, reaction="sun", units=None, edge=False, **position):
    """A against B, each holding just the card that they play."""
    red, blue = ([play(words).card] * bool(play(words).card) for words in (action, reaction))
    return Skirmish(units, red, blue, **position).contest(action, reaction, edge=edge)
