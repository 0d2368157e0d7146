"""A position in a game."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kunstwerk_qt.rules.cards import Card, visible_face
from kunstwerk_qt.rules.scoring import Award, Ribbons, appraise, points_by_colour, total_points
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Commission, Setup

MARKET_SIZE = 5
HAND_LIMIT = 5
STARTING_TOKENS = 4
CARDS_PER_PAINTING = 3
VINCENT = "Vincent"


@dataclass(frozen=True)
class Offer:
    """A card in the market, with the tokens that lie on it."""

    card: Card
    tokens: int = 0


@dataclass(frozen=True)
class Painting:
    """A finished or previewed stack on its background, with what it earns."""

    stack: tuple[Card, ...]  # From bottom to top.
    background: str
    awards: tuple[Award, ...]
    commission: Commission | None = None  # The one that it has won.
    title: str | None = None  # The painter's own.

    @property
    def points(self) -> int:
        return total_points(self.awards) + (self.commission.points if self.commission else 0)

    @property
    def mirrored(self) -> Card | None:
        return next((card for card in self.stack if card.mirrored), None)

    def is_like(self, other: "Painting") -> bool:
        """Whether the two differ at most in their titles."""
        return replace(self, title=other.title) == other


class PaintingPlace(NamedTuple):
    """Identifies a painting of a game by its painter and its number."""

    seat: int
    number: int  # Among that player's paintings, from 0.


@dataclass(frozen=True)
class Player:
    """What one seat owns in a position: ribbons, tokens, a hand and finished paintings."""

    name: str
    ribbons: Ribbons
    tokens: int = STARTING_TOKENS
    hand: tuple[Card, ...] = ()
    paintings: tuple[Painting, ...] = ()

    @property
    def finished(self) -> bool:
        return len(self.paintings) == PAINTINGS_PER_PLAYER

    @property
    def commissions(self) -> tuple[Commission, ...]:
        """The commissions that the player has won, in the order of winning."""
        return tuple(painting.commission for painting in self.paintings if painting.commission)


@dataclass(frozen=True)
class State:
    """The whole table between two moves. The box holds the cards to come, in draw order."""

    setup: Setup = field(repr=False)
    players: tuple[Player, ...]
    market: tuple[Offer, ...]
    box: tuple[Card, ...] = field(repr=False)
    seat: int = 0  # Who is to act, or will be once Vincent has moved.
    round: int = 0
    vincents_turn: bool = False
    vincents_tokens: int = 0
    discarded: tuple[Offer, ...] = ()  # What has left the game.

    @classmethod
    def initial(cls, setup: Setup) -> "State":
        no_ribbons = (0,) * (len(setup.scoring) + 1)
        return cls(
            setup,
            players=tuple(Player(seat.name, no_ribbons) for seat in setup.seats),
            market=tuple(Offer(card) for card in setup.deck[:MARKET_SIZE]),
            box=setup.deck[MARKET_SIZE:],
            vincents_tokens=STARTING_TOKENS if setup.vincent else 0,
        )

    @property
    def over(self) -> bool:
        return all(player.finished for player in self.players)

    @property
    def player(self) -> Player:
        """The player who is to act, or will be once Vincent has moved."""
        return self.players[self.seat]

    @property
    def exhibition(self) -> dict[PaintingPlace, Painting]:
        """Every player's finished paintings."""
        return {
            PaintingPlace(seat, number): painting
            for seat, player in enumerate(self.players)
            for number, painting in enumerate(player.paintings)
        }

    def position_of(self, card: Card) -> int | None:
        """Returns where the card lies in the market, or None if it is not there."""
        return next((i for i, offer in enumerate(self.market) if offer.card == card), None)

    def stack_of(self, card_ids: tuple[str, ...]) -> tuple[Card, ...]:
        """Returns the cards with these ids from the hand of the player to act."""
        in_hand = {card.id: card for card in self.player.hand}
        return tuple(in_hand[card_id] for card_id in card_ids)

    def points_by_colour(self, seat: int) -> tuple[int, ...]:
        return points_by_colour(self.setup.scoring, self.players[seat].ribbons)

    def points_by_source(self, seat: int) -> tuple[int, ...]:
        """Returns a seat's points by colour, and then for commissions if they are in play."""
        won = sum(commission.points for commission in self.players[seat].commissions)
        return self.points_by_colour(seat) + (won,) * bool(self.setup.commissions)

    def points(self, seat: int) -> int:
        return self.setup.seats[seat].head_start + sum(self.points_by_source(seat))

    def appraise(self, seat: int, stack: tuple[Card, ...]) -> tuple[Award, ...]:
        """Returns the awards that a stack of any height would earn this player in this position."""
        return appraise(visible_face(stack), self.setup.scoring, self.players[seat].ribbons)
