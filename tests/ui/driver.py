"""Plays the game as a person does: with real mouse and key events on the real window."""

import sys
from contextlib import contextmanager
from itertools import count

from PySide6.QtCore import QDeadlineTimer, QEvent, QMimeData, QPointF, QRectF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLineEdit, QListView, QMenu

from kunstwerk_qt.match.view import view_of
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.scene.key_places import SCAN_CODES, X11_OFFSET
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.builder.easel import SwapButton
from kunstwerk_qt.ui.table.builder.easel_buttons import EaselButtons
from kunstwerk_qt.ui.table.items.card import CardItem
from kunstwerk_qt.ui.table.items.market import MarketButtons
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.items.unveiling import Unveiling
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording.verdicts import without_marks

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CTRL = Qt.KeyboardModifier.ControlModifier
NO_MODIFIER = Qt.KeyboardModifier.NoModifier
NOWHERE = QPointF(4, 162)
_CLOCK = count(1000, 30)


class Driver:
    def __init__(self, window):
        self.window = window
        self.viewport = window.view.viewport()

    @property
    def open_game(self):
        return self.window.controller.game

    @property
    def model(self):
        return self.open_game and self.open_game.model

    @property
    def match(self):
        return self.open_game and self.open_game.match

    @property
    def state(self):
        """The true one. The table has only `model.state`."""
        return self.match.game.state

    @property
    def scene(self):
        """The scene that is in view."""
        return self.window.view.current()

    @property
    def navigator(self):
        return self.open_game.navigator

    @property
    def table(self):
        return self.open_game.table

    @property
    def parts(self):
        return self.table.parts

    @property
    def engine(self):
        return self.window.controller.engine

    @property
    def engine_process_id(self):
        return self.engine._process and self.engine._process.processId()

    @property
    def toast(self):
        return self.open_game.toast

    @property
    def coach(self):
        return self.open_game.coach

    @property
    def notice(self):
        return self.scene.notice.message() if self.scene.notice.isVisible() else None

    def begin(self, game):
        self.window.document.begin(SavedGame(game) if isinstance(game, Game) else game)

    def start_tutorial(self):
        self.window.menus.tutorial.trigger()

    def close_game(self):
        self.window.menus.close.trigger()

    def recent_games(self):
        return self.window.controller.recent()

    def shut_down(self):
        """Ends the window without the questions that closing it may ask."""
        self.window.sound.close()
        self.window.controller.shut_down()
        self.window.hide()
        self.window.deleteLater()

    def point(self, target):
        if isinstance(target, Item):
            assert target.isVisible()
            target = target.mapRectToScene(target.rect)
        if isinstance(target, QRectF):  # Above the middle, clear of a selected card's button.
            target = target.center() - QPointF(0, target.height() / 8)
        return self.window.view.mapFromScene(target)

    def move(self, target):
        QTest.mouseMove(self.viewport, self.point(target))

    def press(self, target, button=LEFT):
        self.move(target)
        QTest.mousePress(self.viewport, button, pos=self.point(target))

    def release(self, target, button=LEFT):
        QTest.mouseRelease(self.viewport, button, pos=self.point(target))
        breathe()

    def click(self, target, button=LEFT):
        spot = self.window.view.mapToScene(self.point(target))
        self.press(spot, button)
        self.release(spot, button)

    def double_click(self, target):
        spot = self.window.view.mapToScene(self.point(target))
        self.click(spot)
        self.press_again(spot)
        self.release(spot)

    def press_again(self, target):
        """The second press of a double click."""
        QTest.mouseDClick(self.viewport, LEFT, pos=self.point(target))

    def hold(self, source, target):
        self.press(source)
        self.move(NOWHERE)
        self.move(target)

    def drag(self, source, target):
        self.hold(source, target)
        self.release(target)

    def key(self, key, modifiers=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window.view, key, modifiers)
        breathe()

    def stroke(self, key, modifiers=NO_MODIFIER, place=None, text="", repeats=0, flagged=False):
        """Sends a key as the window system does, from a `place`, and perhaps held down."""
        _send_key(QEvent.Type.KeyPress, next(_CLOCK), key, modifiers, place, text)
        for _ in range(repeats):
            self.repeat(key, modifiers, place, text, flagged)
        _send_key(QEvent.Type.KeyRelease, next(_CLOCK), key, modifiers, place, text)

    def repeat(self, *stroke):
        """Unless it is flagged, it comes as on a busy X11."""
        time = next(_CLOCK)
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            _send_key(kind, time, *stroke)

    def menu(self, menu, *actions):
        """Clicks a menu entry, through submenus if several actions are given."""
        bar = self.window.menuBar()
        QTest.mouseClick(bar, LEFT, pos=bar.actionGeometry(menu.menuAction()).center())
        for action in actions:
            until(menu.isVisible)
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
            menu = QMenu.menuInAction(action)
        self.window.activateWindow()
        breathe()

    def choose_language(self, code):
        settings = self.window.menus.settings
        self.menu(settings.menu, settings.language.menuAction(), settings.languages[code])

    def own(self, card):
        """Returns what shows a card: its row if it lies on the easel, or else the card itself."""
        layers = self.model.draft.layers
        return (
            self.parts.rows[layers.index(card)] if card in layers else self.parts.cards.items[card]
        )

    def lay(self, *hand_indices):
        for index in hand_indices:
            self.click(layout.hand_slot(index))

    def type_into(self, field, text):
        """Types in place of what a field holds. The editor stays open."""
        self.click(field)
        QTest.keyClick(field.editor, Qt.Key.Key_Backspace)
        QTest.keyClicks(field.editor, text)
        breathe()

    def set_up(self):
        """Opens the set-up screen, and returns its first page."""
        self.window.menus.new.trigger()
        breathe()
        return self.scene.main

    def seat_computer(self, card, level):
        """Gives the seat of a place card to a computer of that level."""
        self.click(card.computer)
        self.click(card.levels[level])

    def keys(self, text):
        for letter in text:
            self.key(Qt.Key(ord(letter)))

    def drop_file(self, path, offered=Qt.DropAction.CopyAction, modifiers=NO_MODIFIER):
        """Returns the action that each event of the drag is accepted with."""
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        middle = self.window.rect().center()
        answers = []
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            event = kind(QPointF(middle), offered, data, LEFT, modifiers)
            # Through the window system's window, which finds the widget that takes drops.
            QApplication.sendEvent(self.window.windowHandle(), event)
            answers.append(event.dropAction() if event.isAccepted() else None)
        breathe()
        return answers

    def preview_reason(self, row):
        preview = self.parts.preview
        return without_marks(preview.rows[row].text_in(preview.snapshot).reason)

    def words(self):
        """Returns what a screen reader finds in view."""
        return [stop.words for stop in self.scene.focus.stops()]

    def assert_scene_equals_model(self, wait=True):
        if wait:
            breathe()
        state, draft, seat = self.model.state, self.model.draft, self.model.seat
        assert self.model.game == view_of(self.match.saved()).game
        expected = [(o.card, layout.market_slot(i), o.tokens) for i, o in enumerate(state.market)]
        expected += [(c, layout.hand_slot(i), 0) for i, c in enumerate(state.players[seat].hand)]
        items = [item for item in self.table.items() if item.isVisible()]
        shown = [(i.card, i.geometry(), i.look.tokens) for i in items if isinstance(i, CardItem)]

        def comparable(entries):
            return sorted((c.id, *(round(v) for v in r.getRect()), n) for c, r, n in entries)

        assert comparable(shown) == comparable(expected)
        assert all(item.opacity() == 1 for item in items if isinstance(item, CardItem))
        assert not any(isinstance(item, Unveiling) for item in items)
        # The pointer is the table's own business. All the rest has to come from the model.
        snapshot = TableSnapshot(
            state, self.model.local_seats, seat, draft, state, self.table.snapshot.pointer
        )
        assert self.table.snapshot == snapshot
        assert snapshot.easel == draft
        for item in (item for item in self.table.items() if isinstance(item, TableItem)):
            assert (item.snapshot, item._shown) == (snapshot, item.depends_on(snapshot)), item
        self._assert_controls_equal(snapshot)
        player = state.players[seat]
        on_easel = player.paintings[-1].stack if player.finished else draft.stack
        assert self.parts.canvas.poses.keys() == {card.id for card in on_easel}
        assert tuple(row.look.card for row in self.parts.rows if row.look) == draft.shown
        assert all(row.pos().isNull() for row in self.parts.rows)
        looks = [(i.card, i.look) for i in items if isinstance(i, CardItem)]
        assert {card for card, look in looks if look.laid or look.on_trial} == {*draft.stack}
        assert all(panel.rect == panel.place for panel in self.parts.panels)
        assert all((each.opacity(), each.y()) == (1, 0) for each in self.parts.letters)
        for button in self.parts.mirrors:
            card = draft.layers[button.layer]
            assert button.isVisible() == (bool(card) and not snapshot.hands_off)
            assert button.primary == bool(card and card.id == draft.mirrored)
        assert self.table.log.rowCount() == len(self.match.game.steps)

    def _assert_controls_equal(self, snapshot):
        """Compares the controls with new ones, since they keep no snapshot."""
        table, easel, market = self.parts, EaselButtons(snapshot), MarketButtons()
        swaps = [SwapButton(swap.lower) for swap in table.swaps]
        for part in (easel, market, *swaps):
            part.display(snapshot)

        def looks(easel, market, swaps):
            buttons = easel.finish, easel.clear, market.take, market.try_out, *swaps
            return [b.isVisible() and (b.label(), b.available, b.pos(), b.rect) for b in buttons]

        assert looks(table.easel_buttons, table.market_buttons, table.swaps) == looks(
            easel, market, swaps
        )


