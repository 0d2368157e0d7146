"""Shows a finished painting large, where it can be named, framed, saved and printed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPageSize, QPainter

from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, divided, grown, shadow
from kunstwerk_qt.ui.controls.button import Button, Tab
from kunstwerk_qt.ui.controls.title_field import TitleField
from kunstwerk_qt.ui.export import paper
from kunstwerk_qt.ui.export.exporter import Exporter
from kunstwerk_qt.ui.export.paper import Sheet
from kunstwerk_qt.ui.export.poster import Exhibit, draw_exhibit, exhibit_rect
from kunstwerk_qt.ui.models.framing import Framing
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.plaque import WIDTH, Plaque
from kunstwerk_qt.ui.screens.close_up import CloseUp
from kunstwerk_qt.ui.screens.frame_picker import FramePicker
from kunstwerk_qt.wording.language import translate

BESIDE_PLAQUE = QRectF(130, 33, 500, 590)
FRAMES = QRectF(660, 562, 466, 82)


class PaintingCloseUp(CloseUp):
    """Shows a painting beside its plaque: as a picture, or as it would be on white paper."""

    titled = Signal(object)  # The painter's own title, or None.

    def __init__(
        self,
        exhibit: Exhibit,
        setup: Setup | None,
        framing: Framing,
        exporter: Exporter,
        parent: QObject,
    ) -> None:
        """A free painting has no set-up, and begins without its swatches."""
        super().__init__(parent)
        self.exhibit, self._swatches = replace(exhibit, frame=framing.frame), setup is not None
        self.sheet: Sheet | None = None  # None is the picture on its cloth.
        self._exporter = exporter
        self._picture = self.add(Drawing(BESIDE_PLAQUE, self._draw, overhang=80))
        self._plaque = self.add(Plaque(QPointF(720, 196), exhibit.painting, exhibit.painter, setup))
        line = self._plaque.title_line
        pencil = QPointF(line.right() + 3, line.center().y())
        self.title = self.add(TitleField(line, theme.serif(24), pencil))
        self.title.show_title(exhibit.painting.stack, exhibit.painting.title)
        self.title.titled.connect(self._retitle)
        self._add_buttons(QRectF(720, self._plaque.rect.bottom() + 18, WIDTH, 38))
        self._framing, self.frames = framing, None
        # A newcomer, who has only the gilt frame, is spared the picker.
        if framing.earned[1:] or framing.frame is not Frame.GILT:
            self.frames = FramePicker(self, FRAMES, framing.earned, framing.frame)
            self.frames.picked.connect(self._reframe)
        self._show_on(None)

    def closes_on_a_press(self) -> bool:
        """Lets a click beside the title's editor close only that, and not the whole view."""
        return not self.title.closed_by_this_press()

    def _add_buttons(self, row: QRectF) -> None:
        self.tabs: dict[Sheet | None, Tab] = {}
        for sheet, cell in zip((None, *Sheet), divided(row, 6, 1, 1, 1), strict=True):
            self.tabs[sheet] = self.add(Tab(cell, partial(_name, sheet), theme.GOLD))
            self.tabs[sheet].triggered.connect(partial(self._show_on, sheet))
        self.toggle = self.add(Button(row.translated(0, 48), self._toggle_label))
        self.toggle.triggered.connect(self._toggle)
        left, right = divided(row.translated(0, 96), 6, 1, 1)
        self.copy = self.add(Button(left, lambda: translate("CloseUp", "Copy")))
        self.print = self.add(Button(left, lambda: translate("CloseUp", "Print…")))
        self.save = self.add(Button(right, self._save_label, primary=True))
        self.copy.triggered.connect(
            lambda: self._exporter.copy_painting(self.exhibit, self._swatches)
        )
        self.print.triggered.connect(self._print)
        self.save.triggered.connect(self._save)

    def _show_on(self, sheet: Sheet | None) -> None:
        self.sheet = sheet
        for own, tab in self.tabs.items():
            tab.set_chosen(own is sheet)
        self.copy.setVisible(not sheet)
        self.print.setVisible(bool(sheet))
        self.retranslate()

    def _save_label(self) -> str:
        if self.sheet:
            return translate("Exhibition", "Save as PDF…")
        return translate("CloseUp", "Save as picture…")

    def _save(self) -> None:
        if self.sheet:
            self._exporter.save_sheet(self.exhibit, self._swatches, self.sheet)
        else:
            self._exporter.save_painting(self.exhibit, self._swatches)

    def _print(self) -> None:
        self._exporter.print_sheet(self.exhibit, self._swatches, self.sheet or Sheet.PAGE)

    def _toggle_label(self) -> str:
        if self._swatches:
            return translate("CloseUp", "Hide the swatches")
        return translate("CloseUp", "Show the swatches")

    def _toggle(self) -> None:
        self._swatches = not self._swatches
        self.retranslate()

    def _retitle(self, title: str | None) -> None:
        self.exhibit = replace(self.exhibit, painting=replace(self.exhibit.painting, title=title))
        self.title.show_title(self.exhibit.painting.stack, title)
        self._plaque.show_painting(self.exhibit.painting)
        self._picture.update()
        self.titled.emit(title)

    def _reframe(self, frame: Frame) -> None:
        self._framing.choose(frame)
        self.exhibit = replace(self.exhibit, frame=frame)
        self._picture.update()

    def _draw(self, painter: QPainter) -> None:
        if not self.sheet:
            room = BESIDE_PLAQUE if self.exhibit.frame is Frame.GILT else grown(BESIDE_PLAQUE, -24)
            draw_exhibit(painter, exhibit_rect(room, self._swatches), self.exhibit, self._swatches)
            return
        room = BESIDE_PLAQUE if self.sheet is Sheet.PAGE else grown(BESIDE_PLAQUE, -80)
        size = paper.size_of(self.sheet).size(QPageSize.Unit.Millimeter)
        size.scale(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        rect = around(room.center(), size.width(), size.height())
        shadow(painter, rect, 0, 10)
        painter.fillRect(rect, Qt.GlobalColor.white)
        paper.draw_sheet(painter, rect, self.exhibit, self._swatches)


def _name(sheet: Sheet | None) -> str:
    return {
        None: translate("CloseUp", "Picture"),
        Sheet.PAGE: translate("CloseUp", "Page"),
        Sheet.POSTCARD: translate("CloseUp", "Postcard"),
    }[sheet]
