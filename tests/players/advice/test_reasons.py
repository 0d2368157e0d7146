"""The review and the hints give the true reason, and say nothing that may be luck."""

import random
import re
from dataclasses import replace
from decimal import Decimal
from itertools import product
from operator import sub

import pytest

from kunstwerk_qt.message import Message
from kunstwerk_qt.players import baseline, levels
from kunstwerk_qt.players.advice import advantages, comparison, contrast, reasons, review
from kunstwerk_qt.players.advice.advantages import Advantage, Cause
from kunstwerk_qt.players.advice.comparison import Comparison
from kunstwerk_qt.players.advice.findings import Advice, Assessment
from kunstwerk_qt.players.advice.hints import accuracy, advise, assess, judge
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage import game_file
from tests.players.advice.truths import check_contrast
from tests.players.master.test_master import SHAPES, TONES, positions
from tests.support import BOTH, GAMES, best_played, card, new_game, play_randomly, take, with_seat

SCORING = "repetition", "emphasis"
TABLES = [
    *[{"players": 1, "vincent": True}, {"players": 2}, {"players": 1, "mode": Mode.PUZZLE}] * 3,
    {"players": 3},
    {"players": 2, "variants": BOTH},
]


def said(advice):
    return advice.reason.render(name=lambda value: getattr(value, "id", value))


def favours_the_better(advantage, better, worse):
    return better < worse if advantage.cause is Cause.OPPONENT else better > worse


def played_by(game, player):
    if player == "chance":
        return play_randomly(game, game.setup.seed)
    while not game.state.over:
        move = baseline.choose(game.state) if player == "baseline" else levels.choose(game, player)
        game = game.play(move).after_vincent()
    return game


def check(game, advantage, reads_opponents=False):
    state = game.state
    assert favours_the_better(advantage, *advantage.figures)
    assert advantage.points >= advantages.LEAST_ADVANTAGE
    assert sum(advantage.parts) == pytest.approx(advantage.points)
    assert (advantage.opponent not in (None, state.seat)) == (advantage.cause is Cause.OPPONENT)
    assert advantage.card is None or state.position_of(advantage.card) is not None
    moves = advantage.better, advantage.worse
    anew = Comparison(game, *moves, reads_opponents, "another estimate")
    words = reasons.why(state, advantage).render(name=lambda value: getattr(value, "id", value))
    if advantage.contrast:
        check_contrast(state, *moves, words.removeprefix("It allows a better painting. "))
    elif advantage.chances:
        check_chances(state, advantage, anew, words)
    elif advantage.cause is Cause.TOKENS:
        assert list(advantage.figures) == tokens_after(state, moves)
    if less_now := re.match(r"It earns only (\d+) now, not (\d+)", words):
        assert [*map(int, less_now.groups())] == [turns.painting_of(state, m).points for m in moves]
    if advantage.cause is Cause.TOKENS:
        assert sub(*tokens_after(state, moves)) > 0
    return anew


def tokens_after(state, moves):
    return [turns.apply(state, move)[0].players[state.seat].tokens for move in moves]


def check_chances(state, advantage, anew, words):
    """Under new luck, the figures hold and no other source changes clearly more."""
    source, *figures = advantage.chances
    name = [*(own.id for own in state.setup.scoring), "bonus ribbons", "commissions"][source]
    assert words.endswith("{}: {:.1f} points on average, instead of {:.1f}.".format(name, *figures))
    seat, sign = (state.seat, 1) if advantage.opponent is None else (advantage.opponent, -1)
    both = [own.points_by_source(seat) for own in (anew.better, anew.worse)]
    for figure, own in zip(figures, both, strict=True):
        assert abs(own[source].mean() - figure) <= noise(own[source])
    changes = sign * (both[0] - both[1])
    assert changes[source].mean() > 0
    for other in changes:
        assert (other - changes[source]).mean() <= noise(other - changes[source])


def noise(samples):
    """Five standard errors of the difference between two estimates.

    The fifth of a point is for an outcome so rare that these samples do not show it at all.
    """
    return 5 * samples.std() * (2 / len(samples)) ** 0.5 + 0.2


def losses(game):
    """Measures moves against the master's, to confirm a game in which the review finds no fault."""
    for position in positions(game):
        best = levels.ranking(Viewpoint(position, Level.MASTER, reads_opponents=False))[0]
        played = game.moves[len(position.steps)]
        yield lead_gained(Comparison(position, best, played, False, "another estimate"))


def lead_gained(compared, harmless=None):
    harmless = compared.harmless if harmless is None else harmless
    return (compared.better.lead(harmless) - compared.worse.lead(harmless)).mean()


