import pytest

from kunstwerk_qt.match import resuming
from kunstwerk_qt.match.resuming import Standing
from kunstwerk_qt.progress.aids import Aid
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
    aids = resuming.aids_from(save, latest, frozenset([Aid.HINT]))
    assert aids == ({Aid.HINT, Aid.UNDO} if undo else {Aid.HINT})
