"""What each column of the records may hold. A value that a page could not read is garbled."""

import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.progress.career import STAGES, Star
from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.progress.practice import MAX_RATING, Mark
from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.rules.seats import MAX_HEAD_START, STRENGTHS, Rival, check_names
from kunstwerk_qt.rules.setup import MAX_PLAYERS, PAINTINGS_PER_PLAYER, Kind, Variant
from kunstwerk_qt.storage.records.gallery import Picture

Test = Callable[[object], bool]
Row = dict[str, Any]  # By column.


@dataclass(frozen=True)
class NotText:
    """Stands for a text that is not UTF-8."""

    data: bytes


def decoded(data: bytes) -> str | NotText:
    """Decodes a stored text, or returns NotText. It is a `text_factory` that does not fail."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return NotText(data)


def garbled_in(table: str, row: Row) -> list[str]:
    """Returns the row's columns whose values are garbled."""
    return [name for name, test in TABLES[table].items() if name in row and not test(row[name])]


def _parses(kind: type, parse: Callable[[Any], object]) -> Test:
    def test(value: object) -> bool:
        if not isinstance(value, kind):
            return False
        try:
            parse(value)
        except (ValueError, OverflowError, OSError, zlib.error, KunstwerkError):
            return False
        return True

    return test


def _among(values: Iterable[object]) -> Test:
    return frozenset(values).__contains__


def _words(values: Iterable[str]) -> Test:
    return lambda value: isinstance(value, str) and set(value.split()) <= set(values)


def _or_null(test: Test) -> Test:
    return lambda value: value is None or test(value)


def _count(value: object) -> bool:
    return isinstance(value, int) and value >= 0


def _in_local_time(text: str) -> datetime:
    return datetime.fromisoformat(text).astimezone()


_NUMBER, _TEXT = _parses(int, int), _parses(str, str)
_FLAG, _SEAT = _among([0, 1]), _among(range(MAX_PLAYERS))
_MOMENT = _parses(str, _in_local_time)

# The tests are in the order of the columns, and each table follows those that it refers to.
TABLES: dict[str, dict[str, Test]] = {
    "profiles": {"id": _count, "name": _parses(str, lambda name: check_names([name]))},
    "games": {
        "id": _TEXT,
        "finished": _MOMENT,
        "kind": _among(Kind),
        "scenario": _or_null(_TEXT),
        "seed": _count,
        "aids": _words(Aid),
        "variants": _words(Variant),
    },
    "game_files": {"game": _TEXT, "content": _parses(bytes, zlib.decompress)},
    "sittings": {"game": _TEXT, "seat": _SEAT, "profile": _count, "deal": _TEXT},
    "vacated_seats": {"game": _TEXT, "seat": _SEAT},
    "results": {
        "game": _TEXT,
        "seat": _SEAT,
        "profile": _count,
        "points": _NUMBER,
        "won": _FLAG,
        "own_aids": _words(Aid),
        "head_start": _among(range(MAX_HEAD_START + 1)),
        "accuracy": _or_null(_among(range(101))),
        "searched": _FLAG,
    },
    "paintings": {
        "id": _count,
        "game": _or_null(_TEXT),
        "seat": _SEAT,
        "number": _among(range(PAINTINGS_PER_PLAYER)),
        "profile": _count,
        "cards": _TEXT,
        "points": _NUMBER,
        "ribbons": _count,
        "favourite": _FLAG,
        "audience_award": _FLAG,
        "picture": _parses(str, Picture.model_validate_json),
        "frame": _among(Frame),
        "painted": _or_null(_MOMENT),
        "title": _or_null(_TEXT),
    },
    "achievements": {"profile": _count, "id": _TEXT, "marks": _TEXT, "earned": _or_null(_MOMENT)},
    "game_details": {
        "game": _TEXT,
        "day": _or_null(_parses(str, date.fromisoformat)),
        "in_streak": _FLAG,
        "stage": _or_null(_among(range(1, STAGES + 1))),
        "optimum": _or_null(_NUMBER),
    },
    "standings": {
        "game": _TEXT,
        "seat": _SEAT,
        "profile": _count,
        "place": _among(range(1, MAX_PLAYERS + 1)),
        "opponents": _TEXT,
        "stars": _words(Star),
        "strength": _or_null(_among(STRENGTHS)),
        "margin": _or_null(_NUMBER),
    },
    "study_log": {
        "profile": _count,
        "entry": _count,
        "study": _count,
        "game": _or_null(_TEXT),
        "mark": _among(Mark),
        "day": _parses(str, date.fromisoformat),
        "rating": _or_null(_among(range(MAX_RATING))),
    },
    "painted_cards": {"profile": _count, "card": _TEXT, "times": _count},
    "scoring_totals": {
        "profile": _count,
        "kind": _among(Kind),
        "card": _among(CONDITIONS),
        "games": lambda value: _count(value) and value != 0,
        "points": _count,
        "most": _count,
    },
    "duels": {
        "profile": _count,
        "rival": _among(Rival),
        "won": _count,
        "drawn": _count,
        "lost": _count,
    },
}
