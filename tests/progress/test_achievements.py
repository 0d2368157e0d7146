"""For each achievement, legal games that earn it and legal games that just miss."""

from dataclasses import replace
from datetime import date

import pytest

from kunstwerk_qt.progress import achievements
from kunstwerk_qt.progress.achievements import ACHIEVEMENTS, Play
from kunstwerk_qt.rules.conditions import BASE_CARDS, CONDITIONS
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.variants.commissions import STANDARD
from tests.scripted_games import FULL, NOTHING, commissioned, painted, turning
from tests.support import FIRST_GAME, new_game, take


def with_a_spare_card(game):
    """The same game, but with one more card taken before the last painting."""
    return take(game.undo(), 0).play(game.moves[-1])


def scenarios(count, last=20):
    points = [20] * (count - 1) + [last]
    return [painted(FULL, worth=p, scenario=f"s{n}", goal=20) for n, p in enumerate(points)]


def dailies(days):
    return [painted(daily=date(2026, 1, day)) for day in days]


def travels(count):
    names = [f"place-{n % count}" for n in range(21)]
    games = []
    for start in range(0, 21, 3):
        model, backgrounds = painted(), tuple(names[start : start + 3])
        games.append(Game(replace(model.setup, backgrounds=backgrounds)))
        for move in model.moves:
            games[-1] = games[-1].play(move)
    return games


def schools(cards):
    faces = "tt tt tx tx t", "hs sx s xt xt", "h s x t ss"
    return [
        painted(*faces, scoring=(card, "variety" if card != "variety" else "style"))
        for card in cards
    ]


def collection(games, last_moves):
    return [*(painted(name=f"set-{n}") for n in range(games)), painted().up_to(last_moves)]


# Earning and missing, each as one game or several. A pair gives the seat too.
CASES = {
    "first-painting": lambda: (painted().up_to(4), painted().up_to(3)),
    "no-ribbon": lambda: (painted(FULL, FULL, NOTHING), painted(FULL, FULL, FULL)),
    "big-spender": lambda: (take(new_game(), 4), take(new_game(), 3, 4)),
    "winner": lambda: (painted(FULL, players=2), [(painted(FULL, players=2), 1), painted(FULL)]),
    "four-ribbons": lambda: (painted("h s x t s"), painted("h s x t t")),
    "full-table": lambda: (painted(FULL, FULL, FULL), painted(FULL, FULL)),
    "windfall": lambda: ((take(new_game(5), 1, 1, 1, 1, 0), 4), (take(new_game(4), 1, 1, 1, 0), 3)),
    "minimalist": lambda: (painted("h t - - -"), painted("h t t - -", "t t - - -")),
    "talent": lambda: (
        painted(FULL, worth=30),
        [
            painted(FULL, worth=29),
            painted(FULL, worth=30, players=2),
            painted(FULL, worth=30, scoring=FIRST_GAME[1:]),
        ],
    ),
    "hoarder": lambda: tuple((take(new_game(5), 1, 1, 1, 1, 0, 0, 0, n, 1, 0), 4) for n in (1, 0)),
    "crowded": lambda: (painted("tt tt tt t t"), painted("tt tt tt t T")),
    "every-colour": lambda: (painted("h s x t s"), painted("hh s x ts S")),
    "regular": lambda: ([painted()] * 10, [*[painted()] * 9, painted().undo()]),
    "grey-eminence": lambda: (painted("T tt tt t -"), painted("T tt tt - -")),
    "uniform": lambda: tuple(
        painted(text, scoring=("uniformity", "style")) for text in ("tt tt tt - -", "tt tt t - -")
    ),
    "thrifty": lambda: (
        painted(FULL, worth=30),
        [painted(FULL, worth=29), painted(FULL, worth=30, takes=[0] * 8 + [1])],
    ),
    "full-house": lambda: (painted(FULL, players=5), painted(FULL, players=4)),
    "photo-finish": lambda: (painted(players=2, takes=[0, 1]), painted(players=2)),
    "twenty-points": lambda: (painted(FULL, worth=20), painted(FULL, worth=19)),
    "five-scenarios": lambda: (scenarios(5), scenarios(5, last=19)),
    "daily-habit": lambda: (dailies(range(1, 8)), dailies([1, 2, 3, 4, 5, 6, 6])),
    "traveller": lambda: (travels(20), travels(19)),
    "all-rounder": lambda: (schools(BASE_CARDS), schools(BASE_CARDS[1:])),
    "no-leftovers": lambda: (
        painted(FULL, worth=35),
        [painted(FULL, worth=34), with_a_spare_card(painted(FULL, worth=35))],
    ),
    "seven-ribbons": lambda: (painted("T tt tt tt x"), painted("T tt tt t x")),
    "collector": lambda: (collection(6, 8), collection(6, 7)),
    "three-tables": lambda: (
        painted(*["h s x t t"] * 3),
        painted(*["h s x t t"] * 2, "hh s x t t"),
    ),
    "vincents-equal": lambda: (
        painted(FULL, worth=45, vincent=True),
        [painted(FULL, worth=44, vincent=True), painted(FULL, worth=45)],
    ),
    "puzzle-genius": lambda: (
        painted(FULL, worth=45),
        [painted(FULL, worth=44), painted(FULL, worth=45, vincent=True)],
    ),
    "all-scenarios": lambda: (scenarios(15), scenarios(15, last=19)),
    "first-commission": lambda: (commissioned(STANDARD[:1]), commissioned(STANDARD[:1]).up_to(3)),
    "court-painter": lambda: (commissioned(STANDARD[:3]), commissioned(STANDARD[:2])),
    "all-patrons": lambda: (
        [commissioned([each]) for each in STANDARD],
        [commissioned([each]) for each in (replace(STANDARD[0], points=1), *STANDARD[1:])],
    ),
    "first-turn": lambda: (turning(1), turning(0)),
    "hall-of-mirrors": lambda: (turning(3), turning(2)),
    "turnabout": lambda: (turning(1, worth=15), turning(1, worth=14)),
}


