"""Achievements, read from a game's events.

Each one collects marks, and is earned when a player has `goal` different ones over all games.
A feat of size n gives n numbered marks, so its progress is the best so far. A collection gives its
items.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from kunstwerk_qt.rules import outcome, solo
from kunstwerk_qt.rules.cards import Element, spots_of, visible_face
from kunstwerk_qt.rules.conditions import BASE_CARDS
from kunstwerk_qt.rules.events import CardTaken, PaintingFinished
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.scoring import total_points
from kunstwerk_qt.rules.setup import MAX_PLAYERS, Mode
from kunstwerk_qt.rules.state import Painting, State
from kunstwerk_qt.rules.variants import commissions, mirror

Marks = frozenset[str]


@dataclass(frozen=True)
class Play:
    """One player's part in a game, which need not be over."""

    game: Game
    seat: int
    game_id: str

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def takes(self) -> list[CardTaken]:
        events = (step.event for step in self.game.steps)
        return [e for e in events if isinstance(e, CardTaken) and e.seat == self.seat]

    @property
    def paintings(self) -> list[Painting]:
        events = (step.event for step in self.game.steps)
        return [
            e.painting for e in events if isinstance(e, PaintingFinished) and e.seat == self.seat
        ]

    @property
    def final_points(self) -> int:
        """The points that the player has earned in a finished game, without a head start."""
        return sum(self.state.points_by_source(self.seat)) if self.state.over else 0

    @property
    def won(self) -> bool:
        return not self.game.setup.solo and self.seat in outcome.winners(self.state)


@dataclass(frozen=True)
class Achievement:
    """How many different marks earn an achievement, and how to collect them from a game."""

    goal: int
    collect: Callable[[Play], Iterable[object]]


def _feat(goal: int, size: Callable[[Play], int]) -> Achievement:
    return Achievement(goal, lambda play: range(min(size(play), goal)))


def _painting_feat(goal: int, size: Callable[[Painting], int]) -> Achievement:
    return _feat(goal, lambda play: max(map(size, play.paintings), default=0))


def _solo_feat(goal: int, mode: Mode | None = None) -> Achievement:
    def points(play: Play) -> int:
        setup = play.game.setup
        return play.final_points if solo.is_rated(setup) and mode in (None, setup.mode) else 0

    return _feat(goal, points)


def _ribbons(painting: Painting) -> int:
    return sum(award.ribbons for award in painting.awards)


def _colours(painting: Painting) -> int:
    return sum(award.ribbons > 0 for award in painting.awards[:-1])


def _elements(painting: Painting) -> int:
    return len(spots_of(visible_face(painting.stack), *Element))


def _is_minimal(painting: Painting) -> bool:
    return sum(map(bool, visible_face(painting.stack))) == 2 and _ribbons(painting) > 0


def _most_tokens(play: Play) -> int:
    return max((step.after.players[play.seat].tokens for step in play.game.steps), default=0)


def _scoring_cards(play: Play, full: bool = False) -> list[str]:
    """Returns the scoring cards on which the player holds a ribbon, or with `full` a full table."""
    held = zip(play.game.setup.scoring, play.state.players[play.seat].ribbons, strict=False)
    return [card.id for card, ribbons in held if ribbons >= (len(card.points) if full else 1)]


def _won_on_tokens(play: Play) -> bool:
    return play.won and len(outcome.winners(play.state)) == 1 < len(outcome.leaders(play.state))


def _mastered_scenario(play: Play) -> list[str]:
    scenario = play.game.setup.scenario
    return [scenario] if scenario and play.state.over and solo.goal_reached(play.state) else []


def _daily_puzzle(play: Play) -> list[object]:
    return [play.game.setup.daily] if play.game.setup.daily and play.state.over else []


def _patrons(play: Play) -> list[str]:
    """Returns the ids of the standard commissions won. Those of a file's own making don't count."""
    won = play.state.players[play.seat].commissions
    return [commission.id for commission in won if commission in commissions.STANDARD]


