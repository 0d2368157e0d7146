import pytest

from kunstwerk_qt.match.match import Match
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.errors import IllegalMove
from kunstwerk_qt.rules.moves import Paint, Take, VincentTakes
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.support import best_played, new_game, take, with_computers


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        (1, Take(0), "Anna is to move"),
        (7, Take(0), "Anna is to move"),
        (0, Take(5), "positions 0 to 4"),
        (0, VincentTakes(0), "not Vincent"),
        (0, Paint(("a", "b", "c")), "does not hold"),
    ],
)
def test_an_illegal_move_is_refused_and_changes_nothing(seat, move, reason):
    match = Match(saved := SavedGame(new_game(vincent=True)))
    with pytest.raises(IllegalMove, match=reason):
        match.play(seat, move)
    assert match.saved == saved and not match.view.game.steps


@pytest.mark.parametrize("seat", [0, 1])
def test_nobody_moves_once_the_game_is_over(seat):
    with pytest.raises(IllegalMove, match="is over"):
        Match(SavedGame(best_played())).play(seat, Take(0))


def test_vincent_answers_at_once_with_the_tosses_of_the_secret_seed():
    game = new_game(1, seed=77, vincent=True)
    match = Match(SavedGame(game))
    for _ in range(5):
        match.play(0, Take(0))
        game = game.play(Take(0)).after_vincent()
    assert match.saved.game == game
    tosses = [step.toss for step in match.view.game.steps[1::2]]
    assert tosses == [step.toss for step in game.steps[1::2]] and len(tosses[0]) == 4


def test_a_file_in_which_vincent_is_to_move_opens_with_his_move_made():
    game = new_game(1, vincent=True).play(Take(0))
    assert Match(SavedGame(game)).view.game.moves == game.after_vincent().moves != game.moves


def test_undoing_a_take_is_an_aid_and_hides_its_card_again():
    match = Match(SavedGame(new_game()))
    before = match.view.game
    match.play(0, Take(1))
    match.undo()
    assert (match.view.game, match.view.aids_of(0), match.view.aids_of(1)) == (
        before,
        {Aid.UNDO},
        set(),
    )
    match.redo()
    assert match.view.game.moves == (Take(1),)


def test_only_a_computer_that_repeats_its_undone_move_keeps_the_later_ones():
    game = with_computers(take(new_game(), 0, 0, 0, 0), None, Level.NOVICE).undo().undo()
    match = Match(SavedGame(game.redo()))
    match.play(1, Take(0))
    assert len(match.saved.game.undone) == 2
    match.play(0, Take(0))
    assert not match.saved.game.undone


def test_the_audience_award_outlasts_an_undo_only_with_the_same_painting():
    game = best_played()
    match, last, place = Match(SavedGame(game)), game.moves[-1], PaintingPlace(1, 2)
    match.give_audience_award(place)
    match.undo()
    assert match.saved.audience_award is None and not match.saved.aids
    match.redo()
    assert match.view.audience_award == place
    match.undo()
    match.play(1, Paint(last.cards[::-1]))
    assert match.view.audience_award is None
