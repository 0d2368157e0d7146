"""The profile whose records and achievements are shown, and the controls for it."""

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.ui.controls.drop_down import DropDown
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.page import StudioPage
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.with_qt.translators import in_alphabet

CHOICE = QRectF(layout.FILTERS.left(), layout.FILTERS.top(), 240, layout.FILTERS.height())


class Profiles(QObject):
    """The profiles' names and the chosen one, which all of the studio's pages share.

    `current` is one of the `names`, if there are any.
    """

    chosen = Signal()
    edited = Signal()

    def __init__(
        self, records: RecordsService, preferences: Preferences, window: QWidget, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._records, self._window = records, window
        self.names: list[str] = []
        self.current = preferences.values.painter
        records.renamed.connect(self._follow_name)

    def reload(self) -> None:
        names = self._records.read(profiles.names)
        self.names = in_alphabet(names or [])
        if names is not None and self.current not in names:
            self.current = next(iter(self.names), "")
        self.edited.emit()

    def choose(self, name: str) -> None:
        self.current = name
        self.chosen.emit()

    def rename(self) -> None:
        old = self.current
        new = common.ask_for_text(self._window, translate("Studio", "New name:"), old)
        if new:
            self._records.write(lambda db: profiles.rename(db, old, new))

    def delete(self) -> None:
        old = self.current
        question = translate(
            "Studio",
            "Delete “{name}” for good, with all scores, achievements, paintings and unfinished"
            " games of their own?",
        )
        if common.confirm_deletion(self._window, question.format(name=old)):
            self._records.write(lambda db: profiles.delete(db, old))

    def _follow_name(self, old: str, new: str) -> None:
        if self.current == old:
            self.current = new
        self.reload()


class ProfileChoice(QObject):
    """A drop-down list that chooses the profile on one page. It hides while there is none."""

    def __init__(self, page: StudioPage, known: Profiles) -> None:
        super().__init__(page)
        self._known = known
        self.choice = page.add(DropDown(CHOICE, lambda: translate("Studio", "Profile"), str, [""]))
        self._controls: list[Item] = [self.choice]
        self.choice.changed.connect(lambda: known.choose(self.choice.value))
        known.chosen.connect(self._follow)
        known.edited.connect(self._follow)

    def _follow(self) -> None:
        self.choice.options = self._known.names
        self.choice.set_value(self._known.current)
        for control in self._controls:
            control.setVisible(bool(self._known.names))


class ProfileControls(ProfileChoice):
    """The choice of a profile, with buttons that rename and delete it."""

    def __init__(self, page: StudioPage, known: Profiles) -> None:
        super().__init__(page, known)
        *_, delete, rename = layout.row(layout.SECONDARY, 1, 1, 1, 1)
        self.delete = page.add_button(
            delete, lambda: translate("Studio", "Delete profile…"), known.delete
        )
        self.rename = page.add_button(
            rename, lambda: translate("Studio", "Rename profile…"), known.rename
        )
        self._controls += [self.delete, self.rename]
