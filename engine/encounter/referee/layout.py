"""Laying out the position of a file, unless no game could reach it."""

from collections import Counter
from copy import deepcopy

from msgspec.structs import replace

from engine.core.names import BadInput
from engine.core.shuffle import Shuffler
from engine.encounter import cards
from engine.encounter.cards import DECK, DESTINY, DISCARD, Card, Zone, flare, hand_of, is_attack, kind_of, subject_of
from engine.encounter.catalog import catalog
from engine.encounter.game import Game
from engine.encounter.match import Match
from engine.encounter.new_game import SHIPS_A_PLANET, layout_of
from engine.encounter.phases.steps import Step
from engine.encounter.piece import Piece, special_ships
from engine.encounter.places import REMOVED, WARP, Colour, Ships, on_sheet, planet, total
from engine.encounter.referee.case import Case, Seat
from engine.encounter.state import Encounter, Player, Sheet, State
from engine.encounter.targets import can_attack

CITADELS = "citadel"


def lay_out(case: Case) -> State:
    shuffler = Shuffler.seeded(case.seed, "table")
    players = {colour: Player(_sheets(colour, seat), seat.alien) for colour, seat in case.seats.items()}
    aliens = [sheet.alien for player in players.values() for sheet in player.sheets]
    if twice := next((alien for alien in aliens if aliens.count(alien) > 1), None):
        raise BadInput(f"{twice} is named twice, and there is only one of each alien")
    zones = _cosmic_cards(case, aliens, shuffler)
    flares = [subject_of(card) for pile in zones.values() for card in pile if kind_of(card) == "flare"]
    base = [name for name, alien in catalog().aliens.items() if not alien.expansion]
    unused = base if case.unused_aliens is None else dict.fromkeys(filter(None, case.unused_aliens))
    state = State(
        options=case.options,
        shuffler=shuffler,
        players=players,
        planets={planet(colour, n + 1): colour for colour in players for n in range(case.options.planets)},
        ships={colour: _ships(case, colour) for colour in players},
        cards=zones | {DESTINY: _destiny(case, shuffler)},
        encounters=[_encounter(case)],
        unused_aliens=[alien for alien in unused if alien not in aliens],
        aliens_met=sorted({*aliens, *flares}),
        encounters_played=int(case.plan.start in (Step.LAUNCH, Step.DESTINY)),
        pieces={id_: _known(case, piece) for id_, piece in case.pieces.items()},
        stocks=deepcopy(case.stocks),
        counters={colour: dict(seat.counters) for colour, seat in case.seats.items() if seat.counters},
    )
    _check_pieces(case, Game(state, catalog()))
    _give_starting_tokens(case, state)
    return state


def _known(case: Case, piece: Piece) -> Piece:
    """Unless the file says otherwise, a face is known to its owner, or its system's, and to its occupant."""
    if piece.face_up or piece.known_to:
        return piece
    keeper = piece.owner or piece.system
    return replace(piece, known_to=tuple(c for c, seat in case.seats.items() if c == keeper or piece.id in seat.ships))


def _check_pieces(case: Case, game: Game) -> None:
    for id_, piece in game.state.pieces.items():
        if len(game.at(id_)) > 1:
            raise BadInput(f"{id_} holds ships of one colour only, not of {' and '.join(game.at(id_))}")
        if game.room(id_) < 0:
            raise BadInput(f"{id_} holds at most {game.kinds[piece.kind].room} ships")
    for colour in game.colours:
        for place, count in Counter(special_ships(game.state.pieces, colour).values()).items():
            if count > game.count(colour, place):
                raise BadInput(f"{colour} has too few ships at {place} for the special ones that ride there")
    target = case.plan.target
    if target and case.plan.start == Step.LAUNCH and not can_attack(game, game.state.pieces[target]):
        raise BadInput(f"encounter: {game.offense} cannot attack {target}")


def _sheets(colour: Colour, seat: Seat) -> list[Sheet]:
    if seat.extra_alien and not seat.alien:
        raise BadInput(f"players.{colour}: an extra_alien needs an alien that brought it along")
    sheets = [Sheet(seat.alien, face_down=seat.face_down)] if seat.alien else []
    if seat.extra_alien:
        sheets.append(Sheet(seat.extra_alien, granted_by=seat.alien))
    if seat.tokens:
        keeper = next((sheet for sheet in sheets if catalog().aliens[sheet.alien].tokens), None)
        if not keeper:
            raise BadInput(f"players.{colour}.tokens: {seat.alien or 'a player with no alien'} keeps no tokens")
        keeper.tokens = seat.tokens
    return sheets


def _give_starting_tokens(case: Case, state: State) -> None:
    """Where the file does not say, an alien has the tokens that its own setup gives it."""
    for colour, player in state.players.items():
        for sheet in player.sheets:
            alien = catalog().aliens[sheet.alien]
            if alien.setup and alien.tokens and case.seats[colour].tokens is None:
                trial, fresh = deepcopy(state), Sheet(sheet.alien)
                trial.players = {other: Player([fresh] if other == colour else []) for other in state.players}
                trial.encounters = [Encounter(offense=colour, step=str(Step.PREPARE_ALIENS))]
                Match(trial, events=False, before_step=lambda now: now.encounters[-1].step == Step.PREPARE_ALIENS)
                sheet.tokens = fresh.tokens