@pytest.mark.endurance(short=2, long=200)
def test_every_statement_is_true_and_no_cost_is_noise(seed):
    fresh = new_game(seed=seed, scoring=(None,) * 4, **TABLES[seed % len(TABLES)])
    player = [Level.NOVICE, "baseline", Level.SKILLED, "chance"][seed % 4]
    game, costly, good = played_by(fresh, player), 0, 0
    for position in positions(game):
        played = game.moves[len(position.steps)]
        found = assess(position, played)
        if found.gain:
            good += 1
            assert (found.gain.better, found.cost) == (played, 0)
            check(position, found.gain)
        if found.cost:
            costly, advantage = costly + 1, found.advice.advantage
            assert (advantage.better, advantage.worse, advantage.points) == (
                found.advice.move,
                played,
                found.cost,
            )
            anew = check(position, advantage)
            harmless = Comparison(position, advantage.better, played, False).harmless
            assert advantage.opponent not in harmless
            assert lead_gained(anew, harmless) > 0
            cause = advantage.cause, advantage.opponent
            assert anew.better.ahead_of(anew.worse, cause).mean() > 0
    assert costly or (good and max(losses(game)) < 2 * advantages.LEAST_ADVANTAGE)


@pytest.mark.parametrize("table", TABLES[:3])
def test_a_hint_compares_its_move_with_another_by_the_same_rule(table):
    hints = [(own, advise(own, Level.MASTER)) for own in positions(best_played(**table))[2:9]]
    for position, hint in hints:
        assert hint.move == levels.choose(position, Level.MASTER)
        if hint.advantage:
            assert hint.advantage.better == hint.move != hint.advantage.worse
            assert re.search(
                r" {}\D*, (against|instead of) {} ".format(*hint.advantage.figures), said(hint)
            )
            check(position, hint.advantage, reads_opponents=True)
        else:
            assert "against" not in said(hint)
    assert any(hint.advantage for _, hint in hints)


def test_the_masters_second_choice_is_not_called_the_next_best_stack():
    game = game_file.load(GAMES / "next-best-stack.json").game
    paintings = (own for own in turns.legal_moves(game.state) if isinstance(own, Paint))
    assert 4 in {turns.painting_of(game.state, move).points for move in paintings}
    hint = advise(game, Level.MASTER)
    assert said(hint).endswith("That makes 10, against 1 with the master’s second choice.")
    assert hint.advantage.worse in levels.ranking(Viewpoint(game, Level.MASTER))[1:]


def test_each_name_for_the_other_move_is_true():
    seen = set()
    games = [
        best_played(1, seed, variants=BOTH, vincent=True) for seed in (1, 22)
    ]  # 22 saves a token.
    for state in (own.state for game in games for own in positions(game)):
        legal = list(turns.legal_moves(state))
        points = {m: turns.painting_of(state, m).points for m in legal if isinstance(m, Paint)}
        unturned = [own for move, own in points.items() if not move.mirrored]
        for move, other in product(legal[:2] + legal[-1:], [baseline.choose(state), *legal[::97]]):
            name = reasons.alternative(state, move, other)
            match name.template:
                case reasons.WITH_CARD:
                    assert name.values["card"] == state.market[other.position].card
                case reasons.BY_PAINTING:
                    assert other in points and move not in points
                case reasons.WITH_EQUAL:
                    assert points[other] == points[move]
                case reasons.WITH_RICHEST:
                    assert points[other] == max(points.values())
                case reasons.WITH_UNTURNED:
                    assert not other.mirrored and points[other] == max(unturned)
                case _:
                    assert other != baseline.choose(state)
            seen.add(name.template)
    assert len(seen) == 6


def test_a_card_left_to_a_rival_is_named_with_the_rival():
    needed = card("c", "- - ss - h")  # Ben's sixth shape.
    top = [TONES[0], SHAPES[0], TONES[1], card("b", "- - - s x"), TONES[2], needed, *TONES[3:]]
    game = take(new_game(top=top, scoring=("uniformity", "style")), 0, 0, 0, 0)
    found = assess(game, Take(0))
    advantage = found.advice.advantage
    assert (advantage.better, advantage.cause, advantage.opponent, advantage.card) == (
        Take(1),
        Cause.OPPONENT,
        1,
        needed,
    )
    assert said(found.advice).startswith("Without “c”, Ben has worse chances with uniformity: ")
    assert said(found.advice).endswith(" with the move that was played.")


def test_tokens_are_the_reason_where_two_cards_are_alike():
    game = new_game(1, top=TONES[:5], vincent=True)
    advantage = comparison.advantage(game, Take(0), Take(4))
    assert (advantage.cause, advantage.measured) == (Cause.TOKENS, (4, 0))


def test_a_poorer_order_of_the_same_cards_costs_points_in_this_painting():
    game = take(new_game(1, top=[*SHAPES, *TONES], mode=Mode.PUZZLE, scoring=SCORING), *[0] * 5)
    better, worse = Paint(("a", "b", "c")), Paint(("a", "c", "b"))
    advantage = comparison.advantage(game, better, worse)
    assert (advantage.cause, advantage.figures) == (Cause.THIS_PAINTING, (16, 16 - 5))
    assert advantage.contrast.gains == [(0, 5)]
    assert comparison.advantage(game, worse, better) is None
    assert comparison.advantage(game, better, better) is None


