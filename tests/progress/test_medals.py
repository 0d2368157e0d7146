import pytest

from kunstwerk_qt.progress import medals
from kunstwerk_qt.rules import solo


@pytest.mark.parametrize(
    ("points", "possible", "medal"),
    [
        *((29, 40, None), (30, 40, "bronze"), (33, 40, "bronze"), (34, 40, "silver")),
        *((37, 40, "silver"), (38, 40, "gold"), (37, 39, "silver"), (0, 0, "gold")),
    ],
)
def test_a_medal_goes_by_the_share_of_the_optimum(points, possible, medal):
    assert medals.medal(points, possible) == medal


def test_the_percentage_never_promises_a_medal_that_is_not_earned():
    for possible in range(80):
        for points in range(possible + 1):
            for medal, least in medals.MEDAL_PERCENTAGES.items():
                earned = points >= medals.least_for(medal, possible)
                assert earned == (medals.percentage(points, possible) >= least)


def test_a_rating_is_out_of_reach_if_its_lowest_score_is():
    assert solo.out_of_reach(45) == []
    assert solo.out_of_reach(44) == solo.out_of_reach(40) == ["genius"]
    assert solo.out_of_reach(39) == ["master", "genius"]
