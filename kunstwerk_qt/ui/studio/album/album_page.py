"""The studio's Album tab."""

from datetime import UTC, datetime
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.rules.chance import fresh_seed, shuffled
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING
from kunstwerk_qt.storage.records import gallery, profiles, totals
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import RIGHT, around, text
from kunstwerk_qt.ui.controls.drop_down import DropDown
from kunstwerk_qt.ui.export.poster import Exhibit
from kunstwerk_qt.ui.models.worded_list import WordedList
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.note import Note, unreadable
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.album.cards import AlbumCards, spoken
from kunstwerk_qt.ui.studio.album.free_easel import FreeEasel
from kunstwerk_qt.ui.studio.page import StudioPage
from kunstwerk_qt.ui.studio.profiles import ProfileChoice, Profiles
from kunstwerk_qt.wording.language import in_alphabet, translate
from kunstwerk_qt.wording.play import background_name

BACKGROUND = QRectF(layout.SIDE.left(), layout.FILTERS.top(), layout.SIDE.width(), 34)
LABEL = QRectF(BACKGROUND.left() - 210, BACKGROUND.top(), 200, BACKGROUND.height())
BELOW_EASEL = QRectF(layout.SIDE.left() + 8, 472, layout.SIDE.width() - 16, 36)


class AlbumPage(StudioPage):
    """The page that shows the art cards a profile has used, with an easel for free painting."""

    export_wanted = Signal(object)  # An Exhibit.
    hung = Signal()

    def __init__(self, scene: BaseScene, records: RecordsService, known: Profiles) -> None:
        super().__init__(scene)
        self._records, self._known = records, known
        self._hung = False  # Whether the painting on the easel is in the gallery.
        self.profile = ProfileChoice(self, known)
        self.model = WordedList(spoken, self)
        backgrounds = in_alphabet(components().backgrounds, background_name)
        self.cards, self.easel = self.add(AlbumCards(self.model)), self.add(FreeEasel("dawn"))
        self.background = self.add(DropDown(BACKGROUND, _label, background_name, backgrounds))
        self.add(Drawing(LABEL, _draw_label))
        self.note = self.add(Note(around(layout.MAIN.center(), 600, 140), unreadable))
        self._add_buttons()
        self.cards.toggled.connect(self.easel.toggle)
        self.easel.changed.connect(self._follow)
        self.background.changed.connect(
            lambda: self.easel.show_painting(self.easel.painting.stack, self.background.value)
        )
        self._follow()

    @property
    def tiles(self) -> AlbumCards:
        return self.cards

    def reload(self) -> None:
        name, chosen = self._known.current, self.cards.current
        album = self._records.read(lambda db: totals.album(db, profiles.find(db, name)))
        self.model.show_rows([(card, (album or {}).get(card.id, 0)) for card in components().cards])
        self.note.setVisible(album is None)
        self.cards.set_current(chosen)
        self._follow()
        self.changed.emit()

    def summary(self) -> str:
        used, pattern = (
            sum(times > 0 for _, times in self.model.rows),
            translate("Album", "{used} of {all} cards"),
        )
        return "" if self.note.isVisible() else pattern.format(used=used, all=len(self.model.rows))

    def _add_buttons(self) -> None:
        surprise, clear = layout.row(BELOW_EASEL, 3, 2)
        self.surprise = self.add_button(
            surprise, lambda: translate("Album", "Surprise me"), self._surprise
        )
        self.clear = self.add_button(
            clear, lambda: translate("Album", "Clear"), partial(self.easel.show_painting, ())
        )
        self.export = self.add_button(
            layout.row(layout.SECONDARY, 1, 1, 1, 1)[-1],
            lambda: translate("Studio", "Save as picture…"),
            lambda: self.export_wanted.emit(Exhibit(self.easel.painting, self._painter())),
        )
        self.hang = self.add_button(layout.PRIMARY, self._hang_label, self._hang, True)

    def _painter(self) -> str:
        return self._known.current or translate("NewGame", "Player {number}").format(number=1)

    def _follow(self) -> None:
        name, painting = self._painter(), self.easel.painting
        hung = partial(gallery.has_free, painter=name, painting=painting)
        self._hung = self.easel.full and bool(self._records.read(hung))
        self.hang.update()
        self.cards.mark(painting.stack)
        self.background.set_value(painting.background)
        self.clear.set_available(bool(painting.stack))
        self.export.set_available(self.easel.full)
        self.hang.set_available(self.easel.full and not self._hung)

    def _surprise(self) -> None:
        seed = fresh_seed()
        stack = shuffled(components().cards, seed, "free")[:CARDS_PER_PAINTING]
        self.easel.show_painting(stack, shuffled(components().backgrounds, seed, "free")[0])

    def _hang_label(self) -> str:
        if self._hung:
            return translate("Album", "It is in the gallery")
        return translate("Album", "Hang in the gallery")

    def _hang(self) -> None:
        name, painting = self._painter(), self.easel.painting
        if self._records.write(lambda db: gallery.hang_free(db, name, painting, datetime.now(UTC))):
            self.hung.emit()


def _label() -> str:
    return translate("Album", "Background")


def _draw_label(painter: QPainter) -> None:
    text(painter, LABEL, _label(), theme.sans(15), theme.MIST, RIGHT)
