"""Getting about a screen with no mouse."""

from collections import deque

import pygame

from client.ui.controls import Controls

_MOVES = (pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)


def routes(controls):
    """Each id that the focus can reach from where it is, nearest first, with the keys that take it there."""
    trial = Controls()
    trial.spots = controls.spots
    # An arrow that is a shortcut on this screen does not move the focus.
    moves = [key for key in _MOVES if not any(key in spot.keys and spot.click for spot in controls.spots)]
    seen, frontier = {controls.focused}, deque([(controls.focused, ())])
    while frontier:
        start, keys = frontier.popleft()
        yield start, keys
        for key in moves:
            trial.focused = start
            trial.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0), None)
            if trial.focused not in seen:
                seen.add(trial.focused)
                frontier.append((trial.focused, (*keys, key)))


def out_of_reach(controls):
    """What can be clicked or explained, yet has no key and cannot take the focus."""
    reached = {id for id, _ in routes(controls)}
    return {spot.id for spot in controls.spots if (spot.click or spot.topic) and not spot.keys} - reached
