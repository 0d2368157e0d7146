import pytest

from kunstwerk_qt.match import resuming
from kunstwerk_qt.match.resuming import Standing
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.support import new_game, paint_first_three, take

SIX = take(new_game(), *[0] * 6)


@pytest.mark.parametrize(
    ("save", "latest", "standing", "undo"),
    [
        (SIX, SIX, Standing.SAME, False),
        (take(SIX, 0), SIX, Standing.FURTHER, False),
        (SIX, take(SIX, 0), Standing.EARLIER, True),
        (SIX, paint_first_three(SIX), Standing.EARLIER, False),
        (take(SIX, 1), take(SIX, 0, 0), Standing.OTHER_COURSE, True),
        (new_game(seed=2), SIX, Standing.OTHER_GAME, False),
    ],
)
def test_a_save_keeps_the_aids_and_hiding_a_seen_card_is_an_undo(save, latest, standing, undo):
    assert resuming.standing(save, latest) is standing
    played = SavedGame(latest).with_own_aids([(0, Aid.HINT)])
    resumed = resuming.with_aids_since(SavedGame(save), played)
    assert resumed.aids_of(0) == ({Aid.HINT, Aid.UNDO} if undo else {Aid.HINT})
    both_moved = standing is Standing.OTHER_COURSE
    assert resumed.aids_of(1) == ({Aid.UNDO} if both_moved else set())


def test_a_title_makes_no_other_course():
    painted = paint_first_three(SIX)
    titled = painted.with_title(PaintingPlace(0, 0), "Mine")
    assert resuming.standing(painted, titled) is Standing.SAME
