"""The end of an encounter, early or not: victory, then another encounter or the next turn."""

from engine.core.prompts import LACKING, PickOption, Steps
from engine.encounter.cards import PLAYED, hand_of
from engine.encounter.game import Game
from engine.encounter.happenings import EncounterOver, Happening, Interlude, Scoring, TurnEnding, WrapUp
from engine.encounter.phases.steps import Step
from engine.encounter.piles import move_cards
from engine.encounter.places import GATE, GUARD, SIDES, Colour
from engine.encounter.queries import Barred, Query, TurnLength, Victors
from engine.encounter.sheets import turn_up
from engine.encounter.ships import send_fleet_home
from engine.encounter.state import Encounter, Result, Sheet, Slot
from engine.encounter.windows import window


class Alternatives(Query):
    """What the offense may take in place of a further encounter that it has earned. It needs no encounter card."""

    options: list[str] = []


class Forgone(Happening):
    """The offense has given up that encounter for one of those options."""

    option: str


def call_off(game: Game) -> Steps[None]:
    """Committed cards go back to their hands, and all committed ships go home."""
    for side in SIDES:
        shown = game.encounter.slots[side].face_up
        game.encounter.slots[side] = Slot()
        move_cards(game, game.zone(PLAYED[side]), PLAYED[side], hand_of(game.main(side)), shown=shown, why="taken back")
    game.encounter.allies.clear()
    game.encounter.second_fleets.clear()
    for colour in game.priority():
        for place in (GATE, GUARD):
            yield from send_fleet_home(game, colour, place, "home")


def abort(game: Game, why: str) -> Steps[None]:
    game.tell("aborted", game.offense, why=why)
    yield from call_off(game)
    end_early(game, "aborted")


def end_early(game: Game, result: Result) -> None:
    game.encounter.result = result
    game.skip_to(Step.VICTORY)


def wrap_up(game: Game) -> Steps[None]:
    yield from window(game, WrapUp())


def _goal(game: Game) -> int:
    """Our ruling: once so many planets are gone that nobody could reach the goal, the lead is enough."""
    systems, goal = list(game.state.planets.values()), game.options.goal
    if any(len(systems) - systems.count(colour) + game.score(colour).honorary >= goal for colour in game.colours):
        return goal
    return min(goal, max(map(game.foreign_colonies, game.colours)))


def check_victory(game: Game) -> Steps[None]:
    goal = _goal(game)
    at_goal = [colour for colour in game.colours if game.foreign_colonies(colour) >= goal]
    barred = game.decide(Barred()).by_colonies if at_goal else []
    at_goal = [colour for colour in at_goal if colour not in barred]
    for colour in game.colours:
        game.credit_score(colour)
    yield from score(game, game.decide(Victors(at_goal)).players)
    if not game.state.winners:
        yield from window(game, EncounterOver())


def score(game: Game, victors: list[Colour]) -> Steps[None]:
    barred = game.decide(Barred()).outright if victors else []
    scoring = Scoring([colour for colour in victors if colour not in barred])
    yield from window(game, scoring)
    if scoring.victors:
        win(game, scoring.victors)


def win(game: Game, victors: list[Colour]) -> None:
    """The game ends once the running step returns."""
    game.state.winners = [colour for colour in game.colours if colour in victors or colour in game.state.winners]
    game.interrupted = True
    for colour in game.colours:
        turn_up(game, colour)
    game.tell("victory", players=game.state.winners)


def interlude(game: Game) -> Steps[None]:
    yield from window(game, Interlude())


def slip_in(game: Game, offense: Colour, defense: Colour) -> None:
    """Play an extra encounter, in the defense's system, as soon as the running step returns."""
    aims = game.home_planets(defense)[:]
    stack(game, Encounter(offense=offense, step=str(Step.START_ENCOUNTER), extra=True, defense=defense, aims=aims))


def extra_encounter(game: Game, offense: Colour) -> None:
    """The same from Regroup, with a destiny card of its own."""
    stack(game, Encounter(offense=offense, step=str(Step.START_ENCOUNTER), extra=True))


def stack(game: Game, extra: Encounter) -> None:
    for sheet in _sheets(game):
        sheet.still_zapped = sheet.zapped
    _begin(game, extra)
    game.interrupted = True


def continue_or_pass(game: Game) -> Steps[None]:
    ended, me = game.encounter, game.offense
    ending = TurnEnding()
    if not ended.extra and not ended.turn_of and ended.result != "aborted":
        length = game.decide(TurnLength())
        earned = ending.earned = ended.number < length.most and ended.successful
        about: dict[str, str | int] = {"further": 1} if ended.number > 1 else {}
        able = earned and game.holds_encounter_card(me)
        instead = game.value(Alternatives()).options if earned else []
        choice = ""
        if able or instead or (earned and game.hand(me)):
            options = ["another encounter"] * able + [*instead, "end turn"]
            about = about if able else {LACKING: "encounter card"}
            choice = yield PickOption(options, player=me, why="second encounter", about=about)
        ending.again = choice == "another encounter"
        if choice in instead:
            yield from window(game, Forgone(choice))
        elif not able and not length.strict:
            yield from window(game, ending)
    game.state.encounters.pop()
    if ending.again:
        _begin(game, Encounter(offense=me, step=str(Step.START_ENCOUNTER), number=ended.number + 1))
    elif ended.extra:
        for sheet in _sheets(game):
            sheet.zapped = sheet.still_zapped or sheet.alien in game.state.encounters[-1].zapped
            sheet.still_zapped = False
    else:
        _begin(game, Encounter(offense=game.clockwise(ended.turn_of or me)[1], step=str(Step.START_TURN)))


def _begin(game: Game, encounter: Encounter) -> None:
    for sheet in _sheets(game):
        sheet.zapped = False
    game.state.encounters.append(encounter)


def _sheets(game: Game) -> list[Sheet]:
    return [sheet for player in game.state.players.values() for sheet in player.sheets]
