"""Talk and shared hands, between people whom two different hosts serve."""

from collections.abc import Callable

from client.net.api import PHRASES, ChatLine
from client.net.chat import Chatter
from client.net.link.game import LinkedGame
from client.net.link.messages import Spoken
from client.net.messages import Say
from client.net.roster import Person, Roster
from client.net.text import clean_name, clean_text
from engine.core.names import BadInput
from engine.encounter.cards import Card
from engine.encounter.places import Colour


class Company:
    """Everyone at both tables hears what is said aloud. A whisper or a plea is for the speaker's own table."""

    def __init__(self, game: LinkedGame, roster: Roster, chat: Chatter) -> None:
        self._game, self._table, self._roster, self._chat = game, game.table, roster, chat

    def say(self, person: Person, said: Say, send: Callable[[Spoken], None] | None) -> None:
        """`send` is None without a link. In teams, a whisper to one's own colour goes to the teammate."""
        game, seat, to = self._game, person.seat, said.to
        if to not in (None, *self._table.sitters):
            raise BadInput("There is no such seat.")
        to_teammate = self._table.record.teams and seat is not None and to == seat
        afar = to is not None and game.is_swapped(to) != game.is_swapped(seat)
        if not send and (to_teammate or afar):
            raise BadInput(f"{'Your teammate' if to_teammate else 'That player'} cannot be reached now.")
        self._chat.say(person, said, self._roster.at(to) if to and not afar else None)
        text = PHRASES.get(said.phrase) or clean_text(said.text)
        if seat and to_teammate:
            self._table.link.huddle.whisper(seat, text)
            return
        if seat and said.phrase and not game.is_swapped(seat):
            game.plead(seat, said.phrase, to)
        if send and text and (to is None or afar):
            send(Spoken(text, person.name, seat, to, said.phrase))

    def hear(self, spoken: Spoken) -> None:
        seat, to, text = spoken.seat, spoken.to, clean_text(spoken.text)
        if not text or not {seat, to} <= {None, *self._table.sitters}:
            return
        phrase = spoken.phrase if spoken.phrase in PHRASES and self._game.is_swapped(seat) else ""
        if seat and phrase:
            self._game.plead(seat, phrase, to)
        listener = self._roster.at(to) if to else None
        if listener or not to:
            self._chat.pass_on(ChatLine(text, clean_name(spoken.name), seat, to), listener)

    def pass_on_whispers(self) -> None:
        for seat, teammate in self._table.record.far.items():
            for text in filter(None, map(clean_text, self._table.link.huddle.take_whispers(seat))):
                if person := self._roster.at(seat):
                    self._chat.pass_on(ChatLine(text, teammate.name, seat, seat), person)

    def share(self, person: Person, on: bool) -> None:
        record = self._table.record
        if not (person.seat and record.teams) or record.ledger.severed:
            raise BadInput("You have no teammate in this game.")
        if not record.ledger.show_hands:
            raise BadInput("Teammates do not show their hands in this game.")
        self._chat.ration(person)  # Each change is saved.
        sharing = [seat for seat in record.sharing if seat != person.seat] + [person.seat] * on
        self._table.tell_link(lambda: setattr(record, "sharing", sharing))

    def show_hands(self, willing_visitors: list[Colour]) -> None:
        """Tell the link whose hands at this table are open to their teammates. A bot's always is."""
        table, record = self._table, self._table.record
        table.link.huddle.share_only(
            seat
            for seat in table.sitters
            if table.occupant(seat).bot
            or seat in (willing_visitors if record.ledger.is_swapped(seat) else record.sharing)
        )

    def teammates_hand(self, seat: Colour) -> tuple[Card, ...] | None:
        """For this host's own person of that colour, whose teammate is here if they themselves are away."""
        link = self._table.link
        hand = link.huddle.shown_hand(seat) if link.ledger.is_swapped(seat) else link.huddle.teammates_hand(seat)
        return None if hand is None or not link.up else tuple(hand)
