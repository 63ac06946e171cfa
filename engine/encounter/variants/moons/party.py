"""The moons that people must act out. The rules only show the rule, hold the vote and take the penalty."""

from collections.abc import Callable

from engine.core.prompts import FOR_PEOPLE, SECONDS, PickOption, Prompt, Steps, Together
from engine.encounter.conditions import offense
from engine.encounter.game import Game
from engine.encounter.happenings import Boarded, TurnOpening, Window
from engine.encounter.places import Colour, Ships
from engine.encounter.rewards import reward
from engine.encounter.ships import choose_and_lose
from engine.encounter.variants.moons.moon import CHEESY, Moon

mind_blank = Moon("Mind Blank", CHEESY, party=True)
tongues = Moon("Tongues", CHEESY, party=True)
tune = Moon("Tune", CHEESY, party=True)

VOTE_SECONDS, OBJECTION_SECONDS = 20, 10
ADMIT, CONTEST = "admit it", "contest it"
UPHOLD, DISMISS = "uphold the call", "dismiss the call"
SANG, PASS = "sang", "no song"
OBJECT, APPLAUD = "object", "applaud"
_LEAST_VOTES = 2
_CALLED = "moons.called"


def _ask(colour: Colour, why: str, among: list[str], seconds: int = 0, **about: str | int) -> PickOption:
    """A bot gives no answer. Silence for `seconds` gives the last."""
    about |= {FOR_PEOPLE: 1, SECONDS: seconds} if seconds else {FOR_PEOPLE: 1}
    return PickOption(among, optional=True, player=colour, why=why, about=about)


def _poll(game: Game, accused: Colour, why: str, among: list[str], seconds: int) -> Steps[list[str]]:
    """What each of the other people says."""
    asks: list[Prompt] = [_ask(colour, why, among, seconds, other=accused) for colour in game.others(accused)]
    answers: dict[Colour, str | None] = yield Together(asks)
    return [answer for answer in answers.values() if answer]


def _upheld(game: Game, accused: Colour, why: str) -> Steps[bool]:
    votes = yield from _poll(game, accused, why, [UPHOLD, DISMISS], VOTE_SECONDS)
    ayes = votes.count(UPHOLD)
    upheld = ayes >= _LEAST_VOTES and 2 * ayes > len(votes)
    game.tell("moons.upheld" if upheld else "moons.dismissed", accused, count=ayes, text=str(len(votes)))
    return upheld


def _table_rule(moon: Moon, at_stake: Callable[[Game, Colour], Ships]) -> None:
    @moon.on_landing
    def proclaim(game: Game, me: Colour, _: Boarded) -> None:
        """The announcement is all that there is to it."""

    @moon.for_anyone(
        Window,
        lambda game, me, _: not game.marked(_CALLED, me),
        targets=lambda game, me, _: game.colours,
        on_request=True,
        for_people=True,
        askable=lambda view: [],
    )
    def call(game: Game, me: Colour, _: Window) -> Steps[None]:
        accused = game.using.target
        game.mark(_CALLED, me, secret=True)
        plea = ADMIT if accused == me else (yield _ask(accused, "moons.plea", [ADMIT, CONTEST], VOTE_SECONDS, other=me))
        game.tell("moons.admitted" if plea == ADMIT else "moons.contested" if plea else "moons.exempt", accused)
        if plea == ADMIT or (plea and (yield from _upheld(game, accused, "moons.vote"))):
            yield from choose_and_lose(game, accused, 1, among=at_stake(game, accused))


_table_rule(mind_blank, Game.unengaged)
_table_rule(tongues, Game.colonies)


@tune.trigger(TurnOpening, when=offense)
def sing(game: Game, me: Colour, _: TurnOpening) -> Steps[None]:
    answer = yield _ask(me, "tune.sing", [SANG, PASS])
    if answer is None:
        alien = next((sheet.alien for sheet in game.state.players[me].sheets if not sheet.face_down), "a mystery")
        game.tell("tune.couplet", me, text=alien)
    else:
        game.tell("tune.sang" if answer == SANG else "tune.passed", me)
    if answer == PASS:
        return
    objected = answer and OBJECT in (yield from _poll(game, me, "tune.object", [OBJECT, APPLAUD], OBJECTION_SECONDS))
    if not objected or not (yield from _upheld(game, me, "tune.vote")):
        yield from reward(game, me, 1)
