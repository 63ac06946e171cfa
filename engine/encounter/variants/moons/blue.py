"""Blue moons: hidden until their one use in the game."""

from engine.core.prompts import PickOption, PickPlace, PickPlayers, Steps
from engine.encounter.cards import DISCARD, Card, attack, flare, hand_of, is_attack, is_encounter_card, value_of
from engine.encounter.conditions import ally, defense, every, main_player, my_side_attacks
from engine.encounter.game import Game
from engine.encounter.hands import give, new_hand, salvage, still_in
from engine.encounter.happenings import (
    AlliancesFormed,
    Announced,
    BeforeInvitations,
    DealFailing,
    Discarded,
    Reinforcing,
    Window,
)
from engine.encounter.piles import move_cards
from engine.encounter.places import OFFENSE, Colour, Place, total
from engine.encounter.prompts import Move
from engine.encounter.queries import Payout, Replacement, Totals, Welcome
from engine.encounter.rewards import RewardsDue
from engine.encounter.ships import choose_and_lose, choose_and_move, lose, move_ships
from engine.encounter.state import Line, Mark
from engine.encounter.variants.moons import bases, half, sky_cities
from engine.encounter.variants.moons.moon import BLUE, MOON, Moon, occupied
from engine.encounter.variants.moons.occupation import destroy
from engine.encounter.variants.moons.shared import (
    WORTH_TIMES,
    defending,
    evacuable,
    evacuate,
    leaders,
    reinforcements,
)

hulk_out = Moon("Hulk Out", BLUE)
hearth_fire = Moon("Hearth Fire", BLUE)
threeinforce = Moon("Threeinforce", BLUE)
moon_boom = Moon("Moon Boom", BLUE)
inertia = Moon("Inertia", BLUE)
loner = Moon("Loner", BLUE)
zap_rod = Moon("Zap Rod", BLUE)
blue_shift = Moon("Blue Shift", BLUE)
displace = Moon("Displace", BLUE, new=True)
deal_breaker = Moon("Deal Breaker", BLUE, new=True)
multiplier = Moon("Multiplier", BLUE, new=True)
replay = Moon("Replay", BLUE, new=True)
fully_commit = Moon("Fully Commit", BLUE, new=True)
just_rewards = Moon("Just Rewards", BLUE, new=True)
harvest = Moon("Harvest", BLUE, new=True)

HULKING, TRIPLING, ALONE, DOUBLED = "hulk_out.hulking", "threeinforce.tripling", "loner.alone", "multiplier.doubled"


