"""The installed scenarios."""

import json
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.rules.dealing import Plan

FIRST_GAME = "first-game"


@dataclass(frozen=True)
class Scenario:
    """A choice of scoring cards, with a goal for a player alone."""

    id: str
    scoring: tuple[str | None, ...]  # None is drawn at random.
    goal: int
    name: dict[str, str]  # The name and the line are by language.
    line: dict[str, str]

    def applied_to(self, plan: Plan) -> Plan:
        return replace(plan, scoring=self.scoring, scenario=self.id, goal=self.goal)


@cache
def scenarios() -> dict[str, Scenario]:
    """Returns the scenarios by id, in the order in which they are offered."""
    listed = json.loads((RESOURCES / "scenarios.json").read_bytes())
    return {own["id"]: Scenario(**own | {"scoring": tuple(own["scoring"])}) for own in listed}


def scenario_after(scenario: str | None) -> Scenario | None:
    return next(
        (later for own, later in pairwise(scenarios().values()) if own.id == scenario), None
    )
