"""The studio's Achievements tab."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import RIGHT, around, text
from kunstwerk_qt.ui.models.worded_list import WordedList
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.note import Note, unreadable
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.medals import AchievementMedal, MedalCard, MedalCase, medals
from kunstwerk_qt.ui.studio.page import StudioPage
from kunstwerk_qt.ui.studio.profiles import CHOICE, ProfileChoice, Profiles
from kunstwerk_qt.wording.language import translate

RULE = QRectF(CHOICE.topRight(), layout.FILTERS.bottomRight()).adjusted(16, 0, -4, 0)


class AchievementsPage(StudioPage):
    """The page that shows every achievement as a medal, with how far a profile has come."""

    def __init__(self, scene: BaseScene, records: RecordsService, known: Profiles) -> None:
        super().__init__(scene)
        self._records, self._known = records, known
        self.profile = ProfileChoice(self, known)
        self.model = WordedList(AchievementMedal.words, self)
        self.case, self.card = self.add(MedalCase(self.model)), self.add(MedalCard())
        self.add(Drawing(RULE, _draw_rule, words=_rule))
        self.note = self.add(Note(around(layout.MAIN.center(), 600, 140), unreadable))
        self.new_game = self.add_new_game()
        self.case.current_changed.connect(self._follow)

    @property
    def tiles(self) -> MedalCase:
        return self.case

    def reload(self) -> None:
        name, chosen = self._known.current, self.case.current
        progress = self._records.read(lambda db: profiles.progress(db, profiles.find(db, name)))
        self.model.show_rows(medals(progress or {}))
        self.note.setVisible(progress is None)
        self.case.set_current(chosen)
        self.changed.emit()

    def summary(self) -> str:
        earned = sum(bool(medal.progress.earned) for medal in self.model.rows)
        pattern = translate("Studio", "{earned} of {all} medals")
        counted = pattern.format(earned=earned, all=len(self.model.rows))
        return "" if self.note.isVisible() else counted

    def _follow(self) -> None:
        self.card.show_medal(self.model.rows[self.case.current])


def _rule() -> str:
    return translate("Studio", "Medals are awarded when a ranked game ends.")


def _draw_rule(painter: QPainter) -> None:
    text(painter, RULE, _rule(), theme.sans(15), theme.MIST, RIGHT)
