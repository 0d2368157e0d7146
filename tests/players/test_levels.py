"""Strength and time are measured by `kunstwerk simulate`. See docs/development/computer.md."""

import random
from dataclasses import replace
from functools import reduce

import pytest

from kunstwerk_qt.players.baseline import best_stack
from kunstwerk_qt.players.levels import choose, indifferent
from kunstwerk_qt.players.master.search import Search
from kunstwerk_qt.players.shortlist.candidates import Shortlist
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.players.tables import worth_tables
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode
from tests.support import best_played, new_game, play_randomly

TABLES = [{"players": 3}, {"players": 1, "vincent": True}, {"players": 1, "mode": Mode.PUZZLE}]


def with_other_secrets(game, seed):
    """The same game so far, with the box in another order and other tosses to come."""
    box = list(game.state.box)
    random.Random(seed).shuffle(box)
    deck = (*game.setup.deck[: -len(box)], *box)
    return reduce(Game.play, game.moves, Game(replace(game.setup, deck=deck, seed=seed)))


def played_out(game, level):
    while not game.state.over:
        game = game.play(choose(game, level)).after_vincent()
    return game


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("table", TABLES)
def test_reshuffling_the_unseen_cards_leaves_the_move_unchanged(level, table):
    for moves in (0, 4, 7, 10):
        game = play_randomly(new_game(**table), seed=3, moves=moves)
        assert choose(with_other_secrets(game, 99 + moves), level) == choose(game, level)


@pytest.mark.parametrize("table", TABLES)
def test_not_even_the_estimates_depend_on_secrets_or_on_earlier_thinking(table):
    def estimates(game):
        viewpoint = Viewpoint(game, Level.MASTER)
        takes = Shortlist(viewpoint, indifferent).takes()
        return takes, Search(viewpoint).final_scores(Take(0), viewpoint.luck(50)).tolist()

    game = play_randomly(new_game(**table), seed=1, moves=2)
    played_out(game, Level.SKILLED)
    after_much_thought = estimates(game)
    worth_tables._worth_tables.cache_clear()
    assert estimates(with_other_secrets(game, 7)) == after_much_thought


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
@pytest.mark.parametrize("seed", range(3))
def test_the_weaker_levels_stay_plausible(level, seed):
    """They may overlook a card, but never stack three in an order that is worse in every way."""
    game = played_out(new_game(2, seed), level)
    paintings = [step for step in game.steps if isinstance(step.move, Paint)]
    assert len(paintings) == 6
    for step in paintings:
        state, own = step.before, [award.ribbons for award in step.event.painting.awards]
        richest = best_stack(state, step.event.painting.stack)[1]
        other = [award.ribbons for award in state.appraise(state.seat, richest)]
        assert len(state.player.hand) == 5
        assert other == own or any(a > b for a, b in zip(own, other, strict=True))


@pytest.mark.parametrize("seed", range(4))
def test_the_master_ends_a_solo_game_with_the_most_points_there_are(seed):
    game = best_played(1, seed, mode=Mode.PUZZLE).up_to(12)
    state = game.state
    cards = [offer.card for offer in state.market[: state.player.tokens + 1]]
    most = max(best_stack(state, (*state.player.hand, card))[0] for card in cards)
    assert played_out(game, Level.MASTER).state.points(0) == state.points(0) + most


def test_the_master_takes_what_its_rival_needs_when_that_wins_more():
    """On its last take, the card that serves itself best is not always the one to take."""
    hindered = 0
    for seed in range(8):
        game = best_played(2, seed).up_to(24)
        state, move = game.state, choose(game, Level.MASTER)
        own = {
            take: best_stack(state, (*state.player.hand, state.market[take.position].card))[0]
            for take in turns.legal_moves(state)
            if isinstance(take, Take)
        }
        if move in own and own[move] < max(own.values()):
            hindered += 1
            modest = max(own, key=own.get)
            rivals_best = [
                played_out(game.play(m), Level.MASTER).state.points(1) for m in (move, modest)
            ]
            assert rivals_best[0] < rivals_best[1]
    assert hindered


@pytest.mark.parametrize("points", [(0,), (999, 0, 999, 3, 0, 999), (1, 1)])
def test_any_point_table_and_a_larger_deck_are_played_to_the_end(points):
    setup = new_game(2).setup
    deck = (*setup.deck, *(Card(f"other-{card.id}", card.face) for card in setup.deck[:10]))
    scoring = tuple(ScoringCard(card, points) for card in ("style", "uniformity"))
    game = played_out(Game(replace(setup, deck=deck, scoring=scoring)), Level.SKILLED)
    assert game.state.over
    opening = game.up_to(6)
    assert not turns.objection(opening.state, choose(opening, Level.MASTER))


def test_five_players_empty_the_box_without_a_fault():
    game = best_played(5).up_to(58)
    assert played_out(game, Level.MASTER).state.over
