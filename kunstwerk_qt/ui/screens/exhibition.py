"""The screen that shows a game's exhibition."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from kunstwerk_qt.match.audience import favourite
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, pen, text
from kunstwerk_qt.ui.controls.button import add_button_row
from kunstwerk_qt.ui.export.wall import HEADING, WALL, draw_names, hooks
from kunstwerk_qt.ui.models.audience import Audience
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.screens.painting_item import PaintingItem
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import translate


class ExhibitionScene(BaseScene):
    """All of a game's paintings on one wall, where each person can also vote for a favourite."""

    notice_point = HEADING.center()  # In its usual place, a notice would hide the painters' names.

    closed = Signal()
    picture_wanted = Signal()
    pdf_wanted = Signal()
    enlarge = Signal(object)  # A PaintingPlace.
    _restart_wanted = Signal()

    def __init__(
        self, model: GameModel, audience: Audience, voting: bool, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._model, self._audience = model, audience
        self._voters = model.local_seats.numbers if voting else ()
        self.votes: dict[int, PaintingPlace] = {}  # By seat. They count once all have voted.
        heading = self._headline = self.add(
            Drawing(HEADING, self._draw_heading, words=self.heading)
        )
        self.add(Drawing(WALL, partial(draw_names, state=model.state)))
        self.paintings = {
            place: self.add(PaintingItem(rect, model.state, audience, place))
            for place, rect in hooks(model.state).items()
        }
        for item in self.paintings.values():
            item.chosen.connect(self._choose)
            item.enlarge.connect(self.enlarge)
        self._ballots = self.add(Drawing(WALL, self._draw_votes, overhang=12))
        again = lambda: translate("Exhibition", "Vote again"), self._restart_wanted
        self._restart_wanted.connect(self._restart)
        self.buttons = add_button_row(
            self,
            *[again] * voting,
            (lambda: translate("Exhibition", "Save as picture…"), self.picture_wanted),
            (lambda: translate("Exhibition", "Save as PDF…"), self.pdf_wanted),
            (lambda: translate("Exhibition", "Done"), self.closed),
        )
        self.escaped.connect(self.closed)
        audience.decided.connect(heading.repaint)
        self.notice.visibleChanged.connect(lambda: heading.setOpacity(not self.notice.isVisible()))
        self._follow_votes()

    def heading(self) -> str:
        if (voter := self._next_voter()) is None:
            return play.exhibition_heading(self._model.state, self._audience.award)
        pattern = translate("Exhibition", "{name}, which picture do you like best?")
        return pattern.format(name=self._model.state.players[voter].name)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """Ignores a second click on a painting, which would cast the next person's vote."""
        if not isinstance(self.pressed, PaintingItem):
            super().mouseDoubleClickEvent(event)

    def _next_voter(self) -> int | None:
        return next((seat for seat in self._voters if seat not in self.votes), None)

    def _choose(self, place: PaintingPlace) -> None:
        if (voter := self._next_voter()) is None:
            self.enlarge.emit(place)
            return
        self.votes[voter] = place
        if self._next_voter() is None:
            self._audience.give_award(favourite(self._model.state, self.votes))
        self._follow_votes()

    def _restart(self) -> None:
        self.votes = {}
        if self._audience.award:
            self._audience.give_award(None)
        self._follow_votes()

    def _follow_votes(self) -> None:
        if self._voters:
            self.buttons[0].set_available(bool(self.votes or self._audience.award))
        self._headline.update()
        self._ballots.update()
        self.spoken.emit(self.heading())

    def _draw_heading(self, painter: QPainter) -> None:
        self.draw_headline(painter, HEADING, self.heading(), 30, self._model.game.setup.names)

    def _draw_votes(self, painter: QPainter) -> None:
        """Draws the votes as dots down each frame's left side, with the voters' initials."""
        seats = self._model.game.setup.seats
        for place, item in self.paintings.items():
            fans = [seat for seat, vote in self.votes.items() if vote == place]
            for index, seat in enumerate(fans):
                dot = around(item.rect.topLeft() + QPointF(4, 6 + 25 * index), 28, 28)
                box(painter, dot, 14, theme.seat_colour(seats, seat), pen(theme.INK, 1.5))
                text(painter, dot, play.initial(seats[seat].name), theme.sans(15, True), theme.INK)
