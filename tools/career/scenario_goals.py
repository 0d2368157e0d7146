"""Sets our own scenarios' solo goals as hard as those of the first nine, and prints the table.

The baseline player plays each scenario with Vincent. Its mean share of successes in the first nine
is the yardstick, and each other goal is the score whose share of successes comes closest to that.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.scenarios import scenarios
from kunstwerk_qt.players.baseline import play_out
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Seat

GIVEN = 9


def scores(deals: int, scenario: str) -> list[int]:
    plan = scenarios()[scenario].applied_to(Plan((Seat("Baseline"),), vincent=True))
    return [play_out(Game(deal(plan, components(), seed))).state.points(0) for seed in range(deals)]


def success(points: list[int], goal: int) -> float:
    return mean(score >= goal for score in points)


def calibrated(points: list[int], yardstick: float) -> int:
    return min(range(max(points) + 1), key=lambda goal: abs(success(points, goal) - yardstick))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(scores, parser.parse_args().deals), scenarios())
        results = list(zip(scenarios().values(), played, strict=True))
    yardstick = mean(success(points, scenario.goal) for scenario, points in results[:GIVEN])
    print(f"Yardstick: {yardstick:.0%}\n")
    for index, (scenario, points) in enumerate(results):
        goal = scenario.goal if index < GIVEN else calibrated(points, yardstick)
        cards = ", ".join(card.title() if card else "random" for card in scenario.scoring)
        figures = f"{goal} | {mean(points):.1f} | {success(points, goal):.0%}"
        print(f"| `{scenario.id}` | {cards} | {figures} |")


if __name__ == "__main__":
    main()