def _ships(case: Case, colour: Colour) -> Ships:
    """Ships that the file does not place are simply not in the game."""
    seat, most = case.seats[colour], case.options.planets * SHIPS_A_PLANET
    ships = seat.ships | {place: count for place, count in ((WARP, seat.warp), (REMOVED, seat.removed)) if count}
    if absent := next((owner for owner in seat.captives if owner not in case.seats), None):
        raise BadInput(f"players.{colour}.captives: {absent} is not one of the players")
    for keeper, other in case.seats.items():
        if count := other.captives.get(colour):
            ships[on_sheet(keeper, _brig(case, keeper))] = count
    home = sum(count for place, count in seat.ships.items() if place.startswith(colour))
    if total(ships) > most:
        parts = {
            "on home planets": home,
            "elsewhere" if case.pieces else "on other planets": total(seat.ships) - home,
            "in the warp": seat.warp,
        }
        parts["held captive"] = sum(other.captives.get(colour, 0) for other in case.seats.values())
        listed = ", ".join(f"{count} {where}" for where, count in (parts | {"removed": seat.removed}).items() if count)
        raise BadInput(f"{colour} has {total(ships)} ships ({listed}), but a player owns {most}; lower its `planets`")
    return ships


def _cosmic_cards(case: Case, aliens: list[str], shuffler: Shuffler) -> dict[Zone, list[Card]]:
    zones = {DECK: case.deck[::-1], DISCARD: case.discard[::-1]}
    for colour, seat in case.seats.items():
        zones[hand_of(colour)] = seat.hand[:]
        if seat.hoard:
            stash = next((s for name in (seat.alien, seat.extra_alien) if name and (s := _stash(name))), None)
            if not stash:
                raise BadInput(f"players.{colour}.hoard: {seat.alien or 'a player with no alien'} keeps no hoard")
            zones[cards.private_zone(colour, stash)] = seat.hoard[:]
    for place, built in case.citadels.items():
        if not all(map(is_attack, built)):
            raise BadInput(f"citadels.{place}: only an attack card can be a citadel")
        zones[cards.board_zone(CITADELS, place)] = built[:]
    placed = [card for pile in zones.values() for card in pile]
    flares = dict.fromkeys([*map(flare, aliens), *cards.of_kind(placed, "flare")])
    rest = _others(
        cards.cosmic_deck() + layout_of(case.options, list(case.seats)).cards + list(flares), placed, shuffler
    )
    zones[DISCARD if case.rest_discarded else DECK][:0] = rest
    return zones


def _brig(case: Case, keeper: Colour) -> str:
    seat = case.seats[keeper]
    brigs = [catalog().aliens[name].brig for name in (seat.alien, seat.extra_alien) if name]
    if not any(brigs):
        raise BadInput(f"players.{keeper}.captives: {seat.alien or 'a player with no alien'} keeps no captives")
    return max(brigs)


def _stash(alien: str) -> str:
    return catalog().aliens[alien].stash


def _destiny(case: Case, shuffler: Shuffler) -> list[Card]:
    plan = case.plan
    top = case.destiny or ([cards.destiny(plan.defense)] if plan.defense and plan.start != Step.LAUNCH else [])
    deck = cards.destiny_deck(list(case.seats))
    for card in dict.fromkeys(top):
        if cards.unmarked(card) != card:
            deck[deck.index(cards.unmarked(card))] = card
    return _others(deck, top, shuffler) + top[::-1]


def _others(deck: list[Card], placed: list[Card], shuffler: Shuffler) -> list[Card]:
    for card, count in Counter(placed).items():
        if count > deck.count(card):
            raise BadInput(f"the file has {count} copies of {card}, but the game has only {deck.count(card)}")
    rest = list((Counter(deck) - Counter(placed)).elements())
    shuffler.shuffle(rest)
    return rest


def _encounter(case: Case) -> Encounter:
    plan = case.plan
    encounter = Encounter(offense=plan.offense, step=plan.start, number=plan.number, phase="regroup")
    if plan.start == Step.LAUNCH and plan.target:
        system = case.pieces[plan.target].system
        encounter.phase, encounter.aims = "launch", [plan.target]
        encounter.defense = plan.defense or ("" if system == plan.offense else system)
    elif plan.start == Step.LAUNCH:
        system = plan.system or plan.defense
        target = planet(system, plan.planet)
        if system != plan.defense and target not in case.seats[plan.defense].ships:
            raise BadInput(f"encounter: {plan.defense} has no colony on {target} to defend outside its own system")
        encounter.phase, encounter.defense, encounter.aims = "launch", plan.defense, [target]
    return encounter
