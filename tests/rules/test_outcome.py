from dataclasses import replace

import pytest

from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.seats import Colour, Seat, coloured
from tests.support import best_played

STATE = best_played(4).state


def test_places_go_by_points_then_tokens_and_can_be_shared():
    best, worst = (
        f(STATE.players, key=lambda p: STATE.points(STATE.players.index(p))) for f in (max, min)
    )
    players = worst, replace(best, tokens=1), replace(best, tokens=2), replace(best, tokens=1)
    assert outcome.places(replace(STATE, players=players)) == (4, 2, 1, 2)


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        ((None, None), ("gold", "mint")),
        ((None, Colour.GOLD), ("mint", "gold")),
        ((Colour.SKY,) * 5, ("sky", "gold", "mint", "rose", "lilac")),
    ],
)
def test_no_two_players_share_a_colour(wanted, given):
    assert tuple(seat.colour for seat in coloured([Seat("A", colour=c) for c in wanted])) == given
