"""The game on the table, with everything that lives only as long as it does."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.progress.aids import Aid, undo_is_an_aid
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.ui.export.exporter import Exporter
from kunstwerk_qt.ui.models.assistant import Assistant
from kunstwerk_qt.ui.models.local_match import LocalMatch
from kunstwerk_qt.ui.models.opponents import Opponents
from kunstwerk_qt.ui.play.commands import Command
from kunstwerk_qt.ui.play.computer_move_timer import ComputerMoveTimer
from kunstwerk_qt.ui.play.context import Context
from kunstwerk_qt.ui.play.navigator import Navigator
from kunstwerk_qt.ui.play.unranked_question import UnrankedQuestion
from kunstwerk_qt.ui.table.table_scene import TableScene
from kunstwerk_qt.wording import advice, review


class OpenGame(QObject):
    """Owns the match, the table and all that serves them. Each kind of game adds its own parts.

    Nothing shows before `start`, and after `close` nothing of it moves, thinks or records.
    """

    changed = Signal()  # `available_commands` may have changed.
    close_wanted = Signal()
    new_game_wanted = Signal()
    way_chosen = Signal(object)  # A Way on from its end.
    play_on_wanted = Signal(int)  # The number of steps to keep.

    first_opponent: Rival | None = None  # Offered next to someone who has never set up a game.

    def __init__(self, match: LocalMatch, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        match.setParent(self)
        self.match, self._engine = match, context.engine
        self.model = model = match.model
        self._question = UnrankedQuestion(match.status, context.preferences, context.window, self)
        self.assistant = Assistant(model, match.status, context.engine, self._question.allows, self)
        self._opponents = Opponents(match, context.engine, self)
        self.table = TableScene(model, self.assistant, self)
        self._move_timer = ComputerMoveTimer(self._opponents, self.table)
        exporter = Exporter(context.preferences, context.window, self)
        self.navigator = Navigator(match, self.table, exporter, context, self)

        exporter.told.connect(context.view.announce)
        self.assistant.changed.connect(self.changed)
        self.navigator.way_chosen.connect(self.way_chosen)
        self.navigator.play_on_wanted.connect(self.play_on_wanted)
        for source in (self.assistant, self._opponents):
            source.troubled.connect(self._tell_of_trouble)

    @property
    def next_kind(self) -> Kind:
        """The kind of game that “New game” offers first."""
        return Kind.GROUP

    def start(self) -> None:
        self.navigator.start()

    def close(self) -> None:
        """Stops the game and deletes its parts later, so it is safe within their own signals."""
        self._move_timer.stop()
        self._engine.cancel_all()
        self.deleteLater()

    def available_commands(self) -> set[Command]:
        offers = {
            Command.ARRANGE: self.assistant.can_arrange,
            Command.HINT: self.assistant.can_hint,
        }
        return {command for command, offered in offers.items() if offered}

    def run(self, command: Command) -> None:
        at_the_table: dict[Command, Callable[[], None]] = {
            Command.UNDO: self.match.undo,
            Command.REDO: self.match.redo,
            Command.ARRANGE: self.assistant.arrange,
            Command.HINT: self.assistant.hint,
        }
        if command is Command.EXHIBITION:
            self.navigator.show_exhibition()
        elif command is Command.REVIEW:
            self.navigator.show_review()
        elif command is not Command.UNDO or self._may_undo():
            self.navigator.show_table()
            at_the_table[command]()

    def tell_of_playing_on(self, steps: int) -> None:
        self.table.announce(lambda: review.playing_on(steps))

    def _may_undo(self) -> bool:
        return not undo_is_an_aid(self.match.game) or self._question.allows(Aid.UNDO)

    def _tell_of_trouble(self) -> None:
        self.table.announce(advice.trouble)
