"""The cards that a player is trying out on the easel."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.backgrounds import dealt_backgrounds, unused_backgrounds
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, Painting, State
from kunstwerk_qt.rules.variants import commissions, mirror

TOP = CARDS_PER_PAINTING - 1
MOST_ON_TRIAL = 2  # At the table: the card for this turn, and one for the next.


@dataclass(frozen=True)
class Draft:
    """An unfinished painting: three layers, which may be empty or hold market cards on trial."""

    layers: tuple[Card | None, ...] = (None,) * CARDS_PER_PAINTING  # From bottom to top.
    background: str | None = None
    mirrored: str | None = None  # The id of the card that is turned over.
    title: str | None = None  # The painter's own. It goes when the easel is emptied.

    @classmethod
    def showing(cls, stack: tuple[Card, ...], background: str | None) -> "Draft":
        """Returns the draft of three cards as they lie in a painting, where one may be turned."""
        mirrored = next((card.id for card in stack if card.mirrored), None)
        return cls(tuple(map(mirror.upright, stack)), background, mirrored)

    @property
    def stack(self) -> tuple[Card, ...]:
        """The cards from bottom to top as they are in a hand, with none turned."""
        return tuple(card for card in self.layers if card)

    @property
    def shown(self) -> tuple[Card, ...]:
        """The cards from bottom to top as they would lie in the painting. One may be turned."""
        return mirror.with_turned(self.stack, self.mirrored)

    @property
    def full(self) -> bool:
        return all(self.layers)

    def as_move(self) -> Paint:
        return Paint(
            tuple(card.id for card in self.stack), self.background, self.mirrored, self.title
        )

    def as_painting(self, state: State, seat: int) -> Painting:
        return replace(turns.preview(state, seat, self.shown, self.background), title=self.title)

    def without(self, *cards: Card) -> "Draft":
        return self._with_layers(None if own in cards else own for own in self.layers)

    def turning(self, card: Card) -> "Draft":
        """Turns a card over or back. Any other that was turned is turned back."""
        return replace(self, mirrored=None if self.mirrored == card.id else card.id)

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
        return self._with_layers(layers)

    def swapped(self, lower: int) -> "Draft":
        """Exchanges a layer with the one above it."""
        layers = list(self.layers)
        layers[lower], layers[lower + 1] = layers[lower + 1], layers[lower]
        return replace(self, layers=tuple(layers))

    def within(self, state: State, seat: int) -> "Draft":
        """Returns what is left of the draft in this position, with a background if one is due."""
        player = state.players[seat]
        if player.finished:
            return Draft()
        trials = self.trials(state)[:MOST_ON_TRIAL]
        gone = [card for card in self.stack if card not in (*player.hand, *trials)]
        allowed = commissions.allowed_backgrounds(state, seat) or unused_backgrounds(state)
        left = self.without(*gone)
        return Draft(
            left.layers,
            self.background if self.background in allowed else dealt_backgrounds(state, seat)[0],
            left.mirrored if state.setup.mirror else None,
            left.title,
        )

    def trials(self, state: State) -> tuple[Card, ...]:
        """Returns the market cards that are being tried before they are bought, cheapest first."""
        stack = self.stack
        return tuple(offer.card for offer in state.market if offer.card in stack)

    def on_trial(self, state: State) -> Card | None:
        """Returns the card on trial that is to be bought next, as that makes any other cheaper."""
        return next(iter(self.trials(state)), None)

    def without_trials(self, state: State) -> "Draft":
        return self.without(*self.trials(state))

    def trying(self, state: State, card: Card, layer: int | None) -> "Draft":
        """Inserts a card as `with_card` does, but one market card too many replaces another.

        The one that leaves is that on its layer, or else the lowest.
        """
        others = [own for own in self.without(card).stack if state.position_of(own) is not None]
        if state.position_of(card) is None or len(others) < MOST_ON_TRIAL:
            return self.with_card(card, layer)
        covered = None if layer is None else self.layers[layer]
        leaving = covered if covered and covered in others else others[0]
        return self.without(leaving).with_card(card, layer)

    def _with_layers(self, layers: Iterable[Card | None]) -> "Draft":
        """Returns the draft with other layers. A card that leaves the easel is turned back."""
        layers = tuple(layers)
        stays = any(card and card.id == self.mirrored for card in layers)
        title = self.title if any(layers) else None
        return Draft(layers, self.background, self.mirrored if stays else None, title)
