import pytest

from client.wording import MISSING, Words, leads, rules
from engine.bots.asking import next_prompt
from engine.bots.levels import make_bot
from engine.encounter.cards import HIDDEN, KICKERS, cosmic_deck, destiny_deck, flare
from engine.encounter.catalog import catalog
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.places import COLOURS
from engine.encounter.referee import position


@pytest.fixture(scope="module")
def entries():
    return rules.entries()


def titles(query, entries):
    return [entry.title for entry in rules.search(query, list(entries.values()))]


def test_everything_in_the_catalog_has_an_entry_with_words(entries):
    cards = [*cosmic_deck(), *KICKERS, *destiny_deck(list(COLOURS)), *map(flare, catalog().aliens), HIDDEN]
    wanted = {leads.of_topic("card", card, None) for card in cards} | {("face", key) for key in catalog().faces}
    wanted |= {("variant", name) for name in (*catalog().variants, "wormholes")}
    book = leads.rulebook()
    wanted |= set(map(leads.subject, (*book.first, *book.more, *book.leads)))
    assert wanted - entries.keys() == set()
    assert [e.title for e in entries.values() if not all(text and "{" not in text for _, text in e.sections)] == []
    assert not MISSING


def test_a_search_finds_titles_first_and_then_words(entries):
    assert titles("COSMIC-zap", entries)[0] == "Cosmic Zap"
    assert "Human" in titles("zap", entries)
    assert titles("hulk", entries)[0] == "Hulk Out"
    assert titles("xyzzy", entries) == []


@pytest.mark.parametrize("variant", ["advancements", "lucre"])
def test_our_own_figures_are_listed_and_called_ours(entries, variant):
    settings = dict(entries["variant", variant].sections)["Settings"]
    assert len(settings.splitlines()) == len(catalog().variants[variant].settings)
    assert "our" in settings.lower()


def test_the_figures_follow_the_game():
    view = Match(new_state(Options(planets=4), 1)).view(None)
    assert "Hold 4 " in rules.entries(view)["term", "colony"].sections[0][1]


def test_a_hidden_moon_or_alien_leads_only_to_what_its_back_shows():
    match = Match(
        position("""
        variants = ["moons", "hidden powers"]
        pieces."moon 1" = { face = "Limiter", planet = "blue 2", face_up = false }
        players = { red = {}, blue = { alien = "Virus", face_down = true }, green = {} }
        encounter = { offense = "red", defense = "blue" }""")
    )
    led = {
        seat: [leads.of_topic(*t, match.view(seat)) for t in (("place", "moon 1"), ("player", "blue"))]
        for seat in ("red", "blue")
    }
    assert led["red"] == [("term", "moon full"), ("term", "hidden alien")]
    assert led["blue"] == [("face", "moon:Limiter"), ("alien", "Virus")]


def test_every_question_log_line_and_place_of_a_game_leads_to_an_entry(entries):
    variants = ("advancements", "dreadnaughts", "kickers", "lucre", "macroscope", "moons")
    match = Match(new_state(Options(variants=variants, pool="all"), 3))
    view, words, bot = match.opening_views["red"], Words({}, "red"), make_bot("random", 3, "red")
    asked, led = {}, set()
    while match.pending and match.state.encounters_played < 12:
        for event in (event.as_seen_by("red") for event in match.take_events()):
            view.apply(event)
            if line := words.log(event, view):
                assert words.explain(*line.topic, view).title
                led.add(leads.of_topic(*line.topic, view))
        prompt = next_prompt(match.pending.values())
        asked[prompt.why] = leads.of_prompt(prompt, view)
        led.add(asked[prompt.why])
        match.answer(prompt.player, bot.answer(prompt, lambda: match.view(prompt.player)))  # noqa: B023
    led |= {leads.of_topic("place", place, view) for place in (*view.pieces, *view.planets, "warp", "gate")}
    assert (led - entries.keys(), leads.OVERVIEW in led, MISSING) == (set(), False, set())
    assert [asked[why] for why in ("launch", "moon draft", "lucre.bonus")] == [
        ("phase", "launch"),
        ("variant", "moons"),
        ("variant", "lucre"),
    ]


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("How do I win?", "Colonies"),
        ("winning", "Colonies"),
        ("what's a flare", "Flares"),
        ("how do deals work", "Deals"),
        ("negotiating", "Negotiate"),
        ("antimatter", "Anti-Matter"),
        ("the warp", "The warp"),
        ("Sting", "Sting"),
    ],
)
def test_a_question_or_another_form_of_a_word_finds_its_rule(entries, query, title):
    assert titles(query, entries)[0] == title


def test_the_inside_of_a_word_is_no_match(entries):
    assert "Colonies" in titles("colon", entries) and titles("olon", entries) == []
