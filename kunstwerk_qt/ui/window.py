"""The main window: it connects menus, document and stage."""

import secrets
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from kunstwerk_qt.rules import dealing
from kunstwerk_qt.rules.aids import Aid
from kunstwerk_qt.rules.chance import fresh_seed
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Kind, Setup
from kunstwerk_qt.storage.catalogue import components
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.storage.records import games
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.dialogs.new_game import NewGameDialog
from kunstwerk_qt.ui.document import Document
from kunstwerk_qt.ui.exporter import Exporter
from kunstwerk_qt.ui.herald import Herald
from kunstwerk_qt.ui.language import Translators, translate
from kunstwerk_qt.ui.menus import Menus
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.models.helpers import Helpers
from kunstwerk_qt.ui.models.recorder import Recorder
from kunstwerk_qt.ui.navigator import Navigator
from kunstwerk_qt.ui.preferences import Preferences
from kunstwerk_qt.ui.records_keeper import RecordsKeeper
from kunstwerk_qt.ui.scene.stage import Stage
from kunstwerk_qt.ui.screens.title import TitleScene
from kunstwerk_qt.ui.studio.studio import Studio
from kunstwerk_qt.ui.thinker import Thinker

MENU_BAR_STYLE = """
QMenuBar { background: #252641; color: #fff5dc; }
QMenuBar::item { padding: 3px 10px; background: transparent; }
QMenuBar::item:selected { background: #4d5782; }
"""


class MainWindow(QMainWindow):
    def __init__(
        self, preferences: Preferences, records: Path, language: str | None = None, speed: float = 1
    ) -> None:
        """`language` overrides the remembered one. A speed of 0 means no animation."""
        super().__init__()
        self._preferences, self._speed = preferences, speed
        self.navigator: Navigator | None = None
        self.document = Document(preferences, self)
        self.menus = Menus(self)
        self.stage = Stage()
        self.herald = Herald(self.stage)
        self._records = RecordsKeeper(records, self)
        self._exporter = Exporter(preferences, self)
        self.thinker = Thinker(self)
        self._translators = Translators(self)
        self.setCentralWidget(self.stage)
        self.setMinimumSize(854, 460)
        self.menuBar().setStyleSheet(MENU_BAR_STYLE)
        self._connect()

        language = language or preferences.values.language
        self._translators.switch_to(language)
        self.menus.languages[language].setChecked(True)
        self.menus.retranslate()
        self._follow_document()
        title = TitleScene(fresh_seed(), speed, self)
        title.new.triggered.connect(self._new_game)
        title.daily.triggered.connect(lambda: self._set_up(Kind.DAILY))
        title.open.triggered.connect(self.document.choose_and_open)
        title.studio.triggered.connect(self._visit_studio)
        self.stage.present(title)
        self.document.replaced.connect(title.deleteLater)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.menus.retranslate()
            self._follow_document()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.document.may_close())
        if event.isAccepted():
            self.thinker.stop()
            self._records.close()

    def _connect(self) -> None:
        menus, document = self.menus, self.document
        for action, slot in (
            (menus.new, self._new_game),
            (menus.open, document.choose_and_open),
            (menus.save, self._save),
            (menus.save_as, document.save_as),
            (menus.exhibition, self._show_exhibition),
            (menus.studio, self._visit_studio),
            (menus.quit, self.close),
            (menus.undo, self._undo),
            (menus.redo, self._redo),
            (menus.arrange, lambda: self._ask_for_help(Helpers.arrange)),
            (menus.hint, lambda: self._ask_for_help(Helpers.hint)),
            (menus.review, self._show_review),
        ):
            action.triggered.connect(slot)
        menus.language_group.triggered.connect(self._switch_language)
        document.replaced.connect(self._lay_table)
        document.changed.connect(self._follow_document)
        self._exporter.done.connect(self._announce)
        # Queued, as trouble may come up while a view paints or a move is under way.
        self._records.troubled.connect(self._warn, Qt.ConnectionType.QueuedConnection)

    def _new_game(self) -> None:
        model = self.document.model
        kind = model.game.setup.kind if model else Kind.GROUP
        self._set_up(Kind.PUZZLE if kind is Kind.DAILY else kind)

    def _set_up(self, kind: Kind) -> None:
        dialog = NewGameDialog(self._preferences.values, kind, self._records, self)
        if common.run(dialog):
            self._preferences.remember(**dialog.to_remember())
            self._start(dialog.setup())

    def _start(self, setup: Setup, *aids: Aid) -> None:
        self._begin(SavedGame(Game(setup), aids=frozenset(aids), game_id=secrets.token_hex(12)))

    def _begin(self, saved: SavedGame) -> None:
        if self.document.may_close():
            self.document.begin(saved)

    def _lay_table(self, model: GameModel) -> None:
        self.herald.dismiss()
        self.thinker.cancel_all()
        Recorder(model, self._records).achieved.connect(self.herald.announce)
        self.navigator = Navigator(model, self.stage, self._exporter, self.thinker, self._speed)
        self.navigator.helpers.changed.connect(self._follow_document)
        self.navigator.retry_wanted.connect(lambda: self._start(self._table_of(model), Aid.RETRY))
        self.navigator.rematch_wanted.connect(
            lambda: self._start(dealing.rematch(self._table_of(model), components(), fresh_seed()))
        )

    def _table_of(self, model: GameModel) -> Setup:
        setup, game_id = model.game.setup, model.saved().identity
        return self._records.read(lambda db: games.with_current_names(db, setup, game_id)) or setup

    def _visit_studio(self) -> None:
        studio = Studio(self._records, self._preferences, self)
        if common.run(studio) and studio.chosen_game:
            self._begin(studio.chosen_game)

    def _warn(self, words: str) -> None:
        common.warn(QApplication.activeModalWidget() or self, words)

    def _save(self) -> None:
        if self.document.save():
            self._announce(translate("Files", "The game is saved."))

    def _show_exhibition(self) -> None:
        if self.navigator:
            self.navigator.show_exhibition()

    def _show_review(self) -> None:
        if self.navigator:
            self.navigator.show_review()

    def _ask_for_help(self, help_: Callable[[Helpers], None]) -> None:
        if self.navigator:
            self.navigator.show_table()
            help_(self.navigator.helpers)

    def _undo(self) -> None:
        if self.navigator and self.document.model:
            self.navigator.show_table()
            self.document.model.undo()

    def _redo(self) -> None:
        if self.navigator and self.document.model:
            self.navigator.show_table()
            self.document.model.redo()

    def _switch_language(self, action: QAction) -> None:
        self._translators.switch_to(action.data())
        self._preferences.remember(language=action.data())

    def _announce(self, words: str) -> None:
        if scene := self.stage.current():
            scene.announce(lambda: words)

    def _follow_document(self) -> None:
        model, path = self.document.model, self.document.path
        self.menus.enable_for(
            model.game if model else None, self.navigator.helpers if self.navigator else None
        )
        name = path.name if path else translate("Files", "New game")
        self.setWindowTitle(f"{name}[*] – Kunstwerk" if model else "Kunstwerk[*]")
        self.setWindowModified(self.document.modified)
