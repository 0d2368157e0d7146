import random
from datetime import date, timedelta
from statistics import fmean

import pytest

from kunstwerk_qt.content import studies
from kunstwerk_qt.progress.practice import (
    FIRST_RATING,
    Mark,
    MissedStack,
    PracticeEntry,
    PracticeRecord,
)
from kunstwerk_qt.rules.conditions import BASE_CARDS

DAY = date(2026, 3, 18)
LISTINGS = [own.listing for own in studies.installed().values()]


def answer(record, solved=True, card=None, day=DAY):
    study = record.next_study(LISTINGS, day, card)
    rating = None if isinstance(study, MissedStack) else LISTINGS[study - 1].rating
    record.note(PracticeEntry(study, Mark.SOLVED if solved else Mark.FAILED, day, rating))
    return study


@pytest.mark.parametrize("strength", [650, 1000, 1350])
def test_a_player_gets_new_studies_that_they_solve_about_two_times_in_three(strength):
    chance, record, first_tries, ratings = random.Random(strength), PracticeRecord(), [], []
    for _ in range(300):
        study = record.next_study(LISTINGS, DAY)
        solved = chance.random() < 1 / (1 + 10 ** ((LISTINGS[study - 1].rating - strength) / 400))
        first_tries += [solved] * (study not in record.returning)
        assert answer(record, solved) == study
        ratings.append(record.rating)
    assert 0.6 <= fmean(first_tries[20:]) <= 0.73
    assert abs(fmean(ratings[50:]) - strength) < 100


def test_a_failed_study_comes_back_after_five_others_until_it_is_solved_and_is_rated_once():
    record = PracticeRecord()
    failed = answer(record, solved=False)
    assert record.rating < FIRST_RATING
    for solved in (False, True):
        assert failed not in [answer(record) for _ in range(5)]
        rating = record.rating
        assert (answer(record, solved), record.rating) == (failed, rating)
    assert failed not in [answer(record) for _ in range(20)]


def test_on_a_later_day_it_comes_back_at_once():
    record = PracticeRecord()
    failed = answer(record, solved=False)
    assert answer(record, day=DAY + timedelta(1)) == failed


def test_missed_stacks_come_as_every_third_study_and_not_while_a_card_is_practised():
    missed = [MissedStack("game", steps) for steps in (10, 18, 26)]
    record = PracticeRecord.of(PracticeEntry(own, Mark.MISSED, DAY) for own in missed)
    assert [answer(record) for _ in range(9)][2::3] == missed
    record = PracticeRecord.of(PracticeEntry(own, Mark.MISSED, DAY) for own in missed)
    assert {LISTINGS[answer(record, card="style") - 1].card for _ in range(9)} == {"style"}


@pytest.mark.parametrize("card", BASE_CARDS[:2])
def test_a_solved_study_is_set_again_only_long_after(card):
    record = PracticeRecord()
    seen = [answer(record, card=card) for _ in range(200)]
    assert all(len({*seen[start : start + 40]}) == 40 for start in range(160))


def test_a_newcomer_meets_no_variant_in_the_first_twelve_studies():
    record = PracticeRecord()
    plain = [LISTINGS[answer(record) - 1].plain for _ in range(40)]
    assert all(plain[:12]) and not all(plain)
