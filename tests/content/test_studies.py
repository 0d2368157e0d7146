"""The installed studies, checked with the rules alone."""

import hashlib
from collections import Counter
from dataclasses import replace

import pytest

from kunstwerk_qt.content import studies
from kunstwerk_qt.players.advice.study import Study, StudyKind
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.conditions import BASE_CARDS
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.seats import Seat
from tools.studies import difficulty, mining
from tools.studies.stacks import tries

RELEASED = 1092


def added(state, move):
    after = turns.apply(state, move)[0]
    if isinstance(move, Paint):
        return after.points(0) - state.points(0)
    after = replace(after, vincents_turn=False)
    paints = (own for own in turns.legal_moves(after) if isinstance(own, Paint))
    return max(turns.painting_of(after, own).points for own in paints)


@pytest.mark.endurance(short=6, long=78)
def test_the_answers_are_exact_lead_by_two_and_need_nothing_hidden(seed):
    for number in range(1 + seed, len(studies.installed()) + 1, 78):
        stored = studies.installed()[number]
        study = Study(stored.game(Seat("Anna")), StudyKind(stored.kind))
        state, kind = study.game.state, Paint if stored.kind == "stack" else Take
        hidden = replace(state, box=state.box[::-1])
        points = {own: added(hidden, own) for own in turns.legal_moves(state) if type(own) is kind}
        *_, second, best = sorted(set(points.values()))
        assert best == study.points >= second + 2
        assert study.answers == [move for move in points if points[move] == best]
        assert study.best in study.answers
        stacks = tries(study)
        assert stored.listing[1:3] == (
            difficulty.rating(study, stacks),
            mining.deciding_card(study, stacks),
        )


def test_there_are_over_a_thousand_of_every_kind_card_and_difficulty():
    all_of_them = studies.installed().values()
    assert len({own.seed for own in all_of_them}) == len(all_of_them) >= 1000
    assert min(Counter((own.kind, own.variants) for own in all_of_them).values()) >= 70
    assert len({(own.kind, own.variants) for own in all_of_them}) == 6
    for card in BASE_CARDS:
        ratings = [own.listing.rating for own in all_of_them if own.listing.card == card]
        assert len(ratings) >= 80 and min(ratings) < 600 and max(ratings) > 1250


def test_a_number_keeps_its_study():
    released = [studies.installed()[number] for number in range(1, RELEASED + 1)]
    stored = [(own.kind, own.seed, sorted(map(str, own.variants)), own.moves) for own in released]
    assert hashlib.sha256(repr(stored).encode()).hexdigest()[:16] == "4f9d29b5f0a68bd2"
    assert [card.id for card in released[0].game(Seat("Anna")).state.player.hand] == [
        "frog",
        "manta",
    ]


def test_a_mined_position_is_stored_so_that_it_comes_back():
    for seed in (6, 7):  # With the mirror, and with commissions.
        played = {own.game.moves for own in mining.positions(seed)}
        found = mining.finds(seed)
        stored = (
            studies.InstalledStudy(None, own.kind, seed, studies.VARIANTS[own.variant], own.moves)
            for own in found
        )
        assert found and {own.game(Seat("A")).moves for own in stored} <= played
