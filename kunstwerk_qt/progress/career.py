"""The career: fixed deals, three stars for each, and which stages they open."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from kunstwerk_qt.progress import rivals
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.progress.feats import CAN_FALL, Feat
from kunstwerk_qt.rules import dealing, outcome
from kunstwerk_qt.rules.seats import Assistance, Rival, Seat
from kunstwerk_qt.rules.setup import Mode, Setup, Variant, without_names
from kunstwerk_qt.rules.state import State

STAGES, STAGES_PER_CHAPTER = 24, 6
ATTEMPTS_TO_PASS = 3  # After so many lost attempts, the next stage opens without a star.
SEAT = 0  # The player's.


class Star(StrEnum):
    """One of the three things that an attempt at a stage can earn."""

    GOAL = "goal"  # For reaching the goal, or for the win. The others come only with it.
    SCORE = "score"
    FEAT = "feat"


# By stage that is passed: all that any attempt has earned, which may be nothing.
Stars = Mapping[int, frozenset[Star]]


@dataclass(frozen=True)
class Stage:
    """One fixed deal of the career, with what its three stars ask for."""

    number: int
    seed: int
    scoring: tuple[str, ...]
    score: int  # For the second star.
    feat: Feat
    goal: int | None = None  # For the first star, where there is no rival to beat.
    rivals: tuple[Rival, ...] = ()  # In turn order, after the player.
    vincent: bool = False
    variants: frozenset[Variant] = frozenset()

    @property
    def chapter(self) -> int:
        """The chapter that the stage belongs to, counted from 0."""
        return (self.number - 1) // STAGES_PER_CHAPTER

    @property
    def mode(self) -> Mode:
        return Mode.STANDARD if self.rivals or self.vincent else Mode.PUZZLE


def setup_of(stage: Stage, player: Seat, components: dealing.Components) -> Setup:
    player = replace(player, switched_off=frozenset([Assistance.ARRANGEMENT] * bool(stage.chapter)))
    seats = player, *(rivals.seat_for(rival, [player.name.strip()]) for rival in stage.rivals)
    plan = dealing.Plan(seats, stage.scoring, SEAT, stage.mode, stage.vincent, goal=stage.goal)
    dealt = dealing.deal(replace(plan, variants=stage.variants), components, stage.seed)
    return replace(dealt, stage=stage.number)


def is_deal_of(stage: Stage, setup: Setup, components: dealing.Components) -> bool:
    """Whether a set-up is the stage's deal.

    Names may differ, as a profile can be renamed, and so may what bears on no move.
    """

    return without_names(setup) == without_names(setup_of(stage, Seat("A"), components))


def terms_met(stage: Stage, state: State) -> frozenset[Star]:
    """Returns the stars whose terms are met as the game stands, each judged on its own."""
    points, ahead = state.points(SEAT), outcome.places(state)[SEAT] == 1
    met = {
        Star.GOAL: ahead if stage.goal is None else points >= stage.goal,
        Star.SCORE: points >= stage.score,
        Star.FEAT: stage.feat.progress(state, SEAT) >= stage.feat.least,
    }
    return frozenset(star for star in Star if met[star])


def secured(stage: Stage, state: State) -> frozenset[Star]:
    """Returns the stars whose terms are met in a way that the rest of the game cannot undo."""
    unsure = {Star.GOAL: stage.goal is None, Star.FEAT: stage.feat.measure in CAN_FALL}
    return frozenset(own for own in terms_met(stage, state) if state.over or not unsure.get(own))


def forfeits(aids: Collection[Aid]) -> frozenset[Aid]:
    """Returns those of the aids that cost the stars. Trying again is free."""
    return frozenset(aids) - {Aid.RETRY}


def stars(stage: Stage, state: State, aids: Collection[Aid] = ()) -> frozenset[Star]:
    met = terms_met(stage, state)
    return met if state.over and Star.GOAL in met and not forfeits(aids) else frozenset()


def passed(earned: Stars, lost: Mapping[int, int]) -> dict[int, frozenset[Star]]:
    """Adds the stages that are passed by trying. `lost` counts each stage's lost attempts."""
    tried = (stage for stage, attempts in lost.items() if attempts >= ATTEMPTS_TO_PASS)
    return dict.fromkeys(tried, frozenset[Star]()) | dict(earned)


def is_open(number: int, earned: Stars) -> bool:
    return number == 1 or number in earned or number - 1 in earned


def next_stage(earned: Stars) -> int | None:
    """Returns the first stage that is not passed, or else the first that has a star to give."""
    lacking = [n for n in range(1, STAGES + 1) if len(earned.get(n, ())) < len(Star)]
    return min(lacking, key=earned.__contains__, default=None)


def last_of(chapter: int) -> int:
    """Returns the stage that closes a chapter, which is counted from 0."""
    return (chapter + 1) * STAGES_PER_CHAPTER


def count(earned: Stars) -> int:
    return sum(map(len, earned.values()))
