"""The easel for free painting, with its three layers."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.draft import TOP, Draft
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, divided, grown, paragraph, pen, text
from kunstwerk_qt.ui.controls.background_sheet import background_label, draw_thumbnail
from kunstwerk_qt.ui.export.poster import PICTURE_ONLY, Exhibit, draw_exhibit
from kunstwerk_qt.ui.scene.item import FocusStop, Item
from kunstwerk_qt.ui.scene.note import draw_paper
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.free_painting.cards import draw_small_card
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import current_titles, translate

WIDTH = 252
PICTURE = around(
    QPointF(layout.SIDE.center().x(), 220),
    WIDTH,
    WIDTH * PICTURE_ONLY.height() / PICTURE_ONLY.width(),
)
PLAQUE = QRectF(layout.SIDE.left() + 8, 390, layout.SIDE.width() - 16, 56)
# The background, and then the layers from the bottom.
GROUND, *SLOTS = divided(QRectF(PLAQUE.left(), 454, PLAQUE.width(), 96), 6, 1, 1, 1, 1)


class FreeEasel(Item):
    """Shows a painting of any three cards on any background, and the cards that make it."""

    changed = Signal()
    picked_up = Signal(object)  # A Card, which `dragged` and `dropped` are then about.
    background_wanted = Signal()

    def __init__(self, background: str) -> None:
        super().__init__(PICTURE.united(GROUND).united(SLOTS[TOP]), overhang=24)
        self.draft = Draft(background=background)
        self._trying: Draft | None = None
        self.make_clickable()
        self.draggable = True
        self.clicked.connect(self._click)
        self.drag_started.connect(self._pick_up)

    @property
    def painting(self) -> Painting:
        draft = self._trying or self.draft
        return Painting(draft.stack, draft.background or "", awards=(), title=draft.title)

    def set_draft(self, draft: Draft) -> None:
        self.draft, self._trying = draft, None
        self.update()
        self.changed.emit()

    def show_trial(self, draft: Draft | None) -> None:
        """Shows the easel as it would be if a held card were dropped now."""
        if draft != self._trying:
            self._trying = draft
            self.update()

    def toggle(self, card: Card) -> None:
        """Lays a card on top, or takes it off if it is there. A fourth pushes the lowest off."""
        self.set_draft(self.draft.without(card) if card in self.draft.stack else self._on_top(card))

    def dropped_at(self, card: Card, point: QPointF) -> Draft | None:
        """Returns the easel with a card dropped at a point, or None if that is not on it."""
        if (layer := _layer_at(point)) is not None:
            return self.draft.with_card(card, layer)
        return self._on_top(card) if self.rect.contains(point) else None

    def title(self) -> str:
        return current_titles().of(self.painting) or translate(
            "FreePainting", "Drag three cards here"
        )

    def tip(self, point: QPointF) -> str:
        if GROUND.contains(point):
            return translate("Easel", "Choose another background")
        return current_titles().title([card]) if (card := self._card_at(point)) else ""

    def stops(self) -> Iterator[FocusStop]:
        yield FocusStop(self, PICTURE, self.title(), acts=False)
        yield FocusStop(self, GROUND, background_label(self.painting.background))
        for layer, card in enumerate(self.draft.layers):
            if card:
                words = descriptions.layer_name(layer), current_titles().title([card])
                yield FocusStop(self, SLOTS[layer], descriptions.sentences(*words))

    def draw(self, painter: QPainter) -> None:
        draw_exhibit(painter, PICTURE, Exhibit(self.painting, ""), swatches=False)
        draw_paper(painter, PLAQUE)
        ink = theme.INK if self.painting.stack else theme.SOFT_INK
        paragraph(painter, PLAQUE.adjusted(28, 6, -28, -6), self.title(), theme.serif(22), ink)
        box(painter, GROUND, 8, theme.DUSK, pen(theme.faded(theme.MIST, 0.7)))
        draw_thumbnail(painter, GROUND.adjusted(5, 5, -5, -22), self.painting.background, False)
        text(painter, GROUND.adjusted(0, 74, 0, 0), "+", theme.sans(20), theme.CREAM)
        for layer, card in enumerate((self._trying or self.draft).layers):
            if card:
                draw_small_card(painter, SLOTS[layer], card)
            else:
                box(painter, SLOTS[layer], 8, None, pen(theme.faded(theme.MIST, 0.6), dashed=True))
                name = descriptions.short_layer_name(layer)
                text(painter, SLOTS[layer], name, theme.sans(14), theme.MIST)

    def _on_top(self, card: Card) -> Draft:
        others = self.draft.without(card).stack
        surplus = others[:1] if len(others) == CARDS_PER_PAINTING else ()
        return self.draft.without(*surplus).with_card(card)

    def _card_at(self, point: QPointF) -> Card | None:
        layer = _layer_at(point)
        return None if layer is None else self.draft.layers[layer]

    def _click(self, point: QPointF) -> None:
        if GROUND.contains(point):
            self.background_wanted.emit()
        elif card := self._card_at(point):
            self.toggle(card)

    def _pick_up(self, point: QPointF) -> None:
        topmost = self.draft.stack[-1:] if PICTURE.contains(point) else ()
        if card := self._card_at(point) or next(iter(topmost), None):
            self.picked_up.emit(card)


def _layer_at(point: QPointF) -> int | None:
    return next((n for n, slot in enumerate(SLOTS) if grown(slot, 3).contains(point)), None)
