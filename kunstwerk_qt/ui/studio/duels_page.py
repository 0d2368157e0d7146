"""The studio's Rivals tab."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress import rivals
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.storage.records import profiles, totals
from kunstwerk_qt.storage.records.totals import Duels
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen
from kunstwerk_qt.ui.controls.tile_view import TileView
from kunstwerk_qt.ui.models.worded_list import WordedList
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.note import Note, unreadable
from kunstwerk_qt.ui.screens.rival_card import about, draw_rival_card
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.page import StudioPage
from kunstwerk_qt.ui.studio.profiles import ProfileChoice, Profiles
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.rivals import score

AREA = QRectF(layout.MAIN.topLeft(), layout.SIDE.bottomRight())
Row = tuple[Rival, Duels]


class DuelsPage(StudioPage):
    """The page that shows a profile's score against each of the six rivals, and offers a duel."""

    duel_wanted = Signal(object)  # A Rival.

    def __init__(self, scene: BaseScene, records: RecordsService, known: Profiles) -> None:
        super().__init__(scene)
        self._records, self._known = records, known
        self.profile = ProfileChoice(self, known)
        self.model = WordedList(_spoken, self)
        self.cards = self.add(_Cards(self.model))
        self.note = self.add(Note(around(AREA.center(), 600, 140), unreadable))
        self.challenge = self.add_button(layout.PRIMARY, self._label, self._challenge, True)
        self.cards.current_changed.connect(self.challenge.repaint)
        self.cards.activated.connect(self._challenge)

    @property
    def tiles(self) -> TileView:
        return self.cards

    def reload(self) -> None:
        name, chosen = self._known.current, self.cards.current
        duels = self._records.read(lambda db: totals.duels(db, profiles.find(db, name)))
        self.model.show_rows(list((duels or {}).items()))
        self.note.setVisible(duels is None)
        self.cards.set_current(chosen)

    def _label(self) -> str:
        name = rivals.name_of(list(Rival)[self.cards.current])
        return translate("Rivals", "Challenge {name}").format(name=name)

    def _challenge(self) -> None:
        self.duel_wanted.emit(list(Rival)[self.cards.current])


class _Cards(TileView):
    def __init__(self, model: WordedList[Row]) -> None:
        super().__init__(AREA, model, 3, 242)
        self._model = model

    def draw_tile(self, painter: QPainter, row: int) -> None:
        (rival, duels), card = self._model.rows[row], grown(self.tile, -5)
        draw_rival_card(painter, card, rival, score(duels))
        if row == self.current:
            box(painter, card, 10, None, pen(theme.GOLD, 4))


def _spoken(row: Row) -> str:
    return sentences(rivals.name_of(row[0]), about(row[0], score(row[1])))
