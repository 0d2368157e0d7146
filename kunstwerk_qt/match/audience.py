"""The audience award: after the game, the people pick a favourite picture. It gives no points."""

from collections.abc import Mapping

from kunstwerk_qt.rules.state import PaintingPlace, State


def voters(state: State) -> tuple[int, ...]:
    return tuple(number for number, seat in enumerate(state.setup.seats) if not seat.computer)


def favourite(state: State, votes: Mapping[int, PaintingPlace]) -> PaintingPlace:
    """Of the voters' choices. A tie goes to the most votes of others, then the fewest points."""

    def merit(place: PaintingPlace) -> tuple[int, int, int]:
        fans = [seat for seat, vote in votes.items() if vote == place]
        return len(fans), len(set(fans) - {place.seat}), -state.exhibition[place].points

    return max(votes.values(), key=merit)


def has_audience(state: State) -> bool:
    """Whether enough people played to pick a favourite picture. It gives no points."""
    return state.over and len(voters(state)) > 1
