import random

import pytest

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.rules.state import PaintingPlace
from tests.support import best_played


def voted(people, *choices, players=None):
    vote = Vote.among(tuple(range(people)), best_played(players or people).state)
    for choice in choices:
        vote = vote.choosing(PaintingPlace(*choice))
    return vote


def test_nobody_can_choose_their_own():
    assert {place.seat for place in voted(3).choices(0)} == {1, 2}
    with pytest.raises(ValueError, match="not on offer"):
        voted(3, (0, 1))


def test_the_most_votes_win():
    vote = voted(3, (1, 2), (0, 0), (1, 2))
    assert (vote.winner, vote.voter, vote.cast.count((1, 2))) == ((1, 2), None, 2)


def test_a_tie_goes_to_a_run_off():
    vote = voted(3, (1, 0), (2, 0), (0, 0))
    assert (vote.run_off, vote.candidates, vote.waiting) == (
        True,
        ((0, 0), (1, 0), (2, 0)),
        (0, 1, 2),
    )
    assert voted(3, (1, 0), (2, 0), (0, 0), (2, 0), (2, 0), (1, 0)).winner == (2, 0)


def test_the_painters_of_two_finalists_leave_the_run_off_to_the_others():
    assert voted(4, (1, 0), (0, 0), (1, 0), (0, 0)).waiting == (2, 3)


def test_a_run_off_that_changes_nothing_is_decided_together():
    vote = voted(3, *[(1, 0), (2, 0), (0, 0)] * 2)
    assert (vote.voter, vote.winner) == (None, None)
    assert vote.choosing(PaintingPlace(0, 0)).winner == (0, 0)


def test_two_people_name_a_finalist_each_and_may_agree_on_a_computers_painting():
    vote = voted(2, (1, 2), (0, 1))
    assert (vote.voter, vote.candidates) == (None, ((0, 1), (1, 2)))
    assert voted(2, (2, 0), (2, 0), players=3).winner == (2, 0)


@pytest.mark.parametrize("people", [2, 3, 4, 5])
def test_every_vote_ends_with_one_winner(people):
    chance = random.Random(people)
    for _ in range(200):
        vote, choices = voted(people), 0
        while not vote.winner:
            vote, choices = vote.choosing(chance.choice(vote.choices(vote.voter))), choices + 1
            assert choices <= people * people + 1
        assert vote.voter is None
