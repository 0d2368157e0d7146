"""A view holds all that lies open, and nothing else."""

import json
import random
from dataclasses import fields, replace

import pytest

from kunstwerk_qt.cli.main import main
from kunstwerk_qt.match.match import Match
from kunstwerk_qt.match.view import view_as_fields, view_of
from kunstwerk_qt.players import levels
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.backgrounds import dealt_backgrounds, unused_backgrounds
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode, Setup
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.storage import game_fields, game_file
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.hidden import with_other_secrets
from tests.played import proof
from tests.support import BOTH, COMBINATIONS, GAMES, in_words, new_game, play_randomly

TABLES = [
    *({"players": count} for count in (2, 3, 4, 5)),
    *({"players": count, "vincent": True} for count in (1, 2, 3)),
    {"players": 1, "mode": Mode.PUZZLE},
]


def positions(game, chance):
    """Yields the positions of a random match, in which people also paint on any background."""
    match = Match(SavedGame(game, game_id="secret"))
    while not (state := match.view.game.state).over:
        yield match.saved, match.view
        legal = list(turns.legal_moves(state))
        kind = chance.choice([k for k in (Take, Paint) if any(type(m) is k for m in legal)])
        move = chance.choice([move for move in legal if type(move) is kind])
        if kind is Paint and not state.setup.commissions and chance.random() < 0.6:
            move = replace(move, background=chance.choice(unused_backgrounds(state)))
        match.play(state.seat, move)


def on_the_table(state):
    seats = range(len(state.players))
    dealt = [dealt_backgrounds(state, seat) for seat in seats]
    lying = state.players, state.market, state.discarded, state.seat, state.vincents_tokens
    return lying, commissions.open_commissions(state), dealt, len(state.box)


@pytest.mark.parametrize("table", TABLES, ids=str)
@pytest.mark.parametrize("variants", COMBINATIONS, ids=in_words)
@pytest.mark.endurance(short=1, long=25)
def test_two_games_that_differ_only_in_what_is_hidden_give_the_same_views(table, variants, seed):
    chance = random.Random(f"{table}{sorted(variants)}{seed}")
    fresh = new_game(seed=chance.randrange(2**53), scoring=(None,) * 4, variants=variants, **table)
    for true, view in positions(fresh, chance):
        twin = with_other_secrets(true.game, chance)
        assert twin.setup != true.game.setup
        assert view_of(SavedGame(twin, game_id="another")) == view
        assert view_as_fields(true) == game_fields.of_game(view)
        assert on_the_table(view.game.state) == on_the_table(true.game.state)
    # The last view is a game file whose moves lead to the very states that it holds.
    replayed = game_file.from_bytes(game_file.to_bytes(view)).game
    assert [step.after for step in replayed.steps] == [step.after for step in view.game.steps]
    for step, true_step in zip(view.game.steps, true.game.steps, strict=True):
        assert (step.event, step.toss) == (true_step.event, true_step.toss)
        assert on_the_table(step.after) == on_the_table(true_step.after)


def test_a_pile_lists_what_was_revealed_and_then_the_rest_by_id():
    true = new_game(variants=BOTH).play(Take(0)).setup
    view = view_of(SavedGame(Game(true).play(Take(0)))).game.setup
    assert view.seed == 0
    assert view.deck == (*true.deck[:6], *sorted(true.deck[6:], key=lambda card: card.id))
    assert view.backgrounds == (*true.backgrounds[:6], *sorted(true.backgrounds[6:]))
    rest = sorted(true.commissions[2:], key=lambda commission: commission.id)
    assert view.commissions == (*true.commissions[:2], *rest)


def test_the_id_the_notes_the_easels_and_undone_moves_stay_out_and_all_else_is_there():
    saved = game_file.load(GAMES / "versions/all-fields-v2.json")
    saved = replace(saved, game=saved.game.undo())
    assert saved.game_id and saved.game.undone
    view = view_of(saved)
    assert (view.game_id, view.unknown_fields, view.drafts, view.game.undone) == (None, (), (), ())
    piles = {"seed", "deck", "backgrounds", "background_subjects", "commissions"}
    for name in {field.name for field in fields(Setup)} - piles:
        assert getattr(view.game.setup, name) == getattr(saved.game.setup, name), name


def test_after_the_end_the_view_is_the_whole_file():
    saved = SavedGame(play_randomly(new_game(variants=BOTH)), game_id="known")
    assert game_file.to_bytes(Match(saved).view) == game_file.to_bytes(saved)


@pytest.mark.parametrize("steps", [3, 1000])
def test_a_view_names_a_stage_only_if_the_game_has_its_deal(steps):
    forged = play_randomly(Game(replace(proof(1).setup, seed=5)))
    stages = [view_of(SavedGame(g.up_to(steps))).game.setup.stage for g in (proof(1), forged)]
    assert stages == [1, None]


def test_show_prints_the_same_for_a_view_as_for_the_true_game(tmp_path, capsys):
    saved = SavedGame(play_randomly(new_game(3, variants=BOTH, vincent=True), moves=20))
    for name, own in (("true", saved), ("view", view_of(saved))):
        game_file.save(tmp_path / name, own)
    assert main(["show", "--json", str(tmp_path / "true"), str(tmp_path / "view")]) == 0
    true, view = map(json.loads, capsys.readouterr().out.splitlines())
    assert view == true and not view["over"]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("variants", [frozenset(), BOTH], ids=in_words)
def test_a_computer_makes_the_same_move_from_the_view(level, variants):
    for moves in (3, 10, 16):
        game = play_randomly(new_game(variants=variants, vincent=True), moves=moves)
        assert levels.choose(view_of(SavedGame(game)).game, level) == levels.choose(game, level)
