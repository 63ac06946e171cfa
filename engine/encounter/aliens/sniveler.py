from engine.core.prompts import LACKING, PickCards, PickOption, PickPlace, PickPlayers, Steps
from engine.encounter.aliens.order import FIRST, LAST
from engine.encounter.aliens.shared import hosts_who_snubbed, move_in, stop_being_allies
from engine.encounter.cards import MORPH, NEGOTIATE, Card, cosmic_deck, hand_of, of_kind, value_of
from engine.encounter.conditions import main_player
from engine.encounter.effects import Alien
from engine.encounter.fleets import helpers, members, ships_with
from engine.encounter.game import Game
from engine.encounter.hands import discard, give
from engine.encounter.happenings import Answering, BeforeInvitations, Scoring
from engine.encounter.phases.ending import stack
from engine.encounter.phases.steps import Step
from engine.encounter.places import OFFENSE, Colour, Place, Side, as_side
from engine.encounter.queries import Welcome
from engine.encounter.ships import choose_and_lose, retrieve, send_home
from engine.encounter.state import Encounter, Mark

sniveler = Alien("Sniveler", "yellow", expansion=True)
SHIPS_GONE, FEW_COLONIES, POOR_CARDS = "lost ships", "few colonies", "poor cards"
EXACTLY, AT_LEAST, AT_MOST = "one attack", "high attacks", "low attacks"
AGREE, REFUSE = "give in", "refuse"
SHUNNED, LAST_CHANCE = "sniveler.shunned", "sniveler.last_chance"
_ATTACKS = sorted(set(of_kind(cosmic_deck(), "attack")), key=value_of)


def _open_planets(game: Game, me: Colour) -> list[Place]:
    planets = game.state.planets
    return [p for p in planets if planets[p] != me and p not in game.warp_worlds and not game.colony(me, p)]


def complaints(game: Game, me: Colour, _: BeforeInvitations) -> list[str]:
    others = game.others(me)
    ships = all(game.warp_total(me) > game.warp_total(other) for other in others)
    colonies = all(game.colonies_abroad(me) < game.colonies_abroad(other) for other in others)
    can_settle = bool(game.unengaged(me) and _open_planets(game, me))
    return [SHIPS_GONE] * ships + [FEW_COLONIES] * (colonies and can_settle) + [POOR_CARDS]


@sniveler.power(BeforeInvitations, when=main_player, targets=complaints, times="encounter")
def whine(game: Game, me: Colour, _: BeforeInvitations) -> Steps[None]:
    yield from {SHIPS_GONE: _about_ships, FEW_COLONIES: _about_colonies, POOR_CARDS: _about_cards}[game.using.target](
        game, me
    )


def _first_refuser(game: Game, me: Colour, why: str, **about: str | int) -> Steps[Colour]:
    for colour in game.others(me):
        if (yield from _refuses(game, me, colour, why, about)):
            return colour
    return ""


def _refuses(game: Game, me: Colour, colour: Colour, why: str, about: dict[str, str | int]) -> Steps[bool]:
    said = yield PickOption([REFUSE, AGREE], player=colour, why=why, about={"other": me, **about})
    game.tell("sniveler.agreed" if said == AGREE else "sniveler.refused", colour, other=me)
    return bool(said == REFUSE)


def _about_ships(game: Game, me: Colour) -> Steps[None]:
    count = game.warp_total(me)
    if not (yield from _first_refuser(game, me, "sniveler.ships", count=count)):
        yield from retrieve(game, me, count)
        return
    for colour in game.others(me):
        yield from choose_and_lose(game, colour, max(0, count - game.warp_total(colour)))


def _about_colonies(game: Game, me: Colour) -> Steps[None]:
    planet = yield PickPlace(_open_planets(game, me), player=me, why="sniveler.planet")
    if not (yield from _first_refuser(game, me, "sniveler.colony", place=planet)):
        yield from move_in(game, me, planet)
        return
    for colour in game.others(me):
        free = game.unengaged(colour)
        abroad = [
            p for p in game.settled(colour) if game.state.planets[p] != colour and game.colony(colour, p).keys() & free
        ]
        if abroad:
            left = yield PickPlace(abroad, player=colour, why="sniveler.give_up")
            yield from send_home(game, colour, game.colony(colour, left))


