"""The studio's window."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QPushButton,
    QStackedLayout,
    QStackedWidget,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.storage.records import games, profiles
from kunstwerk_qt.storage.records.gallery import Entry
from kunstwerk_qt.ui.dialogs.style import style_sheet, zoom_beside
from kunstwerk_qt.ui.export.exporter import Exporter
from kunstwerk_qt.ui.export.poster import Exhibit, exhibits
from kunstwerk_qt.ui.scene.view import SceneView
from kunstwerk_qt.ui.screens.close_up import PaintingCloseUp
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.studio.achievements_page import AchievementsPage
from kunstwerk_qt.ui.studio.gallery_page import GalleryPage
from kunstwerk_qt.ui.studio.profile_bar import ProfileBar
from kunstwerk_qt.ui.studio.records_page import RecordsPage


class Studio(QDialog):
    """It is accepted when the player wants to open `chosen_game`."""

    def __init__(self, records: RecordsService, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Studio", "Studio"))
        self.chosen_game: SavedGame | None = None
        self._records, self._exporter = records, Exporter(preferences, self, self)
        self.gallery, self.records, self.achievements = (
            GalleryPage(records),
            RecordsPage(),
            AchievementsPage(),
        )
        self.tabs, self.profile = QTabBar(drawBase=False), ProfileBar(records, preferences)
        self.view, self._pages = SceneView(), QStackedWidget()
        self._sides = QStackedLayout(self)
        self._sides.addWidget(self._front(zoom_beside(parent)))
        self._sides.addWidget(self.view)
        self.resize(parent.size())

        for key, way in (
            (QKeySequence.StandardKey.NextChild, 1),
            (QKeySequence.StandardKey.PreviousChild, -1),
        ):
            QShortcut(key, self.tabs).activated.connect(partial(self._leaf, way))
        self.tabs.currentChanged.connect(self._turn_to)
        self.profile.chosen.connect(self._show_profile)
        self.profile.edited.connect(self._reload)
        self.gallery.enlarge.connect(self._enlarge)
        self.gallery.export_wanted.connect(self._export)
        self.gallery.game_wanted.connect(lambda entry: self._open_game(entry.game))
        self.records.game_wanted.connect(self._open_game)
        self._exporter.told.connect(self._announce)
        self._turn_to(0)
        self._reload()
        self.gallery.view.setFocus()

    def _front(self, zoom: float) -> QWidget:
        front, top = QWidget(), QHBoxLayout()
        front.setStyleSheet(style_sheet(zoom))
        for title, page in (
            (translate("Studio", "Gallery"), self.gallery),
            (translate("Studio", "Records"), self.records),
            (translate("Studio", "Achievements"), self.achievements),
        ):
            self.tabs.addTab(title)
            self._pages.addWidget(page)
        close = QPushButton(translate("CloseUp", "Close"), autoDefault=False)
        close.clicked.connect(self.reject)
        top.addWidget(self.tabs)
        top.addStretch()
        top.addWidget(self.profile)
        top.addSpacing(24)
        top.addWidget(close)
        column = QVBoxLayout(front)
        column.setContentsMargins(16, 10, 16, 12)
        column.addLayout(top)
        column.addWidget(self._pages)
        return front

    def _leaf(self, way: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + way) % self.tabs.count())

    def _turn_to(self, page: int) -> None:
        self._pages.setCurrentIndex(page)
        self.profile.setVisible(self._pages.currentWidget() is not self.gallery)
        self._show_profile()

    def _reload(self) -> None:
        self.gallery.set_painters(self.profile.names)
        self._show_profile()

    def _show_profile(self) -> None:
        """Only for the page in view: a long history must not delay the gallery."""
        page, name, read = self._pages.currentWidget(), self.profile.name(), self._records.read
        if page is self.records:
            self.records.show_results(
                read(lambda db: profiles.history(db, profiles.find(db, name))) or []
            )
        elif page is self.achievements:
            progress = read(lambda db: profiles.progress(db, profiles.find(db, name))) or {}
            self.achievements.show_progress(progress)

    def _load(self, game_id: str) -> SavedGame | None:
        return self._records.read(lambda db: games.load(db, game_id))

    def _enlarge(self, entry: Entry) -> None:
        if not (saved := self._load(entry.game)):
            return
        scene = PaintingCloseUp(_exhibit(saved, entry), saved.game.setup, self)
        scene.save_wanted.connect(self._exporter.save_painting)
        scene.copy_wanted.connect(self._exporter.copy_painting)
        scene.closed.connect(self._back_to_gallery)
        scene.closed.connect(scene.deleteLater)
        self.view.present(scene)
        self._sides.setCurrentWidget(self.view)
        self.view.setFocus()

    def _back_to_gallery(self) -> None:
        self._sides.setCurrentIndex(0)
        self.gallery.view.setFocus()

    def _export(self, entry: Entry) -> None:
        if saved := self._load(entry.game):
            self._exporter.save_painting(_exhibit(saved, entry), swatches=True)

    def _open_game(self, game_id: str) -> None:
        self.chosen_game = self._load(game_id)
        if self.chosen_game:
            self.accept()

    def _announce(self, words: str) -> None:
        if self.view.isVisible() and (scene := self.view.current()):
            scene.announce(lambda: words)
        else:
            self.gallery.count.setText(words)


def _exhibit(saved: SavedGame, entry: Entry) -> Exhibit:
    """Under the profile's name of today."""
    return replace(exhibits(saved)[entry.place], painter=entry.painter)
