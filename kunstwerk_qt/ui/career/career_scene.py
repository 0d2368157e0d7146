"""The career's screen."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.content import stages
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.progress import career, frames
from kunstwerk_qt.progress.career import STAGES
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.storage.records import gallery, profiles, totals
from kunstwerk_qt.ui.art import career_map, theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, around, box, pen, text, text_width
from kunstwerk_qt.ui.art.medal import draw_star
from kunstwerk_qt.ui.art.pictures import draw_rounded_picture
from kunstwerk_qt.ui.career.chapter_close import ChapterCloseScene, stages_shown
from kunstwerk_qt.ui.career.frame_sheet import FrameSheet
from kunstwerk_qt.ui.career.marker import Banner, Marker
from kunstwerk_qt.ui.career.stage_card import StageCard
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.painter_field import PainterField
from kunstwerk_qt.ui.models.record_upkeep import RecordUpkeep
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.note import Note, unreadable
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

HEADING = QRectF(16, 4, 872, 46)
MAP = QRectF(12, 51, *career_map.SIZE)
CARD = QRectF(904, MAP.top(), 364, MAP.height())


class CareerScene(BaseScene):
    """The screen with a painter's stars on the career's map, and the stage chosen on it."""

    closed = Signal()
    start_wanted = Signal(object)  # A Setup. If it is under way, that game goes on.
    restart_wanted = Signal(object)  # A Setup whose game under way is to begin afresh.
    visit_wanted = Signal(object)  # A scene to present: a chapter's close, or this one again.

    def __init__(
        self,
        records: RecordsService,
        upkeep: RecordUpkeep,
        name: str,
        is_under_way: Callable[[Setup], bool],
        played: int,
    ) -> None:
        """After a stage was `played`, the next is chosen if that is open, or else the same."""
        super().__init__()
        self._records, self._is_under_way = records, is_under_way
        self.stars: career.Stars = {}
        self._bests: dict[int, int] = {}
        self._lost: dict[int, int] = {}
        self.painter = PainterField(self, records, name)
        self._heading = self.add(Drawing(HEADING, self._draw_heading, words=self._spoken_heading))
        self.add(Drawing(MAP, _draw_map))
        self.banners = [
            self.add(Banner(MAP.topLeft() + QPointF(*centre), chapter))
            for chapter, centre in enumerate(career_map.BANNERS)
        ]
        self.markers = {
            number: self.add(Marker(MAP.topLeft() + QPointF(*stop), number))
            for number, stop in enumerate(career_map.STOPS, 1)
        }
        self.add(Drawing(CARD, lambda painter: box(painter, CARD, 12, theme.PANEL)))
        self.card = self.add(StageCard(CARD, stages.installed()[1].stage))
        self.frame_sheet = self.add(FrameSheet(MAP), z=10)
        self.note = self.add(Note(around(MAP.center(), 600, 140), unreadable), z=5)
        self._add_buttons()
        for number, marker in self.markers.items():
            marker.triggered.connect(partial(self._choose, number))
        for banner in self.banners:
            banner.triggered.connect(partial(self.close_chapter_of, banner.last_stage))
        for signal in (self.painter.changed, upkeep.completed, records.entered):
            signal.connect(self._reload)
        records.changed.connect(self._follow_records)
        self.escaped.connect(self._escape)
        self._reload()
        if played and career.is_open(played, self.stars):
            self._choose(min(STAGES, played + (played in self.stars)))

    def close_chapter_of(self, stage: int) -> None:
        """Shows the close of the chapter that ends with this stage, if that is passed."""
        chapter, rest = divmod(stage, career.STAGES_PER_CHAPTER)
        if rest or stage not in self.stars:
            return
        name, shown = self.painter.name, stages_shown(chapter - 1)
        entries = self._records.read(
            lambda db: gallery.of_stages(db, profiles.find(db, name), shown)
        )
        scene = ChapterCloseScene(chapter - 1, name, entries or [], self)
        scene.closed.connect(lambda: self.visit_wanted.emit(self))
        scene.closed.connect(scene.deleteLater)
        self.visit_wanted.emit(scene)

    def _add_buttons(self) -> None:
        self.back = self.add(Button(QRectF(16, 606, 140, 40), lambda: translate("Review", "Back")))
        self.frames = self.add(Button(QRectF(166, 606, 260, 40), self._frames_label))
        self.restart = self.add(
            Button(QRectF(682, 606, 210, 40), lambda: translate("Career", "Start over…"))
        )
        self.play = self.add(Button(QRectF(904, 606, 364, 40), self._play_label, primary=True))
        self.learn = self.add(
            Button(QRectF(462, 606, 210, 40), lambda: translate("Title", "Learn to play"))
        )
        self.learn.tooltip = lambda: translate("Title", "Five minutes, on the real table")
        self.back.triggered.connect(self.closed)
        self.frames.triggered.connect(
            lambda: self.frame_sheet.setVisible(not self.frame_sheet.isVisible())
        )
        self.restart.triggered.connect(partial(self._start, self.restart_wanted.emit))
        self.play.triggered.connect(partial(self._start, self.start_wanted.emit))

    def _reload(self) -> None:
        def read(db: Connection) -> tuple[career.Stars, dict[int, int], dict[int, int]]:
            profile = profiles.find(db, self.painter.name)
            return (
                totals.stars(db, profile),
                totals.stage_bests(db, profile),
                totals.lost_attempts(db, profile),
            )

        found = self._records.read(read)
        self.stars, self._bests, self._lost = found or ({}, {}, {})
        self.note.setVisible(not found)
        for part in (*self.markers.values(), self.card, self.frames, self.play):
            part.setVisible(bool(found))
        self.learn.setVisible(bool(found) and not self.stars)
        for banner in self.banners:
            banner.set_available(banner.last_stage in self.stars)
        self.frame_sheet.stars = career.count(self.stars)
        for item in (self._heading, self.frames, self.frame_sheet):
            item.update()
        self._choose(career.next_stage(self.stars) or STAGES)

    def _follow_records(self) -> None:
        """Reads the records again. The chosen stage stays, unless the stars have changed."""
        stars, chosen = self.stars, self.card.stage.number
        self._reload()
        if stars == self.stars:
            self._choose(chosen)

    def _choose(self, chosen: int) -> None:
        stars, is_open = self.stars, career.is_open(chosen, self.stars)
        for number, marker in self.markers.items():
            marker.show_state(
                career.is_open(number, stars), stars.get(number, ()), number == chosen
            )
        stage = stages.installed()[chosen].stage
        self.card.lost_before = chosen in self._lost
        self.card.show_stage(stage, is_open, stars.get(chosen, ()), self._bests.get(chosen))
        self.restart.setVisible(
            self.play.isVisible() and is_open and self._is_under_way(self._setup())
        )
        self.play.set_available(is_open)

    def _setup(self) -> Setup:
        return career.setup_of(self.card.stage, self.painter.seat, components())

    def _start(self, ask: Callable[[Setup], None]) -> None:
        if self.painter.is_accepted():
            ask(self._setup())

    def _escape(self) -> None:
        if self.frame_sheet.isVisible():
            self.frame_sheet.hide()
        else:
            self.closed.emit()

    def _play_label(self) -> str:
        if self.restart.isVisible():
            return translate("Title", "Continue")
        if self.card.stage.number in self.stars:
            return translate("Results", "Try again")
        return translate("NewGame", "Start painting")

    def _frames_label(self) -> str:
        earned, to_earn = len(frames.earned(career.count(self.stars))) - 1, len(frames.Frame) - 1
        return translate("Career", "Frames: {earned} of {all}").format(earned=earned, all=to_earn)

    def _star_count(self) -> str:
        if self.note.isVisible():
            return ""
        pattern = translate("Career", "{earned} of {all} stars")
        return pattern.format(earned=career.count(self.stars), all=STAGES * len(career.Star))

    def _spoken_heading(self) -> str:
        return sentences(translate("Career", "Career"), self._star_count())

    def _draw_heading(self, painter: QPainter) -> None:
        text(
            painter, HEADING, translate("Career", "Career"), theme.serif(32), theme.PALE_GOLD, LEFT
        )
        count, style = self._star_count(), theme.serif(22)
        text(painter, HEADING, count, style, theme.CREAM, RIGHT)
        beside = QPointF(HEADING.right() - text_width(count, style) - 22, HEADING.center().y())
        if count:
            draw_star(painter, beside, 26, True)


def _draw_map(painter: QPainter) -> None:
    draw_rounded_picture(painter, "table/career", MAP, 12)
    box(painter, MAP, 12, None, pen(theme.PAPER, 2))
