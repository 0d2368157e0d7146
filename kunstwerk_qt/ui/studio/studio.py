"""The studio's scene: its heading, its tabs and its pages."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter

from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.storage.records import games
from kunstwerk_qt.storage.records.backlog import BacklogEntry
from kunstwerk_qt.storage.records.gallery import GalleryEntry
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, text
from kunstwerk_qt.ui.controls.button import Button, Tab
from kunstwerk_qt.ui.export.exporter import Exporter
from kunstwerk_qt.ui.export.poster import Exhibit, exhibits
from kunstwerk_qt.ui.models.framing import Framing
from kunstwerk_qt.ui.models.record_upkeep import RecordUpkeep
from kunstwerk_qt.ui.models.titling import give_title
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.view import SceneView
from kunstwerk_qt.ui.screens.painting_close_up import PaintingCloseUp
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.achievements_page import AchievementsPage
from kunstwerk_qt.ui.studio.card_editor.workshop import Workshop
from kunstwerk_qt.ui.studio.duels_page import DuelsPage
from kunstwerk_qt.ui.studio.free_painting.page import FreePaintingPage
from kunstwerk_qt.ui.studio.gallery_page import GalleryPage
from kunstwerk_qt.ui.studio.own_cards.page import OwnCardsPage
from kunstwerk_qt.ui.studio.page import StudioPage
from kunstwerk_qt.ui.studio.profiles import Profiles
from kunstwerk_qt.ui.studio.records_page import RecordsPage
from kunstwerk_qt.wording.language import translate

Keys = QKeySequence.StandardKey


class StudioScene(BaseScene):
    """The screen that owns the studio's pages and a painting's large view.

    Only the page in view reads the records. The others catch up when they are turned to.
    """

    spare_corner = layout.TOAST

    closed = Signal()
    game_wanted = Signal(str)  # A recorded game's id.
    new_game_wanted = Signal()

    def __init__(
        self,
        records: RecordsService,
        upkeep: RecordUpkeep,
        preferences: Preferences,
        view: SceneView,
        workshop: Workshop,
    ) -> None:
        super().__init__()
        self._records, self._view = records, view
        self._exporter = Exporter(preferences, view.window(), self)
        self.profiles = Profiles(records, preferences, view.window(), self)
        self.gallery = GalleryPage(self, records, self.profiles, view.window())
        self.free_painting = FreePaintingPage(self, records, self.profiles, workshop.folder)
        self.own_cards = OwnCardsPage(self, workshop, preferences, view, self._exporter)
        self.records = RecordsPage(self, records, upkeep, self.profiles)
        self.rivals = DuelsPage(self, records, self.profiles)
        self.achievements = AchievementsPage(self, records, self.profiles)
        self.page: StudioPage = self.gallery
        self._outdated: set[StudioPage] = set()
        self._heading = self.add(Drawing(layout.HEADING, self._draw_heading, words=self._words))
        self.tabs = self._add_tabs()
        self.back = self.add(Button(layout.BACK, lambda: translate("Review", "Back")))
        self.focus.regions = layout.TOP, layout.FILTERS, layout.MAIN, layout.SIDE

        self.back.triggered.connect(self.closed)
        self.escaped.connect(self._escape)
        self.profiles.edited.connect(lambda: self._outdate(*self.tabs))
        self.profiles.chosen.connect(lambda: self._outdate(*self.tabs.keys() - {self.gallery}))
        records.entered.connect(self._follow_entry)
        records.changed.connect(self.profiles.reload)
        upkeep.completed.connect(self.profiles.reload)
        self.free_painting.hung.connect(self.profiles.reload)
        self.free_painting.export_wanted.connect(self._show_free_painting)
        self.gallery.model.rowsRemoved.connect(lambda: self._outdated.add(self.free_painting))
        self.own_cards.keeper.changed.connect(lambda: self._outdated.add(self.free_painting))
        self.gallery.enlarge.connect(self._enlarge)
        self.gallery.export_wanted.connect(self._export)
        self.gallery.game_wanted.connect(lambda entry: self.game_wanted.emit(entry.game))
        self.records.game_wanted.connect(self.game_wanted)
        self._exporter.told.connect(view.announce)
        self.profiles.reload()

    def turn_to(self, page: StudioPage) -> None:
        self.page = page
        for each, tab in self.tabs.items():
            each.setVisible(each is page)
            tab.set_chosen(each is page)
        if page in self._outdated:
            self._outdated.remove(page)
            page.reload()
        self._heading.update()
        if self.focus.stop:
            self.focus.follow()
        else:
            page.tiles.offer_focus()

    def retranslate(self) -> None:
        self.gallery.follow_language()
        super().retranslate()

    def prepare_for_press(self, point: QPointF) -> bool:
        if not (sheet := self.free_painting.backgrounds).rect.contains(point):
            sheet.hide()
        self.free_painting.title.finish()
        return super().prepare_for_press(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.mouseGrabberItem() or not self._take_key(event):
            super().keyPressEvent(event)
        else:
            event.accept()

    def _take_key(self, event: QKeyEvent) -> bool:
        if self.focus.modal_item():
            return False
        pages, searchable = list(self.tabs), self.gallery.filters.search.isVisible()
        if event.matches(Keys.NextChild) or event.matches(Keys.PreviousChild):
            way = 1 if event.matches(Keys.NextChild) else -1
            self.turn_to(pages[(pages.index(self.page) + way) % len(pages)])
            self.page.tiles.offer_focus()
            self.spoken.emit(self._words())
        elif event.matches(Keys.Find) and searchable:
            self.gallery.filters.search.edit()
        elif event.matches(Keys.Delete) and self.page is self.gallery:
            self.gallery.take_down()
        elif event.matches(Keys.Delete) and self.page is self.own_cards:
            self.own_cards.delete_picture()
        elif event.matches(Keys.Paste) and self.page is self.own_cards:
            self.own_cards.take_clipboard()
        else:
            return self.page.tiles.take_key(event.key())
        return True

    def _add_tabs(self) -> dict[StudioPage, Tab]:
        labels = {
            self.gallery: lambda: translate("Studio", "Gallery"),
            self.free_painting: lambda: translate("FreePainting", "Free painting"),
            self.own_cards: lambda: translate("OwnCards", "Own cards"),
            self.records: lambda: translate("Studio", "Records"),
            self.rivals: lambda: translate("Rivals", "Rivals"),
            self.achievements: lambda: translate("Studio", "Achievements"),
        }
        tabs: dict[StudioPage, Tab] = {}
        for rect, page in zip(layout.row(layout.TABS, 18, 26, 28, 22, 18, 26), labels, strict=True):
            tabs[page] = self.add(Tab(rect, labels[page], theme.GOLD))
            tabs[page].triggered.connect(partial(self.turn_to, page))
            page.changed.connect(self._heading.repaint)
            page.new_game_wanted.connect(self.new_game_wanted)
        return tabs

    def _follow_entry(self, entry: BacklogEntry) -> None:
        """Reloads the pages, but not for a title: the gallery would lose its place."""
        if not entry.titled:
            self.profiles.reload()

    def _outdate(self, *pages: StudioPage) -> None:
        self._outdated.update(pages)
        self.turn_to(self.page)

    def _escape(self) -> None:
        if self.free_painting.backgrounds.isVisible():
            self.free_painting.backgrounds.hide()
        else:
            self.closed.emit()

    def _exhibited(self, entry: GalleryEntry) -> tuple[Exhibit, Setup | None] | None:
        """Returns a painting's exhibit and its game's Setup, or None if the game is unreadable.

        The exhibit bears the profile's present name. A free painting has no Setup.
        """
        if not entry.game:
            return Exhibit(entry.painting, entry.painter, frame=entry.frame), None
        if not (saved := self._records.read(lambda db: games.load(db, entry.game))):
            return None
        exhibit = replace(exhibits(saved)[entry.place], painter=entry.painter, frame=entry.frame)
        return exhibit, saved.game.setup

    def _enlarge(self, entry: GalleryEntry) -> None:
        if exhibited := self._exhibited(entry):
            scene = self._show_close_up(*exhibited, entry)
            scene.titled.connect(partial(give_title, self._records, entry))
            scene.closed.connect(self.gallery.follow_changes)

    def _show_free_painting(self, exhibit: Exhibit) -> None:
        self._show_close_up(exhibit, None, None).titled.connect(self.free_painting.title.titled)

    def _show_close_up(
        self, exhibit: Exhibit, setup: Setup | None, entry: GalleryEntry | None
    ) -> PaintingCloseUp:
        framing = Framing(self._records, exhibit.painter, entry)
        scene = PaintingCloseUp(exhibit, setup, framing, self._exporter, self)
        scene.closed.connect(lambda: self._view.present(self))
        scene.closed.connect(scene.deleteLater)
        self._view.present(scene)
        return scene

    def _export(self, entry: GalleryEntry) -> None:
        if exhibited := self._exhibited(entry):
            self._exporter.save_painting(exhibited[0], swatches=bool(entry.game))

    def _words(self) -> str:
        parts = translate("Studio", "Studio"), self.tabs[self.page].label(), self.page.summary()
        return ", ".join(filter(None, parts))

    def _draw_heading(self, painter: QPainter) -> None:
        name = translate("Studio", "Studio")
        text(painter, layout.TITLE, name, theme.serif(32), theme.PALE_GOLD, LEFT)
        text(painter, layout.SUMMARY, self.page.summary(), theme.serif(20), theme.CREAM, LEFT)
