"""Keeps the sets for the studio, and asks whatever a change needs to know."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.content.own.picture import OwnPicture, tidied
from kunstwerk_qt.cutting.orders import ToUnpack
from kunstwerk_qt.message import KunstwerkError, Message
from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.file_names import CARD_SET_SUFFIX, safe_stem
from kunstwerk_qt.storage.own import set_file
from kunstwerk_qt.storage.own.errors import BadCardSet
from kunstwerk_qt.storage.own.pixels import Artwork
from kunstwerk_qt.storage.own.set_file import UnpackedSet
from kunstwerk_qt.storage.own.sets import MAX_NAME_LENGTH, CardSet
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.services.engine import EngineRequest
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.studio.card_editor.workshop import Workshop
from kunstwerk_qt.wording.language import translate, translated
from kunstwerk_qt.wording.with_qt.translators import in_alphabet


class SetKeeper(QObject):
    """The sets, of which one is current. A change that fails is told, and loses nothing."""

    changed = Signal()
    told = Signal(str)  # A sentence for the player.

    def __init__(
        self, workshop: Workshop, preferences: Preferences, window: QWidget, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._folder, self._preferences, self._window = workshop.folder, preferences, window
        self.sets: list[CardSet] = []
        self._current, self._opened = preferences.values.card_set, Path()
        self._unpacking = EngineRequest(workshop.cutter, self)
        self._unpacking.answered.connect(self._take_in, Qt.ConnectionType.QueuedConnection)
        self._unpacking.failed.connect(lambda: self._take_in(Message(BadCardSet.DAMAGED)))
        self.reload()

    @property
    def current(self) -> CardSet | None:
        chosen = (own for own in self.sets if own.id == self._current)
        return next(chosen, self.sets[0] if self.sets else None)

    def reload(self) -> None:
        self.sets = in_alphabet(self._folder.sets(), lambda own: own.name)
        self.changed.emit()

    def choose(self, set_id: str) -> None:
        self._current = set_id
        self.reload()

    def artwork_of(self, picture: OwnPicture) -> Artwork | None:
        try:
            return Artwork(picture, self._folder.pixels(picture))
        except KunstwerkError as error:
            common.warn(self._window, translated(error.message))
            return None

    def put(self, new: Artwork, old: OwnPicture | None) -> bool:
        """Puts a picture into the current set, or a first one. Returns whether that worked."""
        self.reload()
        own = self.current or CardSet(translate("OwnCards", "Our cards"))
        try:
            return self._save(own.exchanged(old, new.picture), [new])
        except BadCardSet as error:
            common.warn(self._window, translated(error.message))
            return False

    def remove(self, picture: OwnPicture) -> None:
        question = translate(
            "OwnCards", "Delete “{word}”? Paintings that were made with it keep it."
        )
        if common.confirm_deletion(self._window, question.format(word=picture.label.word)):
            self.reload()
            if own := self.current:
                self._save(own.exchanged(picture, None))

    def add_set(self) -> None:
        if name := self._ask_for_name(""):
            self._save(CardSet(self._free(name)))

    def rename_set(self) -> None:
        name = self._ask_for_name(self.current.name) if self.current else ""
        self.reload()
        if name and (own := self.current) and name != own.name:
            self._save(replace(own, name=self._free(name)))

    def delete_set(self) -> None:
        question = translate(
            "OwnCards",
            "Delete the set “{name}”? Paintings that were made with it stay as they are.",
        )
        own = self.current
        if own and common.confirm_deletion(self._window, question.format(name=own.name)):
            try:
                self._folder.delete(own)
            except KunstwerkError as error:
                common.warn(self._window, translated(error.message))
            self.reload()

    def save_as_file(self) -> None:
        if not (own := self.current):
            return
        title, suffix = translate("OwnCards", "Save the set as a file"), CARD_SET_SUFFIX
        usual = disk.free_path(self._preferences.games_folder, safe_stem(own.name), suffix)
        if not (path := common.choose_file_to_save(self._window, title, usual, _kinds(), suffix)):
            return
        try:
            disk.write_atomically(path, set_file.packed(own.name, own.pictures, self._folder))
        except KunstwerkError as error:
            failure = translate("Files", "“{file}” was not saved.").format(file=path.name)
            common.report(self._window, failure, error)
        else:
            self.told.emit(translate("Export", "Saved as “{file}”.").format(file=path.name))

    def choose_file(self) -> None:
        title, folder = translate("OwnCards", "Open a card set"), self._preferences.games_folder
        if path := common.choose_file_to_open(self._window, title, folder, _kinds()):
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        self._opened = path
        self.told.emit(translate("Export", "One moment…"))
        self._unpacking.ask(ToUnpack(path))

    def _take_in(self, answer: UnpackedSet | Message) -> None:
        if isinstance(answer, Message):
            failure = translate("OwnCards", "“{file}” was not opened.").format(
                file=self._opened.name
            )
            common.warn(self._window, f"{failure}\n\n{translated(answer)}")
            return
        self.reload()
        name = self._free(answer.set.name or translate("OwnCards", "Our cards"))
        same = (own for own in self.sets if own.pictures == answer.set.pictures)
        own = next(same, replace(answer.set, name=name))
        if self._save(own, answer.artworks):
            QPixmapCache.clear()  # A game may have been drawn without these pictures.
            self.told.emit(
                translate("OwnCards", "The set “{name}” has been added.").format(name=own.name)
            )

    def _save(self, own: CardSet, new: Iterable[Artwork] = ()) -> bool:
        try:
            self._folder.save(own, new)
        except KunstwerkError as error:
            common.report(self._window, translate("OwnCards", "The set was not saved."), error)
            return False
        self.choose(own.id)
        return True

    def _ask_for_name(self, now: str) -> str:
        prompt = translate("OwnCards", "The set’s name:")
        return tidied(common.ask_for_text(self._window, prompt, now, MAX_NAME_LENGTH))

    def _free(self, name: str) -> str:
        """Returns a name that no set has, with a number if need be."""
        taken, free, number = {own.name for own in self.sets}, name, 1
        while free in taken:
            number += 1
            free = f"{name[: MAX_NAME_LENGTH - 6].rstrip()} ({number})"
        return free


def _kinds() -> str:
    return translate("OwnCards", "Kunstwerk card sets (*.kunstwerk-cards);;All files (*)")
