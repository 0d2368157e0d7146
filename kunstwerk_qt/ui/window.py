"""The main window: it connects menus, document and stage."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QMainWindow

from kunstwerk_qt.rules import dealing
from kunstwerk_qt.rules.chance import fresh_seed
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.storage.catalogue import components
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.dialogs.new_game import NewGameDialog
from kunstwerk_qt.ui.document import Document
from kunstwerk_qt.ui.exporter import Exporter
from kunstwerk_qt.ui.language import Translators, translate
from kunstwerk_qt.ui.menus import Menus
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.navigator import Navigator
from kunstwerk_qt.ui.preferences import Preferences
from kunstwerk_qt.ui.scene.stage import Stage
from kunstwerk_qt.ui.screens.title import TitleScene

MENU_BAR_STYLE = """
QMenuBar { background: #252641; color: #fff5dc; }
QMenuBar::item { padding: 3px 10px; background: transparent; }
QMenuBar::item:selected { background: #4d5782; }
"""


class MainWindow(QMainWindow):
    def __init__(
        self, preferences: Preferences, language: str | None = None, speed: float = 1
    ) -> None:
        """`language` overrides the remembered one. A speed of 0 means no animation."""
        super().__init__()
        self._preferences, self._speed = preferences, speed
        self.navigator: Navigator | None = None
        self.document = Document(preferences, self)
        self.menus = Menus(self)
        self.stage = Stage()
        self._exporter = Exporter(preferences, self)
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
        title.new_wanted.connect(self._new_game)
        title.open_wanted.connect(self.document.choose_and_open)
        self.stage.present(title)
        self.document.replaced.connect(title.deleteLater)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.menus.retranslate()
            self._follow_document()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.document.may_close())

    def _connect(self) -> None:
        menus, document = self.menus, self.document
        for action, slot in (
            (menus.new, self._new_game),
            (menus.open, document.choose_and_open),
            (menus.save, self._save),
            (menus.save_as, document.save_as),
            (menus.exhibition, self._show_exhibition),
            (menus.quit, self.close),
            (menus.undo, self._undo),
            (menus.redo, self._redo),
        ):
            action.triggered.connect(slot)
        menus.language_group.triggered.connect(self._switch_language)
        document.replaced.connect(self._lay_table)
        document.changed.connect(self._follow_document)
        self._exporter.done.connect(self._announce)

    def _new_game(self) -> None:
        dialog = NewGameDialog(self._preferences.values.names, self)
        if not common.run(dialog):
            return
        plan, names = dialog.plan(), dialog.seating.typed_names()
        if self.document.may_close():
            self._preferences.remember(names=names)
            self.document.begin(SavedGame(Game(dealing.deal(plan, components(), fresh_seed()))))

    def _rematch(self) -> None:
        if (model := self.document.model) and self.document.may_close():
            setup = dealing.rematch(model.game.setup, components(), fresh_seed())
            self.document.begin(SavedGame(Game(setup)))

    def _lay_table(self, model: GameModel) -> None:
        self.navigator = Navigator(model, self.stage, self._exporter, self._speed)
        self.navigator.rematch_wanted.connect(self._rematch)

    def _save(self) -> None:
        if self.document.save():
            self._announce(translate("Files", "The game is saved."))

    def _show_exhibition(self) -> None:
        if self.navigator:
            self.navigator.show_exhibition()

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
        self.menus.enable_for(model.game if model else None)
        name = path.name if path else translate("Files", "New game")
        self.setWindowTitle(f"{name}[*] – Kunstwerk" if model else "Kunstwerk[*]")
        self.setWindowModified(self.document.modified)
