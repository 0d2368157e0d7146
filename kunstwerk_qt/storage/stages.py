"""The career's installed stages."""

from dataclasses import dataclass
from functools import cache, lru_cache

from pydantic import TypeAdapter

from kunstwerk_qt.rules import career
from kunstwerk_qt.rules.career import Stage, Star
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.storage.catalogue import components
from kunstwerk_qt.storage.folders import RESOURCES
from kunstwerk_qt.storage.game_file import SavedGame

FILE = RESOURCES / "career.json"


@dataclass(frozen=True)
class Entry:
    stage: Stage
    picture: tuple[str, str]  # A background and a motif.
    title: dict[str, str]  # By language.
    story: dict[str, str]


@cache
def entries() -> dict[int, Entry]:
    listed = TypeAdapter(list[Entry]).validate_json(FILE.read_bytes())
    return {entry.stage.number: entry for entry in listed}


def stage_of(setup: Setup) -> Stage | None:
    """None also for a file that names a stage, but has another deal."""
    return _checked(setup, setup.stage) if setup.stage else None


@lru_cache(maxsize=1)  # The table asks whenever it paints.
def _checked(setup: Setup, number: int) -> Stage | None:
    stage = entries()[number].stage
    return stage if career.is_deal_of(stage, setup, components()) else None


def stars_of(saved: SavedGame) -> frozenset[Star]:
    stage = stage_of(saved.game.setup)
    return career.stars(stage, saved.game.state, saved.aids) if stage else frozenset()
