"""Every prompt and event of a linked game is worded."""

import pytest

from client.wording import MISSING, Words, plain, variant_text
from engine.bots.linked_play import BotTable, play_linked
from engine.bots.selfplay import BotGame
from engine.encounter.options import Options
from tests.wording.test_games import FLAW, _question, _status


@pytest.mark.parametrize("teams", [False, True])
def test_a_linked_game_is_worded_throughout(teams, monkeypatch):
    said, words = set(), Words({}, "red")

    def listen(table):
        view = table.match.opening_views["red"]
        for event in (event.as_seen_by("red") for event in table.match.take_events()):
            view.apply(event)
            if line := words.log(event, view):
                said.add(plain(line.sentence))
            if event.encounter:
                said.update(_status(words, view))
        for prompt in table.match.pending.values() if table.can_move() else ():
            said.update(_question(Words({}, prompt.player), prompt, view))

    monkeypatch.setattr(BotTable, "check", listen)
    options = Options(players=3)
    play_linked(BotGame(options, 4, dict.fromkeys(options.colours, "random"), check=True), teams)
    assert any("jumped to the other table" in text for text in said) and "Enter the wormhole" in said
    assert [text for text in said if FLAW.search(text)] == [] and not MISSING
    assert variant_text("wormholes").text