def _wish(game: Game, me: Colour) -> Steps[tuple[str, list[Card]]]:
    """A kind of card that the hand lacks: the event that tells of it, and its cards with the named one first."""
    hand = game.hand(me)
    lacking = [card for card in _ATTACKS if card not in hand]
    held = [value_of(card) for card in of_kind(hand, "attack")]
    high = [card for card in lacking if all(value_of(card) > value for value in held)]
    low = [card for card in lacking[::-1] if all(value_of(card) < value for value in held)]
    kinds = {card: [card] for card in (NEGOTIATE, MORPH) if card not in hand} | {
        EXACTLY: lacking,
        AT_LEAST: high,
        AT_MOST: low,
    }
    kind = yield PickOption([kind for kind in kinds if kinds[kind]], player=me, why="sniveler.kind")
    cards = kinds[kind]
    (card,) = (yield PickCards(cards[:], player=me, why="sniveler.card")) if len(cards) > 1 else cards
    if kind in (AT_LEAST, AT_MOST):
        return "higher" if kind == AT_LEAST else "lower", cards[cards.index(card) :]
    return "exact", [card]


def _about_cards(game: Game, me: Colour) -> Steps[None]:
    reach, wanted = yield from _wish(game, me)
    game.tell(f"sniveler.wants {reach}", me, cards=wanted[:1])
    for colour in game.others(me):
        fitting = [card for card in game.hand(colour) if card in wanted]
        about: dict[str, str | int] = {"other": me, "zone": hand_of(colour)}
        if game.hand(colour) and not fitting:
            about[LACKING] = wanted[0]
        if gift := (yield PickCards(fitting, 0, 1, player=colour, why="sniveler.gift", about=about)):
            give(game, colour, gift, me)
            return
    for colour in game.others(me):
        yield from discard(game, colour, [card for card in game.hand(colour) if card in wanted])


def hosts_to_beg(game: Game, me: Colour, answering: Answering) -> list[Colour]:
    uninvited = answering.player == me and not (answering.sides or answering.joins)
    return hosts_who_snubbed(game, me, answering) if uninvited else []


@sniveler.wild(Answering, targets=hosts_to_beg)
def beg_to_join(game: Game, me: Colour, answering: Answering) -> Steps[None]:
    host = game.using.target
    side = game.side(host)
    if not (yield from _refuses(game, me, host, "sniveler.invite", {})):
        answering.sides.append(side)
        game.encounter.invited[side].append(me)
        return
    game.mark(SHUNNED, host, by=me, text=side)
    for colour in helpers(game, side):
        yield from send_home(game, colour, ships_with(game, colour, side), "dismissed")
    yield from stop_being_allies(game, side)


@sniveler.lasting(SHUNNED, Welcome)
def no_allies(game: Game, mark: Mark, welcome: Welcome) -> None:
    welcome.allowed &= welcome.side != mark.text


@sniveler.lasting(SHUNNED, Answering, order=FIRST)
def void_the_invitations(game: Game, mark: Mark, answering: Answering) -> None:
    _bar(answering, as_side(mark.text))


def _bar(answering: Answering, side: Side) -> None:
    answering.sides = [other for other in answering.sides if other != side]
    answering.joins = None if answering.joins == side else answering.joins


def just_short(game: Game, me: Colour, scoring: Scoring) -> bool:
    link = game.state.link
    if not scoring.victors or me in scoring.victors or (link and link.team_goal):
        return False
    return game.foreign_colonies(me) == game.options.goal - 1 and f"super:{sniveler.name}" not in game.state.used


@sniveler.super(Scoring, when=just_short)
def beg_to_win(game: Game, me: Colour, scoring: Scoring) -> Steps[None]:
    refusers = []
    for colour in scoring.victors:
        if (yield from _refuses(game, me, colour, "sniveler.share", {})):
            refusers.append(colour)
    if not refusers:
        scoring.victors.append(me)
        return
    # A win out of turn leaves no room for an encounter.
    able = game.encounter.step == Step.VICTORY and game.holds_encounter_card(me)
    among = [colour for colour in refusers if able and game.home_planets(colour)]
    for rival in (yield PickPlayers(among, 0, 1, player=me, why="sniveler.attack")):
        chance = Mark(LAST_CHANCE, me, game.cause, players=scoring.victors)
        aims = game.home_planets(rival)[:]
        stack(game, Encounter(offense=me, step=str(Step.LAUNCH), extra=True, defense=rival, aims=aims, marks=[chance]))
        scoring.victors = []


@sniveler.lasting(LAST_CHANCE, Answering, order=FIRST)
@sniveler.lasting(LAST_CHANCE, Answering, order=LAST)
def no_help_from_the_winners(game: Game, mark: Mark, answering: Answering) -> None:
    if answering.player in mark.players:
        _bar(answering, OFFENSE)


@sniveler.lasting(LAST_CHANCE, Scoring, order=LAST)
def all_or_nothing(game: Game, mark: Mark, scoring: Scoring) -> None:
    scoring.victors = members(game, OFFENSE) if game.won(mark.player) else mark.players[:]
