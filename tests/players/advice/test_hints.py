import pytest

from kunstwerk_qt.message import Message
from kunstwerk_qt.players import levels
from kunstwerk_qt.players.advice import plain_facts
from kunstwerk_qt.players.advice.hints import assess
from kunstwerk_qt.players.advice.plain_facts import reason_for
from kunstwerk_qt.players.baseline import best_stack
from kunstwerk_qt.players.tables.score_table import count_ribbons
from kunstwerk_qt.players.tournament import intervals
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.scoring import POINTS_PER_BONUS_RIBBON
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage import game_file
from tests.support import GAMES, best_played, card, new_game, take

SHAPES = [card("a", "ss s - - -"), card("b", "- - ss s -"), card("c", "- - - ss s")]
TONES = [card(f"tone-{n}", "t t - - -") for n in range(12)]
PUZZLE = {"players": 1, "mode": Mode.PUZZLE, "scoring": ("repetition", "emphasis")}


def said(game, move):
    return reason_for(game.state, move).render(name=lambda value: getattr(value, "id", value))


def test_a_take_is_explained_by_what_it_does_for_the_best_stack():
    game = take(new_game(top=[*SHAPES, *TONES], **PUZZLE), 0, 0)
    assert said(game, Take(0)) == "It completes a stack worth +16."
    game = take(new_game(top=[*SHAPES[:2], TONES[0], SHAPES[2], *TONES[1:]], **PUZZLE), 0, 0, 0)
    assert said(game, Take(0)) == "It lifts the best stack from +11 to +16."


def test_an_early_take_is_explained_by_what_it_promises():
    game = new_game(top=[*SHAPES, *TONES], **PUZZLE)
    assert said(game, Take(0)) == "It is a good start for repetition."
    assert said(take(game, 0), Take(0)) == "With “a” it has good chances for repetition."


def test_a_take_is_explained_by_the_rival_or_by_its_tokens():
    top = [TONES[0], SHAPES[0], TONES[1], SHAPES[1], TONES[2], SHAPES[2], *TONES[3:]]
    game = take(new_game(top=top, scoring=PUZZLE["scoring"]), 0, 0, 0, 0)
    assert said(game, Take(1)) == "Otherwise it could give Ben a stack worth +16."
    assert said(take(new_game(), 2), Take(0)) == "It brings more tokens than it costs."


def test_every_reason_for_a_painting_states_its_true_points():
    seen = set()
    for step in best_played(2).steps:
        state = step.before
        for move in turns.legal_moves(state):
            if isinstance(move, Paint):
                reason, (_, event) = reason_for(state, move), turns.apply(state, move)
                most = best_stack(state, state.player.hand)[0]
                assert (reason.values["points"], reason.values["most"]) == (
                    event.painting.points,
                    most,
                )
                assert ("{most}" in reason.template) == (event.painting.points < most)
                richest = {card.id for card in best_stack(state, state.player.hand)[1]}
                if reason.template in (plain_facts.KEEPS, plain_facts.MISSES):
                    assert (reason.template == plain_facts.MISSES) == (set(move.cards) == richest)
                seen.add(reason.template)
    assert seen == {
        plain_facts.MOST,
        plain_facts.WAITS,
        plain_facts.CLIMBS,
        plain_facts.KEEPS,
        plain_facts.MISSES,
    }


def test_every_reason_for_a_take_is_true():
    seen = set()
    for state in (step.before for step in best_played(2).steps):
        hand, tokens = state.player.hand, state.player.tokens
        for move in (own for own in turns.legal_moves(state) if isinstance(own, Take)):
            reason, after = reason_for(state, move), turns.apply(state, move)[0]
            player = after.players[state.seat]
            best = best_stack(state, hand)[0], best_stack(after, player.hand, state.seat)[0]
            stated = reason.values.get("before"), reason.values.get("after")
            truths = {
                plain_facts.IMPROVES: stated == best and best[1] > best[0],
                plain_facts.COMPLETES: stated == best,
                plain_facts.TOKENS: player.tokens > tokens,
                plain_facts.FREE: move.position == 0,
                plain_facts.FOR_LATER: best[1] <= best[0],
            }
            assert truths.get(reason.template, True), reason
            seen.add(reason.template)
    assert seen >= {
        plain_facts.IMPROVES,
        plain_facts.COMPLETES,
        plain_facts.TOKENS,
        plain_facts.FOR_LATER,
    }


def test_the_cost_of_the_last_painting_is_exactly_what_it_gave_away():
    game = best_played(1, mode=Mode.PUZZLE)
    before = game.up_to(13)
    worst = min(turns.legal_moves(before.state), key=lambda m: before.play(m).state.points(0))
    lost = game.state.points(0) - before.play(worst).state.points(0)
    assessment = assess(before, worst)
    assert lost > 0
    assert assessment.cost == pytest.approx(lost)
    assert assessment.expected[0] == pytest.approx(game.state.points(0), abs=0.02)
    assert assess(before, game.moves[-1]).cost == pytest.approx(0)
    assert assess(game, None).expected == (game.state.points(0),)


def test_the_chart_does_not_favour_whoever_is_to_move():
    game = best_played(2)
    leads = []
    for moves in range(4):
        mine, theirs = assess(game.up_to(moves), game.moves[moves]).expected
        leads.append((mine - theirs) * (-1) ** moves)
    assert abs(sum(leads) / len(leads)) < 1.5


def test_vincents_moves_are_not_judged():
    game = best_played(1, vincent=True)
    assessment = assess(game.up_to(1), game.moves[1])
    assert (assessment.advice, assessment.cost) == (None, 0)
    assert 25 < assessment.expected[0] < 55


def test_intervals_match_the_textbook():
    assert intervals.mean([2, 4, 4, 4, 5, 5, 7, 9]) == pytest.approx((5, 3.2125, 6.7875), abs=0.002)
    assert intervals.share([1] * 8 + [0] * 2) == pytest.approx((0.8, 0.4902, 0.9433), abs=0.001)
    assert intervals.mean([3]) == (3, None, None)


def test_the_last_round_of_five_players_is_judged_with_an_empty_box():
    game = best_played(5)
    for number in range(len(game.steps) - 6, len(game.steps)):
        position = game.up_to(number)
        assert assess(position, game.moves[number]).cost >= 0
        for level in Level:
            assert not turns.objection(position.state, levels.choose(position, level))
    assert not position.state.box


def test_the_review_expects_no_more_than_falling_tables_allow():
    game = game_file.load(GAMES / "falling-tables.json").game
    most_grey = count_ribbons(game.setup.deck, game.setup.scoring, None)[-1].max()
    for number in range(0, len(game.moves), 3):
        (expected,) = assess(game.up_to(number), game.moves[number]).expected
        assert 0 <= expected <= 1998 + 3 * POINTS_PER_BONUS_RIBBON * int(most_grey)


def test_a_loss_of_points_is_written_with_one_sign():
    loss = {"points": plain_facts.Gain(-499)}
    assert Message(plain_facts.MOST, loss).render().endswith("more than its -499.")
