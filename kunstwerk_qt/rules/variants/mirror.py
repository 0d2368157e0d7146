"""The mirror: for a token, one card of a painting is turned over."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.errors import IllegalMove
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.setup import Mode, Setup
from kunstwerk_qt.rules.state import Offer, State

PRICE = 1


@lru_cache(maxsize=256)
def turned(card: Card) -> Card:
    """Returns the card turned over, so that its swatches change sides. Twice gives it back."""
    return replace(card, face=card.face[::-1], mirrored=not card.mirrored)


def upright(card: Card) -> Card:
    return turned(card) if card.mirrored else card


def with_turned(stack: tuple[Card, ...], card_id: str | None) -> tuple[Card, ...]:
    return tuple(turned(card) if card.id == card_id else card for card in stack)


def can_turn(setup: Setup, tokens: int) -> bool:
    return setup.mirror and tokens >= PRICE


def objection(state: State, move: Paint) -> IllegalMove | None:
    if move.mirrored is None:
        return None
    if not state.setup.mirror:
        return IllegalMove(IllegalMove.NO_MIRROR)
    if move.mirrored not in move.cards:
        return IllegalMove(IllegalMove.NOT_IN_PAINTING, card=move.mirrored)
    if not can_turn(state.setup, state.player.tokens):
        return IllegalMove(IllegalMove.NO_TOKEN_TO_TURN, name=state.player.name)
    return None


def choices(state: State, move: Paint) -> Iterator[Paint]:
    """Yields the move and, with the mirror, the same with each card turned, affordable or not."""
    yield move
    if state.setup.mirror:
        yield from (replace(move, mirrored=card) for card in move.cards)


def price_of(move: Paint) -> int:
    return 0 if move.mirrored is None else PRICE


def market_after(state: State, move: Paint) -> tuple[Offer, ...]:
    """Returns the market after a painting, with any token for turning on its leftmost card.

    In a Solo Puzzle that token leaves the game.
    """
    if state.setup.mode is Mode.PUZZLE:
        return state.market
    first, *others = state.market
    return (Offer(first.card, first.tokens + price_of(move)), *others)
