from kunstwerk_qt.match import audience
from kunstwerk_qt.rules.state import PaintingPlace
from tests.support import best_played

STATE = best_played(4).state


def test_the_favourite_has_most_votes_then_most_of_others_then_fewest_points():
    modest, proud = sorted(
        (PaintingPlace(0, n) for n in range(3)), key=lambda p: STATE.exhibition[p].points
    )[::2]
    assert STATE.exhibition[modest].points < STATE.exhibition[proud].points
    assert audience.favourite(STATE, {1: modest, 0: proud, 2: proud}) == proud
    assert audience.favourite(STATE, {0: modest, 1: proud}) == proud
    assert audience.favourite(STATE, {1: proud, 2: modest}) == modest
