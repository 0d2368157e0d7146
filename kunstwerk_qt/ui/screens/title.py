"""The title screen."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRect, QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.drawing import around, divided, paragraph, saved, text
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.files.recent import RecentGame
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing, Item
from kunstwerk_qt.ui.screens.recent_row import RecentRow
from kunstwerk_qt.ui.screens.title_painting import title_painting
from kunstwerk_qt.ui.services.today import DayWatch
from kunstwerk_qt.wording.language import current_titles, translate
from kunstwerk_qt.wording.solo import kind_name

if TYPE_CHECKING:
    from kunstwerk_qt.ui.models.progress import PlayerProgress
    from kunstwerk_qt.ui.screens.next_step import NextStep

PAINTING = card_rect(160, 44, 324)
CAPTION = QRectF(PAINTING.center().x() - 260, 624, 520, 28)
WORDS = QRectF(600, 40, 560, 190)
MIDDLE = QRectF(660, 232, 440, 258)
BUTTONS_LEFT, BUTTONS_WIDTH = 570, 620
LARGE_BUTTONS = QRectF(BUTTONS_LEFT, 502, BUTTONS_WIDTH, 50)
NEXT_STEP = QRectF(BUTTONS_LEFT, 156, BUTTONS_WIDTH, 68)
RECENT_LISTED, HEADING, ROW_STEP = 5, 34, 43
SMALLEST_FAN = 130


class TitleScene(BaseScene):
    """The first screen: a painting, the way into a game, and what a player might do next."""

    resume_wanted = Signal(object)  # A RecentGame.
    deletion_wanted = Signal(object)  # A RecentGame.
    free_painting_wanted = Signal()
    tutorial_wanted = Signal()
    # It is emitted after the first frame, so that the launch never waits for the records.
    progress_wanted = Signal()

    def __init__(
        self,
        recent: Sequence[RecentGame],
        newcomer: bool,
        has_played: bool,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.painting, self._frame = title_painting(), Frame.GILT
        self.next_step: NextStep | None = None
        self._awaits_progress, self._outdated = has_played, True
        self._art = [self.add(Drawing(PAINTING, self._draw_painting, overhang=40))]
        self._art.append(self.add(Drawing(CAPTION, self._draw_caption, words=self._caption)))
        self.add(Drawing(WORDS, self._draw_words))
        self.rows: list[RecentRow] = []
        self._fill_middle(recent[:RECENT_LISTED])
        self.presented.connect(self._follow_presenting)
        DayWatch(self).changed.connect(self.progress_wanted)

        unfinished = next((game for game in recent if game.unfinished), None)
        newcomer = newcomer and not unfinished
        # A newcomer has nothing to practise or to open yet, and gets two large buttons alone.
        shares = (7, 7) if newcomer else (7, 7, 5) if unfinished else (14, 5)
        large = iter(divided(LARGE_BUTTONS, 10, *shares))
        small = _in_a_row(564, 38, 4 if newcomer else 5)
        self.go_on = None
        if unfinished:
            self.go_on = self.add(Button(next(large), lambda: translate("Title", "Continue"), True))
            self.go_on.tooltip = lambda: f"{unfinished.name()}, {unfinished.details()}"
            self.go_on.triggered.connect(lambda: self.resume_wanted.emit(unfinished))
        if newcomer:
            self.tutorial = self.add(
                Button(next(large), lambda: translate("Title", "Learn to play"), True)
            )
            self.tutorial.tooltip = lambda: translate("Title", "Five minutes, on the real table")
            self.tutorial.triggered.connect(self.tutorial_wanted)
        first_choice = not (unfinished or newcomer)
        self.new = self.add(
            Button(next(large), lambda: translate("Title", "New game"), first_choice)
        )
        place, kind = (next(small), Button) if newcomer else (next(large), _Join)
        self.join = self.add(kind(place, lambda: translate("Title", "Join a table")))
        self.join.tooltip = lambda: translate("Title", "Play with somebody who has sent you a link")
        self.career = self.add(Button(next(small), lambda: translate("Career", "Career")))
        self.daily = self.add(Button(next(small), self._daily_label))
        later = iter([QRectF()] * 2) if newcomer else small
        self.practice = self.add(Button(next(later), lambda: translate("Studies", "Practice")))
        self.open = self.add(Button(next(later), lambda: translate("Title", "Open a game")))
        for button in (self.practice, self.open):
            button.setVisible(not newcomer)
        self.studio = self.add(Button(next(small), lambda: translate("Studio", "Studio")))

    def show_progress(self, progress: "PlayerProgress | None") -> None:
        """Shows the player's own painting and next step. None shows the random painting alone."""
        if self.next_step:
            self.next_step.dispose()
        self.next_step = self._add_next_step(progress) if progress else None
        own = progress.painting if progress else None
        shown = (own.painting, own.frame) if own else (title_painting(), Frame.GILT)
        if self._awaits_progress or shown != (self.painting, self._frame):
            self._unveil(self._art)
        (self.painting, self._frame), self._awaits_progress = shown, False
        self.retranslate()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._outdated:
            self._outdated = False
            self._unveil(self._late_items())
            QTimer.singleShot(durations.STAGGER, self, self.progress_wanted.emit)

    def _add_next_step(self, progress: "PlayerProgress") -> "NextStep":
        from kunstwerk_qt.ui.models.progress import Suggestion
        from kunstwerk_qt.ui.screens.next_step import NextStep

        step = self.add(NextStep(NEXT_STEP, progress))
        leads_to = {Suggestion.DAILY: self.daily.triggered, Suggestion.STAGE: self.career.triggered}
        step.triggered.connect(leads_to.get(progress.suggestion, self.free_painting_wanted))
        return step

    def _follow_presenting(self) -> None:
        """Shows the buttons at once: they wait neither for pictures nor for games to be read."""
        self._outdated = True
        for item in self._late_items() if self.animator.speed else ():
            item.setOpacity(0)

    def _late_items(self) -> Sequence[Item]:
        """Returns what fades in once the first frame has been painted."""
        return self.rows if self._awaits_progress else [*self._art, *self.rows]

    def _unveil(self, items: Sequence[Item]) -> None:
        for item in items:
            self.animator.tween(item, durations.GLIDE, item.setOpacity, delay=durations.STAGGER)

    def _daily_label(self) -> str:
        done = self.next_step and self.next_step.progress.today
        return ("✓ " if done else "") + kind_name(Kind.DAILY)

    def _caption(self) -> str:
        return self.next_step.caption() if self.next_step else ""

    def _draw_caption(self, painter: QPainter) -> None:
        text(painter, CAPTION, self._caption(), theme.serif(17), theme.CREAM)

    def _draw_painting(self, painter: QPainter) -> None:
        """Draws the painting, a little smaller in an earned frame, which is wider."""
        if not self._awaits_progress:
            scale = 1 if self._frame is Frame.GILT else 0.92
            rect = around(PAINTING.center(), PAINTING.width() * scale, PAINTING.height() * scale)
            draw_framed(painter, rect, self.painting, current_titles(), self._frame)

    def _draw_words(self, painter: QPainter) -> None:
        text(painter, WORDS.adjusted(0, 0, 0, -70), "Kunstwerk", theme.serif(96), theme.PALE_GOLD)
        if not (self._awaits_progress or self.next_step):
            line = translate(
                "Title", "Three clear cards make one painting.\nThree paintings make a game."
            )
            paragraph(painter, WORDS.adjusted(0, 116, 0, 0), line, theme.serif(22), theme.CREAM)

    def _draw_fan(self, room: QRectF, painter: QPainter) -> None:
        if not self._awaits_progress:
            _draw_fan(self.painting.stack, room, painter)

    def _fill_middle(self, recent: Sequence[RecentGame]) -> None:
        """Lists the recent games, and fans out the painting's cards in any room left."""
        listed = HEADING + ROW_STEP * len(recent) if recent else 0
        fan = MIDDLE.adjusted(0, 0, 0, -listed)
        top = fan.bottom()
        if fan.height() >= SMALLEST_FAN:
            self._art.append(self.add(Drawing(fan, partial(self._draw_fan, fan), overhang=20)))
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
            delete.tooltip = lambda: translate("Title", "Delete this unfinished game")
            delete.triggered.connect(lambda: self.deletion_wanted.emit(game))
        return row


class _Join(Button):
    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        text(painter, self.rect.adjusted(7, 0, -7, 0), self.label(), theme.sans(17), ink)


def _in_a_row(top: float, height: float, count: int) -> Iterator[QRectF]:
    step = (BUTTONS_WIDTH + 10) / count
    return (QRectF(BUTTONS_LEFT + step * index, top, step - 10, height) for index in range(count))


def _draw_recent_heading(line: QRectF, painter: QPainter) -> None:
    text(painter, line, translate("Title", "Recent games"), theme.serif(20), theme.MIST)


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
