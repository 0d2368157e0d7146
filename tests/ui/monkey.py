"""Random input on the real window."""

import random
from collections import Counter
from functools import partial

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.ui.table import layout
from tests.ui.driver import CTRL, LEFT, RIGHT, breathe
from tests.ui.press_log import PressLog

Key = Qt.Key
PLACES = [
    *map(layout.market_slot, range(5)),
    *map(layout.price_tag, range(2)),
    *map(layout.hand_slot, range(5)),
    *map(layout.layer_slot, range(3)),
    *(layout.PAINTING, layout.FINISH, layout.FINISH, layout.ARRANGE, layout.HAND),
    *(layout.UNDO, layout.REDO),
    *map(layout.mirror_button, range(3)),
    *(layout.letter(0), layout.background_cell(1)),
]
KEYS = [
    *(Key.Key_Tab, Key.Key_Backtab, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down),
    *(Key.Key_Return, Key.Key_Return, Key.Key_Return, Key.Key_Space, Key.Key_Backspace),
    *(Key(ord(letter)) for letter in "11235ASDFGQWVERT"),
]
SHORTCUTS = [Key(ord(letter)) for letter in "ZZYYYBBBTER"] + [Key.Key_Return] * 3


class Monkey:
    def __init__(self, ui, seed, files):
        """`files` are games to load now and then."""
        self.ui, self.chance, self.files = ui, random.Random(seed), files
        self.done, self.press_log = Counter(), PressLog(ui.window.view)

    def burst(self):
        kinds = [self.click, self.double_click, self.drag, self.key, self.interrupt, self.hurry]
        kinds += [self.snatch, self.point, self.try_two, self.paint]
        weights = [6, 1, 6, 5, 2, 0.5, 0.7, 1, 0.4, 0.3]
        for act in self.chance.choices(kinds, weights, k=self.chance.randint(3, 16)):
            self.done[act.__name__] += 1
            act()
            assert not self.press_log.surprises, self.press_log.surprises

    def anywhere(self):
        kind = self.chance.random()
        if kind < 0.55:
            return self.chance.choice(PLACES)
        if kind < 0.8 and (stops := self.ui.scene.focus.stops()):
            return self.chance.choice(stops).rect
        return QPointF(self.chance.uniform(-80, 1360), self.chance.uniform(-80, 740))

    def click(self):
        self.ui.click(self.anywhere(), RIGHT if self.chance.random() < 0.08 else LEFT)

    def double_click(self):
        self.ui.double_click(self.anywhere())

    def snatch(self):
        """A double click takes the market card that was there for the seat in view, or none."""
        ui, position = self.ui, self.chance.choice([0, 0, 1, 2, 4])
        model, seen = ui.model, ui.model and ui.table.snapshot
        at_table, before = model and ui.scene is ui.table, model and len(model.game.steps)
        ui.double_click(layout.market_slot(position))
        if at_table and ui.model is model:
            own = [step.event for step in model.game.steps[before:] if step.by_person]
            taken = [(event.seat, event.card) for event in own]
            assert taken in ([], [(seen.seat, seen.counted.market[position].card)])

    def point(self):
        self.ui.move(self.anywhere())

    def try_two(self):
        for position, layer in zip(self.chance.sample(range(5), 2), (0, 2), strict=True):
            self.ui.drag(layout.market_slot(position), layout.layer_slot(layer))

    def paint(self):
        """Paints on purpose, since by chance alone a hand can stay full for a whole run."""
        self.ui.click(layout.CLEAR)
        self.ui.lay(*self.chance.sample(range(5), 3))
        self.ui.click(layout.FINISH)

    def drag(self):
        target = self.anywhere()
        self.ui.hold(self.anywhere(), target)
        if self.chance.random() < 0.25:
            self.chance.choice([self.interrupt, self.interrupt, self.key])()
        self.ui.release(target)

    def hurry(self):
        """Takes a card, and reaches for the next while the table is still moving."""
        for _ in range(2):
            self.ui.drag(layout.market_slot(self.chance.choice([0, 0, 1, 2])), layout.HAND)
            QTest.qWait(self.chance.choice([0, 0, 30, 120]))

    def key(self):
        self.ui.key(self.chance.choice(KEYS))

    def interrupt(self):
        ui, chance, settings = self.ui, self.chance, self.ui.window.menus.settings
        acts = {
            partial(ui.key, Key.Key_Escape): 3,
            partial(ui.key, chance.choice(SHORTCUTS), CTRL): 10,
            partial(ui.window.resize, chance.randint(854, 1500), chance.randint(460, 900)): 2,
            settings.languages[chance.choice(["de", "en"])].trigger: 2,
            chance.choice([settings.larger_text, settings.plain_titles]).trigger: 0.5,
            partial(ui.click, self.anywhere(), RIGHT): 2,
            partial(QTest.qWait, chance.randint(1, 60)): 6,
            partial(ui.drop_file, chance.choice(self.files)): 0.6,
            self.lose_focus: 2,
        }
        chance.choices(list(acts), acts.values())[0]()

    def lose_focus(self):
        for kind in (QEvent.Type.WindowDeactivate, QEvent.Type.WindowActivate):
            QApplication.sendEvent(self.ui.window, QEvent(kind))
            breathe()
