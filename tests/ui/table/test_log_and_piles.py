"""The log, the top bar and the pile browser, driven by mouse and key events."""

import pygame
import pytest
from msgspec.structs import replace

from client.table.connection import Sitter
from client.ui.art.canvas import Canvas
from client.ui.art.text import wrap
from client.ui.controls import Controls
from client.ui.table.context import Context
from client.ui.table.log import AREA, TALL_AREA, LogPanel, _lettered
from client.ui.table.piles import PileBrowser
from client.ui.table.top_bar import anchor, paint_top_bar
from client.wording import LogLine, Span, Words
from engine.encounter.cards import cosmic_deck
from engine.encounter.events import Event
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options


class Screen:
    def __init__(self, paint):
        view = Match(new_state(Options(players=3), 1)).view("red")
        self.c, self.controls, self._paint = Canvas(pygame.Surface((1280, 720))), Controls(), paint
        self.ctx = Context(view, Words({"blue": Sitter("W" * 16)}, "red"), None, self.controls, print, print)
        self.draw()

    def draw(self):
        self.controls.begin()
        self._paint(self.c, self.ctx)

    def send(self, kind, **fields):
        self.controls.handle(pygame.Event(kind, **fields), self.c)
        self.draw()

    def click(self, point):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.send(kind, pos=self.c.to_pixel(*point), button=pygame.BUTTON_LEFT)

    def press(self, key):
        self.send(pygame.KEYDOWN, key=key, mod=0)

    def spots(self, kind):
        return [spot for spot in self.controls.spots if spot.id[0] == kind]

    def lines(self):
        return [spot.id[1] for spot in self.spots("log")]


@pytest.fixture(autouse=True)
def display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()


def line(words=12):
    return LogLine("red", [Span("word " * words)], topic=("card", "plague"))


def log_of(count):
    log = LogPanel()
    for number in range(count):
        log.add(line(1 + number % 12))
    return log, Screen(log.paint)


def test_the_log_shows_the_newest_lines_and_expands_with_l():
    _, screen = log_of(500)
    few = screen.lines()
    assert few[-1] == 499 and all(AREA.contains(spot.rect) for spot in screen.spots("log"))
    screen.press(pygame.K_l)
    assert len(screen.lines()) > 4 * len(few) and all(TALL_AREA.contains(spot.rect) for spot in screen.spots("log"))
    assert screen.c.clipped == []


def test_scrolling_stops_at_the_first_line_and_stays_put_as_lines_arrive():
    log, screen = log_of(40)
    screen.send(pygame.MOUSEMOTION, pos=screen.c.to_pixel(*AREA.center))
    screen.send(pygame.MOUSEWHEEL, y=99)
    top = screen.lines()
    log.add(line())
    screen.draw()
    assert screen.lines() == top and top[0] == 0 and len(top) > 3
    screen.press(pygame.K_PAGEDOWN)
    assert screen.lines()[-1] == top[-1] + len(top)
    screen.click(screen.controls.find("log newest").rect.center)
    assert screen.lines()[-1] == 40


def test_an_empty_log_and_a_line_taller_than_the_panel_both_paint():
    log, screen = log_of(0)
    log.add(line(400))
    screen.draw()
    assert [AREA.contains(spot.rect) for spot in screen.spots("log")] == [True]


def test_the_log_joins_ship_moves():
    log, screen = log_of(0)
    for source in ("red 1", "red 2"):
        event = Event("ships", "red", source=source, target="warp", count=2, why="defeat")
        log.add(screen.ctx.words.log(event, screen.ctx.view))
    assert len(log.lines) == 1


def test_the_top_bar_opens_the_face_up_piles_help_and_the_menu():
    opened = []
    help_and_menu = (lambda: opened.append("help"), lambda: opened.append("menu"))
    screen = Screen(lambda c, ctx: paint_top_bar(c, ctx, opened.append, *help_and_menu))
    view = screen.ctx.view
    view.encounter = replace(view.encounter, offense="blue", phase="resolution", number=2)
    view.cards["destiny discard"] = ["destiny blue"]
    for zone in ("deck", "discard", "destiny"):
        screen.click(anchor(zone))
    screen.press(pygame.K_F1)
    screen.press(pygame.K_ESCAPE)
    assert opened == ["discard", "destiny discard", "help", "menu"]
    assert len(screen.spots("phase")) == 7
    assert screen.c.clipped == []


@pytest.mark.parametrize("count", [0, 1, 11, 45, 90])
def test_a_pile_shows_every_card_newest_first(count):
    cards, closed = (cosmic_deck() * 2)[:count], []
    screen = Screen(PileBrowser("Discards", cards, lambda: closed.append(True)).paint)
    spots, box = screen.spots("pile card"), screen.controls.find("pile dialog").rect
    assert [spot.topic.name for spot in spots] == cards[::-1]
    assert screen.c.bounds.contains(box) and all(box.contains(spot.rect) for spot in spots)
    assert screen.c.clipped == []
    screen.click(box.center)
    assert not closed
    screen.press(pygame.K_ESCAPE)
    screen.click((2, 2))
    assert len(closed) == 2


@pytest.mark.parametrize("name", ["Dreadnaught 2", "Attack 20", "Blue II", "Reinforcement +5"])
def test_a_name_is_never_parted_from_its_number(name):
    c, line = Canvas(pygame.Surface((1280, 720))), LogLine("red", [Span("Went to "), Span(name, strong=True)])
    for room in range(180, 260, 4):
        assert wrap(c, _lettered(line), 16, room)[-1][-1].text.split() == name.split()
