import pygame
import pytest
from msgspec.structs import replace

from client.ui.table.deal import DealPanel
from client.wording import plain
from engine.encounter.match import Match
from engine.encounter.offers import Accept, Negotiate, Propose, Terms, WalkAway, Withdraw
from engine.encounter.referee import position

NEARLY_WON = ', planets = [4, 4, 4, 2, 2], colonies = { "green 1" = 1, "green 2" = 1, "green 3" = 1, "green 4" = 1 }'
ASK = {"red": Terms(cards=("attack 6",)), "blue": Terms("blue 2")}


class Talks:
    """Red at the deal screen, in a real match."""

    def __init__(self, screen, red="", blue=""):
        self.match = Match(
            position(f"""
                players.red = {{ hand = ["negotiate", "attack 6", "attack 6", "attack 8"] {red} }}
                players.blue = {{ hand = ["negotiate", "attack 20"] {blue} }}
                players.green = {{ hand = ["attack 1"], planets = [4, 4, 4, 4, 1], warp = 3 }}
                encounter = {{ offense = "red", defense = "blue" }}
            """)
        )
        while not isinstance(prompt := next(iter(self.match.pending.values())), Negotiate):
            self.match.answer(prompt.player, prompt.first_legal())
        self.screen, self.said, self.warnings = screen, [], []
        self.panel = DealPanel(self.say, lambda *warning: self.warnings.append(warning))
        self.paint()

    def say(self, said):
        self.said.append(said)
        self.match.answer("red", said)

    def blue_offers(self, offer):
        self.match.answer("blue", Propose(offer))
        self.paint()

    def paint(self):
        prompt, screen = self.match.pending.get("red"), self.screen
        self.panel.sync(prompt if isinstance(prompt, Negotiate) else None)
        ctx = screen.begin(self.match.view("red"))
        self.panel.paint(screen.c, ctx)
        self.bar = self.panel.bar(ctx)
        self.buttons = {button.label: button for button in self.bar.buttons}
        for index, button in enumerate(self.bar.buttons):
            rect = pygame.FRect(900 + index * 190, 820, 180, 50)
            screen.controls.button(screen.c, button.label, rect, button.label, button.click, keys=button.keys)
        assert len(self.buttons) <= 3
        assert screen.c.clipped == []

    def click(self, *ids):
        for id in ids:
            self.screen.click(id)
            self.paint()

    def key(self, key):
        self.screen.key(key)
        self.paint()


def test_a_deal_takes_three_clicks(screen):
    talks = Talks(screen)
    assert talks.buttons["Make offer"].click is None
    talks.click(("quick", "Colony for colony"), ("colony", "blue", "blue 3"), "Make offer")
    assert talks.said == [Propose({"red": Terms("red 1"), "blue": Terms("blue 3")})]
    assert list(talks.buttons) == ["No deal", "Withdraw"]


def test_editing_ones_own_offer_withdraws_it_once_and_keeps_the_draft(screen):
    talks = Talks(screen)
    talks.click(("colony", "blue", "blue 2"), "Make offer")
    talks.panel.offer_card("attack 6")
    talks.panel.offer_card("attack 8")
    assert talks.said[1:] == [Withdraw()]
    assert talks.panel.sync(None)
    talks.paint()
    talks.click(("promise", "red", "attack 8"), "Make offer")
    assert talks.said[-1] == Propose(ASK)


def test_an_incoming_offer_replaces_the_draft_and_an_edit_turns_accept_into_a_counter(screen):
    talks = Talks(screen)
    talks.click(("quick", "Card for card"))
    talks.blue_offers(ASK)
    assert talks.panel.offered_cards() == ["attack 6"]
    assert not talks.panel.sync(talks.match.pending["red"])
    talks.click(("colony", "blue", "blue 4"))
    assert list(talks.buttons) == ["No deal", "Undo", "Make offer"]
    talks.click("Undo")
    talks.key(pygame.K_RETURN)
    assert talks.said == [Accept(1)]


