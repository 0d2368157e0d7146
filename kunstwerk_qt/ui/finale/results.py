"""The finale: the colours are counted one by one, and the winner's paintings take the wall."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from kunstwerk_qt.content import stages
from kunstwerk_qt.match import audience
from kunstwerk_qt.players.rivals import remarks
from kunstwerk_qt.progress import career
from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import text
from kunstwerk_qt.ui.art.hanging import grid
from kunstwerk_qt.ui.controls.button import Button, Link
from kunstwerk_qt.ui.finale import stage_sheet, ways_on
from kunstwerk_qt.ui.finale.confetti import Confetti
from kunstwerk_qt.ui.finale.epilogue import Epilogue
from kunstwerk_qt.ui.finale.honours import HonoursRow
from kunstwerk_qt.ui.finale.medal_sheet import MedalSheet
from kunstwerk_qt.ui.finale.rating_sheet import RatingSheet
from kunstwerk_qt.ui.finale.result_notes import notes
from kunstwerk_qt.ui.finale.score_pad import ScorePad
from kunstwerk_qt.ui.finale.showcase import Showcase
from kunstwerk_qt.ui.finale.stage_sheet import StageSheet
from kunstwerk_qt.ui.finale.step_sheet import StepSheet
from kunstwerk_qt.ui.finale.tally import Tally
from kunstwerk_qt.ui.models.bound_match import BoundMatch
from kunstwerk_qt.ui.models.reference_game import ReferenceGame
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT, BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.speech_bubble import SpeechBubble
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.wording import descriptions, play
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.solo import medal_name

HEADING = QRectF(30, 2, 1220, 64)
NOTES = QRectF(30, 48, 1220, 22)
BODY = QRectF(12, 70, 1256, 526)
SHEET_WIDTH, PAD_WIDTH = 400, 520  # Of what stands beside the wall: alone, and in company.
LINKS = QRectF(12, 606, 846, 40)
NEXT_STEP = QRectF(868, 604, 400, 44)
SKIPPING_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class ResultsScene(BaseScene):
    """Shows a finished game's scores and the ways on. A click or a key skips the count."""

    table_wanted = Signal()
    exhibition_wanted = Signal()
    vote_wanted = Signal()
    review_wanted = Signal()
    reference_wanted = Signal()
    way_chosen = Signal(object)  # A Way.
    enlarge = Signal(object)  # A PaintingPlace.

    def __init__(
        self, match: BoundMatch, reference: ReferenceGame, talk: bool, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._status, self._reference = match.status, reference
        self._own_seats = match.model.local_seats.numbers
        self._state = state = match.model.state
        self._colours = len(state.points_by_source(0))
        self._counted, self._decided = 0, False
        heading = Drawing(HEADING | NOTES, self._draw_heading, words=self._spoken_heading)
        self._heading = self.add(heading)
        alone = state.setup.solo
        side = BODY.adjusted(BODY.width() - (SHEET_WIDTH if alone else PAD_WIDTH), 0, 0, 0)
        self._add_wall(QRectF(BODY.topLeft(), side.bottomLeft() - QPointF(10, 0)), match)
        self._add_sheets(side)
        self._last_word = remarks.last_word(state) if talk and not self.epilogue else None
        self.bubble = self.add(SpeechBubble(), z=5)
        self.bubble.visibleChanged.connect(self._caption.repaint)
        self.confetti = self.add(Confetti(SCENE_RECT), z=10)
        self._add_buttons()
        self._follow_reference()
        reference.changed.connect(self._follow_reference)
        match.status.changed.connect(self._heading.repaint)
        self.escaped.connect(self.table_wanted)

    def _add_wall(self, area: QRectF, match: BoundMatch) -> None:
        self.epilogue: Epilogue | None = None
        if stage := stages.stage_of(self._state.setup):
            won = career.Star.GOAL in career.terms_met(stage, self._state)
            self.epilogue = self.add(Epilogue(area, stage, won))
            self.epilogue.review.triggered.connect(self.review_wanted)
            self.epilogue.hide()
            area.setBottom(self.epilogue.rect.top() - 8)
        names, honours = self._state.setup.names, match.status.honours or {}
        moves = {names[seat]: own.strengths for seat, own in honours.items() if own.strengths}
        self.steps = self.add(StepSheet(area, moves)) if moves else None
        if self.steps:
            self.steps.hide()
            area.setBottom(self.steps.rect.top() - 8)
        self.honours = self.add(HonoursRow(area, names, match.status))
        self.honours.hide()
        # Records that are locked at present may still bring achievements.
        if self.honours.earned() or match.status.awaiting_records:
            area.setBottom(self.honours.rect.top() - 8)
        self.showcase = Showcase(self, area, match.model, match.audience)
        self.showcase.enlarge.connect(self.enlarge)
        foot, alone = self.showcase.foot, self._state.setup.solo
        self.tally = self.add(Tally(foot, self._state)) if alone else None
        self._caption = self.add(Drawing(foot, self._draw_caption))
        self._caption.setVisible(not alone)

    def _add_sheets(self, side: QRectF) -> None:
        """Adds what measures the game: the players' table, a stage's stars, a medal or a rating."""
        state, alone = self._state, self._state.setup.solo
        self.stars: StageSheet | None = None
        self.rating: RatingSheet | MedalSheet | None = None
        if stage := stages.stage_of(state.setup):
            lower = side.adjusted(0, 0 if alone else side.height() - stage_sheet.HEIGHT, 0, 0)
            self.stars = self.add(StageSheet(lower, stage, state, self._status))
            side = side.adjusted(0, 0, 0, -lower.height() - 8)
        elif state.setup.kind is Kind.DAILY:
            self.rating = self.add(MedalSheet(side, self._reference, not self._status.aids))
        elif alone:
            self.rating = self.add(RatingSheet(side, state, self._reference))
        self.pad = None if alone else self.add(ScorePad(side, state))
        if self.pad:
            self.pad.chosen.connect(self._feature)

    def count(self) -> None:
        """Starts the animation that counts the colours and then gives the result."""
        colours = (partial(self._count, colours) for colours in range(self._colours + 1))
        self.animator.sequence([*colours, self._keep_in_suspense, self._decide])

    def heading(self) -> tuple[str, str]:
        """Returns the headline and the note below it, for the present step of the count."""
        if self._decided:
            return self._headline(), play.side_by_side(notes(self._state, self._status))
        if not self._counted:
            return translate("Results", "Final scoring"), ""
        name = play.source_names(self._state.setup)[self._counted - 1]
        return translate("Results", "Final scoring: {colour}").format(colour=name), self._lead()

    def _spoken_heading(self) -> str:
        honours = self.honours.title() if self._decided and self.honours.earned() else ""
        stars = self.stars.words() if self._decided and self.stars else ""
        sheets = (own.words() for own in (self.epilogue, self.steps) if own and self._decided)
        return descriptions.sentences(*self.heading(), stars, *sheets, honours)

    def _lead(self) -> str:
        if not self.pad or self._counted == self._colours:
            return ""
        points = sorted(map(self.pad.points, range(len(self._state.players))), reverse=True)
        if points[0] == points[1]:
            return translate("Results", "Neck and neck!")
        pattern = translate("Results", "{name} leads by %n point(s).", "", points[0] - points[1])
        return pattern.format(name=self._state.players[self.pad.leader].name)

    def _headline(self) -> str:
        if isinstance(self.rating, MedalSheet) and self.rating.medal:
            pattern = translate("Results", "{medal} for {name}")
            medal = medal_name(self.rating.medal)
            return pattern.format(medal=medal, name=self._state.player.name)
        points, possible = self._state.points(0), self.rating.possible if self.rating else None
        if possible is None:
            return play.headline(self._state)
        pattern = translate("Results", "{name} scores {points} of a possible {possible}")
        if points == possible:
            pattern = translate("Results", "{name} scores all {points} possible points")
        return pattern.format(name=self._state.player.name, points=points, possible=possible)

    def _add_buttons(self) -> None:
        """Adds the buttons. A stage offers no best line, as it could be copied for the stars."""
        setup, ways = self._state.setup, ways_on.ways_on(self._state, self._status.aids)
        vote = lambda: translate("Results", "Audience award"), self.vote_wanted
        review = lambda: translate("Review", "Review"), self.review_wanted
        offers = [
            (lambda: translate("Results", "Back to the table"), self.table_wanted),
            (lambda: translate("Results", "Exhibition"), self.exhibition_wanted),
            *[vote] * audience.has_audience(self._state),
            *[review] * (not self.epilogue or self.epilogue.won),  # Or the epilogue has it.
            *[(self._watch_label, self.reference_wanted)] * bool(self.rating),
        ]
        links = len(offers) + len(ways) - 1
        cells = grid(LINKS, links, links, LINKS.width() / links, LINKS.height())
        self.buttons: list[Button] = []
        for label, signal in offers:
            self.buttons.append(self.add(Link(next(cells), label)))
            self.buttons[-1].triggered.connect(signal)
        self.watch = self.buttons[-1] if self.rating else None
        for way in ways:
            words, last = partial(ways_on.label, way, setup), way is ways[-1]
            button = self.add(Button(NEXT_STEP, words, True) if last else Link(next(cells), words))
            button.tooltip = partial(ways_on.tooltip, way, setup)
            button.triggered.connect(partial(self.way_chosen.emit, way))
            self.buttons.append(button)

    def _follow_reference(self) -> None:
        self._heading.update()
        if self.watch:
            self.watch.set_available(self._reference.game is not None)

    def _watch_label(self) -> str:
        if self._reference.is_optimum:
            return translate("Results", "Watch the best line")
        return translate("Results", "Watch the master")

    def _feature(self, seat: int) -> None:
        self.showcase.feature(seat)
        self._caption.update()
        if self.pad:
            self.pad.feature(seat)
        self.focus.follow()

    def _count(self, colours: int) -> int:
        self._counted = colours
        if colours:
            self.animator.sound(Effect.COUNT)
        self._show_count(ongoing=True)
        return durations.COUNT

    def _show_count(self, ongoing: bool) -> None:
        self._heading.update()
        if self.tally:
            self.tally.show_count(self._counted, ongoing)
        if self.rating:
            uncounted = sum(self._state.points_by_source(0)[self._counted :])
            self.rating.show_points(self._state.points(0) - uncounted)
        if self.pad:
            self.pad.show_count(self._counted, ongoing, self._decided)
            self._feature(self.pad.leader)

    def _keep_in_suspense(self) -> int:
        self._show_count(ongoing=False)
        return durations.PAUSE

    def _decide(self) -> int:
        self._decided = True
        self._show_count(ongoing=False)
        for item in filter(None, (self.honours, self.epilogue, self.steps)):
            item.show()
            self.animator.tween(item, durations.UNVEIL, item.setOpacity)
        if self.stars:
            self.animator.tween(self.stars, durations.ADMIRE, self.stars.unveil)
        if self._last_word:
            self.bubble.say(self._last_word, self.showcase.foot.adjusted(0, 2, -4, -2))
        if self._is_a_success():
            self.confetti.throw(self.animator)
        self.animator.sound(self._closing_sound())
        self.spoken.emit(self._spoken_heading())
        return 0

    def _is_a_success(self) -> bool:
        """Whether to celebrate: a stage takes a star, a solo game a goal, a medal or a best."""
        if self.stars:
            return bool(self.stars.earned)
        if isinstance(self.rating, MedalSheet) and self.rating.medal:
            return True
        goal, honours = solo.goal(self._state.setup), (self._status.honours or {}).values()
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
        """Lets a press during the count only skip it. One during the confetti also acts."""
        counting = self.animator.in_sequence
        return super().prepare_for_press(point) and not counting

    def _draw_caption(self, painter: QPainter) -> None:
        """Says whose paintings hang on the wall, unless a rival is speaking there."""
        if self.bubble.isVisible():
            return
        seats, line = self._state.setup.seats, self.showcase.foot.adjusted(10, -6, -10, -22)
        name, colour = seats[self.showcase.seat].name, theme.seat_colour(seats, self.showcase.seat)
        text(painter, line, name, theme.serif(24), colour)
        if self._decided and self.showcase.seat in self._own_seats:
            how = translate("Results", "Click a painting to name it, save it or print it.")
            text(painter, line.translated(0, 26), how, theme.sans(14), theme.MIST)

    def _draw_heading(self, painter: QPainter) -> None:
        headline, note = self.heading()
        line = HEADING.adjusted(0, 0, 0, -18 if note or not self._decided else 0)
        self.draw_headline(painter, line, headline, 36, names := self._state.setup.names)
        text(painter, NOTES, note, theme.sans(15), theme.CREAM, names=names)
