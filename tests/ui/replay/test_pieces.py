import pygame

from engine.encounter.options import Options
from tests.ui.replay.conftest import _saved


def test_a_replay_puts_the_pieces_back_when_it_is_wound_back(tmp_path_factory, watch):
    options = Options(players=5, variants=("macroscope",))
    path, match = _saved(tmp_path_factory, options, lambda state: state.encounters_played >= 3)
    viewer, _ = watch(path)
    systems = []
    for key in (pygame.K_END, pygame.K_HOME, pygame.K_END):
        viewer.key(key)
        systems.append(viewer.scene.layout.fixtures["macroscope"].system)
    assert systems[0] == systems[2] == match.state.pieces["macroscope"].system != systems[1]
