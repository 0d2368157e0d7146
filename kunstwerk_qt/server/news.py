"""What a table tells its guests. The page is told the same, made ready to show."""

import hashlib
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple, Self

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.match.view import view_as_fields
from kunstwerk_qt.network.answers import PROTOCOL, SeatReport, TableNews, VoteEntry
from kunstwerk_qt.server.table import Table


class Bulletin(NamedTuple):
    """A table's news as JSON, written once for all who ask."""

    stamp: str  # It is a hash of the news, so it gives nothing else away.
    news: bytes

    @classmethod
    def of(cls, table: Table, present: Collection[int], disk_full: bool) -> Self:
        news = TableNews(
            protocol=PROTOCOL,
            seats=[_seat(table, seat, seat in present) for seat in range(len(table.seats))],
            game=view_as_fields(table.saved) if table.begun else None,
            turn=table.state.seat if table.begun and not table.state.over else None,
            vote=_in_secret(table.vote) if table.vote else None,
            rematch=table.rematch,
            disk_full=disk_full,
        )
        text = news.model_dump_json().encode()
        return cls(hashlib.sha256(text).hexdigest()[:16], text)

    def read(self) -> TableNews:
        return TableNews.model_validate_json(self.news)

    def report_for(self, seat: int | None) -> bytes:
        """Returns the JSON of a TableReport."""
        own = f'{{"seat":{"null" if seat is None else seat},"stamp":"{self.stamp}",'
        return own.encode() + self.news[1:]


def _seat(table: Table, number: int, present: bool) -> SeatReport:
    seat, chair = table.seats[number], table.chairs[number]
    return SeatReport(
        name=None if chair.free else seat.name,
        expects=chair.expects if chair.free else None,
        head_start=seat.head_start,
        computer=seat.computer,
        rival=seat.rival,
        colour=seat.colour,
        present=present,
        stand_in=chair.stand_in,
        strength=seat.strength,
    )


def _in_secret(vote: Vote) -> VoteEntry:
    """Leaves out the votes until there is a winner, and then their order, which tells whose."""
    cast = sorted(vote.cast) if vote.winner else ()
    return VoteEntry.of(replace(vote, cast=tuple(cast), waiting=tuple(sorted(vote.waiting))))
