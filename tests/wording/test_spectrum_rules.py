from typing import get_args

from client.spectrum.library import usual_setup
from client.table.connection import Sitter
from client.wording import rules, spectrum_rules
from client.wording.spectrum import effects_won, log_line
from engine.bots.spectrum.selfplay import make_bot
from engine.spectrum.match import Match
from engine.spectrum.profiles import Effect, EffectKind, Line
from engine.spectrum.setup import SEATS
from engine.spectrum.state import new_state


def test_every_word_on_a_profile_can_be_looked_up_and_every_link_leads_somewhere():
    entries = spectrum_rules.volume().entries
    words = (*get_args(EffectKind), "Indirect", "Pierce", "Simple", "Default", "Fly", "Fearless", "Wild", "Resolve")
    assert [word for word in words if not rules.search(word, list(entries.values()))] == []
    assert {subject for entry in entries.values() for subject in entry.related} <= entries.keys()


def test_every_question_and_log_line_of_a_skirmish_leads_to_its_own_entry():
    match, bot = Match(new_state(usual_setup(), 2)), make_bot("random", 2, "red")
    view, sitters, led = match.view(None), {seat: Sitter(seat) for seat in SEATS}, {}
    match.take_events()
    while match.pending:
        (prompt,) = match.pending.values()
        led[prompt.why] = spectrum_rules.lead(prompt.why)
        match.answer(prompt.player, bot.answer(prompt, lambda: match.view(prompt.player)))  # noqa: B023
        for event in (event.as_seen_by(None) for event in match.take_events()):
            view.apply(event)
            if line := log_line(view, event, sitters, 0):
                led[event.kind] = line.topic
    assert spectrum_rules.OVERVIEW not in led.values()
    assert [led[key][1] for key in ("deploy", "react", "resolve", "ended")] == [
        "deployment",
        "reacting",
        "orders",
        "winning",
    ]


def test_the_damage_shown_for_a_solid_hit_has_its_bonus_counted_in():
    line = Line("Maul", 3, effects=(Effect("damage", 2), Effect("push", 1)), on_failure=(Effect("recoil", 1),))
    assert [effects_won(line, solid) for solid in (False, True)] == ["Damage 2. Push 1.", "Damage 3. Push 1."]
