"""The review and the hints give the true reason, and say nothing that may be luck."""

from decimal import Decimal
from itertools import product

import pytest

from kunstwerk_qt.message import Message
from kunstwerk_qt.players import baseline, levels
from kunstwerk_qt.players.advice import advantages, comparison, review
from kunstwerk_qt.players.advice.advantages import Advantage, Cause
from kunstwerk_qt.players.advice.findings import Advice, Assessment
from kunstwerk_qt.players.advice.hints import advise, assess
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage import game_file
from tests.players.master.test_master import SHAPES, TONES, positions
from tests.support import BOTH, GAMES, best_played, card, new_game, play_randomly, take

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


def check(game, advantage):
    state = game.state
    assert favours_the_better(advantage, *advantage.figures)
    assert advantage.points >= advantages.LEAST_ADVANTAGE
    assert sum(advantage.parts) == pytest.approx(advantage.points)
    assert (advantage.opponent not in (None, state.seat)) == (advantage.cause is Cause.OPPONENT)
    assert advantage.card is None or state.position_of(advantage.card) is not None
    if advantage.exact:
        afters = [turns.apply(state, move)[0] for move in (advantage.better, advantage.worse)]
        tokens = [after.players[state.seat].tokens for after in afters]
        points = [after.points(state.seat) - state.points(state.seat) for after in afters]
        assert list(advantage.figures) == (tokens if advantage.cause is Cause.TOKENS else points)


def estimated_anew(game, *moves):
    viewpoint = Viewpoint(game, Level.MASTER, "another estimate", reads_opponents=False)
    luck = viewpoint.luck(600)
    return [comparison.Sequel(viewpoint, move, luck) for move in moves]


def losses(game):
    """Measures moves against the master's, to confirm a game in which the review finds no fault."""
    for position in positions(game):
        best = levels.ranking(Viewpoint(position, Level.MASTER, reads_opponents=False))[0]
        masters, played = estimated_anew(position, best, game.moves[len(position.steps)])
        yield (masters.lead - played.lead).mean()


@pytest.mark.endurance(short=2, long=200)
def test_no_reason_favours_the_move_that_it_criticises_and_no_cost_is_noise(seed):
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
            check(position, advantage)
            better, worse = estimated_anew(position, advantage.better, advantage.worse)
            assert (better.lead - worse.lead).mean() > 0
            assert better.ahead_of(worse, (advantage.cause, advantage.opponent)).mean() > 0
    assert costly or (good and max(losses(game)) < 2 * advantages.LEAST_ADVANTAGE)


@pytest.mark.parametrize("table", TABLES[:3])
def test_a_hint_compares_its_move_with_another_by_the_same_rule(table):
    hints = [(own, advise(own, Level.MASTER)) for own in positions(best_played(**table))[2:9]]
    for position, hint in hints:
        assert hint.move == levels.choose(position, Level.MASTER)
        if hint.advantage:
            assert hint.advantage.better == hint.move != hint.advantage.worse
            assert "{}, against {} ".format(*hint.advantage.figures) in said(hint)
            check(position, hint.advantage)
        else:
            assert "against" not in said(hint)
    assert any(hint.advantage for _, hint in hints)


def test_the_masters_second_choice_is_not_called_the_next_best_stack():
    game = game_file.load(GAMES / "next-best-stack.json").game
    paintings = (own for own in turns.legal_moves(game.state) if isinstance(own, Paint))
    assert 4 in {turns.painting_of(game.state, move).points for move in paintings}
    hint = advise(game, Level.MASTER)
    assert said(hint) == "It earns 10, against 1 with the master’s second choice."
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
            name = advantages.alternative(state, move, other)
            match name.template:
                case advantages.WITH_CARD:
                    assert name.values["card"] == state.market[other.position].card
                case advantages.BY_PAINTING:
                    assert other in points and move not in points
                case advantages.WITH_EQUAL:
                    assert points[other] == points[move]
                case advantages.WITH_RICHEST:
                    assert points[other] == max(points.values())
                case advantages.WITH_UNTURNED:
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
    assert said(found.advice).startswith("It keeps “c” from Ben, who should end on about ")
    assert said(found.advice).endswith(" with the move that was played.")


def test_tokens_are_the_reason_where_two_cards_are_alike():
    game = new_game(1, top=TONES[:5], vincent=True)
    advantage = comparison.advantage(game, Take(0), Take(4))
    assert (advantage.cause, advantage.figures) == (Cause.TOKENS, (4, 0))


def test_a_poorer_order_of_the_same_cards_costs_points_in_this_painting():
    game = take(new_game(1, top=[*SHAPES, *TONES], mode=Mode.PUZZLE, scoring=SCORING), *[0] * 5)
    better, worse = Paint(("a", "b", "c")), Paint(("a", "c", "b"))
    advantage = comparison.advantage(game, better, worse)
    assert (advantage.cause, advantage.exact, advantage.figures) == (
        Cause.THIS_PAINTING,
        True,
        (16, 16 - 5),
    )
    assert comparison.advantage(game, worse, better) is None
    assert comparison.advantage(game, better, better) is None


@pytest.mark.parametrize(
    ("measured", "figures"),
    [((13.4, 8.6), ("13", "9")), ((9.24, 9.11), ("9.2", "9.1")), ((0.3, -0.01), ("0.3", "0.0"))],
)
def test_figures_have_the_digits_that_tell_them_apart(measured, figures):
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