def _turned_cards(play: Play) -> int:
    return sum(painting.mirrored is not None for painting in play.paintings)


def _best_turn(play: Play) -> int:
    """Returns the most points that turning a card has added to a stack."""
    gains = [0]
    for step in play.game.steps:
        if isinstance(step.event, PaintingFinished) and step.event.seat == play.seat:
            painting = step.event.painting
            plain = step.before.appraise(play.seat, tuple(map(mirror.upright, painting.stack)))
            gains.append(total_points(painting.awards) - total_points(plain))
    return max(gains)


# They run from easy to very hard, and then come the variants'. Players have stored marks towards
# these goals, so none may change.
ACHIEVEMENTS = {
    "first-painting": _feat(1, lambda play: len(play.paintings)),
    "no-ribbon": _painting_feat(1, lambda painting: not _ribbons(painting)),
    "big-spender": _feat(4, lambda play: max((take.paid for take in play.takes), default=0)),
    "winner": _feat(1, lambda play: play.won),
    "four-ribbons": _painting_feat(4, _ribbons),
    "full-table": _feat(1, lambda play: len(_scoring_cards(play, full=True))),
    "windfall": _feat(4, lambda play: max((take.collected for take in play.takes), default=0)),
    "minimalist": _painting_feat(1, _is_minimal),
    "talent": _solo_feat(30),
    "hoarder": _feat(10, _most_tokens),
    "crowded": _painting_feat(8, _elements),
    "every-colour": _painting_feat(4, _colours),
    "regular": Achievement(10, lambda play: [play.game_id] if play.state.over else []),
    "grey-eminence": _painting_feat(5, lambda painting: painting.awards[-1].ribbons),
    "uniform": _feat(1, lambda play: "uniformity" in _scoring_cards(play)),
    "thrifty": _feat(30, lambda play: play.final_points * all(not t.paid for t in play.takes)),
    "full-house": _feat(1, lambda play: play.won and len(play.state.players) == MAX_PLAYERS),
    "photo-finish": _feat(1, _won_on_tokens),
    "twenty-points": _painting_feat(20, lambda painting: painting.points),
    "five-scenarios": Achievement(5, _mastered_scenario),
    "daily-habit": Achievement(7, _daily_puzzle),
    "traveller": Achievement(20, lambda play: [each.background for each in play.paintings]),
    "all-rounder": Achievement(13, lambda play: set(_scoring_cards(play)) & set(BASE_CARDS)),
    "no-leftovers": _feat(35, lambda play: play.final_points * (len(play.takes) == 9)),
    "seven-ribbons": _painting_feat(7, _ribbons),
    "collector": Achievement(
        60, lambda play: [c.id for each in play.paintings for c in each.stack]
    ),
    "three-tables": _feat(3, lambda play: len(_scoring_cards(play, full=True))),
    "vincents-equal": _solo_feat(45, Mode.STANDARD),
    "puzzle-genius": _solo_feat(45, Mode.PUZZLE),
    "all-scenarios": Achievement(15, _mastered_scenario),
    "first-commission": _painting_feat(1, lambda painting: painting.commission is not None),
    "court-painter": _feat(3, lambda play: len(play.state.players[play.seat].commissions)),
    "all-patrons": Achievement(15, _patrons),
    "first-turn": _feat(1, _turned_cards),
    "hall-of-mirrors": _feat(3, _turned_cards),
    "turnabout": _feat(15, _best_turn),
}


def advanced(marks: Mapping[str, Marks], play: Play) -> dict[str, Marks]:
    """Returns a player's marks with this game added. An earned achievement collects no more."""
    result = {}
    for name, achievement in ACHIEVEMENTS.items():
        own = marks.get(name, frozenset())
        done = len(own) >= achievement.goal
        result[name] = own if done else own | frozenset(map(str, achievement.collect(play)))
    return result


def earned(marks: Mapping[str, Marks]) -> list[str]:
    return [name for name, each in ACHIEVEMENTS.items() if len(marks.get(name, ())) >= each.goal]
