"""The studio's Records tab."""

from collections.abc import Callable, Sequence
from functools import partial
from sqlite3 import Connection
from typing import TypeVar

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.setup import Kind, Mode
from kunstwerk_qt.storage.records import history, profiles, totals
from kunstwerk_qt.storage.records.profiles import Result
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, pen
from kunstwerk_qt.ui.controls.button import Tab
from kunstwerk_qt.ui.controls.drop_down import DropDown
from kunstwerk_qt.ui.models.history_model import HistoryModel
from kunstwerk_qt.ui.models.record_upkeep import RecordUpkeep
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.note import Note, unreadable
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.card_chart import CardChart
from kunstwerk_qt.ui.studio.figures import FIGURES, FigureCard
from kunstwerk_qt.ui.studio.page import StudioPage
from kunstwerk_qt.ui.studio.profiles import CHOICE, ProfileControls, Profiles
from kunstwerk_qt.ui.studio.result_list import ResultList, spoken
from kunstwerk_qt.ui.studio.score_chart import AccuracyChart, ScoreChart, games_to_show
from kunstwerk_qt.wording import solo
from kunstwerk_qt.wording.language import translate

T = TypeVar("T")
Query = Callable[[Connection, int | None, Kind | None], T]  # Takes a profile and a way to play.
KIND = CHOICE.translated(CHOICE.width() + layout.GAP, 0)
CARDS = QRectF(layout.MAIN.left(), layout.MAIN.top(), layout.MAIN.width(), 118)
CHART = layout.MAIN.adjusted(0, CARDS.height() + layout.GAP, 0, 0)
CHART_TABS = QRectF(layout.MAIN.right() - 410, layout.SIDE.top() + 1, 410, 32)
LIST_TABS = QRectF(layout.SIDE.left(), layout.SIDE.top() + 1, layout.SIDE.width(), 32)
LIST = QRectF(layout.SIDE.left(), layout.MAIN.top(), layout.SIDE.width(), layout.MAIN.height())


