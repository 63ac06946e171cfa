"""Planning: each main player commits an encounter card."""

from engine.core.prompts import PickCards, Prompt, Steps, Together
from engine.encounter.cards import PLAYED, Card, Zone, encounter_cards, hand_of
from engine.encounter.game import Game
from engine.encounter.hands import ensure_encounter_card
from engine.encounter.happenings import (
    AfterSelection,
    BeforeSelection,
    ChoosingFrom,
    PlanningStart,
    Selection,
    Showing,
    Shown,
)
from engine.encounter.phases.ending import abort
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour
from engine.encounter.queries import LegalCards
from engine.encounter.windows import window


def before_selection(game: Game) -> Steps[None]:
    yield from window(game, PlanningStart())
    yield from ensure_encounter_card(game, game.defense)
    yield from window(game, BeforeSelection())


def select(game: Game) -> Steps[None]:
    zones = {game.offense: (yield from _source(game, game.offense))}
    if encounter_cards(game.zone(zones[game.offense])):
        yield from ensure_encounter_card(game, game.defense)
        zones[game.defense] = yield from _source(game, game.defense)
    selection = Selection()
    if _all_can_play(game, zones):
        yield from window(game, selection)
    first = selection.shows_first
    if first and _all_can_play(game, zones):
        yield from _choose(game, {first: zones.pop(first)})
        yield from _show(game, first)
        if game.interrupted:
            return
    if _all_can_play(game, zones):
        yield from _choose(game, zones)
    else:
        yield from abort(game, "no card")


def _source(game: Game, colour: Colour) -> Steps[Zone]:
    choosing = ChoosingFrom(colour, hand_of(colour))
    yield from window(game, choosing)
    return choosing.zone


def _all_can_play(game: Game, zones: dict[Colour, Zone]) -> bool:
    # Asked again after every window, since a response in one can cost a player its last card.
    return all(encounter_cards(game.zone(zone)) for zone in zones.values())


def legal_cards(game: Game, colour: Colour, zone: Zone) -> list[Card]:
    return game.value(LegalCards(colour, zone, encounter_cards(game.zone(zone)))).cards


def _choose(game: Game, zones: dict[Colour, Zone]) -> Steps[None]:
    prompts: list[Prompt] = []
    for colour, zone in zones.items():
        # A duty that arose after the zone was picked, and cannot be met from there, lapses.
        held = encounter_cards(game.zone(zone))
        legal = game.decide(LegalCards(colour, zone, held[:])).cards or held
        prompts.append(PickCards(legal, player=colour, why="encounter card", about={"zone": zone}))
    chosen: dict[Colour, list[Card]] = yield Together(prompts)
    for colour, zone in zones.items():
        slot = game.slot(colour)
        slot.card, slot.known_to = chosen[colour][0], [colour]
        move_cards(game, [slot.card], zone, PLAYED[game.side(colour)], why="encounter card")


def _show(game: Game, colour: Colour) -> Steps[None]:
    yield from window(game, Showing(colour))
    slot = game.slot(colour)
    if not slot.claim:
        slot.face_up = True
        game.tell("face up", colour, cards=[slot.card])
    yield from window(game, Shown(colour))


def after_selection(game: Game) -> Steps[None]:
    yield from window(game, AfterSelection())
