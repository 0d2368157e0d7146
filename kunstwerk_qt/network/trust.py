"""Reads what a server sends as warily as a stranger's game file."""

import json
from collections.abc import Collection
from dataclasses import replace
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError
from kunstwerk_qt.network.answers import PROTOCOL, TableReport
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import check_names
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.errors import BadGameFile
from kunstwerk_qt.storage.saved_game import SavedGame

Model = TypeVar("Model", bound=BaseModel)
# These would earn stars or a streak, or put cards on an easel. No table has them.
_NOT_FROM_A_TABLE = {"daily", "daily_catch_up", "career_stage", "drafts", "undone"}


class BadAnswer(KunstwerkError):
    """Why a guest cannot use what a server has sent."""

    STRANGE = QT_TRANSLATE_NOOP("Message", "The answer is not that of a Kunstwerk table.")
    NEWER = QT_TRANSLATE_NOOP("Message", "This table needs a newer Kunstwerk. Please update.")
    OLDER = QT_TRANSLATE_NOOP("Message", "The host has to update Kunstwerk before you can join.")


class _Versioned(BaseModel):
    protocol: int


def read(body: bytes, model: type[Model]) -> Model:
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        raise BadAnswer(BadAnswer.STRANGE) from error


def read_report(body: bytes) -> TableReport:
    """Checks all of a report but its game. Raises BadAnswer."""
    if (protocol := read(body, _Versioned).protocol) != PROTOCOL:
        raise BadAnswer(BadAnswer.NEWER if protocol > PROTOCOL else BadAnswer.OLDER)
    report = read(body, TableReport)
    seats = [report.seat or 0, report.turn or 0]
    if vote := report.vote:
        seats += [*vote.people, *vote.waiting, *(own for own, _ in (*vote.candidates, *vote.cast))]
    try:
        check_names([seat.name for seat in report.seats if seat.name is not None])
        check_names([seat.expects for seat in report.seats if seat.expects is not None])
    except InvalidSetup as error:
        raise BadAnswer(BadAnswer.STRANGE) from error
    if max(seats) >= len(report.seats) or (vote and not _can_go_on(vote.vote())):
        raise BadAnswer(BadAnswer.STRANGE)
    return report


def read_game(report: TableReport, table: str, here: Collection[int]) -> SavedGame:
    """Returns a report's game for a device with these seats. Raises BadAnswer.

    Its id is this device's own, so no server can reach another game in the records.
    """
    fields = {key.strip().lower(): value for key, value in (report.game or {}).items()}
    fields = {key: value for key, value in fields.items() if key not in _NOT_FROM_A_TABLE}
    fields["game_id"] = f"table-{table}-{''.join(map(str, here))}"
    fields["played_elsewhere"] = [seat for seat in range(len(report.seats)) if seat not in here]
    try:
        saved = game_file.from_text(json.dumps(fields))
    except KunstwerkError as error:
        newer = error.message.template == BadGameFile.NEWER
        raise BadAnswer(BadAnswer.NEWER if newer else BadAnswer.STRANGE) from error
    setup, state = saved.game.setup, saved.game.state
    if (
        setup.mode is not Mode.STANDARD
        or state.vincents_turn
        or len(setup.seats) != len(report.seats)
        or not set(here) <= set(setup.people)
        or (report.vote and not state.over)
    ):
        raise BadAnswer(BadAnswer.STRANGE)
    return replace(saved, unknown_fields=())


def continues(later: Game, earlier: Game) -> bool:
    """Whether a view shows the same table as an earlier one, with the same moves or more."""

    def as_seen(game: Game) -> object:
        setup, state = game.setup, game.state
        owned = [(own.hand, own.ribbons, len(own.paintings)) for own in state.players]
        seats = [(own.name, own.elsewhere) for own in setup.seats]
        return game.course, state.market, owned, seats, setup.scoring, setup.variants, setup.vincent

    return as_seen(later.up_to(len(earlier.steps))) == as_seen(earlier)


def _can_go_on(vote: Vote) -> bool:
    return all(vote.choices(seat) for seat in vote.waiting)
