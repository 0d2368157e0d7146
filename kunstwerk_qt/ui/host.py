"""Gets people to a table: the title screen, new games, the tutorial, and games from the studio.

What lies behind the title screen is imported when it is asked for, which keeps the start short.
"""

import secrets
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from kunstwerk_qt.rules import dealing
from kunstwerk_qt.rules.aids import Aid
from kunstwerk_qt.rules.chance import fresh_seed
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Kind, Level, Setup
from kunstwerk_qt.storage.catalogue import components
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.files.document import Document
from kunstwerk_qt.ui.files.recent import RecentGame, recent_games
from kunstwerk_qt.ui.files.shelf import Shelf, Slot
from kunstwerk_qt.ui.herald import Herald
from kunstwerk_qt.ui.language import translate
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.places import Places
from kunstwerk_qt.ui.preferences import Preferences
from kunstwerk_qt.ui.records_keeper import RecordsKeeper
from kunstwerk_qt.ui.scene.stage import Stage
from kunstwerk_qt.ui.screens.title import TitleScene

if TYPE_CHECKING:
    from kunstwerk_qt.ui.navigator import Navigator
    from kunstwerk_qt.ui.thinker import Thinker
    from kunstwerk_qt.ui.tutorial.coach import Coach


class Host(QObject):
    changed = Signal()  # In what the menus can do.

    def __init__(
        self, places: Places, preferences: Preferences, stage: Stage, window: QWidget
    ) -> None:
        super().__init__(window)
        self._preferences, self._stage, self._window = preferences, stage, window
        self._shelf = Shelf(places.autosaves)
        self._records = RecordsKeeper(places.records, self)
        self._title: TitleScene | None = None
        self.document = Document(self._shelf, preferences, window)
        self.herald = Herald(stage)
        self.navigator: Navigator | None = None
        self.coach: Coach | None = None

        self.document.replaced.connect(self._lay_table)
        self.document.changed.connect(self.changed)
        # Queued, as trouble may come up while a view paints or a move is under way.
        self._records.troubled.connect(self._warn, Qt.ConnectionType.QueuedConnection)
        self._records.take_up_backlog()
        self._shelf.tidy()
        self._lay_table(None)

    @cached_property
    def thinker(self) -> "Thinker":
        from kunstwerk_qt.ui.thinker import Thinker

        return Thinker(self)

    def recent(self) -> list[RecentGame]:
        return recent_games(self._shelf, self._preferences)

    def new_game(self) -> None:
        model = self.document.model
        kind = model.game.setup.kind if model and not self.coach else Kind.GROUP
        self._set_up(Kind.PUZZLE if kind is Kind.DAILY else kind)

    def teach(self) -> None:
        from kunstwerk_qt.ui.tutorial.lesson import Lesson

        if self.document.may_close():
            self._preferences.remember(tutorial_seen=True)
            self.document.begin_unsaved(Lesson(self.document))

    def close_game(self) -> None:
        if self.document.may_close():
            self.document.begin_unsaved(None)

    def visit_studio(self) -> None:
        from kunstwerk_qt.ui.studio.studio import Studio

        studio = Studio(self._records, self._preferences, self._window)
        if common.run(studio) and studio.chosen_game:
            self.document.switch_to(studio.chosen_game)

    def list_unfinished(self) -> None:
        from kunstwerk_qt.ui.dialogs.unfinished_games import UnfinishedGames

        if games := [game for game in self.recent() if game.autosaved]:
            dialog = UnfinishedGames(games, self._delete, self._window)
            if common.run(dialog):
                self.document.resume(dialog.chosen())

    def announce(self, words: str) -> None:
        if scene := self._stage.current():
            scene.announce(lambda: words)

    def shut_down(self) -> None:
        self.thinker.stop()
        self.document.put_away()
        self._records.close()

    def _set_up(self, kind: Kind) -> None:
        from kunstwerk_qt.ui.dialogs.new_game import NewGameDialog

        dialog = NewGameDialog(self._preferences.values, kind, self._records, self._window)
        if self.coach and not self._preferences.values.names:
            dialog.seating.rows[1].seat_computer(Level.NOVICE)  # A learner is most likely alone.
        if common.run(dialog):
            self._preferences.remember(**dialog.to_remember())
            self._start(dialog.setup())

    def _start(self, setup: Setup, *aids: Aid) -> None:
        game_id = secrets.token_hex(12)
        self.document.switch_to(SavedGame(Game(setup), aids=frozenset(aids), game_id=game_id))

    def _lay_table(self, model: GameModel | None) -> None:
        self.herald.dismiss()
        if self.navigator:
            self.thinker.cancel_all()
        title, self._title, self.navigator, self.coach = self._title, None, None, None
        if model:
            self._seat(model)
        else:
            self._show_title()
        if title:
            title.deleteLater()

    def _seat(self, model: GameModel) -> None:
        from kunstwerk_qt.ui.dialogs.unranked import UnrankedQuestion
        from kunstwerk_qt.ui.exporter import Exporter
        from kunstwerk_qt.ui.models.recorder import Recorder
        from kunstwerk_qt.ui.navigator import Navigator
        from kunstwerk_qt.ui.tutorial.coach import Coach
        from kunstwerk_qt.ui.tutorial.lesson import Lesson

        if not isinstance(model, Lesson):
            recorder = Recorder(model, self._records)
            recorder.achieved.connect(self.herald.announce)
            recorder.achieved_at_end.connect(self.herald.keep_for_later)
        exporter = Exporter(self._preferences, self._window, model)
        exporter.told.connect(self.announce)
        question = UnrankedQuestion(model, self._preferences, self._window)
        self.navigator = Navigator(model, self._stage, exporter, self.thinker, question.allows)
        self.navigator.helpers.changed.connect(self.changed)
        self.navigator.counted.connect(self.herald.resume)
        self.navigator.retry_wanted.connect(self._retry)
        self.navigator.rematch_wanted.connect(self._rematch)
        if isinstance(model, Lesson):
            self.coach = Coach(model, self.navigator.table)
            self.coach.left.connect(self.close_game)
            self.coach.game_wanted.connect(self.new_game)

    def _show_title(self) -> None:
        values = self._preferences.values
        newcomer = not (values.tutorial_seen or values.names)
        title = self._title = TitleScene(self.recent(), newcomer, self)
        title.new.triggered.connect(self.new_game)
        title.tutorial.triggered.connect(self.teach)
        title.daily.triggered.connect(lambda: self._set_up(Kind.DAILY))
        title.open.triggered.connect(self.document.choose_and_open)
        title.studio.triggered.connect(self.visit_studio)
        title.resume_wanted.connect(self.document.resume)
        title.deletion_wanted.connect(lambda game: self._delete(game, self._window))
        self._stage.present(title)

    def _delete(self, recent: RecentGame, parent: QWidget) -> bool:
        question = translate("Files", "Delete the unfinished game “{name}” for good?")
        if not common.confirm_deletion(parent, question.format(name=recent.name())):
            return False
        if free := (slot := Slot(recent.path)).claim():
            slot.empty()
        else:
            common.warn(parent, translate("Files", "This game is open in another window."))
        if self._title:
            self._lay_table(None)
        return free

    def _retry(self) -> None:
        if setup := self._same_table():
            self._start(setup, Aid.RETRY)

    def _rematch(self) -> None:
        if setup := self._same_table():
            self._start(dealing.rematch(setup, components(), fresh_seed()))

    def _same_table(self) -> Setup | None:
        from kunstwerk_qt.storage.records import games

        if not (model := self.document.model):
            return None
        setup, game_id = model.game.setup, model.saved().identity
        return self._records.read(lambda db: games.with_current_names(db, setup, game_id)) or setup

    def _warn(self, words: str) -> None:
        common.warn(QApplication.activeModalWidget() or self._window, words)
