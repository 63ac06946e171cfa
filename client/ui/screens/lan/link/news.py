"""What a table is told of the link: what is happening, and what it waits for."""

from typing import NamedTuple

from client.net.link.status import LinkStatus


class News(NamedTuple):
    brief: str
    """For the panel."""
    title: str
    hint: str
    stops: bool = False
    """This screen's table is waiting for it."""


def news_of(link: LinkStatus, away: bool, seat: str | None) -> News | None:
    """None while nothing is out of the ordinary."""
    other = link.home_report if away else link.far_report
    if link.severed or link.both_over or (other.status == "finished" and not (away or link.stopped)):
        return None
    if not link.up:
        if away:
            hint = "Your seat is at the other table. You are back in it as soon as the link returns."
        elif link.stopped:
            hint = "This table cannot go on without it, and goes on by itself when it returns."
        else:
            hint = "Play goes on, with the wormholes closed."
        return News("No link", "The link to the other table is down", hint, away or link.stopped)
    if not (jump := link.pending):
        return None
    colour = jump.colour
    from_home = jump.outward != (colour in link.swapped)
    name = (link.home if from_home else link.far)[colour].name
    if jump.outward != away:
        who = "You are" if colour == seat else f"{name} is"
        hint = "Waiting for the other table to reach a point where it can stop."
        return News("Waiting for it to stop", f"{who} in the wormhole", hint, stops=True)
    whose = "your seat" if colour == seat else f"the {colour} seat"
    hint = "They arrive at the next point where play here can stop."
    return News("A jumper is on the way", f"A jumper is coming for {whose}", hint)
