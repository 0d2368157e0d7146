"""The daily puzzle's screen."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from sqlite3 import Connection

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QGuiApplication, QPainter

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.progress import daily
from kunstwerk_qt.rules.setup import Kind, Setup
from kunstwerk_qt.storage.records import dailies, details, profiles, sittings
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, paragraph, placed, text
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.painter_field import PainterField
from kunstwerk_qt.ui.daily.month_sheet import Month, MonthSheet
from kunstwerk_qt.ui.export import daily_card
from kunstwerk_qt.ui.models.record_upkeep import RecordUpkeep
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.note import Note, unreadable
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.services.today import DayWatch
from kunstwerk_qt.wording import play, solo
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import listed, translate
from kunstwerk_qt.wording.scoring_cards import describe
from kunstwerk_qt.wording.with_qt import daily as wording
from kunstwerk_qt.wording.with_qt import dates

HEADING = QRectF(16, 4, 876, 46)
SHEET = QRectF(12, 52, 880, 546)
STREAK = QRectF(904, 52, 364, 116)
DAY = daily_card.CARD.translated(904, 178)


class CalendarScene(BaseScene):
    """The screen with a player's month of daily puzzles, their streak, and the chosen day."""

    closed = Signal()
    start_wanted = Signal(object)  # A Setup.
    game_wanted = Signal(str)  # A recorded game's id.

    def __init__(
        self,
        records: RecordsService,
        upkeep: RecordUpkeep,
        name: str,
        is_under_way: Callable[[Setup], bool],
        day: date | None,
    ) -> None:
        super().__init__()
        self._records, self._upkeep, self._is_under_way = records, upkeep, is_under_way
        self._watch = DayWatch(self)
        self._under_way = self._known = False
        self.painter = PainterField(self, records, name)
        self.add(Drawing(HEADING, _draw_heading, words=lambda: solo.kind_name(Kind.DAILY)))
        today = self._watch.day
        # The day may come from a file, which can name any date.
        shown = day if day and daily.FIRST_DAY <= day <= today else today
        self.sheet = self.add(MonthSheet(SHEET, Month(shown, today)))
        self.add(Drawing(STREAK, lambda painter: box(painter, STREAK, 12, theme.PANEL)))
        self.streak = self.add(
            Drawing(STREAK, self._draw_streak, words=lambda: sentences(*self.streak_lines()))
        )
        self.note = self.add(Note(around(SHEET.center(), 600, 140), unreadable), z=5)
        self.add(Drawing(DAY, self._draw_day, overhang=12, words=self._spoken_day))
        self._add_buttons()
        self.sheet.chosen.connect(self._show)
        self._watch.changed.connect(self._follow_the_date)
        for signal in (self.painter.changed, upkeep.completed, upkeep.solved, records.entered):
            signal.connect(self._reload)
        records.changed.connect(self._reload)
        self.escaped.connect(self.closed)
        self._reload()

    @property
    def month(self) -> Month:
        return self.sheet.month

    @property
    def result(self) -> dailies.Day | None:
        """The painter's result on the chosen day, or None if there is none."""
        return self.month.results.get(self.month.chosen)

    def streak_lines(self) -> tuple[str, str]:
        days = self.month.streak_days
        if not days:
            how = translate("Daily", "Play each puzzle on its own day, and it grows.")
            return translate("Daily", "No streak yet"), how
        longest = translate(
            "Daily", "Your longest streak: %n day(s)", "", daily.longest_streak(days)
        )
        if streak := daily.streak(days, self.month.today):
            return wording.streak(streak), longest
        return translate("Daily", "Begin a new streak"), longest

    def _add_buttons(self) -> None:
        def add(rect: QRectF, label: Callable[[], str], action: Callable[[], None]) -> Button:
            button = self.add(Button(rect, label))
            button.triggered.connect(action)
            return button

        self.earlier = add(QRectF(250, 62, 52, 38), lambda: "←", lambda: self._turn(-1))
        self.later = add(QRectF(602, 62, 52, 38), lambda: "→", lambda: self._turn(1))
        self.earlier.tooltip = lambda: translate("Daily", "The month before")
        self.later.tooltip = lambda: translate("Daily", "The month after")
        self.back = add(
            QRectF(16, 606, 140, 40), lambda: translate("Review", "Back"), self.closed.emit
        )
        self.copy_text = add(
            QRectF(404, 606, 240, 40), lambda: translate("Daily", "Copy as text"), self._copy_text
        )
        self.copy_picture = add(
            QRectF(652, 606, 240, 40),
            lambda: translate("Daily", "Copy as a picture"),
            self._copy_picture,
        )
        self.play = add(QRectF(904, 606, 364, 40), self._play_label, self._play)
        self.play.primary = True

    def _reload(self) -> None:
        self._show(self.month.chosen)

    def _follow_the_date(self) -> None:
        chosen, today = self.month.chosen, self._watch.day
        self._show(today if chosen == self.month.today or chosen > today else chosen)

    def _show(self, day: date) -> None:
        def read(db: Connection) -> Month:
            profile = profiles.find(db, self.painter.name)
            results = dailies.between(db, profile, day.replace(day=1), _last_of_month(day))
            return Month(day, today, results, dailies.streak_days(db, profile))

        today = self._watch.day
        found = self._records.read(read)
        self.sheet.show_month(month := found or Month(day, today))
        self.note.setVisible(not found)
        self.streak.setVisible(bool(found))
        self._under_way = not self.result and self._is_under_way(self._setup())
        is_known = partial(sittings.is_known_deal, setup=self._setup())
        self._known = not (self.result or self._under_way) and bool(self._records.read(is_known))
        self.earlier.set_available(day.replace(day=1) > daily.FIRST_DAY)
        self.later.set_available(_last_of_month(day) < today)
        self.play.set_available(month.offers(day))
        for button in (self.copy_text, self.copy_picture):
            button.setVisible(bool(self.result))
        nearest_first = sorted(month.results.values(), key=lambda own: abs(own.day - day))
        self._upkeep.solve(own.game for own in nearest_first if own.optimum is None)
        self.retranslate()

    def _turn(self, way: int) -> None:
        chosen = self.month.chosen
        edge = _last_of_month(chosen) if way > 0 else chosen.replace(day=1)
        self._show(min(self._watch.day, _last_of_month(edge + timedelta(way))))

    def _setup(self) -> Setup:
        return daily.daily_puzzle(
            self.painter.seat, components(), self.month.chosen, self._watch.day
        )

    def _play(self) -> None:
        chosen = self.month.chosen
        self._watch.check()  # If midnight has just passed, the new day is shown before it is dealt.
        if self.month.chosen != chosen:
            return
        if self.result:
            self.game_wanted.emit(self.result.game)
        elif self.painter.is_accepted():
            self.start_wanted.emit(self._setup())

    def _play_label(self) -> str:
        if self.result:
            return translate("Studio", "Open this game")
        if self._under_way:
            return translate("Title", "Continue")
        if self.month.chosen == self.month.today:
            return translate("Daily", "Play today’s puzzle")
        return translate("Daily", "Catch up on this day")

    def _streak_then(self) -> int:
        return daily.streak_on(self.month.streak_days, self.month.chosen)

    def _copy_text(self) -> None:
        if result := self.result:
            saved = self._records.read(lambda db: details.game_if_readable(db, result.game))
            paintings = saved.game.state.players[0].paintings if saved else ()
            words = wording.shared(result, paintings, self._streak_then())
            QGuiApplication.clipboard().setText(words)
            self.announce(lambda: translate("Daily", "The result is on the clipboard."))

    def _copy_picture(self) -> None:
        if self.result:
            image = daily_card.picture(self.result, self.painter.name, self._streak_then())
            QGuiApplication.clipboard().setImage(image)
            self.announce(lambda: translate("Export", "The picture is on the clipboard."))

    def _open_day_lines(self) -> tuple[str, str]:
        cards = listed([describe(card.id).name for card in self._setup().scoring])
        if self._known:
            return cards, translate(
                "Daily", "You have seen these cards before, so it earns no medal."
            )
        if self.month.chosen == self.month.today:
            return cards, solo.kind_line(Kind.DAILY)
        return cards, translate("Daily", "It can still earn its medal, but not add to a streak.")

    def _spoken_day(self) -> str:
        result, day = self.result, dates.long_day(self.month.chosen)
        if result:
            return sentences(day, play.points(result.points), wording.verdict(result))
        return sentences(day, *self._open_day_lines())

    def _draw_day(self, painter: QPainter) -> None:
        with placed(painter, DAY.topLeft()):
            if self.result:
                daily_card.draw_result(painter, self.result, self.painter.name, self._streak_then())
                return
            today = self.month.chosen == self.month.today
            daily_card.draw_day(painter, self.month.chosen, ("sun" if today else "hourglass",))
            cards, note = self._open_day_lines()
            upper, lower = (daily_card.line_at(n).adjusted(0, 0, 0, 22) for n in (1.2, 3))
            paragraph(painter, upper, cards, theme.sans(17, bold=True), theme.INK)
            paragraph(painter, lower, note, theme.sans(16), theme.SOFT_INK)

    def _draw_streak(self, painter: QPainter) -> None:
        heading, rest = self.streak_lines()
        line = QRectF(STREAK.topLeft() + QPointF(16, 12), STREAK.topRight() + QPointF(-16, 58))
        text(painter, line, heading, theme.serif(32), theme.PALE_GOLD)
        if self.month.streak_days:  # The bar repeats the calendar's mark for a streak's days.
            box(
                painter,
                QRectF(line.center().x() - 50, line.bottom(), 100, 4),
                2,
                theme.WINE.lighter(140),
            )
        paragraph(painter, line.translated(0, 50), rest, theme.sans(16), theme.CREAM)


def _last_of_month(day: date) -> date:
    return day.replace(day=monthrange(day.year, day.month)[1])


def _draw_heading(painter: QPainter) -> None:
    text(painter, HEADING, solo.kind_name(Kind.DAILY), theme.serif(32), theme.PALE_GOLD, LEFT)
