"""Works out what the records lack, a little at a time, while no game is on the table."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from kunstwerk_qt.players.process.questions import ForAccuracy, ForSolution
from kunstwerk_qt.players.solver.solution import Solution
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.storage.records import details, games
from kunstwerk_qt.storage.records.profiles import Result
from kunstwerk_qt.ui.services.engine import EngineProcess, EngineRequest
from kunstwerk_qt.ui.services.records import RecordsService

FIRST_GAMES, GAMES_AT_ONCE = 40, 8
PAUSE_MILLISECONDS = 20  # It lets the window respond between two lots of games.


class RecordUpkeep(QObject):
    """Fills in the missing details of recorded games, and has the engine go through them."""

    completed = Signal()  # The details of all games are there, and were not before.
    solved = Signal(str, int)  # A game's id, and its optimum.
    assessed = Signal()  # Another game has its accuracy.

    def __init__(self, records: RecordsService, engine: EngineProcess, parent: QObject) -> None:
        super().__init__(parent)
        self._records = records
        self._unsolved: list[str] = []
        self._solving = ""
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._timer.timeout.connect(self._go_on)
        self._request = EngineRequest(engine, self)
        self._request.answered.connect(self._note)
        self._unassessed: list[Result] = []  # The first is with the engine.
        self._assessment = EngineRequest(engine, self)
        self._assessment.answered.connect(self._note_accuracy)

    def complete_details(self) -> None:
        """Starts to fill in missing details. For most players, all are there when it returns."""
        if not self._timer.isActive():
            self._work_out(FIRST_GAMES)

    def solve(self, game_ids: Iterable[str]) -> None:
        """Has these games solved one by one, in place of those that were wanted before."""
        self._unsolved = list(game_ids)
        self._solve_next()

    def assess(self, results: Iterable[Result]) -> None:
        """Has these results' accuracy worked out, in place of those that were wanted before."""
        begun, wanted = self._unassessed[:1] if self._assessment.question else [], list(results)
        if not (begun and begun[0] in wanted):
            self._assessment.cancel()
            begun = []
        self._unassessed = begun + [own for own in wanted if own not in begun]
        self._assess_next()

    def stop(self) -> None:
        self.assess(())
        self._timer.stop()
        self._request.cancel()
        self._unsolved = []

    def _work_out(self, count: int) -> None:
        if self._records.read(details.is_complete) is False:
            self._records.write_soon(partial(details.catch_up, most=count))
            self._timer.start()

    def _go_on(self) -> None:
        self._work_out(GAMES_AT_ONCE)
        if not self._timer.isActive():
            self.completed.emit()

    def _solve_next(self) -> None:
        while self._unsolved and not self._request.question:
            self._solving = self._unsolved.pop(0)
            if saved := self._records.read(partial(games.load, game_id=self._solving)):
                self._request.ask(ForSolution(Game(saved.game.setup)))

    def _note(self, solution: Solution) -> None:
        game_id, points = self._solving, solution.points
        self._unsolved = [own for own in self._unsolved if own != game_id]
        self._records.write_soon(lambda db: details.set_optimum(db, game_id, points))
        self.solved.emit(game_id, points)
        self._solve_next()

    def _assess_next(self) -> None:
        while self._unassessed and not self._assessment.question:
            result = self._unassessed[0]
            if saved := self._records.read(partial(details.game_if_readable, game_id=result.game)):
                self._assessment.ask(ForAccuracy(saved.game, result.seat))
            else:
                self._unassessed.pop(0)

    def _note_accuracy(self, share: float) -> None:
        done = self._unassessed.pop(0)
        self._records.write_soon(lambda db: details.set_accuracy(db, done.game, done.seat, share))
        self._assess_next()
        self.assessed.emit()
