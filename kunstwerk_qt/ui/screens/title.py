"""The first screen: a painting that chance has made, and the way into a game."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import paragraph, saved, text
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.button import Button
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.screens.recent_row import RecentRow
from kunstwerk_qt.ui.screens.title_painting import title_painting
from kunstwerk_qt.ui.services.language import current_titles, translate
from kunstwerk_qt.ui.wording.solo import kind_name

PAINTING = card_rect(180, 50, 324)
WORDS = QRectF(600, 40, 560, 190)
MIDDLE = QRectF(660, 232, 440, 258)
BUTTONS_LEFT, BUTTONS_WIDTH = 620, 520
RECENT_LISTED, HEADING, ROW_STEP = 5, 34, 43
SMALLEST_FAN = 130


class TitleScene(BaseScene):
    resume_wanted = Signal(object)  # A RecentGame.
    deletion_wanted = Signal(object)

    def __init__(
        self, recent: Sequence[RecentGame], newcomer: bool, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        painting = title_painting()
        self._art = [self.add(Drawing(PAINTING, partial(_draw_painting, painting), overhang=40))]
        self.presented.connect(self._unveil)
        self.add(Drawing(WORDS, _draw_words))
        self.rows: list[RecentRow] = []
        self._fill_middle(recent[:RECENT_LISTED], painting.stack)

        unfinished = next((game for game in recent if game.autosaved), None)
        newcomer = newcomer and not unfinished
        large = _in_a_row(502, 50, 2 if unfinished or newcomer else 1)
        small = _in_a_row(564, 38, 3 if newcomer else 4)
        self.go_on = None
        if unfinished:
            self.go_on = self.add(Button(next(large), lambda: translate("Title", "Continue"), True))
            self.go_on.hint = self.rows[0].label
            self.go_on.triggered.connect(lambda: self.resume_wanted.emit(unfinished))
        if newcomer:
            self.tutorial = self.add(
                Button(next(large), lambda: translate("Title", "Learn to play"), True)
            )
            self.tutorial.hint = lambda: translate("Title", "Five minutes, on the real table")
        first_choice = not (unfinished or newcomer)
        self.new = self.add(
            Button(next(large), lambda: translate("Title", "New game"), first_choice)
        )
        self.daily = self.add(Button(next(small), lambda: kind_name(Kind.DAILY)))
        self.open = self.add(Button(next(small), lambda: translate("Title", "Open a game")))
        self.studio = self.add(Button(next(small), lambda: translate("Studio", "Studio")))
        if not newcomer:
            self.tutorial = self.add(Button(next(small), lambda: translate("Title", "Tutorial")))

    def _unveil(self) -> None:
        """The buttons are there at once, and wait neither for pictures nor for games to be read."""
        for item in (*self._art, *self.rows):
            self.animator.tween(item, durations.GLIDE, item.setOpacity, delay=durations.STAGGER)

    def _fill_middle(self, recent: Sequence[RecentGame], cards: Sequence[Card]) -> None:
        """The cards of the painting lie in whatever room the recent games leave."""
        listed = HEADING + ROW_STEP * len(recent) if recent else 0
        fan = MIDDLE.adjusted(0, 0, 0, -listed)
        top = fan.bottom()
        if fan.height() >= SMALLEST_FAN:
            self._art.append(self.add(Drawing(fan, partial(_draw_fan, cards, fan), overhang=20)))
        else:
            top -= fan.height() / 2
        if recent:
            line = QRectF(MIDDLE.left(), top, MIDDLE.width(), 30)
            self.add(Drawing(line, partial(_draw_recent_heading, line)))
        for index, game in enumerate(recent):
            self.rows.append(self._add_row(top + HEADING + ROW_STEP * index, game))

    def _add_row(self, top: float, game: RecentGame) -> RecentRow:
        rect = QRectF(BUTTONS_LEFT, top, BUTTONS_WIDTH, 37)
        row = self.add(RecentRow(rect.adjusted(0, 0, -ROW_STEP * game.autosaved, 0), game))
        row.triggered.connect(lambda: self.resume_wanted.emit(game))
        if game.autosaved:
            delete = self.add(Button(rect.adjusted(BUTTONS_WIDTH - 37, 0, 0, 0), lambda: "×"))
            delete.hint = lambda: translate("Title", "Delete this unfinished game")
            delete.triggered.connect(lambda: self.deletion_wanted.emit(game))
        return row


def _in_a_row(top: float, height: float, count: int) -> Iterator[QRectF]:
    step = (BUTTONS_WIDTH + 10) / count
    return (QRectF(BUTTONS_LEFT + step * index, top, step - 10, height) for index in range(count))


def _draw_recent_heading(line: QRectF, painter: QPainter) -> None:
    text(painter, line, translate("Title", "Recent games"), theme.serif(20), theme.MIST)


def _draw_painting(painting: Painting, painter: QPainter) -> None:
    draw_framed(painter, PAINTING, painting, current_titles())


def _draw_words(painter: QPainter) -> None:
    text(painter, WORDS.adjusted(0, 0, 0, -70), "Kunstwerk", theme.serif(96), theme.PALE_GOLD)
    line = translate("Title", "Three clear cards make one painting.\nThree paintings make a game.")
    paragraph(painter, WORDS.adjusted(0, 116, 0, 0), line, theme.serif(22), theme.CREAM)


def _draw_fan(cards: Sequence[Card], room: QRectF, painter: QPainter) -> None:
    rect = card_rect(-60, -700, 120)
    for index, card in enumerate(cards):
        with saved(painter):
            painter.translate(room.center().x(), room.top())
            painter.scale(scale := room.height() / MIDDLE.height(), scale)
            painter.translate(0, 716)
            painter.rotate((index - 1) * 10.5)
            with card_units(painter, rect):
                draw_card(painter, card, current_titles())
