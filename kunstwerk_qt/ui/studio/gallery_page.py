"""The studio's Gallery tab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.storage.records.gallery import Selection, SortOrder
from kunstwerk_qt.ui.art.drawing import around
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.models.gallery_model import GalleryModel
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.note import Note, unreadable
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.easel import Easel
from kunstwerk_qt.ui.studio.filters import Filters
from kunstwerk_qt.ui.studio.page import StudioPage
from kunstwerk_qt.ui.studio.profiles import Profiles
from kunstwerk_qt.ui.studio.wall import Wall, draw_bare_wall
from kunstwerk_qt.wording.language import current_language, translate

NOTE = around(QPointF(layout.MAIN.center().x(), 500), 600, 132)


class GalleryPage(StudioPage):
    """The page with the wall of paintings, its filters, and the actions for the chosen one."""

    enlarge = Signal(object)  # These three carry a GalleryEntry.
    export_wanted = Signal(object)
    game_wanted = Signal(object)

    def __init__(
        self, scene: BaseScene, records: RecordsService, profiles: Profiles, window: QWidget
    ) -> None:
        super().__init__(scene)
        self._profiles, self._window = profiles, window
        self._shown = Selection()
        self.model, self.filters = GalleryModel(records, self), Filters(self)
        self.wall, self.easel = self.add(Wall(self.model)), self.add(Easel())
        self._bare_wall = self.add(Drawing(layout.MAIN, partial(draw_bare_wall, rect=layout.MAIN)))
        self.note, self.new_game = self.add(Note(NOTE, self._why_bare)), self.add_new_game()
        self._add_actions(*layout.row(layout.SECONDARY, 150, 190, 220, 264))
        self.filters.changed.connect(self._select)
        self.wall.current_changed.connect(self._follow)
        for signal in (self.wall.activated, self.easel.clicked, self.easel.inspected):
            signal.connect(self._offer(self.enlarge))

    @property
    def tiles(self) -> Wall:
        return self.wall

    def reload(self) -> None:
        self.filters.offer_painters(self._profiles.names)
        self._select()

    def summary(self) -> str:
        count = self.model.rowCount()
        return translate("Studio", "%n painting(s)", "", count) if count else ""

    def follow_language(self) -> None:
        """Selects the paintings again if the language has changed and their titles matter.

        Titles are sought and sorted in the language in use.
        """
        by_title = self._shown.words or self._shown.order is SortOrder.TITLE
        if by_title and self._shown.language != current_language():
            self._select()

    def follow_changes(self) -> None:
        """Reads the chosen painting again, since its frame or its title may have changed."""
        self.model.reread(self.model.index(self.wall.current))

    def take_down(self) -> None:
        """Takes the chosen painting out of the gallery, if the player confirms it."""
        index = self.model.index(self.wall.current)
        question = translate(
            "Studio", "Take “{title}” out of the gallery? Its game stays in the records."
        )
        if self.easel.entry and not self.easel.entry.game:
            question = translate("Studio", "Delete the free painting “{title}” for good?")
        question = question.format(title=index.data())
        if index.isValid() and common.confirm_deletion(self._window, question):
            self.model.take_down(index)

    def _add_actions(self, delete: QRectF, game: QRectF, export: QRectF, like: QRectF) -> None:
        self.delete = self.add_button(
            delete, lambda: translate("Studio", "Delete…"), self.take_down
        )
        self.open_game = self.add_button(
            game, lambda: translate("Studio", "Open its game"), self._offer(self.game_wanted)
        )
        self.export = self.add_button(
            export, lambda: translate("Studio", "Save as picture…"), self._offer(self.export_wanted)
        )
        self.like = self.add_button(like, self._like_label, self._toggle_favourite)
        self.view_large = self.add_button(
            layout.PRIMARY,
            lambda: translate("Studio", "View large"),
            self._offer(self.enlarge),
            True,
        )

    def _offer(self, signal: SignalInstance) -> Callable[[], None]:
        def emit() -> None:
            if self.easel.entry:
                signal.emit(self.easel.entry)

        return emit

    def _toggle_favourite(self) -> None:
        self.model.toggle_favourite(self.model.index(self.wall.current))

    def _like_label(self) -> str:
        if self.easel.entry and self.easel.entry.favourite:
            return translate("Studio", "Remove from favourites")
        return translate("Studio", "Mark as favourite")

    def _select(self) -> None:
        self._shown = self.filters.selection()
        self.model.select(self._shown)

    def _follow(self) -> None:
        entry, bare = self.wall.entry(self.wall.current), not self.model.rowCount()
        unfurnished = bare and not self.filters.narrowing
        self.easel.show_entry(entry)
        self.wall.setVisible(not bare)
        for item in (self._bare_wall, self.note):
            item.setVisible(bare)
        self.note.update()
        self.new_game.setVisible(unfurnished)
        for control in self.filters.controls:
            control.setVisible(not unfurnished)
        self.filters.show_all.set_available(self.filters.narrowing)
        for button in (self.delete, self.open_game, self.export, self.like, self.view_large):
            button.setVisible(not unfurnished)
            button.set_available(entry is not None)
        self.open_game.set_available(bool(entry and entry.game))
        self.changed.emit()

    def _why_bare(self) -> tuple[str, str]:
        if not self.model.readable:
            return unreadable()
        if self.filters.narrowing:
            return (
                translate("Studio", "No painting matches"),
                translate("Studio", "“Show all” brings the others back."),
            )
        return (
            translate("Studio", "This wall is yours"),
            translate("Studio", "Finish a game, and its paintings will hang here."),
        )
