"""The audience award: after the game, the people pick a favourite picture. It gives no points."""

from collections.abc import Mapping
from dataclasses import dataclass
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
        return self.place if state.over and state.exhibition[self.place] == self.painting else None


def has_audience(state: State) -> bool:
    """Whether the game is over, and enough people have played to hold a vote."""
    return state.over and len(state.setup.people) > 1


def favourite(state: State, votes: Mapping[int, PaintingPlace]) -> PaintingPlace:
    """Counts the votes, by seat. A tie goes to the most votes of others, then the fewest points."""

    def merit(place: PaintingPlace) -> tuple[int, int, int]:
        fans = [seat for seat, vote in votes.items() if vote == place]
        return len(fans), len(set(fans) - {place.seat}), -state.exhibition[place].points

    return max(votes.values(), key=merit)