def earned_by(games):
    marks = {}
    for number, entry in enumerate(games if isinstance(games, list) else [games]):
        game, seat = entry if isinstance(entry, tuple) else (entry, 0)
        marks = achievements.advanced(marks, Play(game, seat, f"game-{number}"))
    return achievements.earned(marks)


@pytest.mark.parametrize("name", ACHIEVEMENTS)
def test_one_game_earns_it_and_another_just_misses(name):
    earning, missing = CASES[name]()
    assert name in earned_by(earning)
    assert name not in earned_by(missing)


def test_a_feat_does_not_add_up_over_games():
    marks = {}
    for number, text in enumerate(["h s x t t", "h t t t t"]):
        marks = achievements.advanced(marks, Play(painted(text), 0, str(number)))
    assert len(marks["four-ribbons"]) == 3


def test_released_goals_never_change():
    by_goal = {
        1: "first-painting no-ribbon winner full-table minimalist uniform full-house photo-finish",
        3: "three-tables",
        4: "big-spender four-ribbons windfall every-colour",
        5: "grey-eminence five-scenarios",
        7: "daily-habit seven-ribbons",
        8: "crowded",
        10: "hoarder regular",
        13: "all-rounder",
        15: "all-scenarios",
        20: "twenty-points traveller",
        30: "talent thrifty",
        35: "no-leftovers",
        45: "vincents-equal puzzle-genius",
        60: "collector",
    }
    released = {name: goal for goal, names in by_goal.items() for name in names.split()}
    assert {name: ACHIEVEMENTS[name].goal for name in released} == released
    assert len(released) == 30


def test_a_later_scoring_card_does_not_count_towards_the_all_rounder(monkeypatch):
    monkeypatch.setitem(CONDITIONS, "balance", CONDITIONS["composition"])
    game = painted(FULL, scoring=("balance", "composition"))
    assert achievements.advanced({}, Play(game, 0, "one"))["all-rounder"] == {"composition"}
