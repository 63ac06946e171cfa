import pytest

from client.learning.lesson import lessons
from client.ui.learning.scene import LessonScene, start_lesson
from tests.ui.table.player import STEP, Player, small_window


@pytest.fixture
def app(monkeypatch, tmp_path):
    yield from small_window(monkeypatch, tmp_path)


class Pupil(Player):
    """Knows nothing of the game: it only presses and drags what the coach points at."""

    def __init__(self, app, lesson=""):
        if lesson:
            start_lesson(app, lessons()[lesson])
        super().__init__(app)
        self.titles = []

    def ready(self):
        """Let time pass until the coach wants something."""
        for _ in range(5000):
            self.app.frame(STEP)
            scene = self.scene = self.app.scene
            assert isinstance(scene, LessonScene)
            if scene.deaf_for <= 0 and (scene.remark or scene.over or scene.gesture):
                return scene
        raise AssertionError(f"the lesson has stalled at {scene.lesson_table.step}")

    def follow(self, until=lambda step: False, each=lambda scene: None):
        for _ in range(400):
            scene = self.ready()
            each(scene)
            step = scene.lesson_table.step
            if scene.over or until(step):
                return
            if shown := scene.remark or scene.lesson_table.task_ahead(scene.drafting):
                self.titles.append(shown.title)
            if scene.remark:
                self.click("next")
            elif scene.gesture.source:
                self.drag(scene.gesture.source, scene.gesture.target)
            else:
                self.click(scene.gesture.target)
            assert not (scene.detour or scene.dialogs.open or scene.toast), (step, scene.detour, scene.toast)
        raise AssertionError(f"the coach goes round in circles at {step}")

    def ask(self, question):
        self.follow(lambda step: step.ask == question and self.scene.question)


@pytest.fixture
def pupil(app):
    return lambda lesson="": Pupil(app, lesson)
