"""A line of text that the player can change."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFont, QInputMethodEvent, QKeyEvent, QPainter, QValidator
from PySide6.QtWidgets import QCompleter, QGraphicsView, QLineEdit

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, pen, text
from kunstwerk_qt.ui.scene.item import EditableItem, Item
from kunstwerk_qt.wording.language import translate

Key = Qt.Key
PADDING = 9
INTERRUPTIONS = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)
EDITOR_STYLE = "QLineEdit {{ border: 2px solid {}; border-radius: {}px; padding: 0 {}px; }}"


class TextField(EditableItem):
    """A field that draws its own text, and lies under a real QLineEdit while it is edited.

    So input methods, on-screen keyboards and screen readers work as in any other field.
    """

    changed = Signal()
    edited = Signal()  # The editor has closed after a change.
    entered = Signal()  # Enter has closed the editor.

    def __init__(self, rect: QRectF, name: Callable[[], str], style: theme.Type) -> None:
        """`name` says what it is for, to a screen reader."""
        super().__init__(rect)
        self.text = ""
        self.placeholder: Callable[[], str] = str
        self.suggestions: Sequence[str] = ()
        self.validator: QValidator | None = None
        self.max_length = 0
        self.lost_to_mouse = False  # A click elsewhere has closed the editor.
        self.editor: QLineEdit | None = None
        self._name, self._style = name, style
        self._committed = self._composing = ""  # From an input method, before there is an editor.
        self.setFlag(Item.GraphicsItemFlag.ItemIsFocusable)
        self.setFlag(Item.GraphicsItemFlag.ItemAcceptsInputMethod)
        self.make_clickable(Qt.CursorShape.IBeamCursor)
        self.clicked.connect(lambda: self.edit())
        self.hover_changed.connect(self.repaint)
        self.visibleChanged.connect(self.finish)

    def set_text(self, words: str) -> None:
        if words != self.text:
            self.text = words
            self.update()
            self.changed.emit()

    def edit(self, typed: str = "") -> None:
        """Opens the editor with all text selected, so that `typed` or the next key replaces it."""
        self.finish()
        view = self.scene().views()[0]
        editor = self.editor = _Editor(self, view)
        self._lay_over(editor, view)
        editor.setText(self.text)
        if self.max_length:
            editor.setMaxLength(self.max_length)
        editor.setPlaceholderText(self.placeholder())
        editor.setAccessibleName(self._name())
        if self.validator:
            editor.setValidator(self.validator)
        if self.suggestions:  # They pop up, as inline completion would turn a new Ann into Anna.
            anyhow = Qt.CaseSensitivity.CaseInsensitive
            editor.setCompleter(
                offers := QCompleter(self.suggestions, editor, caseSensitivity=anyhow)
            )
            if popup := offers.popup():
                popup.setFont(editor.font())
        editor.textChanged.connect(self.set_text)
        self.destroyed.connect(editor.deleteLater)
        editor.show()
        editor.setFocus()
        editor.selectAll()
        if typed:
            editor.insert(typed)
        elif completer := editor.completer():
            completer.complete()

    def finish(self) -> None:
        editor, self.editor = self.editor, None
        if editor:
            if editor.hasFocus() and (view := editor.parentWidget()):
                view.setFocus()
            editor.hide()
            editor.deleteLater()
            if editor.isModified():
                self.edited.emit()

    def escape(self) -> None:
        """Closes the editor for Escape. What was typed stays, as it has had its effect already."""
        self.finish()

    def closed_by_this_press(self) -> bool:
        """Closes the editor, and returns whether it was open until the press that is under way."""
        was_open, self.lost_to_mouse = self.lost_to_mouse or bool(self.editor), False
        self.finish()
        return was_open

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Collects composed text, and only then opens the editor, whose focus would cut it off."""
        self._committed += event.commitString()
        self._composing = event.preeditString()
        self.update()
        if self._committed and not self._composing:
            typed, self._committed = self._committed, ""
            self.edit(typed)

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> object:
        answers = {
            Qt.InputMethodQuery.ImEnabled: True,
            Qt.InputMethodQuery.ImCursorRectangle: self.rect.adjusted(PADDING, 0, 0, 0),
        }
        return answers.get(query)

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        self._committed = self._composing = ""
        self.update()

    def words(self) -> str:
        pattern = translate("Spoken", "{name}, text field: {text}")
        return pattern.format(name=self._name(), text=self.text or self.placeholder())

    def draw(self, painter: QPainter) -> None:
        outline = pen(theme.DARK_GOLD, 1.5) if self.hovered else pen(theme.LINEN)
        box(painter, self.rect, 7, theme.CREAM, outline)
        shown = self._committed + self._composing or self.text
        line, ink = (
            self.rect.adjusted(PADDING, 0, -PADDING, 0),
            theme.INK if shown else theme.SOFT_INK,
        )
        text(painter, line, shown or self.placeholder(), self._style, ink, LEFT)

    def _lay_over(self, editor: QLineEdit, view: QGraphicsView) -> None:
        # The font is copied, because the theme's own is shared.
        scale, font = view.transform().m11(), QFont(self._style.font())
        font.setPixelSize(max(1, round(font.pixelSize() * scale)))
        editor.setFont(font)
        sizes = round(7 * scale), round((PADDING - 4) * scale)
        editor.setStyleSheet(EDITOR_STYLE.format(theme.GOLD.name(), *sizes))
        editor.setGeometry(view.mapFromScene(self.mapRectToScene(self.rect)).boundingRect())


class _Editor(QLineEdit):
    def __init__(self, field: TextField, view: QGraphicsView) -> None:
        super().__init__(view)
        self._field = field
        # This is queued, because the editor opens the list after this signal.
        self.textEdited.connect(self._close_needless_list, Qt.ConnectionType.QueuedConnection)

    def _close_needless_list(self) -> None:
        """Closes a list that offers only what was typed. It would swallow the next click."""
        if not (offers := self.completer()) or not (popup := offers.popup()):
            return
        if offers.completionCount() == 1 and offers.currentCompletion() == self.text():
            popup.hide()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            way = {Key.Key_Tab: 1, Key.Key_Backtab: -1}.get(Key(event.key()))
            if event.key() == Key.Key_Escape:
                self._field.escape()
            elif way or event.key() in (Key.Key_Return, Key.Key_Enter):
                self._field.finish()
                if way:
                    self._field.tabbed.emit(way)
                else:
                    self._field.entered.emit()
            else:
                super().event(event)
            event.accept()  # No key is left over for the scene.
            return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in INTERRUPTIONS and self._field.editor is self:
            self._field.lost_to_mouse = event.reason() == Qt.FocusReason.MouseFocusReason
            self._field.finish()
