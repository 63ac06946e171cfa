from functools import partial

import pytest
from msgspec.structs import replace

from engine.bots.asking import ask, next_prompt, show
from engine.bots.expert.counting import Count
from engine.bots.expert.memory import Memory
from engine.bots.levels import make_bot
from engine.core.shuffle import Shuffler
from engine.encounter.cards import DECK, DISCARD, HIDDEN, PLAYED, hand_of
from engine.encounter.catalog import catalog
from engine.encounter.events import CARDS, Event
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.places import transfer
from engine.encounter.view import may_look
from tests.engine.bots.asked import reach
from tests.engine.duel import seat

BLUE, GREEN = hand_of("blue"), hand_of("green")
FOUR = "attack 4, attack 6, attack 8, negotiate"


def moved(source, target, *cards, why=""):
    return Event(CARDS, source=source, target=target, cards=cards, count=len(cards), why=why)


def counted(*events):
    """Red's count, with four cards in each other hand."""
    memory = Memory()
    for event in events:
        memory.observe(event)
    return Count(reach("red", "launch", seat("attack 30"), seat(FOUR), seat(FOUR)).view("red"), memory)


def test_a_card_that_it_holds_is_in_no_other_hand_and_each_hand_adds_up():
    count = counted()
    assert count.chance_of("blue", "attack 30") == 0 < count.chance_of("blue", "attack 40")
    assert count.chance_of("blue", "attack 40") < count.chance_of("blue", "attack 6")
    assert sum(count.hand("blue").values()) == pytest.approx(4)


def test_a_card_seen_to_enter_a_hand_is_there_until_it_may_have_left():
    taken = [moved(DECK, BLUE, *[HIDDEN] * 7), moved(DISCARD, BLUE, "attack 40")]
    assert (counted(*taken).chance_of("blue", "attack 40"), counted(*taken).chance_of("green", "attack 40")) == (1, 0)
    robbed = counted(*taken, moved(BLUE, GREEN, *[HIDDEN] * 4))
    assert [robbed.chance_of(colour, "attack 40") for colour in ("blue", "green")] == [0.5, 0.5]
    played = [moved(BLUE, PLAYED["defense"], HIDDEN), moved(PLAYED["defense"], DISCARD, "attack 40")]
    assert counted(*taken, *played).chance_of("blue", "attack 40") < 0.1
    played[1].cards = ("attack 6",)
    assert counted(*taken, *played).chance_of("blue", "attack 40") == 1


def test_a_card_that_missed_the_reshuffle_is_in_an_old_hand():
    shuffled = moved(DISCARD, DECK, *["attack 6"] * 7, *["attack 8"] * 7, why="reshuffle")
    count = counted(moved(DECK, GREEN, *[HIDDEN] * 4), shuffled, moved(DECK, BLUE, *[HIDDEN] * 4))
    assert count.chance_of("green", "attack 40") > 5 * count.chance_of("blue", "attack 40")
    assert count.chance_of("blue", "attack 6") > 0.8 > 0.1 > count.chance_of("green", "attack 6")


def test_it_learns_how_many_ships_a_player_sends():
    memory = Memory()
    for _ in range(3):
        memory.observe(Event("join", "blue", text="offense", count=4))
    assert memory.usual_fleet("blue", "offense") > 3.5 > 2 > memory.usual_fleet("green", "offense")


def redealt(state, seat, dice):
    """The same game, but with the cards that the seat cannot see shuffled among their zones."""
    hidden = [zone for zone in state.cards if not may_look(seat, zone) and (zone == DECK or zone.endswith("hand"))]
    cards = [card for zone in hidden for card in state.cards[zone]]
    dice.shuffle(cards)
    return state.cards | {zone: [cards.pop() for _ in state.cards[zone]] for zone in hidden}


def refaced(state, seat, dice):
    """The pieces, with another face of the same back on each that the seat cannot see."""
    kinds, pieces = catalog().kinds(state.options.variants), dict(state.pieces)
    for piece in state.pieces.values():
        if piece.as_seen_by(seat).face == HIDDEN and (faces := kinds[piece.kind].faces):
            alike = [name for name, face in faces.items() if face.back == piece.back]
            pieces[piece.id] = replace(piece, face=dice.choice(alike))
    return pieces


@pytest.mark.parametrize(
    ("variants", "encounters", "questions"),
    [
        ((), 14, {"launch", "invite", "ally", "encounter card", "deal"}),
        (("moons", "macroscope", "kickers", "tech"), 8, {"encounter card", "moon landing", "macroscope.facet"}),
    ],
)
def test_changing_the_cards_that_it_cannot_see_changes_no_choice(variants, encounters, questions):
    options = Options(players=4, aliens=("Trader", "Mind", "Sorcerer"), variants=variants)
    match = Match(new_state(options, 2), events=False, bare=True)
    if variants:
        first = match.game.offense
        transfer(match.state.ships[first], f"{first} 1", "macroscope", 1)
    bots, dice, asked = {c: make_bot("expert", 2, c) for c in match.state.players}, Shuffler.seeded(0), set()
    while match.pending and match.state.encounters_played < encounters:
        events = match.take_events()
        for colour, bot in bots.items():
            disguised = [replace(event) for event in events]
            for event in disguised:
                if event.seen_by is not None and colour not in event.seen_by:
                    event.cards = ("attack 40",) * len(event.cards)
            bot.twin = getattr(bot, "twin", None) or make_bot("expert", 2, colour)
            show({colour: bot.twin}, disguised)
        show(bots, events)
        prompt = next_prompt(match.pending.values())
        bot, look, true = bots[prompt.player], partial(match.view, prompt.player), match.state.cards
        reply = ask(bot, prompt, look)
        pieces, match.state.pieces = match.state.pieces, refaced(match.state, prompt.player, dice)
        match.state.cards = redealt(match.state, prompt.player, dice)
        assert match.state.cards != true and ask(bot.twin, prompt, look) == reply == (reply.answer, None)
        match.state.cards, match.state.pieces = true, pieces
        asked.add(prompt.why)
        match.answer(prompt.player, reply.answer)
    assert asked >= questions
