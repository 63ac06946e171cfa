"""Each moon's every choice is worded, fits the smallest window and can be made with the mouse."""

import pytest

from client.ui.table.banner import Banner
from client.ui.table.scene import TableScene
from client.wording import MISSING
from client.wording.book import book
from client.wording.pieces import label_of
from engine.core.prompts import FOR_PEOPLE
from engine.encounter.catalog import catalog
from engine.encounter.match import Match
from engine.encounter.options import Options
from engine.encounter.prompts import Action
from engine.encounter.variants.moons import classic
from tests.engine.duel import seat, written
from tests.engine.moons import all_proofs
from tests.ui.table.player import Player, sit_down, small_window
from tests.ui.table.test_every_alien import OneQuestion
from tests.ui.table.test_minor_aliens import answer_until

FACES = [face for face in catalog().faces.values() if face.kind in ("moon", "sky city")]
QUESTIONS = {why.partition("/")[0] for name in ("moons", "classic_moons") for why in book().variants[name].prompts}


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        yield from small_window(monkeypatch, tmp_path_factory.mktemp("home"))


def test_every_choice_that_the_moons_tests_make_can_be_made_in_the_window(app, monkeypatch):
    """What is asked for by clicking a moon, and the draft, have tests below."""
    offered = {e.part for face in FACES for e in face.effects if not (e.mandatory or e.on_request)}
    wanted = {part for part in offered if not part.endswith("reveal_in_time")} | QUESTIONS - {"moon draft"}
    answer_directly = Match.answer

    def answer_in_the_window(match, player, answer, number=None):
        prompt = match.pending[player]
        met = answer.part if isinstance(answer, Action) else prompt.why
        if met in wanted and (answer or FOR_PEOPLE not in prompt.about):
            wanted.remove(met)
            table = OneQuestion(match, prompt)
            app.go(TableScene(app, table, None))
            me = Player(app)
            me.wait()
            me.give(prompt, answer)
            (answer,) = table.heard
        answer_directly(match, player, answer, number)

    monkeypatch.setattr(Match, "answer", answer_in_the_window)
    monkeypatch.setattr("tests.engine.duel.Checker.check", lambda *_: None)
    proofs = all_proofs()
    for face in FACES:
        for test in proofs[face.name]:
            if face.name in ("Careless", "Tongues") or any(key.startswith(f"{face.slug}.") for key in wanted):
                test()
    assert (wanted, app.canvas.clipped, MISSING) == (set(), [], set())


def test_every_moon_fits_its_banner(app):
    for face in FACES:
        Banner.of_face(face.key, "red").paint(app.canvas, 400)
    label = label_of(classic.moon_kind.piece("moon 1", "Hulk Out"))
    Banner.of_face("moon:Hulk Out", "red", label).paint(app.canvas, 400)
    assert label == "Full, secret, borrowed from Odyssey"
    assert (app.canvas.clipped, MISSING) == ([], set())


def test_moons_are_drafted_by_dragging_and_by_clicking(app):
    me = sit_down(app, Options(players=5, aliens=("Clone",), variants=("moons",)))
    me.play(2)
    me.wait()
    assert sum(moon.system == "red" for moon in me.scene.view.pieces.values()) == 2


def on_moon(name, **keys):
    pieces = {"moon 1": {"face": name, "planet": "red 5", **keys}}
    return written(seat("A10", aboard={"moon 1": 1}), seat("A8"), variants=["moons"], pieces=pieces)


@pytest.mark.parametrize("name", ["Card Deal", "Discard Deal", "Garbage Day", "Flare Up", "Warp Out"])
def test_a_hub_moon_s_term_can_be_offered_with_the_mouse(app, name):
    seats = seat("N", aboard={"moon 1": 1}), seat("N", warp=2)
    pieces = {"moon 1": {"face": name, "planet": "red 5"}}
    me = sit_down(app, text=written(*seats, variants=["moons"], pieces=pieces, unused_aliens=["Fido"]))
    talks = answer_until(me, "deal")
    term = next(term for term in talks.extras if term.giver == "red" and term.key.endswith(".term"))
    me.click(("extra", "red", term.id, *[1] * (term.most > 1)))
    me.click(("colony", "red", "red 2"))
    me.click(("offer", talks.number))
    me.wait()
    assert me.scene.table.match.state.used[f"moon:{name}"] == 1
    assert (app.canvas.clipped, MISSING) == ([], set())


def test_a_hidden_moon_is_turned_up_by_clicking_it(app):
    me = sit_down(app, text=on_moon("Hubris", face_up=False))
    me.play(1)
    me.wait()
    me.click(("place", "moon 1"))
    me.click(("errand", "hubris.reveal"))
    me.play(1)
    me.wait()
    assert me.scene.view.pieces["moon 1"].face_up


def test_at_a_shared_screen_a_breach_is_called_from_the_banner_and_everyone_votes_at_once(app):
    me = sit_down(app, text=on_moon("Tongues"), people=3)
    me.wait()
    me.click(("table rule", "moon:Tongues"))
    me.click(("call", "blue"))
    me.play(1)
    for seat_, option in (("blue", "contest it"), ("red", "uphold the call"), ("green", "uphold the call")):
        for _ in range(50):
            if not me.sees(("vote", seat_, option)):
                app.frame(0.3)
        app.frame(0.6)
        me.click(("vote", seat_, option))
    assert (me.wait().cause, app.canvas.clipped, MISSING) == ("moon:Tongues", [], set())