def _send_key(kind, time, key, modifiers=NO_MODIFIER, place=None, text="", flagged=False):
    code = SCAN_CODES[place] + X11_OFFSET * (sys.platform == "linux") if place else 0
    event = QKeyEvent(kind, key, modifiers, code, 0, 0, text, flagged)
    event.setTimestamp(time)
    QApplication.sendEvent(QApplication.focusWindow(), event)
    breathe()


def until(condition, seconds=60):
    """Waits for what the engine process brings about. The limit only ends a test that hangs."""
    deadline = QDeadlineTimer(seconds * 1000)
    while not condition():
        assert not deadline.hasExpired()
        QTest.qWait(5)


def breathe():
    """One turn of the event loop, with its deferred deletions."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@contextmanager
def answering(window, *answers):
    """Gives each dialog that opens meanwhile to the next function."""
    waiting, timer = list(answers), QTimer()

    def answer():
        dialog = QApplication.activeModalWidget()
        if dialog and dialog is not window:
            try:
                waiting.pop(0)(dialog)
            except BaseException:
                dialog.reject()
                raise

    timer.timeout.connect(answer)
    timer.start(5)
    try:
        yield
    finally:
        timer.stop()
    assert not waiting, "a dialog did not open"
    window.activateWindow()
    breathe()


def pressing(button, texts=None):
    """An answer for a message box: a standard button, or a label. Its text is added to `texts`."""

    def answer(box):
        if texts is not None:
            texts.append(box.text())
        labelled = {each.text(): each for each in box.buttons()}
        QTest.mouseClick(labelled[button] if isinstance(button, str) else box.button(button), LEFT)

    return answer


def choosing(path):
    """An answer for a file dialog."""

    def answer(dialog):
        dialog.findChild(QListView, "listView").clearSelection()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        buttons = dialog.findChild(QDialogButtonBox)
        accept = QDialogButtonBox.ButtonRole.AcceptRole
        QTest.mouseClick(
            next(b for b in buttons.buttons() if buttons.buttonRole(b) == accept), LEFT
        )

    return answer


def finish_last_move(launch, game, **saved):
    """Opens a finished game one move early, and plays that move at the table."""
    ui = launch(SavedGame(game.undo(), **saved))
    ui.key(Qt.Key.Key_Y, CTRL)
    return ui