@hulk_out.once(Reinforcing, when=main_player)
def bulk_up(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(HULKING, me)


@hulk_out.lasting(HULKING, Totals, order=WORTH_TIMES)
def fight_as_three(game: Game, mark: Mark, totals: Totals) -> None:
    tally = totals.sides[game.side(mark.player)]
    tally.ships, tally.notes[mark.player] = tally.ships * 3, mark.cause


@hulk_out.lasting(HULKING, Payout)
def collect_as_three(game: Game, mark: Mark, payout: Payout) -> None:
    if payout.player == mark.player:
        payout.count *= 3


def _shown_aliens(game: Game, me: Colour) -> list[str]:
    return list(dict.fromkeys(sheet.alien for sheet in game.state.players[me].sheets if not sheet.face_down))


@hearth_fire.once(Window, when=lambda game, me, _: bool(_shown_aliens(game, me)), on_request=True)
def call_home(game: Game, me: Colour, _: Window) -> Steps[None]:
    card = flare((yield PickOption(_shown_aliens(game, me), player=me, why="hearth_fire.which")))
    if holder := next((colour for colour in game.clockwise(me) if card in game.hand(colour)), ""):
        give(game, holder, [card], me)
    elif card in game.zone(DISCARD):
        move_cards(game, [card], DISCARD, hand_of(me))
    else:
        game.tell("hearth_fire.cold", me, cards=[card])


@threeinforce.once(Reinforcing, when=ally)
def triple(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(TRIPLING, me)


@threeinforce.lasting(TRIPLING, Totals, order=1)
def count_three_times(game: Game, mark: Mark, totals: Totals) -> None:
    boosts = (half.reinforce.key, sky_cities.warp_harvester.key)
    for colour in game.allies(game.side(mark.player)):
        played = reinforcements(totals, colour)
        for tally in totals.sides.values():
            lines = [line for bonuses, line in played if bonuses is tally.bonuses]
            lines += [line for line in tally.bonuses if line.player == colour and line.why in boosts]
            if lines:
                tally.bonuses.append(Line(mark.cause, 2 * sum(line.amount for line in lines), colour))


def _destructible(game: Game) -> list[Place]:
    return [piece.id for piece in game.pieces(MOON) if piece.id != game.encounter.planet]


@moon_boom.once(Window, when=lambda game, me, _: bool(_destructible(game)), on_request=True)
def blow_up(game: Game, me: Colour, _: Window) -> Steps[None]:
    moon = yield PickPlace(_destructible(game), player=me, why="moon_boom.which")
    game.tell("moon_boom.destroyed", me, target=moon)
    yield from destroy(game, moon)


def _stoppable_leaders(game: Game) -> list[Colour]:
    return [colour for colour in leaders(game) if evacuable(game, colour)]


@inertia.once(Window, when=lambda game, me, _: bool(_stoppable_leaders(game)), on_request=True)
def hold_back(game: Game, me: Colour, _: Window) -> Steps[None]:
    (leader,) = yield PickPlayers(_stoppable_leaders(game), player=me, why="inertia.whom")
    yield from evacuate(game, leader)


@loner.once(BeforeInvitations, when=every(defense, lambda game, me, _: game.allies_allowed))
def isolate(game: Game, me: Colour, _: BeforeInvitations) -> None:
    game.mark(ALONE, me)


@loner.lasting(ALONE, Welcome)
def turn_away(game: Game, mark: Mark, welcome: Welcome) -> None:
    welcome.allowed &= welcome.side != OFFENSE


def _is_zap(game: Game, me: Colour, announced: Announced) -> bool:
    return announced.use.effect.kind == "artifact" and "Zap" in announced.use.effect.name


@zap_rod.once(Announced, when=_is_zap)
def ground(game: Game, me: Colour, announced: Announced) -> None:
    announced.use.cancel(card_goes_to=DISCARD)


def _held_by_others(game: Game, me: Colour) -> int:
    return sum(game.occupant(piece.id) != me for piece in occupied(game))


@blue_shift.once(Reinforcing, when=main_player)
def shift_up(game: Game, me: Colour, _: Reinforcing) -> None:
    game.add_bonus(game.side(me), 3 * _held_by_others(game, me), me)


def _displaceable(game: Game, me: Colour) -> list[Place]:
    mine, busy = displace.piece(game), defending(game)
    if not mine or mine.id in busy:
        return []
    return [piece.id for piece in occupied(game) if piece.id != mine.id and piece.id not in busy]


@displace.once(Window, when=lambda game, me, _: bool(_displaceable(game, me)), on_request=True)
def take_over(game: Game, me: Colour, _: Window) -> Steps[None]:
    here = game.using.piece
    moon = yield PickPlace(_displaceable(game, me), player=me, why="displace.which")
    for colour, count in game.at(moon).items():
        yield from lose(game, colour, {moon: count}, barred=moon)
    if moon in game.state.pieces and not game.occupant(moon) and (count := game.count(me, here)):
        yield from move_ships(game, me, [Move(here, moon, count)], "land")


@deal_breaker.once(DealFailing, when=main_player, order=10)
def shift_blame(game: Game, me: Colour, failing: DealFailing) -> None:
    failing.losses[me] = 0
    failing.losses[game.opponent(me)] += 3


def _doubled(card: Card) -> Card:
    return attack(2 * value_of(card)) if is_attack(card) else card


@multiplier.once(Reinforcing, when=every(main_player, my_side_attacks))
def double(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(DOUBLED, me)
    game.change_card(game.side(me), _doubled(game.card_of(me)))


@multiplier.lasting(DOUBLED, Replacement)
def double_replacement(game: Game, mark: Mark, replacement: Replacement) -> None:
    if game.main(replacement.side) == mark.player:
        replacement.card = _doubled(replacement.card)


def _replayable(game: Game, me: Colour, discarded: Discarded) -> list[Card]:
    return list(dict.fromkeys(c for c in still_in(game, DISCARD, discarded.cards) if not is_encounter_card(c)))


@replay.once(Discarded, targets=_replayable)
def take_card(game: Game, me: Colour, discarded: Discarded) -> None:
    salvage(game, me, discarded, [game.using.target])


def _short_allies(game: Game, me: Colour) -> list[Colour]:
    allies = [c for c in game.allies(game.side(me)) if game.engaged(c) < game.engaged(me) and game.unengaged(c)]
    return [c for c in allies if not game.has_power(c, "Macron") and bases.tentative.holder(game) != c]


@fully_commit.once(AlliancesFormed, when=every(main_player, lambda game, me, _: bool(_short_allies(game, me))))
def call_up(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    for colour in _short_allies(game, me):
        short, fleet = game.engaged(me) - game.engaged(colour), [game.station(colour)]
        yield from choose_and_move(game, colour, game.unengaged(colour), fleet, short, short, "fully_commit.ships")


def _victims(game: Game, me: Colour) -> list[Colour]:
    return [colour for colour in game.others(me) if game.colonies(colour)]


@just_rewards.once(RewardsDue, when=lambda game, me, due: bool(due.due.get(me) and _victims(game, me)), order=30)
def punish(game: Game, me: Colour, due: RewardsDue) -> Steps[None]:
    left = due.due.pop(me)
    while left and (victims := _victims(game, me)):
        (victim,) = yield PickPlayers(victims, player=me, why="just_rewards.whom", about={"count": left})
        picked = yield from choose_and_lose(game, victim, left, least=1, among=game.colonies(victim), picker=me)
        left -= max(1, total(picked))


@harvest.once(Window, on_request=True)
def reap(game: Game, me: Colour, _: Window) -> Steps[None]:
    yield from new_hand(game, me)
