"""An evenly matched computer at a hosted table."""

import pytest
from pydantic import ValidationError

from kunstwerk_qt.match.view import view_of
from kunstwerk_qt.network.requests import NewTable
from kunstwerk_qt.players.process.questions import ForMove
from kunstwerk_qt.progress.even_match import at_strength
from kunstwerk_qt.rules.dealing import Plan
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.server import opening
from kunstwerk_qt.server.news import Bulletin


def test_its_step_reaches_the_servers_engine_and_the_guests():
    wish = NewTable.of(Plan((at_strength(Seat("Frida"), 3), Seat("Anna"))))
    table, _ = opening.opened(NewTable.model_validate_json(wish.model_dump_json()))
    assert ForMove.of_computer(view_of(table.saved).game).strength == 3
    news = Bulletin.of(table, set(), disk_full=False).read()
    assert [seat.strength for seat in news.seats] == [3, None]
    assert news.game["players"][0]["strength"] == 3


@pytest.mark.parametrize(
    "player",
    [
        {"name": "Ben", "strength": 3},
        {"computer": "novice", "rival": "otto", "strength": 3},
        {"computer": "novice", "strength": 10},
    ],
)
def test_only_a_computer_that_is_no_rival_has_one_of_the_nine_steps(player):
    with pytest.raises(ValidationError, match="strength"):
        NewTable.model_validate({"players": [{"name": "Anna"}, player]})
