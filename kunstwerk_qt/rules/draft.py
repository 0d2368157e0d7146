"""The cards that a player is trying out on the easel."""

from dataclasses import dataclass, replace

from kunstwerk_qt.rules.backgrounds import dealt_backgrounds, unused_backgrounds
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.seating import seat_at_table
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, State

TOP = CARDS_PER_PAINTING - 1


@dataclass(frozen=True)
class Draft:
    layers: tuple[Card | None, ...] = (None,) * CARDS_PER_PAINTING  # From bottom to top.
    background: str | None = None

    @property
    def stack(self) -> tuple[Card, ...]:
        return tuple(card for card in self.layers if card)

    @property
    def full(self) -> bool:
        return all(self.layers)

    def as_move(self) -> Paint:
        return Paint(tuple(card.id for card in self.stack), self.background)

    def without(self, *cards: Card) -> "Draft":
        return replace(self, layers=tuple(None if own in cards else own for own in self.layers))

    def with_card(self, card: Card, layer: int | None = None) -> "Draft":
        """Inserts a card at a layer, or else above all others.

        The cards in between shift towards the nearest gap. With no gap, it replaces that layer.
        """
        layers = list(self.without(card).layers)
        if layer is None:
            layer = min(TOP, max((i + 1 for i, own in enumerate(layers) if own), default=0))
        target = layer
        gaps = [i for i, own in enumerate(layers) if not own] or [target]
        del layers[min(gaps, key=lambda gap: (abs(gap - target), -gap))]
        layers.insert(target, card)
        return replace(self, layers=tuple(layers))

    def swapped(self, lower: int) -> "Draft":
        """Exchanges a layer with the one above it."""
        layers = list(self.layers)
        layers[lower], layers[lower + 1] = layers[lower + 1], layers[lower]
        return replace(self, layers=tuple(layers))

    def within(self, state: State, seat: int) -> "Draft":
        """What is left of the draft in this position, always with a background if one is due."""
        player = state.players[seat]
        if player.finished:
            return Draft()
        on_trial = self.on_trial(state) if seat == seat_at_table(state) else None
        gone = [card for card in self.stack if card not in (*player.hand, on_trial)]
        if self.background in unused_backgrounds(state):
            return self.without(*gone)
        return replace(self.without(*gone), background=dealt_backgrounds(state, seat)[0])

    def on_trial(self, state: State) -> Card | None:
        """The market card that is being tried before it is bought."""
        return next((card for card in self.stack if state.position_of(card) is not None), None)

    def trying(self, state: State, card: Card, layer: int | None = None) -> "Draft":
        """Like `with_card`, but a market card replaces any other, as a turn buys only one."""
        earlier = self.on_trial(state)
        if earlier and state.position_of(card) is not None:
            return self.without(earlier).with_card(card, layer)
        return self.with_card(card, layer)
