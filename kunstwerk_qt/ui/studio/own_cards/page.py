"""The studio's page for own cards."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF

from kunstwerk_qt.content.own.picture import OwnPicture
from kunstwerk_qt.storage.own.pixels import Artwork
from kunstwerk_qt.ui.controls.drop_down import DropDown
from kunstwerk_qt.ui.export.exporter import Exporter
from kunstwerk_qt.ui.models.worded_list import WordedList
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.view import SceneView
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.card_editor.editor_scene import CardEditor
from kunstwerk_qt.ui.studio.card_editor.workshop import Workshop
from kunstwerk_qt.ui.studio.own_cards.displays import FirstSteps, LargePicture, PictureTiles
from kunstwerk_qt.ui.studio.own_cards.set_keeper import SetKeeper
from kunstwerk_qt.ui.studio.page import StudioPage
from kunstwerk_qt.wording import own_cards
from kunstwerk_qt.wording.language import translate

BELOW_PICTURE = QRectF(layout.SIDE.left(), layout.SIDE.bottom() - 38, layout.SIDE.width(), 38)


class OwnCardsPage(StudioPage):
    """The page that shows one set at a time, and leads to the card editor."""

    def __init__(
        self,
        scene: BaseScene,
        workshop: Workshop,
        preferences: Preferences,
        view: SceneView,
        exporter: Exporter,
    ) -> None:
        super().__init__(scene)
        self._workshop, self._preferences, self._view = workshop, preferences, view
        self._exporter = exporter
        self.editor: CardEditor | None = None
        self.keeper = SetKeeper(workshop, preferences, view.window(), self)
        self.model = WordedList[OwnPicture](lambda own: own_cards.spoken(own.label), self)
        self.pictures = self.add(PictureTiles(self.model))
        self._large, self._first_steps = (
            self.add(LargePicture(self.pictures)),
            self.add(FirstSteps()),
        )
        self._add_set_controls()
        self._add_buttons()
        self.pictures.activated.connect(self._edit)
        self.keeper.changed.connect(self._follow)
        self.keeper.told.connect(view.announce)

    @property
    def tiles(self) -> PictureTiles:
        return self.pictures

    def reload(self) -> None:
        self.keeper.reload()

    def summary(self) -> str:
        own = self.keeper.current
        return own_cards.card_count(len(own.cards)) if own else ""

    def take_photo(self, path: Path) -> None:
        (self.editor or self.open_editor()).take_file(path)

    def take_clipboard(self) -> None:
        self.open_editor().ways.take_clipboard()

    def open_editor(self, earlier: Artwork | None = None) -> CardEditor:
        window = self._view.window()
        editor = CardEditor(self._workshop, earlier, self._preferences, window, self._scene)
        editor.finished.connect(partial(self._keep, earlier.picture if earlier else None))
        editor.closed.connect(self._close_editor)
        self.editor = editor
        self._view.present(editor)
        return editor

    def delete_picture(self) -> None:
        if picture := self.pictures.picture:
            self.keeper.remove(picture)

    def _add_set_controls(self) -> None:
        choice, new, rename, delete = layout.row(layout.FILTERS, 5, 3, 3, 3)
        keeper, button = self.keeper, self.add_button
        self.choice = self.add(
            DropDown(choice, lambda: translate("OwnCards", "Card set"), self._name_of, [""])
        )
        self.choice.changed.connect(lambda: keeper.choose(self.choice.value))
        self.new_set = button(new, lambda: translate("OwnCards", "New set…"), keeper.add_set)
        self.rename = button(rename, lambda: translate("OwnCards", "Rename…"), keeper.rename_set)
        self.delete_set = button(
            delete, lambda: translate("OwnCards", "Delete set…"), keeper.delete_set
        )

    def _add_buttons(self) -> None:
        button, keeper = self.add_button, self.keeper
        edit, delete = layout.row(BELOW_PICTURE, 1, 1)
        self.edit = button(edit, lambda: translate("OwnCards", "Edit…"), self._edit)
        self.delete = button(delete, lambda: translate("OwnCards", "Delete…"), self.delete_picture)
        load, save, paper, play = layout.row(layout.SECONDARY, 1, 1, 1, 1)
        self.open = button(load, lambda: translate("OwnCards", "Open a set…"), keeper.choose_file)
        self.save = button(save, lambda: translate("OwnCards", "Pass it on…"), keeper.save_as_file)
        self.print = button(paper, lambda: translate("OwnCards", "Print on film…"), self._print)
        self.play = button(play, lambda: translate("OwnCards", "Play with it"), self._play)
        self.new = button(
            layout.PRIMARY, lambda: translate("OwnCards", "New card"), self._new, True
        )

    def _name_of(self, set_id: str) -> str:
        return next((own.name for own in self.keeper.sets if own.id == set_id), "")

    def _follow(self) -> None:
        own, row = self.keeper.current, self.pictures.current
        self.model.show_rows([*own.cards, *own.backgrounds] if own else [])
        self.pictures.set_current(row if own and own.id == self.choice.value else 0)
        self.choice.options = [each.id for each in self.keeper.sets]
        self.choice.set_value(own.id if own else "")
        for control in (self.choice, self.new_set, self.rename, self.delete_set):
            control.setVisible(own is not None)
        for item in (self.pictures, self._large, self.edit, self.delete):
            item.setVisible(bool(self.model.rows))
        for button in (self.save, self.print, self.play):
            button.setVisible(bool(own and own.cards))
        self._first_steps.setVisible(not self.model.rows)
        self.changed.emit()

    def _new(self) -> None:
        self.open_editor()

    def _edit(self) -> None:
        if (picture := self.pictures.picture) and (artwork := self.keeper.artwork_of(picture)):
            self.open_editor(artwork)

    def _keep(self, old: OwnPicture | None, new: Artwork) -> None:
        if self.keeper.put(new, old) and self.editor:
            self.editor.closed.emit()
            self.pictures.set_current(self.model.rows.index(new.picture))

    def _close_editor(self) -> None:
        editor, self.editor = self.editor, None
        if editor:
            self._view.present(self._scene)
            editor.deleteLater()

    def _print(self) -> None:
        if own := self.keeper.current:
            self._exporter.offer_film(own)

    def _play(self) -> None:
        if own := self.keeper.current:
            self._preferences.remember(card_set=own.id)
            self.new_game_wanted.emit()