def test_an_offer_that_cannot_be_met_says_why(screen):
    talks = Talks(screen)
    talks.blue_offers(ASK | {"red": Terms(cards=("attack 40",))})
    talks.click("Accept deal")
    assert (talks.said, talks.panel.offered_cards()) == ([], [])
    assert "do not hold" in plain(talks.bar.hint)


def test_a_hand_card_is_offered_as_often_as_it_is_held(screen):
    panel, offered = Talks(screen).panel, []
    for _ in range(3):
        panel.offer_card("attack 6")
        offered.append(len(panel.offered_cards()))
    assert offered == [1, 2, 1]


@pytest.mark.parametrize(
    ("page", "promise"),
    [
        ("By kind", "any flare"),
        ("By kind", "random card"),
        ("Attacks", "attack 40"),
        ("Other cards", "quash"),
        ("Flares", "flare Virus"),
    ],
)
def test_the_others_cards_are_asked_for_in_the_picker(screen, page, promise):
    talks = Talks(screen, blue=', alien = "Virus"')
    talks.click(("add card", "blue"), ("page", page), ("pick", promise))
    assert screen.controls.find(("add card", "blue")) is None  # Blue holds one card.
    talks.click("Make offer")
    assert talks.said == [Propose({"red": Terms(), "blue": Terms(cards=(promise,))})]


def test_the_keyboard_follows_into_the_picker_and_back(screen):
    talks = Talks(screen)
    talks.blue_offers(ASK)
    screen.controls.focused = ("add card", "red")
    talks.key(pygame.K_RETURN)
    assert talks.buttons["Accept deal"].click is None
    talks.key(pygame.K_RETURN)
    assert screen.controls.find(("promise", "red", "any card"))
    assert (screen.controls.focused, talks.said) == (("add card", "red"), [])


def test_a_stepper_stays_within_its_term(screen):
    talks = Talks(screen, red=', alien = "Zombie"')
    more, fewer = (("extra", "red", "zombie.release:green", by) for by in (1, -1))
    talks.click(fewer, *[more] * 5, fewer)
    assert "at least one card or colony" in plain(talks.bar.hint)
    talks.click(("colony", "blue", "blue 2"), "Make offer")
    assert talks.said[0].offer["red"].extras == {"zombie.release:green": 2}


def test_walking_away_asks_first(screen):
    talks = Talks(screen)
    talks.click("No deal")
    assert talks.said == []
    talks.warnings[0][-1]()
    assert talks.said == [WalkAway()]


def test_a_winning_colony_asks_first_and_the_yes_is_only_for_those_terms(screen):
    talks = Talks(screen, blue=NEARLY_WON)
    talks.click(("colony", "red", "red 1"), "Make offer")
    talks.blue_offers({"red": Terms("red 2"), "blue": Terms()})
    talks.warnings[0][-1]()
    talks.click("Accept deal")
    assert talks.said == []
    assert talks.warnings[1][0] == "Give away the game?"
    talks.warnings[1][-1]()
    assert talks.said == [Accept(1)]


def test_each_of_twenty_colonies_can_be_clicked(screen):
    talks = Talks(screen)
    view = talks.match.view("red")
    view.planets |= {f"yellow {number}": "yellow" for number in range(1, 6)}
    prompt = talks.match.pending["red"]
    talks.panel.sync(replace(prompt, colonies=prompt.colonies | {"blue": list(view.planets)}))
    talks.panel.paint(screen.c, screen.begin(view))
    spots = [screen.controls.find(("colony", "blue", place)) for place in view.planets]
    assert len(spots) == 20
    assert all(screen.controls.at(spot.rect.center) is spot and min(spot.rect.size) >= 48 for spot in spots)


def test_an_onlooker_sees_no_terms_and_no_buttons(screen):
    talks = Talks(screen)
    talks.blue_offers(ASK)
    talks.panel.sync(None)
    screen.table.clock = None
    ctx = screen.begin(talks.match.view("green"))
    talks.panel.paint(screen.c, ctx)
    assert {spot.id[0] for spot in screen.controls.spots} == {"plate"}
    assert (talks.panel.bar(ctx).buttons, talks.panel.offered_cards(), screen.c.clipped) == ([], [], [])
