"""The audience award: after the game, the people pick a favourite picture. It gives no points."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from kunstwerk_qt.rules.state import Painting, PaintingPlace, State


@dataclass(frozen=True)
class AudienceAward:
    """The award that a painting has won. It outlasts an undo, if that painting is made again."""

    place: PaintingPlace
    painting: Painting

    @classmethod
    def given_to(cls, place: PaintingPlace | None, state: State) -> Self | None:
        return cls(place, state.exhibition[place]) if place else None

    def place_in(self, state: State) -> PaintingPlace | None:
        """Returns where the painting hangs, if the game has ended with it."""
        hangs = state.over and state.exhibition[self.place].is_like(self.painting)
        return self.place if hangs else None


def has_audience(state: State) -> bool:
    """Whether the game is over, and enough people have played to hold a vote."""
    return state.over and len(state.setup.people) > 1


@dataclass(frozen=True)
class Vote:
    """A secret vote, in which nobody can choose a painting of their own.

    A tie goes to a run-off for as long as that narrows the field. With two people it never does:
    each names a favourite of the other's, and they decide between those together.
    """

    people: tuple[int, ...]
    candidates: tuple[PaintingPlace, ...]
    waiting: tuple[int, ...]  # Those who have yet to vote in this round.
    cast: tuple[PaintingPlace, ...] = ()
    run_off: bool = False

    @classmethod
    def among(cls, people: tuple[int, ...], state: State) -> Self:
        return cls(people, tuple(state.exhibition), people)

    @property
    def voter(self) -> int | None:
        """Whose turn it is. With None, there is a winner or the people decide together."""
        return next(iter(self.waiting), None)

    @property
    def winner(self) -> PaintingPlace | None:
        return self.candidates[0] if len(self.candidates) == 1 else None

    @property
    def under_way(self) -> bool:
        """Whether somebody has voted, and there is no winner yet."""
        return not self.winner and (self.run_off or len(self.waiting) < len(self.people))

    def choices(self, seat: int | None) -> tuple[PaintingPlace, ...]:
        return tuple(place for place in self.candidates if place.seat != seat)

    def choosing(self, place: PaintingPlace) -> Self:
        """Returns the vote after the voter's choice, or after the one that all make together."""
        if place not in self.choices(self.voter):
            raise ValueError(f"{place} is not on offer")
        if self.voter is None:
            return replace(self, candidates=(place,), cast=())
        return replace(self, cast=(*self.cast, place)).without(self.voter)

    def turning_to(self, seats: Collection[int]) -> Self:
        """Lets these people go first. On devices of their own, nobody has to wait for another."""
        return replace(self, waiting=tuple(sorted(self.waiting, key=lambda own: own not in seats)))

    def without(self, *voters: int) -> Self:
        """Returns the vote once it no longer waits for these people."""
        left = replace(self, waiting=tuple(own for own in self.waiting if own not in voters))
        return left if left.waiting else left._counted()

    def _counted(self) -> Self:
        most = max(map(self.cast.count, self.candidates))
        leaders = tuple(place for place in self.candidates if self.cast.count(place) == most)
        counted = replace(self, candidates=leaders)
        if counted.winner or leaders == self.candidates or len(self.people) == 2:
            return counted
        # Whoever has only one painting left to choose would be made to vote against their own.
        voters = tuple(seat for seat in self.people if len(counted.choices(seat)) > 1)
        return replace(counted, waiting=voters, cast=(), run_off=True)
