"""The career's installed stages."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.progress import career
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.progress.career import Stage, Star
from kunstwerk_qt.progress.feats import Feat, Measure
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.setup import Setup, Variant
from kunstwerk_qt.rules.state import State

FILE = RESOURCES / "career.json"
TEXTS = "title", "story", "won", "lost", "tip"


@dataclass(frozen=True)
class InstalledStage:
    """A stage with its picture and its texts."""

    stage: Stage
    picture: tuple[str, str]  # A background and a motif.
    title: dict[str, str]  # This and all the other texts are by language.
    story: dict[str, str]
    won: dict[str, str]  # How the story ends, with the first star and without it.
    lost: dict[str, str]
    tip: dict[str, str]


@cache
def installed() -> dict[int, InstalledStage]:
    """Returns the stages by their number."""
    return {
        own["stage"]["number"]: InstalledStage(
            _stage(own["stage"]), tuple(own["picture"]), *(own[key] for key in TEXTS)
        )
        for own in json.loads(FILE.read_bytes())
    }


def _stage(fields: dict[str, Any]) -> Stage:
    typed: dict[str, Any] = {
        "scoring": tuple(fields["scoring"]),
        "feat": Feat(**fields["feat"] | {"measure": Measure(fields["feat"]["measure"])}),
        "rivals": tuple(map(Rival, fields.get("rivals", ()))),
        "variants": frozenset(map(Variant, fields.get("variants", ()))),
    }
    return Stage(**fields | typed)


def stage_of(setup: Setup) -> Stage | None:
    """Returns the stage that a true set-up is the deal of. It is not enough to name one."""
    return _checked(setup, setup.stage) if setup.stage else None


def stars_of(state: State, aids: Collection[Aid]) -> frozenset[Star]:
    """Returns the stars that a game has earned. Only a finished stage earns any."""
    stage = stage_of(state.setup)
    return career.stars(stage, state, aids) if stage else frozenset()


@lru_cache(maxsize=1)  # The finale asks each time that it is drawn.
def _checked(setup: Setup, number: int) -> Stage | None:
    stage = installed()[number].stage
    return stage if career.is_deal_of(stage, setup, components()) else None
