from functools import partial

import pytest
from msgspec.structs import replace

from client.ui.controls import Topic
from client.ui.table.deal import DealPanel
from client.ui.table.plates import paint_strip
from client.ui.table.reveal import paint_reveal
from client.ui.table.verdict import compensation_due, stakes_of, verdict_of
from client.wording import Words, plain
from engine.bots.random_bot import RandomBot
from engine.core.shuffle import Shuffler
from engine.encounter.cards import HIDDEN
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.offers import Negotiate
from engine.encounter.options import Options
from engine.encounter.referee import position, referee
from engine.encounter.state import Line
from engine.encounter.status import SlotStatus


def revealed(red, blue, red_has="", red_uses=(), blue_uses=()):
    """The public view once Red's 4 ships and Blue's 4 have shown their cards and nobody has more to play."""
    text = f"""
        players.red = {{ hand = ["{red}", "negotiate"] {red_has} }}
        players.blue = {{ hand = ["{blue}", "cosmic zap", "attack 0"] }}
        players.green = {{ hand = ["attack 1"] }}
        encounter = {{ offense = "red", defense = "blue" }}
        choices.red = {{ ships = 4, use = {list(red_uses)} }}
        choices.blue = {{ use = {list(blue_uses)} }}
    """
    view = Match(position(text)).opening_views[None]
    for event in referee(text).events:
        if event.kind in ("outcome", "must deal"):
            return view
        view.apply(event.as_seen_by(None))
    raise AssertionError("The cards were never revealed.")


@pytest.mark.parametrize(
    ("case", "banner", "reason"),
    [
        (("attack 10", "attack 8"), "OFFENSE LEADS BY 2", "defense needs +2"),
        (("attack 6", "attack 8"), "DEFENSE LEADS BY 2", "offense needs +3"),
        (("morph", "attack 8"), "DEFENSE LEADS ON A TIE", "tie goes to the defense"),
        (("negotiate", "attack 8"), "DEFENSE LEADS", "attack beats a negotiate"),
        (("negotiate", "morph"), "BOTH NEGOTIATE", "must deal"),
        (("attack 6", "attack 8", ', alien = "Anti-Matter"'), "OFFENSE LEADS BY 10", "lower total wins"),
        (
            ("attack 6", "attack 8", ', alien = "Loser"', ["power"]),
            "OFFENSE LEADS",
            "upset",
        ),
        (
            ("attack 20", "attack 8", ', alien = "Human"', [], ["cosmic zap"]),
            "OFFENSE LEADS",
            "zapped",
        ),
    ],
)
def test_the_verdict_says_who_leads_and_why(case, banner, reason):
    verdict = verdict_of(revealed(*case).encounter)
    assert verdict.banner == banner
    assert reason in verdict.reason


def test_the_stakes_warn_only_when_the_game_would_end():
    words = Words({}, None)
    assert [plain(line) for line in stakes_of(revealed("attack 6", "attack 8"), words, "offense").lines] == [
        "Red reaches 1/5",
        "The defense loses 4 ships",
    ]
    for last, ends in (("green 4", True), ("blue 1", False)):
        colonies = f'"green 1" = 1, "green 2" = 1, "green 3" = 1, "{last}" = 1'
        view = revealed("attack 6", "attack 8", f", planets = [4, 4, 4, 2, 2], colonies = {{ {colonies} }}")
        assert stakes_of(view, words, "offense").ends_game == ends
        assert not stakes_of(view, words, "defense").ends_game


def test_compensation_is_capped_by_the_winners_hand():
    view = revealed("negotiate", "attack 8")
    assert (compensation_due(view, "offense"), compensation_due(view, "defense")) == (2, 0)


def test_a_card_is_not_explained_before_it_has_turned(screen):
    view = revealed("morph", "attack 8")
    paint_reveal(screen.c, screen.begin(view), 0.3, 0)
    assert not [topic for topic in screen.topics() if topic.kind == "card"]
    paint_reveal(screen.c, screen.begin(view), 1, 9)
    assert screen.controls.find(("played", "offense")).topic == Topic("card", "attack 8")
    assert screen.controls.find(("played as", "offense")).topic == Topic("card", "morph")


def test_a_claim_shows_the_claimed_card_and_a_face_down_card_nothing(screen):
    view = revealed("attack 6", "attack 8")
    slots = {"offense": SlotStatus(HIDDEN, claim="attack 40"), "defense": SlotStatus(HIDDEN)}
    view.encounter = replace(view.encounter, slots=slots, totals={}, leading="")
    paint_reveal(screen.c, screen.begin(view), 1, 9)
    assert [topic.name for topic in screen.topics() if topic.kind == "card"] == ["attack 40"]


@pytest.mark.parametrize(("extra", "explained"), [(7, 9), (10, 8)])
def test_nine_rows_fit_and_more_are_folded(screen, extra, explained):
    view = revealed("attack 6", "attack 8")
    view.encounter.totals["offense"] += [Line("reinforcement:+3", 3, "green")] * extra
    paint_reveal(screen.c, screen.begin(view), 1, 99)
    rows = [spot for spot in screen.controls.spots if spot.id[:2] == ("row", "offense")]
    assert len(rows) == explained
    assert rows[-1].rect.bottom <= 641
    assert screen.c.clipped == []


@pytest.mark.parametrize("seed", range(6))
def test_nothing_is_cut_short_in_real_games(screen, seed):
    match = Match(new_state(Options(players=3 + seed % 3), seed), events=False)
    bot, deal, painted = RandomBot(Shuffler.seeded(seed, "bot")), DealPanel(print, print), 0
    while match.pending and painted < 40:
        prompt = next(iter(match.pending.values()))
        dealing = isinstance(prompt, Negotiate)
        if dealing or match.state.encounters[-1].phase == "reveal":
            ctx = screen.begin(match.view(prompt.player if dealing or painted % 2 else None))
            deal.sync(prompt if dealing else None)
            if dealing:
                deal.paint(screen.c, ctx)
            else:
                paint_reveal(screen.c, ctx, 1, 99)
            mains = (ctx.view.encounter.offense, ctx.view.encounter.defense)
            paint_strip(screen.c, ctx, [colour for colour in ctx.view.players if colour not in mains])
            painted += 1
        match.answer(prompt.player, bot.answer(prompt, partial(match.view, prompt.player)))
    assert painted
    assert screen.c.clipped == []


def test_the_note_of_compensation_covers_no_ally(screen, monkeypatch):
    allies = ("green", "yellow", "purple")
    view = revealed("negotiate", "attack 8")
    for colour in allies:
        view.players[colour], view.ships[colour] = view.players["green"], {"gate": 1}
    notes = []
    monkeypatch.setattr("client.ui.table.reveal_ledger.well", lambda c, rect: notes.append(rect))
    paint_reveal(screen.c, screen.begin(view), 1, 99)
    rows = [spot.rect for spot in screen.controls.spots if spot.id[:2] == ("row", "offense")]
    assert len(rows) == 5 and notes[0].collidelist(rows) < 0
