from tests.engine.duel import duel, seat, totals


def defended(**top):
    use = ["flare Citadel", "flare Citadel", "flare Macron"]
    return duel(seat("A4"), seat("A4, flare Citadel, flare Macron", use=use), **top)


def test_a_player_may_play_several_flares_but_each_only_once():
    assert totals(defended()) == (5, 13)
    assert totals(defended(variants=["freewheeling flares"])) == (5, 17)
