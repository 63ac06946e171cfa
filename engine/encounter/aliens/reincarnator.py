from engine.core.prompts import Steps
from engine.encounter.aliens.order import LAST
from engine.encounter.cards import hand_of
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import EncounterOver, WrapUp
from engine.encounter.places import Colour
from engine.encounter.sheets import add_sheet, discard_sheet, draw_alien
from engine.encounter.state import Mark, Sheet

reincarnator = Alien("Reincarnator", "yellow")
DOOMED = "reincarnator.doomed"


def came_to_grief(game: Game, colour: Colour, _: WrapUp) -> bool:
    return game.lost(colour) or (game.is_main(colour) and game.encounter.result == "failed deal")


# Last, so that the alien it is about to give up finishes its own wrap-up first.
@reincarnator.power(WrapUp, when=came_to_grief, mandatory=True, order=LAST)
def reincarnate(game: Game, me: Colour, _: WrapUp) -> Steps[None]:
    past_lives = [sheet for sheet in game.state.players[me].sheets if sheet.granted_by == reincarnator.name]
    yield from _replace(game, me, past_lives, granted_by=reincarnator.name)


@reincarnator.super_with(reincarnate)
def stay_as_i_am(game: Game, me: Colour, _: WrapUp) -> None:
    game.tell("reincarnator.stays", me)


def rivals_in_grief(game: Game, me: Colour, wrap_up: WrapUp) -> list[str]:
    return [c for c in game.others(me) if came_to_grief(game, c, wrap_up) and c != game.holder(reincarnator.name)]


@reincarnator.wild(WrapUp, targets=rivals_in_grief)
def doom(game: Game, me: Colour, _: WrapUp) -> None:
    game.using.card_goes_to = hand_of(game.using.target)
    game.mark(DOOMED, game.using.target)


@reincarnator.lasting(DOOMED, EncounterOver, order=LAST)
def be_reborn(game: Game, mark: Mark, _: EncounterOver) -> Steps[None]:
    own = [sheet for sheet in game.state.players[mark.player].sheets if not sheet.granted_by]
    yield from _replace(game, mark.player, own[:1])


def _replace(game: Game, colour: Colour, old: list[Sheet], granted_by: str = "") -> Steps[None]:
    # Drawn first, so that a reshuffle cannot hand back the alien that is being given up.
    if alien := draw_alien(game):
        for sheet in old:
            yield from discard_sheet(game, colour, sheet)
        add_sheet(game, colour, Sheet(alien, granted_by=granted_by))
