"""Which scene is in view during a game. Those above the table form a stack."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.players.advice.review import Decision
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.records import gallery, games
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.export.exporter import Exporter
from kunstwerk_qt.ui.export.poster import exhibits
from kunstwerk_qt.ui.finale.award import AwardScene
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.finale.vote import VoteScene
from kunstwerk_qt.ui.models.bound_match import BoundMatch
from kunstwerk_qt.ui.models.framing import Framing
from kunstwerk_qt.ui.models.reference_game import ReferenceGame
from kunstwerk_qt.ui.models.review import Review
from kunstwerk_qt.ui.play.context import Context
from kunstwerk_qt.ui.review.replay import ReplayScene
from kunstwerk_qt.ui.review.report import ReportScene
from kunstwerk_qt.ui.review.second_try import SecondTryScene
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.game_scene import GameScene
from kunstwerk_qt.ui.screens.close_up import CardCloseUp, CloseUp, LetterCloseUp
from kunstwerk_qt.ui.screens.exhibition import ExhibitionScene
from kunstwerk_qt.ui.screens.painting_close_up import PaintingCloseUp


class Navigator(QObject):
    """Opens the finale, exhibition, review and close-ups over the table, and deletes them."""

    way_chosen = Signal(object)  # A Way on from the game's end.
    play_on_wanted = Signal(int)  # The number of steps to keep.
    review_closed = Signal()  # The player has gone back from it.

    offers_another_vote = True

    def __init__(
        self,
        match: BoundMatch,
        table: GameScene,
        exporter: Exporter,
        context: Context,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._match, self._model = match, match.model
        self._table, self._view = table, context.view
        self._exporter, self._context = exporter, context
        self.reference = ReferenceGame(match, context.engine, self)
        self.reference.changed.connect(self._show_optimum)
        self._review: Review | None = None
        self._counted: tuple[Move, ...] = ()  # The count is a surprise only once.
        self._above: list[BaseScene] = []
        # This is queued, as the last animation may be ended by the view itself or by an undo.
        table.results_wanted.connect(self.show_results, Qt.ConnectionType.QueuedConnection)
        table.enlarge.connect(self._show_close_up)

    def start(self) -> None:
        self._view.present(self._table)
        self.show_results()

    def show_table(self) -> None:
        """Returns to the table with nothing under way, so the game can be changed from outside."""
        self._close_down_to(None)
        self._table.settle()

    def show_results(self) -> None:
        if not self._model.state.over or self._view.current() is not self._table:
            return
        if not self._model.game.setup.stage:
            self.reference.look_for()
        talk = self._context.preferences.values.rivals_talk
        results = self._new_results(talk)
        results.table_wanted.connect(self.show_table)
        results.exhibition_wanted.connect(self.show_exhibition)
        results.vote_wanted.connect(self._show_audience_award)
        results.review_wanted.connect(self.show_review)
        results.reference_wanted.connect(self._show_reference)
        results.way_chosen.connect(self.way_chosen)
        results.enlarge.connect(self._show_close_up)
        self._open(results)
        results.count()
        if self._counted == self._model.game.course:
            results.animator.finish()
        self._counted = self._model.game.course

    def show_exhibition(self) -> None:
        self._close_down_to(ResultsScene)
        wall = ExhibitionScene(self._model, self._match.audience, self)
        wall.picture_wanted.connect(lambda: self._exporter.save_exhibition(*self._exhibited()))
        wall.pdf_wanted.connect(lambda: self._exporter.save_catalogue(*self._exhibited()))
        wall.enlarge.connect(self._show_close_up)
        wall.closed.connect(self._close)
        self._open(wall)

    def show_review(self, seat: int | None = None) -> None:
        """Opens the review of a seat, or else of the first person at this screen.

        What is assessed is kept for as long as the game ends the same way.
        """
        self._close_down_to(ResultsScene)
        if not self._review or self._review.game.course != self._model.game.course:
            if self._review:
                self._review.deleteLater()
            self._review = Review(self._model.game, self._context.engine, self)
            self._review.completed.connect(self._keep_accuracy)
        self._review.game = self._model.game  # A title may have changed.
        first = next(iter(self._model.local_seats.numbers), 0)
        report = ReportScene(self._review, first if seat is None else seat, self)
        report.table_wanted.connect(self._step_through)
        report.second_try_wanted.connect(self._try_again)
        report.closed.connect(self._close)
        report.closed.connect(self.review_closed)
        self._open(report)
        if self.reference.is_optimum:
            self.reference.look_for()
            self._show_optimum()
        self._review.resume()

    def _show_optimum(self) -> None:
        if self._review and self.reference.is_optimum:
            self._review.set_optimum(self.reference.points)

    def _keep_accuracy(self) -> None:
        review, saved = self._review, self._match.saved()
        if review and self._match.status.recorded:
            shares = {seat: review.accuracy(seat) or 0 for seat in saved.game.setup.people}
            self._context.records.write_soon(
                partial(games.keep_accuracy, saved=saved, shares=shares)
            )

    def _try_again(self, mistakes: list[Decision], index: int = 0) -> None:
        self._close_down_to(ReportScene)
        if index < len(mistakes):
            scene = SecondTryScene(self._model.game, mistakes, index, self._context.engine, self)
            scene.next_wanted.connect(partial(self._try_again, mistakes, index + 1))
            scene.enlarge.connect(self._show_close_up)
            scene.closed.connect(self._close)
            self._open(scene)

    def _show_audience_award(self) -> None:
        if place := self._match.audience.award:
            self._unveil(place, ()).animator.finish()
        else:
            self._hold_vote()

    def _hold_vote(self) -> None:
        """Starts a vote. An earlier award stands until this one has its winner."""
        self._close_down_to(ResultsScene)
        scene = self._new_vote()
        scene.decided.connect(self._give_award)
        scene.enlarge.connect(self._show_close_up)
        scene.closed.connect(self._close)
        self._open(scene)

    def _new_results(self, talk: bool) -> ResultsScene:
        return ResultsScene(self._match, self.reference, talk, self)

    def _new_vote(self) -> VoteScene:
        model = self._model
        return VoteScene(model, Vote.among(model.local_seats.numbers, model.state), self)

    def _give_award(self, vote: Vote) -> None:
        self._match.audience.give_award(winner := vote.candidates[0])
        self._unveil(winner, vote.cast)

    def _unveil(self, place: PaintingPlace, cast: Sequence[PaintingPlace]) -> AwardScene:
        self._close_down_to(ResultsScene)
        scene = AwardScene(self._model, place, cast, self)
        scene.again_wanted.connect(self._hold_vote)
        scene.offers_another_vote = self.offers_another_vote
        scene.enlarge.connect(self._show_close_up)
        scene.closed.connect(self._close)
        self._open(scene)
        scene.unveil()
        return scene

    def _exhibited(self) -> tuple[SavedGame, date]:
        return self._match.saved(), self._match.status.recorded_on or date.today()

    def _step_through(self, number: int) -> None:
        replay = ReplayScene(self._model.game, self._review, self)
        replay.play_on_wanted.connect(self.play_on_wanted)
        self._open_replay(replay, number)

    def _show_reference(self) -> None:
        if self.reference.game:
            replay = ReplayScene(self.reference.game, None, self)
            self._open_replay(replay, 0)
            replay.toggle_play()

    def _open_replay(self, replay: ReplayScene, number: int) -> None:
        replay.enlarge.connect(self._show_close_up)
        replay.closed.connect(self._close)
        replay.go_to(number)
        replay.animator.finish()
        self._open(replay)

    def _show_close_up(self, shown: Card | Commission | Draft | PaintingPlace) -> None:
        scene: CloseUp
        if isinstance(shown, Card | Draft):
            scene = CardCloseUp(shown, self)
        elif isinstance(shown, Commission):
            scene = LetterCloseUp(shown, self)
        else:
            exhibit = exhibits(self._match.saved())[shown]
            setup, framing = self._model.game.setup, self._framing(shown)
            scene = PaintingCloseUp(exhibit, setup, framing, self._exporter, self)
            scene.title.setVisible(shown.seat in self._model.local_seats.numbers)
            scene.titled.connect(partial(self._match.give_title, shown))
        scene.closed.connect(self._close)
        self._open(scene)

    def _framing(self, place: PaintingPlace) -> Framing:
        records, saved = self._context.records, self._match.saved()
        entry = records.read(lambda db: gallery.find(db, saved.identity, place))
        # After an undo, the gallery may hold another painting in this place.
        own = entry and entry.stack == saved.game.state.exhibition[place].stack
        return Framing(records, saved.game.setup.names[place.seat], entry if own else None)

    def _open(self, scene: BaseScene) -> None:
        self._above.append(scene)
        self._view.present(scene)

    def _close_down_to(self, kept: type[BaseScene] | None) -> None:
        while self._above and type(self._above[-1]) is not kept:
            self._close()

    def _close(self) -> None:
        closed = self._above.pop()
        if isinstance(closed, ReportScene):
            closed.review.cancel()
        elif isinstance(closed, SecondTryScene):
            closed.request.cancel()
        self._view.present(self._above[-1] if self._above else self._table)
        closed.deleteLater()
