"""The screen on which the people vote for the audience award."""

import math
import random

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, text
from kunstwerk_qt.ui.art.hanging import grid
from kunstwerk_qt.ui.art.painting import frame_rect
from kunstwerk_qt.ui.art.pieces import draw_audience_award
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.export.poster import PICTURE_ONLY, Exhibit, draw_exhibit
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing, Item
from kunstwerk_qt.ui.scene.note import draw_paper
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.wording import descriptions, play, voting
from kunstwerk_qt.wording.language import current_titles, translate

HEADING = QRectF(30, 4, 1220, 80)
WALL = QRectF(20, 88, 1240, 510)
CARD = around(WALL.center() - QPointF(0, 10), 560, 380)
CAPTION = 30  # The height of a candidate's title.


class VoteScene(BaseScene):
    """Calls each person to the screen in turn, and shows them the others' pictures.

    Nothing of a choice stays in view. After the last one, it calls everybody back.
    """

    closed = Signal()
    decided = Signal(object)  # The Vote, which has its winner.
    enlarge = Signal(object)  # A PaintingPlace.

    def __init__(self, model: GameModel, vote: Vote, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self.vote = vote
        self._earlier: list[Vote] = []
        self.candidates: dict[PaintingPlace, Nominee] = {}
        self._heading = self.add(Drawing(HEADING, self._draw_heading, words=self._words))
        self._call = self.add(Drawing(CARD, self._draw_call, overhang=14))
        ready = around(QPointF(CARD.center().x(), CARD.bottom() - 56), 300, 52)
        self.ready = self.add(Button(ready, self._ready_label, True))
        self.lots = self.add(
            Button(QRectF(520, 606, 240, 38), lambda: translate("Vote", "Draw lots"))
        )
        self.back = self.add(Button(QRectF(16, 606, 140, 38), lambda: translate("Review", "Back")))
        self.ready.triggered.connect(self._go_on)
        self.lots.triggered.connect(self._draw_lots)
        self.back.triggered.connect(self._go_back)
        self.escaped.connect(self._go_back)
        self._call_next()

    def heading(self) -> tuple[str, str]:
        """Returns the headline, and the line below it."""
        vote = self.vote
        if vote.voter is None and not self.candidates:
            return translate("Results", "Audience award"), ""
        if vote.voter is None:
            return voting.tie(vote)
        if self.candidates:
            return voting.question(self._voter())
        if vote.run_off:
            pattern = translate("Vote", "%n picture(s) are level.", "", len(vote.candidates))
            return translate("Vote", "A run-off!"), pattern
        how = translate("Vote", "Everybody picks a favourite from the others’ pictures.")
        return translate("Results", "Audience award"), how

    def _voter(self) -> str:
        return self._model.state.players[self.vote.voter or 0].name

    def _ready_label(self) -> str:
        if self.vote.voter is None:
            return translate("Vote", "Show the result")
        return translate("Vote", "I’m ready")

    def _call_lines(self) -> tuple[str, str]:
        if self.vote.voter is None:
            return translate("Vote", "All votes are in"), translate("Vote", "Everybody may look!")
        call = translate("Prompt", "Your turn, {name}").format(name=self._voter())
        return call, translate("Vote", "Everybody else, look away!")

    def _words(self) -> str:
        call = self._call_lines() if self._call.isVisible() else ()
        return descriptions.sentences(*self.heading(), *call)

    def _choose(self, place: PaintingPlace) -> None:
        self.animator.sound(Effect.CARD)
        if self.vote.voter is None:
            self.decided.emit(self.vote.choosing(place))
        else:
            self._earlier.append(self.vote)
            self.vote = self.vote.choosing(place)
            self._call_next()

    def _draw_lots(self) -> None:
        self._choose(random.choice(self.vote.candidates))

    def _go_back(self) -> None:
        """Goes one screen back. From a call, that lets the last voter choose again."""
        if not self.candidates:
            if not self._earlier:
                self.closed.emit()
                return
            self.vote = self._earlier.pop()
        self._call_next()

    def _call_next(self) -> None:
        for candidate in self.candidates.values():
            candidate.dispose()
        self.candidates = {}
        self._follow(self.ready)

    def _go_on(self) -> None:
        if self.vote.winner:
            self.decided.emit(self.vote)
            return
        choices = self.vote.choices(self.vote.voter)
        for place, rect in zip(choices, _hooks(len(choices)), strict=True):
            candidate = self.candidates[place] = self.add(Nominee(rect, self._model, place))
            candidate.clicked.connect(lambda _, place=place: self._choose(place))
            candidate.inspected.connect(lambda _, place=place: self.enlarge.emit(place))
        self._follow(self.candidates[choices[0]])

    def _follow(self, first: Item) -> None:
        for item in (self._call, self.ready):
            item.setVisible(not self.candidates)
        self.lots.setVisible(self.vote.voter is None and bool(self.candidates))
        self.focus.begin_at(first.rect.center())
        self.retranslate()
        self.spoken.emit(self._words())

    def _draw_heading(self, painter: QPainter) -> None:
        headline, line = self.heading()
        self.draw_headline(painter, HEADING.adjusted(0, 0, 0, -28), headline, 34, (self._voter(),))
        text(painter, HEADING.adjusted(0, 50, 0, 0), line, theme.sans(17), theme.CREAM)

    def _draw_call(self, painter: QPainter) -> None:
        draw_paper(painter, CARD)
        seats, (call, others) = self._model.game.setup.seats, self._call_lines()
        disc = around(QPointF(CARD.center().x(), CARD.top() + 96), 116, 116)
        if self.vote.voter is None:
            draw_audience_award(painter, disc.center() - QPointF(0, 14), 84)
        else:
            box(painter, disc, 58, theme.seat_colour(seats, self.vote.voter), pen(theme.INK, 2))
            text(painter, disc, play.initial(self._voter()), theme.serif(60, True), theme.INK)
        line = QRectF(CARD.left() + 24, disc.bottom() + 16, CARD.width() - 48, 52)
        text(painter, line, call, theme.serif(38), theme.INK, names=(self._voter(),))
        text(painter, line.translated(0, 48), others, theme.sans(19), theme.SOFT_INK)


class Nominee(Item):
    """A picture with its title. It has no swatches, points or name, since only taste counts."""

    def __init__(self, rect: QRectF, model: GameModel, place: PaintingPlace) -> None:
        super().__init__(rect, overhang=rect.width() * 0.1 + CAPTION)
        self._model, self._place = model, place
        self.make_clickable()
        self.hover_changed.connect(self.repaint)

    def words(self) -> str:
        return current_titles().of(self._model.state.exhibition[self._place])

    def draw(self, painter: QPainter) -> None:
        painting, frame = self._model.state.exhibition[self._place], frame_rect(self.rect)
        draw_exhibit(painter, self.rect, Exhibit(painting, ""), swatches=False)
        if self.hovered:
            box(painter, grown(frame, 2), 1, None, pen(theme.CREAM, 3))
        line = QRectF(frame.left() - 4, frame.bottom() + 2, frame.width() + 8, CAPTION - 4)
        text(painter, line, self.words(), theme.serif(19), theme.CREAM)


def _hooks(count: int) -> list[QRectF]:
    """Returns the pictures' places: in one row, or in two if that makes them much larger."""
    aspect, air = PICTURE_ONLY.height() / PICTURE_ONLY.width(), 0.22

    def width(rows: int) -> float:
        across = WALL.width() / math.ceil(count / rows) / (1 + air)
        return min(across, (WALL.height() / rows - CAPTION) / (aspect + air / 2))

    rows = 1 if width(1) > 0.9 * width(2) else 2
    size = width(rows)
    step = size * (1 + air), size * (aspect + air / 2) + CAPTION
    cells = grid(WALL, count, math.ceil(count / rows), *step)
    return [around(cell.center() - QPointF(0, CAPTION / 2), size, size * aspect) for cell in cells]
