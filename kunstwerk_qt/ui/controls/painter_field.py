"""The name field of the screens that show one person's progress."""

from PySide6.QtCore import QRectF, QRegularExpression
from PySide6.QtGui import QPainter, QRegularExpressionValidator

from kunstwerk_qt.message import Message
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.seats import MAX_NAME_LENGTH, Seat, check_new_names
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.storage.records.folding import plain_name
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import RIGHT, text
from kunstwerk_qt.ui.controls.text_field import TextField
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording.language import translate, translated
from kunstwerk_qt.wording.with_qt.translators import in_alphabet

FIELD = QRectF(1034, 9, 234, 34)
LABEL = QRectF(904, 9, 122, 34)


class PainterField(TextField):
    """A field for the name of whoever is playing. It suggests the names in the records."""

    def __init__(self, scene: BaseScene, records: RecordsService, name: str) -> None:
        super().__init__(FIELD, _label, theme.serif(20))
        self.text, self._scene = name, scene
        self.placeholder = lambda: translate("NewGame", "Player {number}").format(number=1)
        self._records = records
        self._offer_profiles()
        records.changed.connect(self._offer_profiles)
        records.renamed.connect(self._follow_name)
        lengths = QRegularExpression(f"(?s).{{0,{MAX_NAME_LENGTH}}}")
        self.validator = QRegularExpressionValidator(lengths, self)
        scene.add(self)
        scene.add(Drawing(LABEL, _draw_label))

    @property
    def name(self) -> str:
        return self.text.strip() or self.placeholder()

    @property
    def seat(self) -> Seat:
        """The player's seat. A refused name gets a stand-in, so that a deal can be shown."""
        return Seat("…" if self._objection() else self.name)

    def is_accepted(self) -> bool:
        """Whether the rules accept the name. If not, a notice says why."""
        if message := self._objection():
            self._scene.announce(lambda: translated(message))
        return not message

    def _offer_profiles(self) -> None:
        self.suggestions = in_alphabet(self._records.read(profiles.names) or [])

    def _follow_name(self, old: str, new: str) -> None:
        if plain_name(self.name) == old:
            self.finish()
            self.set_text(new)

    def _objection(self) -> Message | None:
        try:
            check_new_names([self.name])
        except InvalidSetup as error:
            return error.message
        return None


def _label() -> str:
    return translate("Career", "Your name")


def _draw_label(painter: QPainter) -> None:
    text(painter, LABEL, _label(), theme.sans(15), theme.MIST, RIGHT)
