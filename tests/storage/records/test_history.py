"""The figures that the database works out are those of the whole history."""

from functools import partial

import pytest

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.setup import Kind, Mode
from kunstwerk_qt.storage.records import history, profiles
from tests.storage.records.test_progress import of_anna
from tests.support import BOTH, best_played

TABLES = [
    partial(best_played, 2),
    partial(best_played, 1, mode=Mode.PUZZLE),
    partial(best_played, 1, mode=Mode.PUZZLE, variants=BOTH),
]


@pytest.fixture
def records(records):
    records.path.parent.mkdir()
    for number in range(15):  # Each game comes twice or more, so best scores are tied.
        aids = frozenset([Aid.HINT] * (number % 4 == 0))
        records.record(TABLES[number % 3](seed=number % 2), game_id=f"game-{-number}", aids=aids)
    return records


@pytest.mark.parametrize("kind", [None, Kind.GROUP, Kind.PUZZLE])
def test_a_summary_and_the_best_games_agree_with_the_history(records, kind):
    results = [own for own in records.history("Anna") if kind in (None, own.kind)]
    ranked = [own for own in results if not own.aids]
    assert of_anna(records, history.summary, kind) == history.Summary(
        games=tuple(own.game for own in results),
        contests=sum(own.kind is Kind.GROUP for own in results),
        wins=sum(own.won for own in results),
        points=sum(own.points for own in results),
        first=results[0],
        best=max((own for own in ranked if not own.variants), key=lambda own: own.points),
        recent=tuple(results[-5:]),
    )
    setters = {}
    for own in sorted(ranked, key=lambda own: -own.points):
        setters.setdefault((own.kind, own.variants), own.game)
    assert of_anna(records, history.best_games, kind) == list(setters.values())


def test_a_way_that_was_never_played_has_no_figures(records):
    assert of_anna(records, history.summary, Kind.DAILY) == history.Summary()
    assert of_anna(records, history.best_games, Kind.DAILY) == []


def test_chosen_games_come_oldest_first_and_only_as_the_profile_played_them(records):
    results = records.history("Anna")
    chosen = [results[3].game, "none", results[0].game]
    assert of_anna(records, profiles.history, chosen) == [results[0], results[3]]
    assert of_anna(records, profiles.history, []) == []
