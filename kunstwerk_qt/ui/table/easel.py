"""The easel with the painting in the making, and the rack of its three layers."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import CARD, card_units, swatch_rect, symbol_at
from kunstwerk_qt.ui.art.composition import Pose, arrange, motifs
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, shadow, text, use
from kunstwerk_qt.ui.art.painting import draw_frame, draw_stack, frame_rect
from kunstwerk_qt.ui.language import current_titles, translate
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.scene.button import Button
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.sight import Sight, TableItem
from kunstwerk_qt.ui.wording.verdicts import symbol_name


class EaselStand(TableItem):
    def __init__(self, sight: Sight) -> None:
        super().__init__(layout.EASEL, sight, overhang=10)

    def depends_on(self, sight: Sight) -> object:
        return None

    def draw(self, painter: QPainter) -> None:
        frame, stand = frame_rect(layout.PAINTING), self.rect
        middle = stand.center().x()
        for x in (frame.left() + 34, middle, frame.right() - 34):
            _draw_wood(
                painter, QRectF(x - 8, frame.bottom(), 16, stand.bottom() - frame.bottom() + 6)
            )
        _draw_wood(painter, QRectF(middle - 8, stand.top(), 16, 30))
        draw_frame(painter, layout.PAINTING)
        _draw_wood(painter, QRectF(middle - 36, frame.top() - 7, 72, 11))
        _draw_wood(painter, QRectF(stand.left(), frame.bottom() - 1, stand.width(), 12))


class Canvas(TableItem):
    """The painting itself. Its motifs glide into their poses as cards come and go."""

    def __init__(self, sight: Sight, animator: Animator) -> None:
        super().__init__(layout.PAINTING, sight, overhang=1)
        self._animator = animator
        self.poses = arrange(card.id for card in sight.easel.stack)
        self.make_clickable()

    def depends_on(self, sight: Sight) -> object:
        return sight.easel, sight.lit, sight.player.paintings, sight.hands_off

    def display(self, sight: Sight) -> None:
        same_painter = sight.seat == self.sight.seat
        super().display(sight)
        self.draggable = bool(sight.draft.stack) and not sight.hands_off
        end = arrange(card.id for card in sight.easel.stack)
        if end.keys() == self.poses.keys():
            return
        start = {name: self.poses.get(name) or _arrival(name, end[name]) for name in end}

        def step(share: float) -> None:
            self.poses = {name: start[name].towards(end[name], share) for name in end}
            self.update()

        self._animator.tween(self, durations.POSE if same_painter else 1, step)

    def tip(self, point: QPointF) -> str:
        in_card_units = (point - self.rect.topLeft()) * CARD.width() / self.rect.width()
        symbol = symbol_at(self.sight.face, in_card_units)
        return symbol_name(symbol) if symbol else ""

    def draw(self, painter: QPainter) -> None:
        easel = self.sight.easel
        with card_units(painter, self.rect):
            if not easel.background:  # The player is finished, and the last painting stays.
                last = self.sight.player.paintings[-1]
                draw_stack(painter, last.stack, last.background, current_titles())
                return
            draw_stack(
                painter, easel.stack, easel.background, current_titles(), self.poses, self.sight.lit
            )
            for position, swatch in enumerate(self.sight.face):
                if not swatch:
                    outline = pen(theme.faded(theme.SWATCHES[position], 0.7), 2.5, dashed=True)
                    box(painter, grown(swatch_rect(position), -7), 24, None, outline)
            if not (easel.stack or self.sight.hands_off):
                invitation = translate("Easel", "Lay three cards here")
                text(painter, QRectF(16, 508, 388, 52), invitation, theme.serif(34), theme.SOFT_INK)


class LayerRack(TableItem):
    def __init__(self, sight: Sight) -> None:
        super().__init__(layout.LAYERS, sight)
        self.make_clickable()
        self.unsetCursor()

    def depends_on(self, sight: Sight) -> object:
        return sight.easel.layers, sight.attention.held, sight.attention.selected

    def draw(self, painter: QPainter) -> None:
        attention = self.sight.attention
        names = (
            translate("Easel", "bottom"),
            translate("Easel", "middle"),
            translate("Easel", "top"),
        )
        for layer, card in enumerate(self.sight.easel.layers):
            slot = layout.layer_slot(layer)
            fill, outline = (
                theme.faded(theme.NIGHT, 0.3),
                pen(theme.faded(theme.MIST, 0.45), 1, True),
            )
            if attention.trying and card == attention.held:
                fill, outline = theme.faded(theme.GOLD, 0.4), pen(theme.GOLD, 2.5)
            elif attention.held or attention.selected:
                outline = pen(theme.GOLD, 1.5, dashed=True)
            box(painter, grown(slot, 1.5), 5, fill, outline)
            text(painter, slot, names[layer], theme.sans(13), theme.MIST)


class SwapButton(Button):
    """Exchanges a layer with the one above it."""

    def __init__(self, lower: int) -> None:
        centre = QPointF(
            layout.layer_slot(lower).center().x(), layout.layer_slot(lower).top() - 10.5
        )
        super().__init__(around(centre, 40, 20), str)
        self.lower = lower
        self.hint = lambda: translate("Easel", "Swap these two layers")

    def display(self, sight: Sight) -> None:
        self.setVisible(not sight.hands_off and any(sight.draft.layers[self.lower :][:2]))

    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        use(painter, None, pen(ink, 1.5))
        for way in (-1, 1):
            tip = self.rect.center() + QPointF(3.6 * way, 6 * way)
            painter.drawLine(tip, tip - QPointF(0, 12 * way))
            painter.drawPolyline(
                [tip - QPointF(2.8, 3.4 * way), tip, tip - QPointF(-2.8, 3.4 * way)]
            )


def _arrival(name: str, end: Pose) -> Pose:
    """A new motif starts as it lay on its card, already turned the way it will face."""
    if name not in motifs():
        return end
    alone = motifs()[name].alone
    if end.scale_x > 0:
        return alone
    return alone._replace(scale_x=-alone.scale_x, x=CARD.width() - alone.x)


def _draw_wood(painter: QPainter, rect: QRectF) -> None:
    shadow(painter, rect, 2, 2.5)
    grain = QLinearGradient(
        rect.topLeft(), rect.bottomLeft() if rect.width() > 20 else rect.topRight()
    )
    for offset, colour in ((0, "#c8955c"), (0.35, "#a9713f"), (1, "#6f4428")):
        grain.setColorAt(offset, QColor(colour))
    box(painter, rect, 2, grain, pen(QColor("#4a2f20"), 0.8))
