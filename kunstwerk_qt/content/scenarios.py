"""The installed scenarios."""

import json
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from itertools import pairwise

from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.rules.dealing import Plan

FIRST_GAME = "first-game"
# How much a scoring card asks of a newcomer: to count (1), to compare amounts (2), or to plan
# positions or a whole hand (3). One that is drawn at random counts as 2.
DEMANDS: dict[str | None, int] = {
    **dict.fromkeys(("composition", "emphasis", "repetition", "style", "variety"), 1),
    **dict.fromkeys(("consistency", "hierarchy", "proportion", None), 2),
    **dict.fromkeys(("movement", "proximity", "space", "symmetry", "uniformity"), 3),
}


class Difficulty(IntEnum):
    """How much a scenario gives a player to keep in mind."""

    EASY = 1
    MEDIUM = 2
    HARD = 3


@dataclass(frozen=True)
class Scenario:
    """A choice of scoring cards, with a goal for a player alone."""

    id: str
    scoring: tuple[str | None, ...]  # None is drawn at random.
    goal: int
    name: dict[str, str]  # The name and the line are by language.
    line: dict[str, str]

    @property
    def demands(self) -> int:
        return sum(DEMANDS[card] for card in self.scoring)

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty(1 + (self.demands > 4) + (self.demands > 7))

    def applied_to(self, plan: Plan) -> Plan:
        return replace(plan, scoring=self.scoring, scenario=self.id, goal=self.goal)


@cache
def scenarios() -> dict[str, Scenario]:
    """Returns the scenarios by id. Those of the board game come first."""
    listed = json.loads((RESOURCES / "scenarios.json").read_bytes())
    return {own["id"]: Scenario(**own | {"scoring": tuple(own["scoring"])}) for own in listed}


def easiest_first() -> list[Scenario]:
    """Returns the scenarios in the order in which they are offered."""
    return sorted(scenarios().values(), key=lambda own: own.demands)


def scenario_after(scenario: str | None) -> Scenario | None:
    return next((later for own, later in pairwise(easiest_first()) if own.id == scenario), None)
