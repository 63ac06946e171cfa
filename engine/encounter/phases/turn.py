"""The order of the steps, and the loop that runs them."""

from collections.abc import Callable
from itertools import pairwise

from engine.core.prompts import Steps
from engine.encounter.game import Game
from engine.encounter.happenings import PhaseEnded, SafePoint
from engine.encounter.phases import (
    alliance,
    deal,
    destiny,
    ending,
    launch,
    planning,
    regroup,
    resolution,
    reveal,
    setup,
    suspension,
)
from engine.encounter.phases.steps import Step
from engine.encounter.picking import ShipsPicked, vetted
from engine.encounter.queries import Movable
from engine.encounter.special_ships import minding_special_ships
from engine.encounter.state import Encounter
from engine.encounter.windows import settle, window

PHASES = ("regroup", "destiny", "launch", "alliance", "planning", "reveal", "resolution")

_STEPS: dict[str, tuple[str, Callable[[Game], Steps[None]]]] = {
    Step.CHOOSE_ALIENS: ("setup", setup.choose_aliens),
    Step.PREPARE_ALIENS: ("setup", setup.prepare_aliens),
    Step.START_TURN: ("start", regroup.start_turn),
    Step.START_ENCOUNTER: ("regroup", regroup.start_encounter),
    Step.REGROUP: ("regroup", regroup.regroup),
    Step.DESTINY: ("destiny", destiny.draw_destiny),
    Step.AFTER_DESTINY: ("destiny", destiny.after_destiny),
    Step.RECOLONISE: ("launch", launch.recolonise),
    Step.LAUNCH: ("launch", launch.launch),
    Step.AFTER_LAUNCH: ("launch", launch.after_launch),
    Step.INVITE: ("alliance", alliance.invite),
    Step.ALLY: ("alliance", alliance.answer_invitations),
    Step.ALLIANCES_FORMED: ("alliance", alliance.alliances_formed),
    Step.BEFORE_SELECTION: ("planning", planning.before_selection),
    Step.SELECT: ("planning", planning.select),
    Step.AFTER_SELECTION: ("planning", planning.after_selection),
    Step.FLIP: ("reveal", reveal.flip),
    Step.REINFORCE: ("reveal", reveal.reinforce),
    Step.DISMISS_ALLIES: ("resolution", deal.dismiss_allies),
    Step.DEAL: ("resolution", deal.deal),
    Step.OUTCOME_KNOWN: ("resolution", resolution.outcome_known),
    Step.CASUALTIES: ("resolution", resolution.casualties),
    Step.PENALTIES: ("resolution", resolution.penalties),
    Step.LAND: ("resolution", resolution.land),
    Step.PAYOUTS: ("resolution", resolution.payouts),
    Step.DISCARD: ("resolution", resolution.discard_cards),
    Step.WRAP_UP: ("resolution", ending.wrap_up),
    Step.VICTORY: ("resolution", ending.check_victory),
    Step.INTERLUDE: ("resolution", ending.interlude),
    Step.CONTINUE: ("resolution", ending.continue_or_pass),
}
_FOLLOWS = {step: str(following) for step, following in pairwise(_STEPS)}


def play(game: Game, before_step: Callable[[], bool]) -> Steps[None]:
    """Run steps until someone wins or `before_step` returns False. When it is called, the state is the whole game."""
    steps = _run_steps(game, before_step)
    return minding_special_ships(game, steps) if game.has_special_ships else steps


def _run_steps(game: Game, before_step: Callable[[], bool]) -> Steps[None]:
    while not game.state.winners and before_step():
        encounter = game.encounter
        encounter.phase, run = _STEPS[encounter.step]
        game.interrupted = False
        game.bound.clear()
        if game.rulebook[SafePoint] and suspension.is_safe(encounter):
            encounter.next_step = encounter.step
            yield from window(game, SafePoint())
        if not game.interrupted:
            encounter.next_step = _FOLLOWS.get(encounter.step, "")
            yield from vetted(game, run(game)) if game.rulebook[ShipsPicked] or game.rulebook[Movable] else run(game)
        if game.aftermath:
            yield from settle(game)
        if game.rulebook[PhaseEnded] and _ends_phase(encounter):
            yield from vetted(game, window(game, PhaseEnded()))
        encounter.step = str(encounter.next_step)
        game.encounter = game.state.encounters[-1]


def _ends_phase(encounter: Encounter) -> bool:
    following = encounter.next_step
    return following == Step.VICTORY or (bool(following) and _STEPS[following][0] != encounter.phase)
