"""Each alien's every choice, met in a real game, is worded, fits the smallest window and can be made with the mouse."""

import tomllib
from functools import partial
from importlib.resources import files

import pytest

from client.table.connection import Question, Sitter
from client.ui.table.banner import Banner
from client.ui.table.scene import TableScene
from client.wording import MISSING, Words
from engine.bots.levels import make_bot
from engine.encounter.cards import flare, hand_of
from engine.encounter.catalog import catalog
from engine.encounter.events import Event
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.places import COLOURS
from engine.encounter.prompts import Act, Action
from tests.ui.table.head_starts import head_start
from tests.ui.table.player import Player, small_window

SITTERS = {colour: Sitter(f"Wilhelmina {colour}"[:16]) for colour in COLOURS}
MOST_GAMES = 300


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """One window for all of them, since filling its caches takes longer than an alien does."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        yield from small_window(monkeypatch, tmp_path_factory.mktemp("home"))


class OneQuestion:
    """A connection to a match that has been played, with no window, up to one prompt."""

    paused, speed, sitters = False, 1.0, SITTERS

    def __init__(self, match, prompt):
        self.match, self.prompt, self.local, self.heard = match, prompt, (prompt.player,), []

    def opening_view(self, seat):
        return self.match.view(seat)

    def question(self, seat):
        return None if self.heard else Question(1, self.prompt)

    def answer(self, seat, number, answer):
        self.prompt.check(answer)
        self.heard.append(answer)

    def __getattr__(self, name):
        return lambda *_: () if name in ("history", "take_events", "waiting_for", "readied") else None


def choices_of(alien):
    wording = tomllib.loads(files("assets").joinpath(f"wording/aliens/{alien.slug}.toml").read_text("utf-8"))
    prompts = {key.partition("/")[0] for key in wording.get("prompts", ())}
    return {effect.part for effect in alien.effects if not effect.mandatory} | prompts


def choice_made(prompt, answer):
    if not isinstance(answer, Action):
        return prompt.why
    return "miser.play_from_hoard" if answer.zone.endswith("hoard") else answer.part


def keep_flare_with(holder, card):
    def before_step(state):
        if state.encounters[-1].step == "start encounter" and card not in state.cards[hand_of(holder)]:
            for pile in state.cards.values():
                pile[:] = [other for other in pile if other != card]
            state.cards[hand_of(holder)].append(card)
        return state.encounters_played < 40

    return before_step


def game_for(name, seed):
    """A minor alien's rarest choices come up too seldom in whole games, so it plays short ones from a head start."""
    if not catalog().aliens[name].expansion:
        state = new_state(Options(players=5, aliens=(name,)), seed)
        return Match(state, events=False, before_step=keep_flare_with(COLOURS[seed % 2], flare(name)))
    state = head_start(name, seed)
    keep_flare = keep_flare_with(COLOURS[seed % 2], flare(name))
    return Match(state, events=False, before_step=lambda now: keep_flare(now) and now.encounters_played < 4)


@pytest.mark.parametrize("name", catalog().aliens)
def test_every_choice_of_an_alien_can_be_made_in_the_window(app, name):
    app.canvas.clipped.clear()
    wanted = choices_of(catalog().aliens[name])
    for seed in range(MOST_GAMES):
        match = game_for(name, seed)
        # Only a bot that looks can make a right claim against Cloak.
        bot = make_bot("casual" if name == "Cloak" and seed % 3 else "random", seed, "everyone")
        while match.pending and wanted:
            prompt = next(iter(match.pending.values()))
            answer = bot.answer(prompt, partial(match.view, prompt.player))
            if isinstance(prompt, Act):
                answer = next((action for action in prompt.actions if choice_made(prompt, action) in wanted), answer)
            if (met := choice_made(prompt, answer)) in wanted:
                wanted.remove(met)
                table = OneQuestion(match, prompt)
                app.go(TableScene(app, table, None))
                me = Player(app)
                me.wait()
                me.give(prompt, answer)
                (answer,) = table.heard
            match.answer(prompt.player, answer)
        if not wanted:
            break
    assert (wanted, app.canvas.clipped, MISSING) == (set(), [], set())


def test_every_announcement_fits_its_banner(app):
    words = Words(SITTERS, None)
    view = Match(new_state(Options(players=5), 0)).view(None)
    for source in (*catalog().aliens.values(), *catalog().cards, *catalog().variants.values()):
        for effect in source.effects:
            use = Event("use", "purple", text=effect.part, cards=(effect.card,) * bool(effect.card), why=effect.key)
            Banner.of_use(use, words).paint(app.canvas, 400)
            assert words.log(use, view) or effect.passive, effect.part  # Only what can be answered must be told.
    assert (app.canvas.clipped, MISSING) == ([], set())