class RecordsPage(StudioPage):
    """The page that shows one profile's figures, charts, history and best scores."""

    game_wanted = Signal(str)  # A recorded game's id.

    def __init__(
        self, scene: BaseScene, records: RecordsService, upkeep: RecordUpkeep, known: Profiles
    ) -> None:
        super().__init__(scene)
        self._records, self._upkeep, self._known = records, upkeep, known
        self._readable, self._any_games = True, False
        self._games: Sequence[str] = ()  # The ids for the chosen way to play, oldest first.
        self.profile = ProfileControls(self, known)
        self.kind: DropDown[Kind | None] = self.add(
            DropDown(KIND, lambda: translate("Studio", "Mode"), _kind_name, [None, *Kind])
        )
        places = zip(layout.row(CARDS, 1, 1, 1, 1), FIGURES, theme.RIBBONS, strict=False)
        self.figures = [self.add(FigureCard(*each)) for each in places]
        self.chart = self.add(ScoreChart(CHART))
        self.card_chart = self.add(CardChart(CHART))
        self.accuracy_chart = self.add(AccuracyChart(CHART))
        left, middle, right = layout.row(CHART_TABS, 5, 6, 8)
        self.by_game = self.add(Tab(left, lambda: translate("Studio", "Points"), theme.MIST))
        self.by_accuracy = self.add(
            Tab(middle, lambda: translate("Studio", "Accuracy"), theme.MIST)
        )
        self.by_card = self.add(
            Tab(right, lambda: translate("Studio", "Scoring cards"), theme.MIST)
        )
        self._chart_tabs = self.by_game, self.by_accuracy, self.by_card
        left, right = layout.row(LIST_TABS, 1, 1)
        self.history = self.add(Tab(left, lambda: translate("Studio", "History"), theme.MIST))
        self.bests = self.add(Tab(right, lambda: translate("Studio", "Best scores"), theme.MIST))
        self.list = self.add(ResultList(LIST, HistoryModel(records, spoken, self)))
        self._blank = self.add(Drawing(CHART.united(LIST), _draw_blank))
        self.note = self.add(Note(around(CHART.center(), 600, 140), self._why_blank))
        self.new_game = self.add_new_game()
        self.open_game = self.add_button(
            layout.PRIMARY, lambda: translate("Studio", "Open this game"), self._open, True
        )
        self.history.set_chosen(True)
        self.by_game.set_chosen(True)
        for tab in self._chart_tabs:
            tab.triggered.connect(partial(self._choose_chart, tab))
        upkeep.solved.connect(self._note_finding)
        upkeep.assessed.connect(self._note_finding)
        self.accuracy_chart.chosen.connect(self._find)
        self.list.scrolling.moved.connect(self._ask_for_optima)
        self.kind.changed.connect(self.reload)
        self.chart.chosen.connect(self._find)
        self.list.current_changed.connect(self._mark)
        self.list.activated.connect(self._open)
        for tab in (self.history, self.bests):
            tab.triggered.connect(partial(self._fill_list, tab))

    @property
    def tiles(self) -> ResultList:
        return self.list

    def reload(self) -> None:
        whole = self._read(history.summary, None)
        self._readable, self._any_games = whole is not None, bool(whole and whole.games)
        chosen = self._read(history.summary, self.kind.value) if self.kind.value else whole
        self._show(chosen or history.Summary())

    def _read(self, query: Query[T], kind: Kind | None) -> T | None:
        name = self._known.current
        return self._records.read(lambda db: query(db, profiles.find(db, name), kind))

    def _show(self, summary: history.Summary) -> None:
        self._games = summary.games
        self.kind.setVisible(self._any_games)
        for card in self.figures:
            card.show_summary(summary)
            card.setVisible(self._readable)
        self.card_chart.show_averages(self._read(totals.card_averages, self.kind.value) or [])
        for item in (self.history, self.list, self.open_game, *self._chart_tabs):
            item.setVisible(bool(self._games))
        for blank in (self._blank, self.note, self.new_game):
            blank.setVisible(not self._games)
        self.note.update()
        self.bests.setVisible(summary.best is not None)
        self._fill_list(self.bests if self.bests.chosen and summary.best else self.history)

    def _fill_list(self, chosen: Tab) -> None:
        for tab in (self.history, self.bests):
            tab.set_chosen(tab is chosen)
        games: Sequence[str] = self._games[::-1]
        if self.bests.chosen:
            games = self._read(history.best_games, self.kind.value) or ()
        self.list.results.show_games(self._known.current, games)
        self._ask_for_optima()

    def _choose_chart(self, chosen: Tab) -> None:
        for tab in self._chart_tabs:
            tab.set_chosen(tab is chosen)
        self._mark()

    def _ask_for_optima(self) -> None:
        shown = filter(None, map(self.list.results.result, self.list.rows_in_view()))
        puzzles = (own for own in shown if own.kind.mode is Mode.PUZZLE)
        self._upkeep.solve(own.game for own in puzzles if own.optimum is None)

    def _note_finding(self) -> None:
        """Shows a newly found optimum or accuracy in place, so that the list stays where it is."""
        self.list.results.forget_results()
        self.list.update()
        self._mark()

    def _find(self, result: Result) -> None:
        if result.game not in self.list.results.games:
            self._fill_list(self.history)
        self.list.set_current(self.list.results.games.index(result.game))

    def _mark(self) -> None:
        marked = self.list.chosen
        shown = games_to_show(self._games, marked.game if marked else None)
        results = self.list.results.read(shown)
        for chart in (self.chart, self.accuracy_chart):
            chart.show_results(results, marked)
        self.accuracy_chart.setVisible(bool(results) and self.by_accuracy.chosen)
        self._upkeep.assess(
            reversed(self.accuracy_chart.waiting) if self.by_accuracy.chosen else ()
        )
        self.chart.setVisible(bool(self.chart.results) and self.by_game.chosen)
        self.card_chart.setVisible(bool(self._games) and self.by_card.chosen)

    def _open(self) -> None:
        if result := self.list.chosen:
            self.game_wanted.emit(result.game)

    def _why_blank(self) -> tuple[str, str]:
        if not self._readable:
            return unreadable()
        words = translate("Studio", "Finish a game, and your scores will be kept here.")
        if self._any_games:
            words = translate("Studio", "Try this way to play, or choose another above.")
        return translate("Studio", "No finished game yet"), words


def _kind_name(kind: Kind | None) -> str:
    return solo.kind_name(kind) if kind else translate("Studio", "All ways to play")


def _draw_blank(painter: QPainter) -> None:
    for panel in (CHART, LIST):
        box(painter, panel, 10, theme.PANEL)
    slot = QRectF(LIST.left() + 10, LIST.top() + 10, LIST.width() - 20, 73)
    for _ in range(6):
        box(painter, slot, 8, None, pen(theme.faded(theme.MIST, 0.4), dashed=True))
        slot.translate(0, 81)
