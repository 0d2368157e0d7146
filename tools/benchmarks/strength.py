"""The computers' strength and time per move, as `kunstwerk simulate` reports them."""

import json
import subprocess
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

TOURNAMENTS = {
    "master,baseline --solo": 600,
    "master,baseline": 200,
    "master,skilled": 200,
    "skilled,novice": 200,
    "skilled,baseline": 200,
    "novice,baseline": 200,
    "master,baseline --commissions": 200,
    "master,baseline --mirror": 200,
    "master,baseline --commissions --mirror": 200,
    "master,master,master,master,master": 2,
}


class Tournament(NamedTuple):
    players: str
    report: dict[str, Any]

    def as_row(self) -> str:
        """Returns the table's row, from the first player's side."""
        first, second, *_ = self.report["players"]
        cells = (
            f"`{self.players}`",
            str(self.report["deals"]),
            f"{first['points']['value']:.1f} to {second['points']['value']:.1f}",
            "{value:+.1f} ({low:+.1f} to {high:+.1f})".format(**first["lead"]),
            "{value:.1%} ({low:.1%} to {high:.1%})".format(**first["wins"]),
            "{median:.2f} s, {worst:.2f} s".format(**first["seconds"]),
        )
        return f"| {' | '.join(cells)} |"


def tournament(players: str, deals: int) -> Tournament:
    command = [sys.executable, "-m", "kunstwerk_qt", "simulate", "--json", "--deals", str(deals)]
    output = subprocess.check_output([*command, "--players", *players.split()])
    return Tournament(players, json.loads(output))


def figures() -> Iterator[Tournament]:
    return (tournament(players, deals) for players, deals in TOURNAMENTS.items())
