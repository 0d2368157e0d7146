"""What a stage's third star asks for."""

from dataclasses import dataclass
from enum import StrEnum

from kunstwerk_qt.rules.state import State

BONUS = "bonus"  # Stands for the grey ribbons where a scoring card is named.


class Measure(StrEnum):
    """Something that can be counted about one player's game."""

    RIBBONS = "ribbons"  # Of one scoring card.
    COLOURS = "colours"  # Those in which the player holds a ribbon, grey included.
    BEST_PAINTING = "best-painting"  # Its points.
    WEAKEST_PAINTING = "weakest-painting"
    MOST_RIBBONS = "most-ribbons"  # For one painting.
    TOKENS = "tokens"
    LEAD = "lead"  # Over the best opponent.
    COMMISSIONS = "commissions"
    TURNED = "turned"  # Paintings with a turned card.


CAN_FALL = {Measure.WEAKEST_PAINTING, Measure.TOKENS, Measure.LEAD}


@dataclass(frozen=True)
class Feat:
    """A demand that a measure reaches at least some value."""

    measure: Measure
    least: int
    card: str | None = None  # For RIBBONS.

    def progress(self, state: State, seat: int) -> int:
        """Returns the measure's value for a seat as the game stands."""
        player, points = state.players[seat], state.points(seat)
        paintings = player.paintings
        match self.measure:
            case Measure.RIBBONS:
                cards = [*(card.id for card in state.setup.scoring), BONUS]
                return player.ribbons[cards.index(self.card or BONUS)]
            case Measure.COLOURS:
                return sum(map(bool, player.ribbons))
            case Measure.BEST_PAINTING:
                return max((own.points for own in paintings), default=0)
            case Measure.WEAKEST_PAINTING:
                return min((own.points for own in paintings), default=0)
            case Measure.MOST_RIBBONS:
                return max((sum(a.ribbons for a in own.awards) for own in paintings), default=0)
            case Measure.TOKENS:
                return player.tokens
            case Measure.LEAD:
                others = (other for other in range(len(state.players)) if other != seat)
                return points - max(map(state.points, others), default=0)
            case Measure.COMMISSIONS:
                return len(player.commissions)
            case Measure.TURNED:
                return sum(own.mirrored is not None for own in paintings)
