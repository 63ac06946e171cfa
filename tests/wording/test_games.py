"""Every prompt, event, total and mark of whole random games is worded."""

import re
from functools import partial

import pytest

from client.wording import Words, plain
from engine.bots.random_bot import RandomBot
from engine.core.prompts import PickOption
from engine.core.shuffle import Shuffler
from engine.encounter.catalog import catalog
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.offers import Negotiate
from engine.encounter.options import Options
from engine.encounter.prompts import Act

ALIENS = list(catalog().aliens)
VARIANTS = [(), *((name,) for name in catalog().variants)]
# A blank that was left open or came out empty, a raw key, or "you" with the wrong grammar.
FLAW = re.compile(
    r"[{}_]|  | [,.]|^ | $|\(\)|\w:\w|\b[Yy]ou('s| is| was| has)\b|(?<![\d] to)(?<![\d−+])\b1 (ships|cards)\b"
)


def everything_said(options, seed, encounters=14):
    match = Match(new_state(options, seed), before_step=lambda state: state.encounters_played <= encounters)
    bot, watcher = RandomBot(Shuffler.seeded(seed, "bot")), options.colours[0]
    view, words = match.opening_views[watcher], Words({}, watcher)
    while True:
        for event in (event.as_seen_by(watcher) for event in match.take_events()):
            view.apply(event)
            if line := words.log(event, view):
                yield plain(line.sentence)
            if event.encounter:
                yield from _status(words, view)
        if not match.pending:
            return
        prompt = next(iter(match.pending.values()))
        yield plain(words.waiting(view, list(match.pending)))
        yield from _question(Words({}, prompt.player), prompt, view)
        match.answer(prompt.player, bot.answer(prompt, partial(match.view, prompt.player)))


def _status(words, view):
    yield plain(words.waiting(view, []))
    for lines in view.encounter.totals.values():
        for line in lines:
            yield from words.line(line, view)
    for mark in view.encounter.marks:
        yield from words.mark(mark) or ()


def _question(words, prompt, view):
    text = words.prompt(prompt, view)
    yield from (plain(text.title), plain(text.hint), text.confirm, text.decline)
    if isinstance(prompt, PickOption):
        yield from map(words.option, prompt.among)
    if isinstance(prompt, Negotiate):
        yield from map(words.extra, prompt.extras)
    if isinstance(prompt, Act):
        for action in prompt.actions:
            yield from words.action(action)


@pytest.mark.parametrize("seed", range(len(ALIENS) // 2))
def test_a_random_game_is_worded_throughout(seed):
    aliens = tuple(ALIENS[seed * 2 : seed * 2 + 2])
    variants = VARIANTS[seed % len(VARIANTS)]
    if "advancements" in variants:
        aliens = tuple(alien for alien in aliens if not catalog().aliens[alien].minor)
    options = Options(players=3 + seed % 3, aliens=aliens, variants=variants)
    said = set(everything_said(options, seed))
    assert len(said) > 40
    assert [text for text in said if FLAW.search(text)] == []
