import pygame
import pytest

from client.ui.screens.alien_browser import AlienBrowser
from client.ui.screens.alien_choice import AlienChoice
from client.ui.screens.alien_grid import search
from client.wording import Words
from engine.core.prompts import PickOption
from engine.encounter.catalog import catalog

ALIENS = sorted(catalog().aliens)


def offer(user, names):
    chosen = []
    user.show(AlienChoice(PickOption(names, player="blue", why="alien"), Words({}, "blue"), chosen.append))
    return chosen


def test_every_alien_fits_in_the_browser(user):
    browser = user.show(AlienBrowser(lambda: None))
    for name in ALIENS:
        assert browser.grid.selected == name
        user.press("right")
    assert len(ALIENS) >= 50 and user.app.canvas.clipped == []


@pytest.mark.parametrize("count", [2, 3])
def test_every_alien_fits_side_by_side(user, count):
    for start in range(0, len(ALIENS), count):
        names = (ALIENS * 2)[start : start + count]
        chosen = offer(user, names)
        user.click(("alien", names[-1]), "go on")
        assert chosen == names[-1:]
    assert user.app.canvas.clipped == []


def test_enter_takes_nothing_until_an_alien_is_selected(user):
    chosen = offer(user, ["Clone", "Void"])
    user.press("return")
    assert chosen == []
    user.press("right", "left", "return")
    assert chosen == ["Clone"]


def test_a_free_choice_is_searched_by_typing(user):
    chosen = offer(user, ALIENS)
    user.type("no such alien anywhere")
    user.press("return", "escape")
    user.type("tick tock")
    user.press("return")
    assert chosen == ["Tick-Tock"]
    assert pygame.key.get_repeat() == (0, 0)


def test_search_covers_the_wording_and_puts_names_first():
    found = search("WARP", ALIENS)
    assert found[0] == "Warpish" and "Zombie" in found and len(found) < len(ALIENS)
    assert search("anti matter", ALIENS)[0] == "Anti-Matter"
    assert search("  ", ALIENS) == ALIENS


def test_the_browser_filters_by_alert_level(user):
    browser = user.show(AlienBrowser(lambda: None, first="Void"))
    assert browser.grid.selected == "Void"
    user.click(("alert", "green"))
    assert browser.grid.shown == [name for name in ALIENS if catalog().aliens[name].alert == "green"]


def test_escape_clears_the_search_before_it_closes(user):
    closed = []
    browser = user.show(AlienBrowser(lambda: closed.append(True)))
    user.type("zomb")
    user.press("escape")
    assert (browser.grid.shown, closed) == (ALIENS, [])
    user.press("escape")
    assert closed


def test_more_aliens_than_fit_scroll_into_view(user, monkeypatch):
    monkeypatch.setattr("client.ui.screens.alien_grid._ROWS", 2)
    browser = user.show(AlienBrowser(lambda: None))
    user.press("down", "down")
    assert user.sees(("alien", browser.grid.selected)) and not user.sees(("alien", ALIENS[0]))
    user.post(pygame.MOUSEMOTION, pos=(300, 300))
    user.post(pygame.MOUSEWHEEL, y=-99)
    assert user.sees(("alien", ALIENS[-1]))


def test_the_search_knows_the_sets():
    assert [len(search(word, ALIENS)) for word in ("expansion", "minor")] == [33, 44]


def test_an_offer_of_a_new_alien_says_which_one_is_yours(user):
    prompt = PickOption(["Clone", "Philanthropist"], player="blue", why="alien", about={"current": "Clone"})
    screen = user.show(AlienChoice(prompt, Words({}, "blue"), print))
    assert screen.heading[0] == "Blue, stay Clone or change?"
