"""The final scoring, counted colour by colour."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules import outcome, solo
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import text
from kunstwerk_qt.ui.art.hanging import grid, hang_three
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.models.puzzle_best import PuzzleBest
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.screens.painting_item import PaintingItem
from kunstwerk_qt.ui.screens.rating_sheet import RatingSheet
from kunstwerk_qt.ui.screens.score_column import ScoreColumn
from kunstwerk_qt.ui.services.language import listed, translate
from kunstwerk_qt.ui.wording import descriptions, play
from kunstwerk_qt.ui.wording.achievements import achievement
from kunstwerk_qt.ui.wording.solo import aided

HEADING = QRectF(30, 6, 1220, 66)
NOTES = HEADING.adjusted(0, 44, 0, 0)
COLUMNS = QRectF(8, 76, 1264, 520)
MOST_ACHIEVEMENTS_NAMED = 3
RATING_SHEET = QRectF(752, 76, 440, 520)


class ResultsScene(BaseScene):
    counted = Signal()
    table_wanted = Signal()
    exhibition_wanted = Signal()
    vote_wanted = Signal()
    review_wanted = Signal()
    best_line_wanted = Signal()
    retry_wanted = Signal()
    rematch_wanted = Signal()
    enlarge = Signal(object)  # A PaintingPlace.

    def __init__(self, model: GameModel, best: PuzzleBest, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._model, self._best = model, best
        self._state = state = model.state
        self._colours = len(state.player.ribbons)
        self._counted = 0
        self._heading = self.add(Drawing(HEADING, self._draw_heading, words=self._spoken_heading))
        players = len(state.players)
        width = min(600, COLUMNS.width() / players)
        measured = solo.is_measured(state.setup)
        self.rating = self.add(RatingSheet(RATING_SHEET, state)) if measured else None
        cells = grid(
            COLUMNS.translated(-228 * measured, 0), players, players, width, COLUMNS.height()
        )
        self.columns = [
            self.add(ScoreColumn(cell.adjusted(4, 0, -4, 0), state, seat))
            for seat, cell in enumerate(cells)
        ]
        for column in self.columns:
            for number, rect in enumerate(hang_three(column.wall)):
                item = self.add(PaintingItem(rect, model, PaintingPlace(column.seat, number)))
                item.chosen.connect(self.enlarge)
                item.enlarge.connect(self.enlarge)
        self._add_buttons()
        self._follow_best()
        best.found.connect(self._follow_best)
        model.changed.connect(self._heading.repaint)
        self.escaped.connect(self.table_wanted)

    def count(self) -> None:
        self.animator.sequence(partial(self._count, step) for step in range(self._colours + 2))

    def heading(self) -> tuple[str, str]:
        if self._counted > self._colours:
            return self._headline(), play.side_by_side(self._notes())
        return translate("Results", "Final scoring"), ""

    def _spoken_heading(self) -> str:
        return descriptions.sentences(*self.heading())

    def _headline(self) -> str:
        if not self._best.game:
            return play.headline(self._state)
        points, possible = self._state.points(0), self._best.game.state.points(0)
        pattern = translate("Results", "{name} scores {points} of a possible {possible}")
        if points == possible:
            pattern = translate("Results", "{name} scores all {points} possible points")
        return pattern.format(name=self._state.player.name, points=points, possible=possible)

    def _notes(self) -> Iterator[str]:
        model = self._model
        yield play.tie_break(self._state)
        if model.recorded and model.honours is None:
            yield translate(
                "Results", "This game is already in the records, with its first ending."
            )
        elif model.aids:
            yield aided(model.aids)
        if model.awaiting_records:
            yield translate("Results", "It will be recorded as soon as the records can be reached.")
        honours = model.honours or {}
        if best := [self._state.players[s].name for s, h in honours.items() if h.new_best]:
            yield translate("Results", "New best score for {names}").format(names=listed(best))
        earned = dict.fromkeys(name for own in honours.values() for name in own.achievements)
        if 0 < len(earned) <= MOST_ACHIEVEMENTS_NAMED:
            quoted = translate("Results", "“{name}”")
            names = listed([quoted.format(name=achievement(name).name) for name in earned])
            pattern = translate("Results", "New achievements: {names}")
            if len(earned) == 1:
                pattern = translate("Results", "New achievement: {names}")
            yield pattern.format(names=names)
        elif earned:
            yield translate("Results", "%n new achievement(s) in the studio", "", len(earned))

    def _add_buttons(self) -> None:
        puzzle = self._state.setup.mode is Mode.PUZZLE
        vote = lambda: translate("Results", "Audience award"), self.vote_wanted
        best_line = lambda: translate("Results", "Watch the best line"), self.best_line_wanted
        self.buttons = self.add_button_row(
            (lambda: translate("Results", "Back to the table"), self.table_wanted),
            (lambda: translate("Results", "Exhibition"), self.exhibition_wanted),
            *[vote] * outcome.has_audience(self._state),
            (lambda: translate("Review", "Review"), self.review_wanted),
            *[best_line] * puzzle,
            (lambda: translate("Results", "Try again (unranked)"), self.retry_wanted),
            (self._rematch_label, self.rematch_wanted),
        )
        self.best_line = self.buttons[-3] if puzzle else None
        self.buttons[-2].hint = lambda: translate(
            "NewGame", "You know this deal: it sets no best score or achievement."
        )

    def _follow_best(self) -> None:
        self._heading.update()
        if self.best_line:
            self.best_line.set_available(self._best.game is not None)

    def _rematch_label(self) -> str:
        if self._state.setup.solo:
            return translate("Results", "New deal")
        return translate("Results", "Rematch")

    def _count(self, counted: int) -> int:
        self._counted = counted
        self._heading.update()
        for column in self.columns:
            column.show_count(counted)
        if self.rating:
            self.rating.show_points(self.columns[0].total)
        if counted > self._colours:
            self.spoken.emit(self._spoken_heading())
            self.counted.emit()
        return durations.COUNT

    def _draw_heading(self, painter: QPainter) -> None:
        headline, note = self.heading()
        line = HEADING.adjusted(0, 0, 0, -22 if note else 0)
        self.draw_headline(painter, line, headline, 36, names := self._state.setup.names)
        text(painter, NOTES, note, theme.sans(15), theme.CREAM, names=names)
