from functools import partial

import pytest

from engine.bots.random_bot import RandomBot
from engine.core.shuffle import Shuffler
from engine.encounter.catalog import catalog
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.prompts import Act
from engine.encounter.referee import position
from tests.engine.duel import duel, seat, totals

HIDDEN = ("hidden powers",)
CAN_HIDE = [name for name, alien in catalog().aliens.items() if not alien.setup]


def test_a_face_down_alien_does_nothing_and_has_only_its_wild_flare():
    red = seat("A10, flare Virus", "Virus", face_down=True, ships=3, use=["flare Virus"])
    assert totals(duel(red, seat("A8"), variants=list(HIDDEN))) == (10, 12)


def test_only_aliens_with_a_setup_start_face_up_and_named_aliens_stay_secret():
    view = Match(new_state(Options(players=3, aliens=("Virus", "Tick-Tock", "Void"), variants=HIDDEN), 1)).view("green")
    assert [player.powers[0].alien for player in view.players.values()] == ["?", "Tick-Tock", "Void"]
    assert view.options.aliens == ()


def what_others_learn(alien):
    """Everything but red's own knowledge, in four encounters during which red stays hidden."""
    state = new_state(Options(players=3, aliens=("Virus", "Miser", "Tick-Tock"), variants=HIDDEN), 5)
    Match(state, before_step=lambda now: now.encounters[-1].step == "choose aliens")
    state.players["red"].sheets[0].alien = alien
    state.aliens_met = list(dict.fromkeys([*state.aliens_met, alien]))
    match, bot = Match(state, before_step=lambda now: now.encounters_played < 5), RandomBot(Shuffler.seeded(1))
    learnt = []
    while match.pending:
        prompt = next(iter(match.pending.values()))
        learnt += [prompt, *(event.as_seen_by("blue") for event in match.take_events())]
        match.answer(
            prompt.player,
            prompt.first_legal() if isinstance(prompt, Act) else bot.answer(prompt, partial(match.view, prompt.player)),
        )
    return learnt


def test_no_event_or_prompt_depends_on_which_alien_is_face_down():
    usual = what_others_learn("Virus")
    assert [alien for alien in CAN_HIDE if what_others_learn(alien) != usual] == []


def hiding(alien, moment, blue_hand='"A8"', start="launch"):
    """Red answers `moment` with the action of that name; all else takes the least answer, but a Plague is played."""
    state = position(f"""
        variants = ["hidden powers"]
        players.red = {{ alien = "{alien}", face_down = true, hand = ["A4", "A6"] }}
        players.blue.hand = [{blue_hand}]
        players.green = {{}}
        encounter = {{ offense = "red", defense = "blue", start = "{start}" }}
    """)
    match, windows = Match(state, before_step=lambda now: now.encounters[-1].step != "continue"), []
    while match.pending:
        prompt = next(iter(match.pending.values()))
        answer = prompt.first_legal()
        if isinstance(prompt, Act):
            windows += [prompt.why] * (prompt.player == "red")
            wanted = (moment.get(prompt.why), "plague.infect")
            answer = next((action for action in prompt.actions if action.part in wanted), answer)
        match.answer(prompt.player, answer)
    return match.state, windows


@pytest.mark.parametrize(
    ("alien", "window"),
    [("Warpish", "Reinforcing"), ("Zombie", "OutcomeKnown"), ("Warrior", "WrapUp"), ("Oracle", "BeforeSelection")],
)
def test_it_can_be_turned_up_at_the_last_moment(alien, window):
    state, _ = hiding(alien, {window: "hidden_powers.reveal_alien"})
    assert f"power:{alien}" in state.used or state.players["red"].sheets[0].tokens == 2


def test_it_can_be_turned_up_against_a_loss_that_comes_without_warning():
    state, _ = hiding("Zombie", {"ShipLoss": "hidden_powers.reveal_alien"}, '"A8", "plague"', "turn")
    assert ("artifact:Plague" in state.used, "warp" in state.ships["red"]) == (True, False)


def test_lying_low_stops_the_questions_for_the_encounter():
    state, windows = hiding("Zombie", {"AfterLaunch": "hidden_powers.lie_low"})
    assert (windows, state.players["red"].sheets[0].face_down) == (["AfterLaunch"], True)


def test_every_alien_is_shown_once_the_game_is_won():
    red = seat("A40", planets=[4, 4, 4, 4, 0], colonies={f"green {n}": 1 for n in range(1, 5)})
    result = duel(red, seat("A4", "Virus", face_down=True), variants=list(HIDDEN))
    assert (result.winners, result.state.players["blue"].sheets[0].face_down) == (["red"], False)
