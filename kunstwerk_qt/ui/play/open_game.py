"""The game on the table, with everything that lives only as long as it does."""

from functools import cached_property

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.message import Message
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.ui.export.exporter import Exporter
from kunstwerk_qt.ui.models.assistant import Assistant
from kunstwerk_qt.ui.models.bound_match import BoundMatch
from kunstwerk_qt.ui.play.commands import Command, offered
from kunstwerk_qt.ui.play.context import Context
from kunstwerk_qt.ui.play.navigator import Navigator
from kunstwerk_qt.ui.play.unranked_question import UnrankedQuestion
from kunstwerk_qt.ui.scene.game_scene import GameScene
from kunstwerk_qt.ui.table.table_scene import TableScene
from kunstwerk_qt.wording import advice, own_cards
from kunstwerk_qt.wording.language import translated
from kunstwerk_qt.wording.learning import review


class OpenGame(QObject):
    """Owns the match, the table and all that serves them. Each kind of game adds its own parts.

    Nothing shows before `start`, and after `close` nothing of it moves, thinks or records.
    """

    changed = Signal()  # `available_commands` may have changed.
    closing = Signal()
    close_wanted = Signal()
    new_game_wanted = Signal()
    way_chosen = Signal(object)  # A Way on from its end.
    play_on_wanted = Signal(int)  # The number of steps to keep.

    looks_back = True  # It offers the exhibition and the review.
    first_opponent: Rival | None = None  # Offered next to someone who has never set up a game.

    def __init__(self, match: BoundMatch, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        match.setParent(self)
        self.match, self._engine, self._view = match, context.engine, context.view
        self.model = model = match.model
        self._question = UnrankedQuestion(match.status, context.preferences, context.window, self)
        self.assistant = Assistant(model, match.status, context.engine, self._question.allows, self)
        self.scene = self._new_scene()
        exporter = Exporter(context.preferences, context.window, self)
        self.navigator = self._new_navigator(exporter, context)

        exporter.told.connect(context.view.announce)
        self.assistant.changed.connect(self.changed)
        self.navigator.play_on_wanted.connect(self.play_on_wanted)
        self.assistant.troubled.connect(self._tell_of_trouble)

    @cached_property
    def table(self) -> TableScene:
        """The table of those who play at this screen. It is the `scene`, unless nobody does."""
        return TableScene(self.model, self.assistant, self)

    @property
    def next_kind(self) -> Kind:
        """The kind of game that “New game” offers first."""
        return Kind.GROUP

    @property
    def awaits_move(self) -> bool:
        """Whether people on other devices are waiting for a move from here."""
        return False

    def start(self) -> None:
        self.navigator.start()
        if shelf.lacking(self.match.game.setup):
            self._view.announce(translated(Message(own_cards.LACKING)), lasting=True)
            if scene := self._view.current():  # The set may have come meanwhile.
                scene.presented.connect(scene.notice.withdraw_lasting)

    def close(self) -> None:
        """Stops the game and deletes its parts later, so it is safe within their own signals."""
        self.closing.emit()
        self._engine.cancel_all()
        self.deleteLater()

    def available_commands(self) -> set[Command]:
        offers = {
            Command.ARRANGE: self.assistant.can_arrange,
            Command.HINT: self.assistant.can_hint,
            Command.EXHIBITION: self.looks_back and bool(self.model.state.exhibition),
            Command.REVIEW: self.looks_back and self.model.state.over,
        }
        return offered(offers)

    def run(self, command: Command) -> None:
        if command is Command.EXHIBITION:
            self.navigator.show_exhibition()
        elif command is Command.REVIEW:
            self.navigator.show_review()
        else:
            self.navigator.show_table()
            {Command.ARRANGE: self.assistant.arrange, Command.HINT: self.assistant.hint}[command]()

    def tell_of_playing_on(self, steps: int) -> None:
        self.scene.announce(lambda: review.playing_on(steps))

    def _new_scene(self) -> GameScene:
        return self.table

    def _new_navigator(self, exporter: Exporter, context: Context) -> Navigator:
        return Navigator(self.match, self.scene, exporter, context, self)

    def _tell_of_trouble(self) -> None:
        self.scene.announce(advice.trouble)
