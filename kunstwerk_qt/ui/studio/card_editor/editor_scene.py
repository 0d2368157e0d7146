"""The card editor's scene."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.content.own.picture import Role
from kunstwerk_qt.cutting import backdrop
from kunstwerk_qt.cutting.orders import Recipe
from kunstwerk_qt.message import Message
from kunstwerk_qt.storage.own import pixels
from kunstwerk_qt.storage.own.pixels import Artwork
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, divided, paragraph, text
from kunstwerk_qt.ui.controls.button import Button, Tab
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.scene.base_scene import ARROWS, BaseScene, Key, is_typing
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.studio.card_editor import layout
from kunstwerk_qt.ui.studio.card_editor.label_form import LabelForm
from kunstwerk_qt.ui.studio.card_editor.photo_tools import PhotoTools
from kunstwerk_qt.ui.studio.card_editor.photo_ways import PhotoWays
from kunstwerk_qt.ui.studio.card_editor.photo_work import PhotoWork
from kunstwerk_qt.ui.studio.card_editor.previews import Previews
from kunstwerk_qt.ui.studio.card_editor.workshop import Workshop
from kunstwerk_qt.wording.language import current_titles, translate, translated

Keys, Modifier = QKeySequence.StandardKey, Qt.KeyboardModifier


class CardEditor(BaseScene):
    """First asks for a photo, and then shows it beside the card that it makes."""

    finished = Signal(object)  # The Artwork, which is not stored yet.
    closed = Signal()

    def __init__(
        self,
        workshop: Workshop,
        earlier: Artwork | None,
        preferences: Preferences,
        window: QWidget,
        parent: QObject,
    ) -> None:
        """With an `earlier` picture, it begins with that in place of a photo."""
        super().__init__(parent)
        self._earlier, self._window, self._untouched = earlier, window, earlier is not None
        self._choosing = self._finishing = False
        self.work = PhotoWork(workshop.cutter, self)
        self.add(Drawing(layout.HEADING, self._draw_heading, words=self._heading))
        self.ways = self.add(PhotoWays(workshop.door, preferences, window))
        self.tools, self.previews = self.add(PhotoTools(self.work)), self.add(Previews())
        self.form = LabelForm(self, earlier.picture.label if earlier else None)
        self._add_buttons()
        self._note = self.add(Drawing(layout.NOTE, self._draw_note, words=self.note))
        self.focus.regions = (
            *(layout.HEADING, layout.KINDS, layout.PHOTO, layout.TOOLS, layout.PAPER_TOOLS),
            *(layout.PREVIEWS, layout.FORM),
        )
        self.ways.arrived.connect(self._take)
        # These are queued, as a message must not open while an answer is being read.
        for source in (self.ways, self.work):
            source.refused.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        self.work.changed.connect(self._follow)
        self.work.cut.connect(self._show_cutout)
        self.form.changed.connect(self._show_preview)
        self.form.word.entered.connect(lambda: self.focus.go_to(layout.DONE.center()))
        self.escaped.connect(self._go_back)
        self.closed.connect(self.work.stop)
        self.closed.connect(self.ways.hide)
        if earlier:
            background = earlier.picture.is_background
            crop = 0, 0, 1, backdrop.BARE_FROM if background else 1
            self.work.take(earlier.webp, Recipe(crop, background=background))
        self._follow()

    def take_file(self, path: Path) -> None:
        self.ways.take_file(path)

    def leave(self) -> bool:
        """Closes it, unless that would lose work that the player wants to keep."""
        self.finish_editing()
        if agreed := self._may_discard():
            self.closed.emit()
        return agreed

    def note(self) -> str:
        """Returns the line beside “Done”: what is going on, or what is still missing."""
        if self.work.busy and (self._finishing or self.ways.isVisible() or not self.work.has_photo):
            return translate("Export", "One moment…")
        if self.ways.isVisible():
            return ""
        if not self.work.cutout:
            return translate(
                "OwnCards",
                "No drawing was found. Crop closer or move the slider. For a whole scene, choose"
                " “Background”.",
            )
        if self.form.label.role is Role.ADJECTIVE and current_titles().endings:
            return translate("OwnCards", "Type the adjective without an ending.")
        if self.form.named:
            return ""
        if self.work.recipe.background:
            return translate("OwnCards", "Give it a name, and it is done.")
        return translate("OwnCards", "Give it a word, and it is done.")

    def retranslate(self) -> None:
        self.form.follow()
        super().retranslate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.mouseGrabberItem() or self.focus.modal_item() or not self._take_key(event):
            super().keyPressEvent(event)
        else:
            self.focus.follow()
            event.accept()

    def _take_key(self, event: QKeyEvent) -> bool:
        focused, held = self.focus.stop and self.focus.stop.item, event.modifiers()
        corner = held & (Modifier.ShiftModifier | Modifier.ControlModifier)
        if event.matches(Keys.Paste) and focused is not self.form.word:
            self.ways.take_clipboard()
        elif held & Modifier.ControlModifier and event.key() in (Key.Key_Return, Key.Key_Enter):
            if self.done.isVisible():
                self._finish()
        elif event.matches(Keys.Undo) and self.tools.isVisible():
            self.work.undo()
        elif focused is self.tools.view and corner and event.key() in ARROWS:
            self.tools.view.nudge(ARROWS[event.key()], corner == Modifier.ShiftModifier)
        elif is_typing(event) and self.form.isVisible():  # Nothing else here takes letters.
            self.form.word.edit(event.text())
        else:
            return focused is self.tools.slider and self.tools.slider.take_key(event.key())
        return True

    def _add_buttons(self) -> None:
        card, background = divided(layout.KINDS, 8, 1, 1)
        self.as_card = self.add(Tab(card, lambda: translate("OwnCards", "Card"), theme.GOLD))
        self.as_background = self.add(
            Tab(background, lambda: translate("OwnCards", "Background"), theme.GOLD)
        )
        self.back = self.add(Button(layout.BACK, lambda: translate("Review", "Back")))
        self.other_photo = self.add(
            Button(layout.OTHER_PHOTO, lambda: translate("OwnCards", "Another photo…"))
        )
        self.done = self.add(Button(layout.DONE, lambda: translate("Exhibition", "Done"), True))
        self.as_card.triggered.connect(lambda: self.work.change(background=False, slider=0.5))
        self.as_background.triggered.connect(lambda: self.work.change(background=True, slider=0.5))
        self.back.triggered.connect(self._go_back)
        self.other_photo.triggered.connect(lambda: self._set_choosing(True))
        self.done.clicked.connect(self._finish)

    def _take(self, photo: bytes) -> None:
        self._untouched = False
        self.work.take(photo, Recipe(background=self.work.recipe.background))

    def _set_choosing(self, choosing: bool) -> None:
        self._choosing = choosing
        self._follow()

    def _show_cutout(self) -> None:
        fresh = len(self.work.recipes) == 1 and not self.tools.isVisible()
        self._choosing &= not fresh
        self.form.set_background(self.work.cut_by.background)
        if fresh:
            self.focus.begin_at(self.form.word.rect.center())

    def _show_preview(self) -> None:
        cutout = self.work.cutout
        shape = cutout.silhouette if cutout else None
        self.previews.show_picture(self.form.label, self.work.picture, shape)
        self._follow()

    def _follow(self) -> None:
        work = self.work
        asking = self._choosing or not (work.has_photo or work.busy)
        self.ways.setVisible(asking)
        for item in (self.tools, self.previews, self.form, self.other_photo, self.done):
            item.setVisible(work.has_photo and not asking)
        for tab, background in ((self.as_card, False), (self.as_background, True)):
            tab.setVisible(self.tools.isVisible() and not self._earlier)
            tab.set_chosen(work.recipe.background == background)
        self.done.set_available(bool(work.cutout) and self.form.named)
        self._note.update()
        self.focus.follow()
        if self._finishing and not work.busy:
            self._finish()

    def _finish(self) -> None:
        """Hands the picture over, as soon as the last change is cut."""
        self._finishing = self.work.busy
        if self._finishing or not (cutout := self.work.cutout):
            self._note.update()
        elif not self.form.named:
            self.form.word.edit()
        else:
            # Encoding a picture anew would blur it a little each time.
            webp = self._earlier.webp if self._earlier and not self._is_recut() else cutout.webp
            self.finished.emit(pixels.artwork(self.form.label, webp))

    def _is_recut(self) -> bool:
        return not self._untouched or self.work.recipe != self.work.recipes[0]

    def _go_back(self) -> None:
        if self._choosing:
            self._set_choosing(False)
        else:
            self.leave()

    def _may_discard(self) -> bool:
        earlier = self._earlier and self._earlier.picture.label
        if not self.work.has_photo or not (self._is_recut() or self.form.label != earlier):
            return True
        question = translate("OwnCards", "This picture is not finished. Discard it?")
        label = translate("OwnCards", "Discard it")
        return common.Question(self._window, question, label).answer() == 0

    def _tell(self, why: Message) -> None:
        common.warn(self._window, translated(why))

    def _heading(self) -> str:
        return translate("OwnCards", "Your own picture")

    def _draw_heading(self, painter: QPainter) -> None:
        text(painter, layout.HEADING, self._heading(), theme.serif(32), theme.PALE_GOLD, LEFT)

    def _draw_note(self, painter: QPainter) -> None:
        paragraph(painter, layout.NOTE, self.note(), theme.sans(16), theme.PALE_GOLD, RIGHT)
