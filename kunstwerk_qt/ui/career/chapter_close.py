"""The close of a chapter, and the finale in the museum."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from kunstwerk_qt.progress import career, rivals
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.state import VINCENT
from kunstwerk_qt.storage.records.gallery import GalleryEntry
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_rect
from kunstwerk_qt.ui.art.drawing import around, box, divided, paragraph, pen, rounded, text, use
from kunstwerk_qt.ui.art.painting import draw_framed
from kunstwerk_qt.ui.art.pictures import draw_picture
from kunstwerk_qt.ui.art.pieces import draw_portrait
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.wording import career as wording
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import current_titles, translate

FINALE = career.STAGES // career.STAGES_PER_CHAPTER - 1
HEADING = QRectF(16, 2, 1248, 48)
WALL, STORY = QRectF(12, 52, 1256, 410), QRectF(12, 472, 1256, 122)
HALL, GUESTS = QRectF(12, 52, 1256, 386), QRectF(12, 442, 1256, 132)
FINAL_STORY = QRectF(16, 578, 1010, 72)
ONWARD = QRectF(1038, 604, 230, 42)
WALL_COLOURS = theme.PLUM, theme.RIBBONS[2], theme.RIBBONS[1], theme.WINE  # By chapter.
FRIENDS = Rival.PIPPA, Rival.OTTO, Rival.CARMEN, None, Rival.AURELIO, Rival.MIRA, Rival.ISAMU
# Each place under the dome, from the place of honour on: its distance from the middle, and width.
HOOKS = ((0, 160), (-202, 130), (202, 130), (-376, 122), (376, 122), (-538, 112), (538, 112))


def stages_shown(chapter: int) -> range:
    """Returns the stages whose paintings hang in a chapter's close. The finale draws on all."""
    last = career.last_of(chapter)
    return range(1 if chapter == FINALE else last - career.STAGES_PER_CHAPTER + 1, last + 1)


class ChapterCloseScene(BaseScene):
    """Hangs the player's own paintings from a chapter, and tells how it ends."""

    closed = Signal()

    def __init__(
        self, chapter: int, painter: str, entries: Sequence[GalleryEntry], parent: QObject
    ) -> None:
        """`entries` has a painting for each stage, in their order."""
        super().__init__(parent)
        self.chapter, self._painter, finale = chapter, painter, chapter == FINALE
        self.add(Drawing(HEADING, self._draw_heading, words=self.heading))
        self.entries = _for_the_dome(entries) if finale else list(entries)
        places = _under_the_dome() if finale else _in_a_row(len(entries))
        hall = HALL if finale else WALL
        self.add(Drawing(hall, partial(_draw_hall, hall, WALL_COLOURS[chapter], places)))
        self._appearing = [self._hang(*own) for own in zip(self.entries, places, strict=False)]
        for friend, place in zip(
            FRIENDS * finale, divided(GUESTS, 6, *[1] * len(FRIENDS)), strict=False
        ):
            draw, said = partial(_draw_friend, friend, place), partial(_said_by, friend)
            self._appearing.append(self.add(Drawing(place, draw, words=said)))
        story = partial(wording.chapter_close, chapter)
        self.add(Drawing(FINAL_STORY if finale else STORY, self._draw_story, words=story))
        self.onward = self.add(Button(ONWARD, lambda: translate("Results", "On to the map"), True))
        for signal in (self.onward.triggered, self.escaped):
            signal.connect(self.closed)
        self.presented.connect(self._unveil)

    def heading(self) -> str:
        if self.chapter == FINALE:
            return translate("Career", "The Great Museum presents: {name}").format(
                name=self._painter
            )
        pattern = translate("Career", "{chapter}: the end of chapter {number}")
        return pattern.format(chapter=wording.chapter_name(self.chapter), number=self.chapter + 1)

    def _hang(self, entry: GalleryEntry, rect: QRectF) -> Drawing:
        def draw(painter: QPainter) -> None:
            draw_framed(painter, rect, entry.painting, current_titles(), entry.frame)

        def words() -> str:
            return descriptions.sentences(current_titles().of(entry.painting))

        return self.add(Drawing(rect, draw, overhang=rect.width() * 0.2, words=words))

    def _unveil(self) -> None:
        for number, item in enumerate(self._appearing):
            item.setOpacity(0)
            self.animator.tween(
                item, durations.UNVEIL, item.setOpacity, delay=number * durations.GLIDE
            )
        self.animator.sound(Effect.WIN if self.chapter == FINALE else Effect.UNVEILING)
        self.spoken.emit(
            descriptions.sentences(self.heading(), wording.chapter_close(self.chapter))
        )

    def _draw_heading(self, painter: QPainter) -> None:
        text(
            painter,
            HEADING,
            self.heading(),
            theme.serif(34),
            theme.PALE_GOLD,
            names=(self._painter,),
        )

    def _draw_story(self, painter: QPainter) -> None:
        story = wording.chapter_close(self.chapter)
        if self.chapter == FINALE:
            paragraph(painter, FINAL_STORY, story, theme.serif(20), theme.CREAM)
        else:
            box(painter, STORY, 12, theme.PAPER)
            paragraph(painter, STORY.adjusted(60, 8, -60, -8), story, theme.serif(24), theme.INK)


