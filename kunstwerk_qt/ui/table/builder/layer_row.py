"""A layer of the easel as a row, with its swatches below those of the painting."""

from collections.abc import Collection, Iterable
from functools import partial
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from kunstwerk_qt.content.own.shelf import look_of
from kunstwerk_qt.rules.cards import Card, Position, Swatch, hidden_positions
from kunstwerk_qt.rules.variants import mirror
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, grown, pen
from kunstwerk_qt.ui.art.strip import draw_emblem, draw_flat_swatch
from kunstwerk_qt.ui.scene import durations, stamps
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.scene.item import FocusStop
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import current_titles, listed, translate
from kunstwerk_qt.wording.verdicts import symbol_name


class RowLook(NamedTuple):
    """What a row shows: a card as it lies, and which of its swatches the layers above it hide."""

    card: Card
    hidden: frozenset[int]
    held: bool
    on_trial: bool


class LayerRow(TableItem):
    """Shows the card on one layer. It can be dragged, and glides in from where that card was."""

    enlarge = Signal(object)  # The Card.
    pressed = Signal()  # It may be about to be dragged.

    def __init__(self, layer: int, snapshot: TableSnapshot, animator: Animator) -> None:
        super().__init__(layout.layer_slot(layer), snapshot, overhang=2)
        self.layer, self._animator = layer, animator
        self._width = 1.0  # It is less while the card turns over.
        self._cells = [layout.layer_cell(layer, position) for position in Position]
        self.make_clickable(Qt.CursorShape.OpenHandCursor)
        self.hover_changed.connect(self.repaint)
        self.inspected.connect(self._enlarge)

    @property
    def look(self) -> RowLook | None:
        return self.depends_on(self.snapshot)

    def depends_on(self, snapshot: TableSnapshot) -> RowLook | None:
        easel = snapshot.easel
        if not (card := easel.layers[self.layer]):
            return None
        index = easel.stack.index(card)
        hidden, held = hidden_positions(easel.shown, index), card == snapshot.pointer.held
        return RowLook(easel.shown[index], hidden, held, card not in snapshot.player.hand)

    def display(self, snapshot: TableSnapshot) -> None:
        earlier, was = self.snapshot, self.look
        super().display(snapshot)
        now = self.look
        self.draggable = bool(snapshot.pointer.held or now) and not snapshot.hands_off
        self.setZValue(layout.Z.MOVING_CARD if now and now.held else layout.Z.CARD)
        if not now:
            self._glide_from(QPointF())
        elif not (was and was.card.id == now.card.id):
            self._glide_from(QPointF() if now.held else self._origin(now.card, earlier))
        elif was.card != now.card:
            self._animator.tween((self, "turn"), durations.FLIP, self._turn)
        elif was.held and not now.held:
            self._glide_from(self.pos())

    def carry(self, point: QPointF) -> None:
        """Follows the pointer up and down, if it shows the held card."""
        if (look := self.look) and look.held:
            rack, row = layout.LAYERS, self.rect
            offset = point.y() - row.center().y() if rack.contains(point) else 0
            within = max(rack.top() - row.top(), min(rack.bottom() - row.bottom(), offset))
            self._shift(QPointF(self.x(), within))

    def make_stamps(self, cards: Iterable[Card]) -> None:
        """Fills the cache with these cards' parts ahead of a drag."""

        def draw(painter: QPainter) -> None:
            for card, hidden in product(cards, (frozenset[int](), frozenset(Position))):
                self._stamp_card(painter, card, hidden)
            for held, on_trial in product((False, True), repeat=2):
                self._stamp_film(painter, held, on_trial)

        stamps.rehearse(self.pixels_per_unit(), draw)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        super().mousePressEvent(event)
        if self.draggable:
            self.pressed.emit()

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Ignores a second click, which would take off the card that the first one has laid."""

    def hides(self, point: QPointF) -> bool:
        return not self.x()  # On its way from the hand, it passes over the next card to be laid.

    def aim_at(self, point: QPointF) -> object:
        return self.snapshot.easel.layers[self.layer]

    def tip(self, point: QPointF) -> str:
        if not (look := self.look):
            return ""
        lines = [current_titles().title([look.card])]
        for position, swatch in enumerate(look.card.face):
            if swatch and self._cells[position].contains(point):
                lines = [*map(symbol_name, dict.fromkeys(swatch))]
                if position in look.hidden:
                    lines.append(translate("Easel", "Hidden by a card above"))
        return "\n".join(lines)

    def stops(self) -> list[FocusStop]:
        """Returns a stop for the card, or for an empty layer while a card waits to be laid."""
        look, name = self.look, descriptions.layer_name(self.layer)
        if not look:
            return [FocusStop(self, self.rect, name)] * bool(self.snapshot.pointer.selected)
        turned = translate("Variants", "Turned over") if look.card.mirrored else ""
        colours = listed([descriptions.swatch_name(position) for position in sorted(look.hidden)])
        hidden = colours and translate("Spoken", "Hidden: {swatches}").format(swatches=colours)
        words = descriptions.sentences(name, turned, descriptions.stack([look.card]), hidden)
        return [FocusStop(self, self.rect, words)]

    def draw(self, painter: QPainter) -> None:
        if not (look := self.look):
            return
        pointed_at = self.hovered and not self.snapshot.pointer.held
        self._stamp_film(painter, look.held or pointed_at, look.on_trial)
        painter.translate(layout.PAINTING.center().x() * (1 - self._width), 0)
        painter.scale(self._width, 1)
        self._stamp_card(painter, look.card, look.hidden)

    def _stamp_film(self, painter: QPainter, lit: bool, on_trial: bool) -> None:
        edge = pen(theme.GOLD, 2) if lit else pen(theme.faded(theme.MIST, 0.6))
        fill = theme.PLUM.darker(150) if on_trial else theme.PANEL.lighter(128)
        draw = partial(box, rect=self.rect, radius=7, fill=fill, outline=edge)
        stamps.stamp(painter, ("film", lit, on_trial), grown(self.rect, 2), draw)

    def _stamp_card(self, painter: QPainter, card: Card, hidden: Collection[int]) -> None:
        emblem = QRectF(self.rect.left() + 4, self.rect.top() + 1, 40, self.rect.height() - 2)
        draw = partial(draw_emblem, rect=emblem, card=card)
        stamps.stamp(painter, ("emblem", look_of(card), card.mirrored), emblem, draw)
        for position, swatch in enumerate(card.face):
            if swatch:
                self._stamp_swatch(painter, position, swatch, position in hidden)

    def _stamp_swatch(self, painter: QPainter, position: int, swatch: Swatch, hidden: bool) -> None:
        cell = self._cells[position].adjusted(0.6, 2, -0.6, -2)
        draw = partial(draw_flat_swatch, cell=cell, position=position, swatch=swatch, hidden=hidden)
        stamps.stamp(painter, ("flat", position, swatch, hidden), grown(cell, 1), draw)

    def _origin(self, shown: Card, earlier: TableSnapshot) -> QPointF:
        """Returns how far off the card was before: on another layer, in the hand or the market."""
        card, hand = mirror.upright(shown), earlier.player.hand
        if earlier.seat != self.snapshot.seat or card == earlier.pointer.held:
            return QPointF()
        if card in earlier.easel.layers:
            return layout.layer_slot(earlier.easel.layers.index(card)).center() - self.rect.center()
        position = earlier.state.position_of(card)
        if card not in hand and position is None:
            return QPointF()
        slot = (
            layout.hand_slot(hand.index(card)) if position is None else layout.market_slot(position)
        )
        return QPointF(slot.center().x(), slot.bottom() - 22) - self.rect.center()

    def _glide_from(self, offset: QPointF) -> None:
        if offset.isNull():
            self._animator.stop(self)
            self.setPos(offset)
            return
        duration = durations.GLIDE if offset.x() else durations.SHIFT
        curve = QEasingCurve.Type.OutCubic
        self._animator.tween(
            self, duration, lambda share: self._shift(offset * (1 - share)), curve=curve
        )

    def _shift(self, offset: QPointF) -> None:
        """Moves it by whole pixels, so that its cached picture fits wherever it comes to rest."""
        scale = self.pixels_per_unit() or 1
        self.setPos(QPointF((offset * scale).toPoint()) / scale)

    def _turn(self, share: float) -> None:
        self._width = max(0.01, share)
        self.update()

    def _enlarge(self) -> None:
        if self.look:
            self.enlarge.emit(self.look.card)
