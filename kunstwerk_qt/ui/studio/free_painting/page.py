"""The studio's page for free painting."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal

from kunstwerk_qt.content.deck import components, loose_card
from kunstwerk_qt.rules.chance import fresh_seed, shuffled
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING
from kunstwerk_qt.storage.own.sets import SetFolder
from kunstwerk_qt.storage.records import gallery, profiles, totals
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, grown
from kunstwerk_qt.ui.controls.background_sheet import BackgroundSheet
from kunstwerk_qt.ui.controls.title_field import TitleField
from kunstwerk_qt.ui.export.poster import Exhibit
from kunstwerk_qt.ui.models.worded_list import WordedList
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.free_painting.cards import CardChoice, spoken
from kunstwerk_qt.ui.studio.free_painting.carrier import Carrier
from kunstwerk_qt.ui.studio.free_painting.easel import PLAQUE, FreeEasel
from kunstwerk_qt.ui.studio.page import StudioPage
from kunstwerk_qt.ui.studio.profiles import ProfileChoice, Profiles
from kunstwerk_qt.wording.language import translate

BELOW_EASEL = QRectF(PLAQUE.left(), 560, PLAQUE.width(), 36)
SHEET = around(layout.MAIN.center() - QPointF(0, 20), 620, 546)


class FreePaintingPage(StudioPage):
    """The page with all art cards and an easel, on which anything can be painted for no points."""

    export_wanted = Signal(object)  # An Exhibit.
    hung = Signal()

    def __init__(
        self, scene: BaseScene, records: RecordsService, known: Profiles, folder: SetFolder
    ) -> None:
        super().__init__(scene)
        self._records, self._known, self._folder = records, known, folder
        self._own_backgrounds: list[str] = []
        self._hung: int | None = None  # The id that the easel's painting has in the gallery.
        self._readable = True
        self.profile = ProfileChoice(self, known)
        self.model = WordedList(spoken, self)
        self.cards, self.easel = self.add(CardChoice(self.model)), self.add(FreeEasel("dawn"))
        pencil = QPointF(PLAQUE.right() - 20, PLAQUE.center().y())
        self.title = self.add(TitleField(grown(PLAQUE, -8), theme.serif(20), pencil))
        self.add(Carrier(self.cards, self.easel))
        self._add_buttons()
        self.backgrounds = self.add(
            BackgroundSheet(SHEET, lambda: translate("FreePainting", "Choose a background"))
        )
        self.backgrounds.setZValue(5)
        self.cards.toggled.connect(self.easel.toggle)
        self.easel.changed.connect(self._follow)
        self.easel.background_wanted.connect(self._offer_backgrounds)
        self.backgrounds.chosen.connect(self._choose_background)
        self.title.titled.connect(self._give_title)
        self._follow()

    @property
    def tiles(self) -> CardChoice:
        return self.cards

    def reload(self) -> None:
        name, chosen = self._known.current, self.cards.current
        used = self._records.read(lambda db: totals.painted_cards(db, profiles.find(db, name)))
        sets = self._folder.sets()
        own = dict.fromkeys(loose_card(picture) for each in sets for picture in each.cards)
        self._own_backgrounds = [*dict.fromkeys(p.id for each in sets for p in each.backgrounds)]
        cards = (*own, *components().cards)
        self.model.show_rows([(card, (used or {}).get(card.id, 0)) for card in cards])
        self._readable = used is not None
        self.cards.set_current(chosen)
        self._follow()
        self.changed.emit()

    def summary(self) -> str:
        used, pattern = (
            sum(times > 0 for _, times in self.model.rows),
            translate("FreePainting", "{used} of {all} cards played"),
        )
        return (
            pattern.format(used=used, all=len(self.model.rows)) if self._readable and used else ""
        )

    def _add_buttons(self) -> None:
        surprise, clear = layout.row(BELOW_EASEL, 3, 2)
        self.surprise = self.add_button(
            surprise, lambda: translate("FreePainting", "Surprise me"), self._surprise
        )
        self.clear = self.add_button(clear, lambda: translate("FreePainting", "Clear"), self._clear)
        self.export = self.add_button(
            layout.row(layout.SECONDARY, 1, 1, 1, 1)[-1],
            lambda: translate("FreePainting", "Save or print…"),
            lambda: self.export_wanted.emit(Exhibit(self.easel.painting, self._painter())),
        )
        self.hang = self.add_button(layout.PRIMARY, self._hang_label, self._hang, True)

    def _painter(self) -> str:
        return self._known.current or translate("NewGame", "Player {number}").format(number=1)

    def _follow(self) -> None:
        name, painting = self._painter(), self.easel.painting
        hung = partial(gallery.find_free, painter=name, painting=painting)
        self._hung = self._records.read(hung) if self.easel.draft.full else None
        self.hang.update()
        self.cards.mark(painting.stack)
        self.title.show_title(painting.stack, painting.title)
        self.title.setVisible(bool(painting.stack))
        self.clear.set_available(bool(painting.stack))
        self.export.set_available(self.easel.draft.full)
        self.hang.set_available(self.easel.draft.full and not self._hung)

    def _surprise(self) -> None:
        seed = fresh_seed()
        stack = shuffled((card for card, _ in self.model.rows), seed, "free")[:CARDS_PER_PAINTING]
        self.easel.set_draft(Draft(stack, shuffled(self._offered(), seed, "free")[0]))

    def _clear(self) -> None:
        self.easel.set_draft(Draft(background=self.easel.draft.background))

    def _choose_background(self, background: str) -> None:
        self.easel.set_draft(replace(self.easel.draft, background=background))

    def _give_title(self, title: str | None) -> None:
        self.easel.set_draft(replace(self.easel.draft, title=title))
        if (hung := self._hung) and self._records.write(
            lambda db: gallery.set_title(db, hung, title)
        ):
            self.hung.emit()

    def _offer_backgrounds(self) -> None:
        self.backgrounds.offer(self._offered(), self.easel.draft.background)

    def _offered(self) -> list[str]:
        return [*components().backgrounds, *self._own_backgrounds]

    def _hang_label(self) -> str:
        if self._hung:
            return translate("FreePainting", "It is in the gallery")
        return translate("FreePainting", "Hang in the gallery")

    def _hang(self) -> None:
        name, painting = self._painter(), self.easel.painting
        if self._records.write(lambda db: gallery.hang_free(db, name, painting, datetime.now(UTC))):
            self.hung.emit()
