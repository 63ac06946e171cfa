import pytest

from engine.core.names import BadInput, match_name

NAMES = ["Anti-Matter", "Mobius Tubes", "Zombie"]


@pytest.mark.parametrize(("typed", "name"), [("anti matter", "Anti-Matter"), (" MÖBIUS_tubes ", "Mobius Tubes")])
def test_case_spacing_and_accents_do_not_matter(typed, name):
    assert match_name(typed, NAMES, "thing") == name


@pytest.mark.parametrize(("typed", "help"), [("zombi", "did you mean 'Zombie'"), ("qq", "choose from Anti-Matter")])
def test_an_unknown_name_gets_help(typed, help):
    with pytest.raises(BadInput, match=help):
        match_name(typed, NAMES, "thing")
