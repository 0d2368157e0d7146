"""The ways in which a photo gets into the editor."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.cutting import photos
from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError, Message
from kunstwerk_qt.storage.file_names import PICTURE_SUFFIXES
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, divided, paragraph, shadow, text
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.drop_down import DropDown
from kunstwerk_qt.ui.controls.qr_code import draw_qr_code
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.export.encoding import png
from kunstwerk_qt.ui.remote import addresses
from kunstwerk_qt.ui.remote.photo_door import PhotoDoor
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.studio.card_editor import layout
from kunstwerk_qt.ui.studio.card_editor.doodle import draw_doodle_on_paper, draw_doodle_on_phone
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

NOTHING_TO_PASTE = QT_TRANSLATE_NOOP("Message", "The clipboard has no picture. Copy one first.")
NO_DOOR = QT_TRANSLATE_NOOP("Message", "The page for the phone could not be opened.")
HERE, PHONE = divided(layout.WHOLE.adjusted(84, 6, -84, -6), 24, 1, 1)
LARGEST_PASTE = 2000  # In pixels. No more is read of a photo.


class PhotoWays(Item):
    """Two cards: one to choose or paste a photo, and one with the QR code for a phone."""

    arrived = Signal(object)  # The photo's bytes.
    refused = Signal(object)  # The Message.

    def __init__(self, door: PhotoDoor, preferences: Preferences, window: QWidget) -> None:
        super().__init__(layout.WHOLE, overhang=8)
        self._door, self._preferences, self._window = door, preferences, window
        choose, paste = divided(_foot(HERE), 8, 3, 2)
        self.choose = self._button(choose, lambda: translate("OwnCards", "Choose a photo…"), True)
        self.paste = self._button(paste, lambda: translate("OwnCards", "Paste"), False)
        self.phone = self._button(
            _foot(PHONE), lambda: translate("OwnCards", "Show the QR code"), True
        )
        self.address = DropDown(
            _foot(PHONE), lambda: translate("OwnCards", "Address"), self._address_line, [""]
        )
        self.address.setParentItem(self)
        self.address.hide()
        self.choose.triggered.connect(self._choose_file)
        self.paste.triggered.connect(self.take_clipboard)
        self.phone.triggered.connect(self._open_door)
        self.address.changed.connect(lambda: door.open(self.address.value))
        self.visibleChanged.connect(self._close_door)
        self.destroyed.connect(door.close)
        door.changed.connect(self.repaint)
        door.received.connect(self._take_from_phone)
        door.failed.connect(self._tell_of_failure)

    def take_file(self, path: Path) -> None:
        try:
            photo = photos.read(path)
            photos.check(photo)
        except KunstwerkError as error:
            self.refused.emit(error.message)
        else:
            self.arrived.emit(photo)

    def take_clipboard(self) -> None:
        clipboard = QGuiApplication.clipboard()
        urls = content.urls() if (content := clipboard.mimeData()) else []
        if urls and urls[0].isLocalFile():
            self.take_file(Path(urls[0].toLocalFile()))
        elif (image := clipboard.image()).isNull():
            self.refused.emit(Message(NOTHING_TO_PASTE))
        else:
            if max(image.width(), image.height()) > LARGEST_PASTE:
                fit = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
                image = image.scaled(LARGEST_PASTE, LARGEST_PASTE, *fit)
            self.arrived.emit(png(image, packed=False))

    def words(self) -> str:
        return sentences(*self._lines(HERE), *self._lines(PHONE), self._door.link)

    def draw(self, painter: QPainter) -> None:
        for card in (HERE, PHONE):
            shadow(painter, card, 14, 3)
            box(painter, card, 14, theme.PAPER)
            picture = QRectF(card.left() + 10, card.top() + 10, card.width() - 20, 300)
            draw_vignette(painter, picture, 9, "attic" if card is HERE else "meadow")
            if card is HERE:
                draw_doodle_on_paper(painter, picture.center(), 330)
            elif self._door.link:
                draw_qr_code(painter, around(picture.center(), 280, 280), self._door.link)
            else:
                draw_doodle_on_phone(painter, picture.center(), 330)
            heading, words = self._lines(card)
            line = QRectF(card.left() + 24, picture.bottom() + 10, card.width() - 48, 44)
            text(painter, line, heading, theme.serif(30), theme.INK)
            below = QRectF(line.bottomLeft(), _foot(card).topRight() - QPointF(0, 8))
            paragraph(painter, below, words, theme.sans(17), theme.INK)

    def _lines(self, card: QRectF) -> tuple[str, str]:
        if card is HERE:
            return translate("OwnCards", "From this computer"), translate(
                "OwnCards", "Choose a photo of the drawing, drop one on this window, or paste one."
            )
        heading = translate("OwnCards", "With a phone")
        if not self.address.isVisible():
            return heading, translate(
                "OwnCards", "Lay the drawing flat, and take its photo from above. No app is needed."
            )
        if self.address.value == addresses.LOOPBACK:
            return heading, translate(
                "OwnCards", "No phone can reach this address. Connect this computer to your Wi-Fi."
            )
        return heading, translate(
            "OwnCards",
            "Scan the code with a phone in the same Wi-Fi. If no page opens, allow Kunstwerk in"
            " this computer’s firewall, or try another address.",
        )

    def _address_line(self, number: str) -> str:
        return translate("OwnCards", "Address: {number}").format(number=number)

    def _button(self, rect: QRectF, label: Callable[[], str], primary: bool) -> Button:
        return Button(rect, label, primary, self)

    def _choose_file(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in PICTURE_SUFFIXES)
        kinds = translate("OwnCards", "Pictures ({patterns});;All files (*)")
        title, folder = translate("OwnCards", "Choose a photo"), self._preferences.photos_folder
        kinds = kinds.format(patterns=f"{patterns} {patterns.upper()}")
        if path := common.choose_file_to_open(self._window, title, folder, kinds):
            self._preferences.remember(photos_folder=str(path.parent))
            self.take_file(path)

    def _open_door(self) -> None:
        numbers = (own.number for own in addresses.of_this_computer())
        self.address.options = [own for own in numbers if not addresses.is_public(own)]
        self.address.set_value(addresses.first_available(self._preferences.values.table_address))
        self._door.open(self.address.value)
        self._show_address(True)

    def _close_door(self) -> None:
        self._door.close()
        self._show_address(False)

    def _show_address(self, shown: bool) -> None:
        self.address.setVisible(shown)
        self.phone.setVisible(not shown)
        self.update()

    def _take_from_phone(self, photo: bytes) -> None:
        self._close_door()
        self.arrived.emit(photo)

    def _tell_of_failure(self) -> None:
        self._close_door()
        self.refused.emit(Message(NO_DOOR))


def _foot(card: QRectF) -> QRectF:
    return QRectF(card.left() + 24, card.bottom() - 68, card.width() - 48, 48)
