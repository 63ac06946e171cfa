"""What is played for each picture. The person is Red, and the seeds fix what the bots do."""

from collections.abc import Iterable
from pathlib import Path

from PIL import Image
from pygame import Vector2

from client.learning.lesson import lessons
from client.spectrum.library import usual_setup
from client.table.connection import Sitter
from client.table.local import LocalTable
from client.table.plan import GamePlan, skirmish_plan
from client.ui.app import App
from client.ui.learning.scene import LessonScene, start_lesson
from client.ui.spectrum.ground import on_screen
from client.ui.spectrum.scene import SkirmishScene
from client.ui.table.scene import TableScene
from engine.bots.levels import make_bot
from engine.bots.spectrum import selfplay
from engine.encounter.options import Options
from engine.encounter.referee import position
from engine.spectrum.prompts import Activate
from engine.spectrum.setup import SEATS
from engine.spectrum.state import new_state
from tools.pictures.camera import Camera

_EVERYTHING = ("advancements", "dreadnaughts", "kickers", "lucre", "macroscope", "moons")
_OPEN_SPACE = Vector2(1150, 640)


def _sitters(colours: Iterable[str]) -> dict[str, Sitter]:
    return {colour: Sitter(colour.title(), "" if colour == "red" else "casual") for colour in colours}


def _asked(scene: TableScene) -> str:
    return scene.question.prompt.why if scene.question and scene.deaf_for <= 0 else ""


def encounter(app: App) -> list[Image.Image]:
    state = position(Path(__file__).with_name("encounter.toml").read_text("utf-8"))
    app.go(scene := TableScene(app, LocalTable(GamePlan(state.options, 1, _sitters(state.players), 0, state)), None))
    Camera(app).until(lambda: _asked(scene) == "launch", "the launch")
    film = Camera(app, (1280, 720))
    app.settings.speed = 2
    film.drag(("stack", "red 1", "red"), ("place", "green 3"))
    film.drag(("stack", "red 3", "red"), ("place", "green 3"), ships=2)
    film.click("confirm")
    film.until(lambda: _asked(scene) == "invite", "the invitations")
    film.click(("player", "blue"))
    film.click("confirm")
    app.settings.speed = 3
    film.until(lambda: _asked(scene) == "encounter card", "the cards")
    app.settings.speed = 1.5
    film.drag(("hand", 3), _OPEN_SPACE)
    film.until(lambda: scene.picture.stage == "reveal", "the reveal")
    app.settings.speed = 0.95
    film.until(lambda: scene.picture.stage == "board", "the landing")
    app.settings.speed = 2.4
    film.until(lambda: _asked(scene) == "second encounter", "a win")
    film.wait(0.6)
    return film.frames


def everything(app: App, seed: int = 4, encounters: int = 6) -> Image.Image:
    """A bot plays Red's part, up to its first choice of a card after that many encounters."""
    options = Options(players=5, variants=_EVERYTHING)
    table, mind = LocalTable(GamePlan(options, seed, _sitters(options.colours))), make_bot("casual", seed, "red")
    while not table.match.state.winners:
        table.tick(1, True)
        if question := table.question("red"):
            if question.prompt.why == "encounter card" and table.match.state.encounters_played >= encounters:
                break
            table.answer("red", question.number, mind.answer(question.prompt, lambda: table.match.view("red")))
    app.go(scene := TableScene(app, table, None))
    camera = Camera(app)
    camera.until(lambda: _asked(scene), "Red's card")
    camera.wait(3)
    return camera.still()


def skirmish(app: App, seed: int = 2) -> Image.Image:
    """A bot plays Red's part, up to an attack in the second round, which is left as a draft."""
    table = LocalTable(skirmish_plan(new_state(usual_setup(), seed), seed, _sitters(SEATS)))
    app.go(scene := SkirmishScene(app, table))
    camera, mind = Camera(app), selfplay.make_bot("casual", seed, "red")
    while True:
        camera.until(lambda: scene.draft and scene.deaf_for <= 0, "Red's attack")
        assert scene.question
        prompt = scene.question.prompt
        answer = mind.answer(prompt, lambda: scene.view)
        if isinstance(prompt, Activate) and scene.view.round > 1 and answer.path and answer.target:
            break
        scene.send(answer)
    camera.drag(("unit", answer.unit), Vector2(on_screen(answer.path[-1])))
    camera.click(("unit", answer.target))
    return camera.still()


def wormhole(app: App) -> Image.Image:
    """The lesson's jump: ships going in at one table, above their attack at the other."""
    start_lesson(app, lessons()["wormholes"])
    camera, both = Camera(app), Image.new("RGB", (1280, 1440))

    def read_on_to(why: str) -> bool:
        scene = app.scene
        assert isinstance(scene, LessonScene)
        if scene.remark:
            scene.go_on()
        return _asked(scene) == why

    def keep(top: int) -> None:
        camera.glide(_OPEN_SPACE)
        camera.wait(1)
        both.paste(camera.still().resize((1280, 720), Image.Resampling.LANCZOS), (0, top))

    camera.until(lambda: read_on_to("wormholes.enter"), "the wormhole")
    camera.drag(("stack", "red 1", "red"), ("place", "blue wormhole"), ships=3)
    keep(0)
    camera.click("confirm")
    camera.until(lambda: read_on_to("wormholes.aim"), "the other table")
    camera.click(("place", "blue 2"))
    keep(720)
    return both
