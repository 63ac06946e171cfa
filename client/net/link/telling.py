"""From what a host knows of the link to what its people are told."""

from math import ceil

from client.net.link.record import LinkRecord
from client.net.link.status import Crossing, LinkStatus
from client.net.link.table import LinkedTable
from engine.encounter.link.coordinator import SEVER_SECONDS
from engine.encounter.link.messages import Report
from engine.encounter.state import FarTable


def status_of(record: LinkRecord, table: LinkedTable | None, connected: bool, problem: str) -> LinkStatus:
    ledger = record.ledger
    request = ledger.outgoing or ledger.incoming
    jumper = request.jumper if request else None
    up = table.link.up if table else connected
    return LinkStatus(
        up=up,
        severed=ledger.severed,
        problem=problem,
        teams=record.teams and not ledger.severed,
        show_hands=ledger.show_hands,
        home=dict(record.home),
        far=dict(record.far),
        swapped=tuple(filter(ledger.is_swapped, record.home)),
        latest={j.colour: Crossing(j.colour, j.ships, j.origin == ledger.end) for j in ledger.jumps},
        pending=Crossing(jumper.colour, jumper.ships, bool(ledger.outgoing)) if jumper else None,
        home_report=_as_seen_afar(ledger.mine),
        far_report=_as_seen_afar(ledger.theirs),
        stopped=table is not None and not up and table.needs_the_link(),
        sever_in=max(0, ceil(SEVER_SECONDS - table.link.down_for)) if table and not up else 0,
        both_over=table is not None and table.over and (ledger.theirs.finished or ledger.severed),
    )


def _as_seen_afar(report: Report) -> FarTable:
    return FarTable("finished" if report.finished else "up", report.colonies, report.markers)
