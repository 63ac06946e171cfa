"""How to play Spectrum Cosmos, as pages for the help screen."""

from functools import partial

from pygame import FRect

from client.spectrum.library import scenario_called, scenarios
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, TEXT
from client.ui.art.text import text
from client.ui.screens.help import Manual, Point
from client.ui.spectrum import art, measures
from client.ui.spectrum.ground import paint_ground
from client.wording.spectrum_rules import KIND
from engine.spectrum.cards import HIDDEN


def _map(name: str, c: Canvas, x: float, y: float) -> None:
    scenario, area = scenario_called(name), FRect(0, 0, 540, 360).move_to(center=(x, y))
    paint_ground(c, scenario, area)
    for across, down in scenario.markers:
        art.beacon(c, area.left + across * 15, area.top + down * 15, None, 45)


def _cards(cards: tuple[str, ...], c: Canvas, x: float, y: float) -> None:
    for index, card in enumerate(cards):
        art.command_card(c, card, x + (index - (len(cards) - 1) / 2) * 170, y, 156)


def _duel(words: str, cards: int, c: Canvas, x: float, y: float) -> None:
    measures.stroke(c, (x - 190, y), (x + 190, y), "blue", 4, dash=10)
    art.medal(c, "spectrum/ranger.png", "blue", x - 190, y, 58)
    art.medal(c, "spectrum/ash-hound.png", "red", x + 190, y, 58)
    for index in range(cards):
        art.command_card(c, HIDDEN, x + (index - (cards - 1) / 2) * 104, y, 90)
    chrome.tag(c, words, x, y + 130, GOLD, size=26)


def _unit(face: str, seat: str, morale: int, words: str, c: Canvas, x: float, y: float) -> None:
    art.medal(c, f"spectrum/{face}.png", seat, x, y - 40, 100)
    art.wound_pips(c, 2, 3, x, y + 84, 36)
    art.morale_pips(c, morale, False, x + 126, y - 110, 4)
    text(c, words, x, y + 146, 28, TEXT, "heading", "centre")


ILLUSTRATIONS = {
    **{("scenario", name): partial(_map, name) for name in scenarios()},
    (KIND, "overview"): partial(_duel, "An order, and its answer", 2),
    (KIND, "deployment"): partial(_map, "glass flats"),
    (KIND, "terrain"): partial(_map, "observatory"),
    (KIND, "moving"): partial(_map, "glass flats"),
    (KIND, "beacons"): partial(_map, "three beacons"),
    (KIND, "skill"): partial(_cards, ("sun 1", "moon 2", "mars 3")),
    (KIND, "damage"): partial(_unit, "marksman", "blue", 0, "Two Wounds left of three"),
    (KIND, "commander"): partial(_unit, "regent-orm", "red", 0, "Regent Orm"),
}
"""For entries of the searchable rules."""

MANUAL = Manual(
    {
        "Your turn": (
            Point(
                partial(_cards, ("sun 2", "moon 1", "mars 3")),
                "One hand for two turns",
                "You discard your hand and draw afresh as your turn begins. Those cards must last through your "
                "rival's turn too. A card's suit picks a line on a unit's profile, and its value adds to that Skill.",
            ),
            Point(
                partial(_duel, "Act now, with no card", 0),
                "Move, then act",
                "Each unit activates once. It moves up to its Speed, then takes any one action or rests. An action "
                "without a card happens at once. A Simple action has no target and needs a Skill of only 1.",
            ),
            Point(
                partial(_duel, "An order, and its answer", 2),
                "Or give an order",
                "An action with a card is an order. It lies face down until all your units have activated, and sight "
                "and range are tested only then. A hopeless order is a legal bluff, and may draw out a good card.",
            ),
        ),
        "Contests": (
            Point(
                partial(_cards, ("venus 2", "joker 3")),
                "The target reacts",
                "A Default reaction is free. Any other needs a card of its suit. A Joker is any suit, and so is a "
                "card whose slot on that profile is Wild.",
            ),
            Point(
                partial(_duel, "Sight · Keywords · Range · Skill", 0),
                "Four checks",
                "A line that fails a check is invalid. Otherwise the higher Skill succeeds, and the actor wins ties. "
                "An Attack that is ahead by 2 does +1 Damage. Armour comes off Damage, and a hit that does none "
                "causes Fear 1.",
            ),
            Point(
                partial(_unit, "marksman", "blue", -2, "Edges and Setbacks"),
                "Morale",
                "Spend an Edge for +1 Skill. Fear takes Edges, then adds Setbacks: each is −1 on actions. With as "
                "many as its Resolve a unit is Broken and cannot attack or hold a beacon. One more, and it routs. "
                "Resting sheds two.",
            ),
        ),
        "The table": (
            Point(
                partial(_map, "observatory"),
                "Terrain",
                "Grey Blocks stop movement and sight. Burning Pits stop only movement. Green Rough costs double, and "
                'striped Barricades cost 2" to cross. Shots are −1 at a unit in Rough or just behind a Barricade.',
            ),
            Point(
                partial(_unit, "regent-orm", "red", 0, "The commander wears a star"),
                "Close combat and command",
                'Within 1" of an enemy a unit is engaged: it cannot shoot, and moves at half Speed. Your commander '
                'sets your hand size and steadies friends within 6". Lose it, and all take Fear 1 and you draw 5.',
            ),
            Point(
                partial(_map, "three beacons"),
                "Winning",
                'You hold a beacon if you have more unbroken units within 3" of it. Each scenario says what scores. '
                "Most points after the last round wins, then most units. A side with no units loses at once.",
            ),
        ),
    },
    mouse=(
        ("Drag a unit", "Move it. The tape finds the cheapest way."),
        ("Click the ground", "Move the chosen unit there."),
        ("With Shift", "Go on from where the tape ends."),
        ("Click an enemy", "Aim at it."),
        ("Click a line", "Choose that action or reaction."),
        ("Click a card", "Add it. For a Joker, then click the line."),
        ("Point at a unit", "Its profile, its ranges and what it sees."),
        ("Point at the log", "See that contest again. Click for its rule."),
        ("Click a score", "That player's discards."),
    ),
    keys=(
        ("Tab, arrows", "Move between areas, and between choices."),
        ("Enter", "Choose, or confirm."),
        ("W A S D", "Move the chosen unit half an inch."),
        ("E", "Spend an Edge."),
        ("Z", "Undo."),
        ("L", "Expand the log."),
        ("R", "The rule for what you point at."),
        ("Esc", "Cancel a drag or the focus, or open the menu."),
        ("F1, F11", "These pages; full screen."),
    ),
)
