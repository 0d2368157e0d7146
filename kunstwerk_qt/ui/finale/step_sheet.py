"""Where an even match has left its people."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.seats import MAX_STRENGTH
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, paragraph, pen, shadow
from kunstwerk_qt.ui.art.pieces import draw_steps
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import translate

HEIGHT, STEPS_WIDTH = 62, 110


class StepSheet(Item):
    """Says who moves up or down after a game against an evenly matched computer."""

    def __init__(self, area: QRectF, moves: dict[str, tuple[int, int]]) -> None:
        """It lies at the foot of `area`. `moves` has each person's step before, and now."""
        super().__init__(area.adjusted(0, area.height() - HEIGHT, 0, 0), overhang=12)
        self._moves = moves

    def words(self) -> str:
        alone = len(self._moves) == 1
        return play.side_by_side(_line(name, *steps, alone) for name, steps in self._moves.items())

    def draw(self, painter: QPainter) -> None:
        risen = any(now > before for before, now in self._moves.values())
        shadow(painter, self.rect, 12, 6)
        box(
            painter,
            self.rect,
            12,
            theme.PALE_GOLD if risen else theme.PAPER,
            pen(theme.GOLD, 3) if risen else None,
        )
        steps = QRectF(self.rect.left() + 16, self.rect.top() + 9, STEPS_WIDTH, HEIGHT - 18)
        draw_steps(painter, steps, max(now for _, now in self._moves.values()), theme.PLUM)
        line = self.rect.adjusted(STEPS_WIDTH + 34, 2, -12, -2)
        style = theme.serif(26 if len(self._moves) == 1 else 17, bold=risen)
        paragraph(painter, line, self.words(), style, theme.INK, LEFT)


def _line(name: str, before: int, now: int, alone: bool) -> str:
    pattern = translate("Results", "{name} stays on step {number}")
    if now > before:
        pattern = translate("Results", "{name} moves up to step {number} of {all}!")
    elif not alone:
        pattern = translate("Results", "{name}: step {number}")
    elif now < before:
        pattern = translate("Results", "Next time, {name} plays against step {number}")
    return pattern.format(name=name, number=now, all=MAX_STRENGTH)