def _for_the_dome(entries: Sequence[GalleryEntry]) -> list[GalleryEntry]:
    """Returns the last stage's painting, then the very first, then the best of the others."""
    others = sorted(entries[1:-1], key=lambda own: (not own.favourite, -own.points))
    return [*entries[-1:], *entries[:-1][:1], *others][: len(HOOKS)]


def _under_the_dome() -> list[QRectF]:
    rects = [card_rect(0, 0, width) for _, width in HOOKS]
    for rect, (aside, _) in zip(rects, HOOKS, strict=True):
        rect.moveCenter(HALL.center() + QPointF(aside, 14 + 20 * bool(aside)))
    return rects


def _in_a_row(count: int) -> list[QRectF]:
    rects = [card_rect(0, 0, 156) for _ in range(count)]
    for number, rect in enumerate(rects):
        rect.moveCenter(WALL.center() + QPointF((number - (count - 1) / 2) * 206, 14))
    return rects


def _draw_hall(hall: QRectF, colour: QColor, places: Sequence[QRectF], painter: QPainter) -> None:
    """Draws a wall with light from above, a golden arch for each painting, and a marble floor."""
    wall = QLinearGradient(hall.topLeft(), hall.bottomLeft())
    wall.setColorAt(0, theme.NIGHT)
    wall.setColorAt(1, colour.darker(130))
    box(painter, hall, 12, wall)
    with rounded(painter, hall, 12):
        apex, floor = (
            QPointF(hall.center().x(), hall.top()),
            hall.adjusted(0, hall.height() - 24, 0, 0),
        )
        light = QRadialGradient(apex + QPointF(0, 120), 520)
        light.setColorAt(0, theme.faded(theme.PALE_GOLD, 0.8))
        light.setColorAt(1, theme.faded(theme.GOLD, 0))
        painter.fillRect(hall, light)
        for rect in places:
            _draw_arch(painter, rect, floor.top())
        painter.fillRect(floor, theme.LINEN)
        painter.fillRect(floor.adjusted(0, 0, 0, -19), theme.DARK_GOLD)


def _draw_arch(painter: QPainter, picture: QRectF, floor: float) -> None:
    width = picture.width() * 1.26
    bow = QRectF(picture.center().x() - width / 2, picture.top() - width * 0.3, width, width * 0.6)
    arch = QPainterPath(QPointF(bow.right(), floor))
    arch.arcTo(bow, 0, 180)
    arch.lineTo(bow.left(), floor)
    use(painter, theme.faded(theme.NIGHT, 0.3), pen(theme.faded(theme.GOLD, 0.85), 2.5))
    painter.drawPath(arch)


def _draw_friend(friend: Rival | None, rect: QRectF, painter: QPainter) -> None:
    box(painter, rect.adjusted(0, 36, 0, 0), 10, theme.PAPER)
    portrait = around(QPointF(rect.center().x(), rect.top() + 30), 62, 62)
    if friend:
        draw_portrait(painter, portrait, friend)
    else:
        draw_picture(painter, "table/vincent", portrait)
    paragraph(
        painter,
        rect.adjusted(6, 61, -6, -2),
        wording.farewell(friend),
        theme.Type(14, serif=True, largest=14),
        theme.INK,
    )


def _said_by(friend: Rival | None) -> str:
    return f"{rivals.name_of(friend) if friend else VINCENT}: {wording.farewell(friend)}"