@pytest.mark.parametrize(
    ("measured", "figures"),
    [
        ((13.44, 8.6), ("13.4", "8.6")),
        ((9.24, 9.11), ("9.2", "9.1")),
        ((0.3, -0.01), ("0.3", "0.0")),
    ],
)
def test_an_estimate_is_quoted_to_a_tenth(measured, figures):
    advantage = Advantage(Take(0), Take(1), 1, Cause.LATER_PAINTINGS, measured, (0, 1, 0))
    assert advantage.figures == tuple(map(Decimal, figures))
    assert tuple(map(str, advantage.figures)) == figures


def test_the_best_move_is_one_that_was_hard_to_find_and_accuracy_counts_every_cost():
    game = best_played(2)

    def assessed(cost=0, gain=0, obvious=False):
        advantage = Advantage(Take(0), Take(1), gain, Cause.TOKENS, (1, 0), (0, gain, 0))
        advice = Advice(Take(0), Message(""))
        return Assessment((0, 0), advice, cost, advantage if gain else None, obvious)

    found = [assessed()] * len(game.steps)
    assert (review.best_move(game, found, 0), review.accuracy(game, found, 0)) == (None, 1)
    found[10] = assessed(gain=9, obvious=True)  # A painting.
    assert review.best_move(game, found, 0).number == 10
    found[2] = assessed(gain=5, obvious=True)
    assert review.best_move(game, found, 0).number == 2
    found[3], found[4], found[6] = assessed(gain=7), assessed(gain=2), assessed(gain=1)
    assert review.best_move(game, found, 0).number == 4
    found[0], found[1], found[8] = assessed(cost=3), assessed(cost=50), assessed(cost=1)
    points = game.state.points(0)
    assert review.accuracy(game, found, 0) == points / (points + 4)


def test_nobody_is_blamed_for_leaving_a_card_to_a_player_who_is_no_threat():
    needed = card("c", "- - ss - h")
    top = [TONES[0], SHAPES[0], TONES[1], card("b", "- - - s x"), TONES[2], needed, *TONES[3:]]
    game = take(new_game(top=top, scoring=("uniformity", "style")), 0, 0, 0, 0)
    far_ahead = with_seat(game, 0, head_start=20)
    scoring = tuple(ScoringCard(own.id, (4, 5, 6)) for own in game.setup.scoring)
    close, safe = (own.with_setup(replace(own.setup, scoring=scoring)) for own in (game, far_ahead))
    assert Comparison(close, Take(1), Take(0), False).advantage().cause is Cause.OPPONENT
    compared = Comparison(safe, Take(1), Take(0), False)
    assert compared.harmless == [1] and compared.advantage() is None


def test_a_second_try_is_right_within_the_noise_and_otherwise_has_its_own_cost():
    game = take(new_game(1, top=[*SHAPES, *TONES], mode=Mode.PUZZLE, scoring=SCORING), *[0] * 5)
    played = Paint(("a", "c", "b"))
    found = assess(game, played)
    mistake = found.advice.advantage
    assert judge(game, mistake, played).cost == found.cost > 0
    as_good = [
        move
        for move in turns.legal_moves(game.state)
        if set(move.cards) == set(mistake.better.cards)
        and game.play(move).state.player.ribbons == game.play(mistake.better).state.player.ribbons
    ]
    assert len(as_good) > 1
    for move in as_good:
        verdict = judge(game, mistake, move)
        assert verdict.cost == 0
        assert verdict.gain.points == pytest.approx(found.cost)


def test_the_accuracy_alone_is_that_of_the_review_and_error_and_luck_add_up():
    game = played_by(new_game(1, mode=Mode.PUZZLE, scoring=SCORING), Level.NOVICE)
    found = [*map(assess, positions(game), game.moves), assess(game, None)]
    assert accuracy(game, 0) == review.accuracy(game, found, 0) < 1
    whole = review.account(game, found, 0)
    assert whole.error == -round(sum(own.cost for own in found))
    assert whole.before + whole.error + whole.luck == game.state.points(0)
    for mistake in review.mistakes(game, found, 0):
        own, after = review.account_of(mistake, found), found[mistake.number + 1]
        assert own.error == -round(mistake.cost)
        assert own.before + own.error + own.luck == round(after.expected[0])


@pytest.mark.parametrize("variants", [frozenset(), BOTH])
def test_whatever_is_said_of_two_paintings_is_true(variants):
    chance, merits = random.Random(1), set()
    for seed in range(40):
        fresh = new_game(1, seed, (None,) * 4, vincent=True, variants=variants)
        for position in positions(play_randomly(fresh, seed))[3:] * 2:
            state = position.state
            moves = chance.choices(list(turns.legal_moves(state)), k=2)
            if shown := contrast.between(state, *moves) or contrast.between(state, *moves[::-1]):
                moves.sort(key=lambda move: -contrast.painting_for(state, move).points)
                words = reasons.of_contrast(state, shown)
                check_contrast(state, *moves, words.render(name=lambda v: getattr(v, "id", v)))
                merits.add(shown.clue and shown.clue.merit)
    assert merits >= set(contrast.Merit) - ({contrast.Merit.COMMISSION} if not variants else set())
