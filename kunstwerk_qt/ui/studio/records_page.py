"""One profile's figures, chart, history and best scores."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.setup import Kind, Mode
from kunstwerk_qt.storage.records import profiles, totals
from kunstwerk_qt.storage.records.profiles import Result
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, pen
from kunstwerk_qt.ui.models.record_upkeep import RecordUpkeep
from kunstwerk_qt.ui.models.worded_list import WordedList
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.button import Tab
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.card_chart import CardChart
from kunstwerk_qt.ui.studio.controls.choice import Choice
from kunstwerk_qt.ui.studio.figures import FIGURES, FigureCard
from kunstwerk_qt.ui.studio.page import Note, Page, unreadable
from kunstwerk_qt.ui.studio.profiles import CHOICE, ProfileControls, Profiles
from kunstwerk_qt.ui.studio.result_list import ResultList, spoken
from kunstwerk_qt.ui.studio.score_chart import ScoreChart
from kunstwerk_qt.ui.wording import solo

KIND = CHOICE.translated(CHOICE.width() + layout.GAP, 0)
CARDS = QRectF(layout.MAIN.left(), layout.MAIN.top(), layout.MAIN.width(), 118)
CHART = layout.MAIN.adjusted(0, CARDS.height() + layout.GAP, 0, 0)
CHART_TABS = QRectF(layout.MAIN.right() - 380, layout.SIDE.top() + 1, 380, 32)
LIST_TABS = QRectF(layout.SIDE.left(), layout.SIDE.top() + 1, layout.SIDE.width(), 32)
LIST = QRectF(layout.SIDE.left(), layout.MAIN.top(), layout.SIDE.width(), layout.MAIN.height())


class RecordsPage(Page):
    game_wanted = Signal(str)  # Its id.

    def __init__(
        self, scene: BaseScene, records: RecordsService, upkeep: RecordUpkeep, known: Profiles
    ) -> None:
        super().__init__(scene)
        self._records, self._upkeep, self._known = records, upkeep, known
        self._history: Sequence[Result] | None = ()  # None if it cannot be read.
        self._results: Sequence[Result] = ()  # Those of the chosen way to play.
        self.profile = ProfileControls(self, known)
        self.kind: Choice[Kind | None] = self.add(
            Choice(KIND, lambda: translate("Studio", "Mode"), _kind_name, [None, *Kind])
        )
        places = zip(layout.row(CARDS, 1, 1, 1, 1), FIGURES, theme.RIBBONS, strict=False)
        self.figures = [self.add(FigureCard(*each)) for each in places]
        self.chart = self.add(ScoreChart(CHART))
        self.card_chart = self.add(CardChart(CHART))
        left, right = layout.row(CHART_TABS, 1, 1)
        self.by_game = self.add(Tab(left, lambda: translate("Studio", "By game"), theme.MIST))
        self.by_card = self.add(
            Tab(right, lambda: translate("Studio", "By scoring card"), theme.MIST)
        )
        left, right = layout.row(LIST_TABS, 1, 1)
        self.history = self.add(Tab(left, lambda: translate("Studio", "History"), theme.MIST))
        self.bests = self.add(Tab(right, lambda: translate("Studio", "Best scores"), theme.MIST))
        self.list = self.add(ResultList(LIST, WordedList(spoken, self)))
        self._blank = self.add(Drawing(CHART.united(LIST), _draw_blank))
        self.note = self.add(Note(around(CHART.center(), 600, 140), self._why_blank))
        self.new_game = self.add_new_game()
        self.open_game = self.add_button(
            layout.PRIMARY, lambda: translate("Studio", "Open this game"), self._open, True
        )
        self.history.set_chosen(True)
        self.by_game.set_chosen(True)
        for tab in (self.by_game, self.by_card):
            tab.triggered.connect(partial(self._choose_chart, tab))
        upkeep.solved.connect(self._note_optimum)
        self.list.scrolling.moved.connect(self._ask_for_optima)
        self.kind.changed.connect(self._follow)
        self.chart.chosen.connect(self._find)
        self.list.current_changed.connect(self._mark)
        self.list.activated.connect(self._open)
        for tab in (self.history, self.bests):
            tab.triggered.connect(partial(self._fill_list, tab))

    @property
    def tiles(self) -> ResultList:
        return self.list

    def reload(self) -> None:
        name = self._known.current
        self._history = self._records.read(lambda db: profiles.history(db, profiles.find(db, name)))
        self._follow()

    def _follow(self) -> None:
        results = [r for r in self._history or () if self.kind.value in (None, r.kind)]
        self._results = results
        self.kind.setVisible(bool(self._history))
        for card in self.figures:
            card.show_results(results)
            card.setVisible(self._history is not None)
        self.card_chart.show_averages(self._records.read(self._read_averages) or [])
        for item in (
            self.history,
            self.bests,
            self.list,
            self.open_game,
            self.by_game,
            self.by_card,
        ):
            item.setVisible(bool(results))
        for blank in (self._blank, self.note, self.new_game):
            blank.setVisible(not results)
        self.note.update()
        self.bests.setVisible(any(not result.aids for result in results))
        self._fill_list(self.bests if self.bests.chosen and _bests(results) else self.history)

    def _fill_list(self, chosen: Tab) -> None:
        for tab in (self.history, self.bests):
            tab.set_chosen(tab is chosen)
        results = self._results
        self.list.results.show_rows(_bests(results) if self.bests.chosen else results[::-1])
        self._ask_for_optima()

    def _read_averages(self, db: Connection) -> list[totals.CardAverage]:
        return totals.card_averages(db, profiles.find(db, self._known.current), self.kind.value)

    def _choose_chart(self, chosen: Tab) -> None:
        for tab in (self.by_game, self.by_card):
            tab.set_chosen(tab is chosen)
        self._mark()

    def _ask_for_optima(self) -> None:
        shown = (self.list.results.rows[row] for row in self.list.rows_in_view())
        puzzles = (own for own in shown if own.kind.mode is Mode.PUZZLE)
        self._upkeep.solve(own.game for own in puzzles if own.optimum is None)

    def _note_optimum(self, game_id: str, optimum: int) -> None:
        """In place, so that the list stays where it is."""

        def noted(results: Sequence[Result]) -> list[Result]:
            return [
                replace(own, optimum=optimum) if own.game == game_id else own for own in results
            ]

        self._history, self._results = self._history and noted(self._history), noted(self._results)
        self.list.results.rows = noted(self.list.results.rows)
        self.list.update()
        self._mark()

    def _find(self, result: Result) -> None:
        if result not in self.list.results.rows:
            self._fill_list(self.history)
        self.list.set_current(self.list.results.rows.index(result))

    def _mark(self) -> None:
        self.chart.show_results(self._results, self.list.chosen)
        self.chart.setVisible(bool(self._results) and self.by_game.chosen)
        self.card_chart.setVisible(bool(self._results) and self.by_card.chosen)

    def _open(self) -> None:
        if result := self.list.chosen:
            self.game_wanted.emit(result.game)

    def _why_blank(self) -> tuple[str, str]:
        if self._history is None:
            return unreadable()
        words = translate("Studio", "Finish a game, and your scores will be kept here.")
        if self._history:
            words = translate("Studio", "Try this way to play, or choose another above.")
        return translate("Studio", "No finished game yet"), words


def _bests(results: Sequence[Result]) -> list[Result]:
    """The game that first reached each best score, the highest first."""
    scores = {own: profiles.bests(results, own) for own in {r.variants for r in results}}
    setters = {
        (r.kind, r.scenario, r.variants): r
        for r in reversed(results)
        if not r.aids and r.points == scores[r.variants][r.kind, r.scenario]
    }
    return sorted(setters.values(), key=lambda result: -result.points)


def _kind_name(kind: Kind | None) -> str:
    return solo.kind_name(kind) if kind else translate("Studio", "All ways to play")


def _draw_blank(painter: QPainter) -> None:
    for panel in (CHART, LIST):
        box(painter, panel, 10, theme.PANEL)
    slot = QRectF(LIST.left() + 10, LIST.top() + 10, LIST.width() - 20, 73)
    for _ in range(6):
        box(painter, slot, 8, None, pen(theme.faded(theme.MIST, 0.4), dashed=True))
        slot.translate(0, 81)
