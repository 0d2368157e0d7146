"""The finale: the colours are counted one by one, and the winner's paintings take the wall."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from kunstwerk_qt.rules import outcome, solo
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import text
from kunstwerk_qt.ui.art.hanging import grid
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.models.reference_game import ReferenceGame
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT, BaseScene
from kunstwerk_qt.ui.scene.button import Button, Link
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.screens.confetti import Confetti
from kunstwerk_qt.ui.screens.honours import HonoursRow
from kunstwerk_qt.ui.screens.rating_sheet import RatingSheet
from kunstwerk_qt.ui.screens.showcase import Showcase
from kunstwerk_qt.ui.screens.standings import Standings
from kunstwerk_qt.ui.services.language import listed, translate
from kunstwerk_qt.ui.services.sounds import Effect
from kunstwerk_qt.ui.wording import descriptions, play
from kunstwerk_qt.ui.wording.solo import aided

HEADING = QRectF(30, 2, 1220, 64)
NOTES = HEADING.adjusted(0, 48, 0, 2)
WALL = QRectF(12, 70, 846, 526)
HONOURS = QRectF(12, 536, 846, 60)  # If there are any, the wall gives way.
SIDE = QRectF(868, 70, 400, 526)
LINKS = QRectF(12, 606, 846, 40)
NEXT_STEP = QRectF(868, 604, 400, 44)
SKIPPING_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class ResultsScene(BaseScene):
    """It owns the count, which a click or a key skips like any other animation."""

    table_wanted = Signal()
    exhibition_wanted = Signal()
    vote_wanted = Signal()
    review_wanted = Signal()
    reference_wanted = Signal()
    retry_wanted = Signal()
    rematch_wanted = Signal()
    enlarge = Signal(object)  # A PaintingPlace.

    def __init__(
        self, model: GameModel, reference: ReferenceGame, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._model, self._reference = model, reference
        self._state = state = model.state
        self._colours = len(state.points_by_source(0))
        self._counted, self._decided = 0, False
        self._heading = self.add(Drawing(HEADING, self._draw_heading, words=self._spoken_heading))
        self.honours = self.add(HonoursRow(HONOURS, model))
        self.honours.hide()
        # Records that are locked now may still bring some.
        honoured = self.honours.earned() or model.awaiting_records
        wall = WALL.adjusted(0, 0, 0, -HONOURS.height() - 8) if honoured else WALL
        self.showcase = Showcase(self, wall, model)
        self.showcase.enlarge.connect(self.enlarge)
        self.standings = Standings(self, SIDE, state)
        self.rating = self.add(RatingSheet(SIDE, state, reference)) if state.setup.solo else None
        for row in self.standings.rows:
            row.setVisible(not self.rating)
            row.clicked.connect(lambda _, seat=row.seat: self._feature(seat))
        self.confetti = self.add(Confetti(SCENE_RECT), z=10)
        self._add_buttons()
        self._follow_reference()
        reference.changed.connect(self._follow_reference)
        model.changed.connect(self._heading.repaint)
        self.escaped.connect(self.table_wanted)

    def count(self) -> None:
        colours = (partial(self._count, colours) for colours in range(self._colours + 1))
        self.animator.sequence([*colours, self._keep_in_suspense, self._decide])

    def heading(self) -> tuple[str, str]:
        if self._decided:
            return self._headline(), play.side_by_side(self._notes())
        if not self._counted:
            return translate("Results", "Final scoring"), ""
        name = play.source_names(self._state.setup)[self._counted - 1]
        return translate("Results", "Final scoring: {colour}").format(colour=name), self._lead()

    def _spoken_heading(self) -> str:
        honours = self.honours.title() if self._decided and self.honours.earned() else ""
        return descriptions.sentences(*self.heading(), honours)

    def _lead(self) -> str:
        points = [
            sum(self._state.points_by_source(row.seat)[: self._counted])
            for row in self.standings.order
        ]
        if len(points) == 1 or self._counted == self._colours:
            return ""
        if points[0] == points[1]:
            return translate("Results", "Neck and neck!")
        pattern = translate("Results", "{name} leads by %n point(s).", "", points[0] - points[1])
        return pattern.format(name=self._state.players[self.standings.order[0].seat].name)

    def _headline(self) -> str:
        points, possible = self._state.points(0), self.rating.possible if self.rating else None
        if possible is None:
            return play.headline(self._state)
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

    def _add_buttons(self) -> None:
        alone = self._state.setup.solo
        vote = lambda: translate("Results", "Audience award"), self.vote_wanted
        offers = [
            (lambda: translate("Results", "Back to the table"), self.table_wanted),
            (lambda: translate("Results", "Exhibition"), self.exhibition_wanted),
            *[vote] * outcome.has_audience(self._state),
            (lambda: translate("Review", "Review"), self.review_wanted),
            *[(self._watch_label, self.reference_wanted)] * alone,
            (lambda: translate("Results", "Try again (unranked)"), self.retry_wanted),
        ]
        cells = grid(LINKS, len(offers), len(offers), LINKS.width() / len(offers), LINKS.height())
        self.buttons: list[Button] = []
        for (label, signal), cell in zip(offers, cells, strict=True):
            self.buttons.append(self.add(Link(cell, label)))
            self.buttons[-1].triggered.connect(signal)
        self.buttons.append(self.add(Button(NEXT_STEP, self._rematch_label, primary=True)))
        self.buttons[-1].triggered.connect(self.rematch_wanted)
        self.watch = self.buttons[-3] if alone else None
        self.buttons[-2].hint = lambda: translate(
            "NewGame", "You know this deal: it sets no best score or achievement."
        )

    def _follow_reference(self) -> None:
        self._heading.update()
        if self.watch:
            self.watch.set_available(self._reference.game is not None)

    def _watch_label(self) -> str:
        if self._reference.is_optimum:
            return translate("Results", "Watch the best line")
        return translate("Results", "Watch the master")

    def _rematch_label(self) -> str:
        if self._state.setup.solo:
            return translate("Results", "New deal")
        return translate("Results", "Rematch")

    def _feature(self, seat: int) -> None:
        self.showcase.feature(seat)
        self.standings.feature(seat)
        self.focus.follow()

    def _count(self, colours: int) -> int:
        self._counted = colours
        if colours:
            self.animator.sound(Effect.COUNT)
        self._heading.update()
        self.standings.count(colours)
        self.showcase.show_count(colours, ongoing=True)
        self._feature(self.standings.order[0].seat)
        if self.rating:
            self.rating.show_points(sum(self._state.points_by_source(0)[:colours]))
        return durations.COUNT

    def _keep_in_suspense(self) -> int:
        self.showcase.show_count(self._colours, ongoing=False)
        return durations.PAUSE

    def _decide(self) -> int:
        self._decided = True
        self._heading.update()
        self.standings.give_places()
        self._feature(self.standings.order[0].seat)
        self.honours.show()
        self.animator.tween(self.honours, durations.UNVEIL, self.honours.setOpacity)
        if self._is_a_success():
            self.confetti.throw(self.animator)
        self.animator.sound(self._closing_sound())
        self.spoken.emit(self._spoken_heading())
        return 0

    def _is_a_success(self) -> bool:
        """Alone, it takes the goal or a new best score."""
        goal, honours = solo.goal(self._state.setup), (self._model.honours or {}).values()
        reached = goal is not None and self._state.points(0) >= goal
        return not self._state.setup.solo or reached or any(own.new_best for own in honours)

    def _closing_sound(self) -> Effect:
        if self._is_a_success():
            return Effect.WIN
        return Effect.ACHIEVEMENT if self.honours.earned() else Effect.UNVEILING

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.animator.in_sequence and event.key() in SKIPPING_KEYS:
            self.animator.finish()
        else:
            super().keyPressEvent(event)

    def prepare_for_press(self, point: QPointF) -> bool:
        """A press during the count only skips it. One during the confetti acts."""
        counting = self.animator.in_sequence
        return super().prepare_for_press(point) and not counting

    def _draw_heading(self, painter: QPainter) -> None:
        headline, note = self.heading()
        line = HEADING.adjusted(0, 0, 0, -18 if note or not self._decided else 0)
        self.draw_headline(painter, line, headline, 36, names := self._state.setup.names)
        text(painter, NOTES, note, theme.sans(15), theme.CREAM, names=names)
