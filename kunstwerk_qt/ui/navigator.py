"""Which scene is on stage during a game. Those above the table form a stack."""

from PySide6.QtCore import QObject, Qt, Signal

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.moves import Move
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.ui.export.poster import exhibits
from kunstwerk_qt.ui.exporter import Exporter
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene.stage import Stage, StageScene
from kunstwerk_qt.ui.screens.close_up import CardCloseUp, CloseUp, PaintingCloseUp
from kunstwerk_qt.ui.screens.exhibition import ExhibitionScene
from kunstwerk_qt.ui.screens.results import ResultsScene
from kunstwerk_qt.ui.table.table_scene import TableScene


class Navigator(QObject):
    rematch_wanted = Signal()
    retry_wanted = Signal()

    def __init__(self, model: GameModel, stage: Stage, exporter: Exporter, speed: float) -> None:
        super().__init__(model)  # It goes, with its scenes, when the game is closed.
        self._model, self._stage, self._exporter, self._speed = model, stage, exporter, speed
        self.table = TableScene(model, speed, self)
        self._counted: tuple[Move, ...] = ()  # The count is a surprise only once.
        self._above: list[StageScene] = []
        # Queued, as the last animation may be ended by the stage itself or by an undo.
        self.table.results_wanted.connect(self.show_results, Qt.ConnectionType.QueuedConnection)
        self.table.enlarge.connect(self._show_close_up)
        stage.present(self.table)
        self.show_results()

    def show_table(self) -> None:
        """With nothing under way, so that the game can be changed from outside."""
        while self._above:
            self._close()
        self.table.settle()

    def show_results(self) -> None:
        if not self._model.state.over or self._stage.current() is not self.table:
            return
        results = ResultsScene(self._model, self._speed, self)
        results.table_wanted.connect(self.show_table)
        results.exhibition_wanted.connect(self.show_exhibition)
        results.vote_wanted.connect(lambda: self.show_exhibition(voting=True))
        results.rematch_wanted.connect(self.rematch_wanted)
        results.retry_wanted.connect(self.retry_wanted)
        results.enlarge.connect(self._show_close_up)
        self._open(results)
        results.count()
        if self._counted == self._model.game.moves:
            results.animator.finish()
        self._counted = self._model.game.moves

    def show_exhibition(self, voting: bool = False) -> None:
        while self._above and not isinstance(self._above[-1], ResultsScene):
            self._close()
        wall = ExhibitionScene(self._model, voting, self._speed, self)
        wall.picture_wanted.connect(lambda: self._exporter.save_exhibition(self._model.saved()))
        wall.pdf_wanted.connect(lambda: self._exporter.save_catalogue(self._model.saved()))
        wall.enlarge.connect(self._show_close_up)
        wall.closed.connect(self._close)
        self._open(wall)

    def _show_close_up(self, shown: Card | Draft | PaintingPlace) -> None:
        scene: CloseUp
        if isinstance(shown, Card | Draft):
            scene = CardCloseUp(shown, self._speed, self)
        else:
            exhibit = exhibits(self._model.saved())[shown]
            scene = PaintingCloseUp(exhibit, self._model.game.setup, self._speed, self)
            scene.save_wanted.connect(self._exporter.save_painting)
            scene.copy_wanted.connect(self._exporter.copy_painting)
        scene.closed.connect(self._close)
        self._open(scene)

    def _open(self, scene: StageScene) -> None:
        self._above.append(scene)
        self._stage.present(scene)

    def _close(self) -> None:
        closed = self._above.pop()
        self._stage.present(self._above[-1] if self._above else self.table)
        closed.deleteLater()
