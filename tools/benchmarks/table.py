"""Dragging at 1920×1080 and 60 frames a second, against a bare scene of 30 pixmaps."""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsItem, QGraphicsScene, QGraphicsView

from kunstwerk_qt.players.process.questions import ForAdvice
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art.drawing import SMOOTH
from kunstwerk_qt.ui.art.pictures import ART
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT
from kunstwerk_qt.ui.services.engine import EngineRequest
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.shell.application import configure
from kunstwerk_qt.ui.shell.window import MainWindow
from kunstwerk_qt.ui.table import layout
from tools.benchmarks import samples, sound
from tools.benchmarks.activity import repaints_and_timers
from tools.benchmarks.figures import Figure, milliseconds

FRAME = 1000 / 60
SIZE, SCALE = (1920, 1080), 1.5
TABLES = 5
PACE = 14  # In scene units a frame: from the hand to the easel in two thirds of a second.
LEFT = Qt.MouseButton.LeftButton
# Three cards from the hand and one from the market. Each visits the painting and all layers.
STARTS = [*map(layout.hand_slot, range(3)), layout.market_slot(3)]
VISITS = [layout.PAINTING, *map(layout.layer_slot, (2, 1, 0))]


@dataclass
class Times:
    drags: list[float] = field(default_factory=list)
    drops: list[float] = field(default_factory=list)
    idle_events: int = 0


def frame(happen: Callable[[], object] = str) -> float:
    """The time for an event, the timers that are due, and the repaint. Then it waits its turn."""

    def work() -> None:
        happen()
        for _ in range(3):  # The scene, the view and the window each post an event to the next.
            QApplication.processEvents()

    busy = milliseconds(work)
    time.sleep(max(0, FRAME - busy) / 1000)
    return busy


def rest(seconds: float) -> None:
    for _ in range(round(seconds * 60)):
        frame()


def path(places: Sequence[QRectF]) -> Iterator[QPointF]:
    for start, end in pairwise(place.center() for place in places):
        steps = round((end - start).manhattanLength() / PACE)
        yield from (start + (end - start) * step / steps for step in range(1, steps + 1))


def drag_around(view: QGraphicsView, times: Times) -> None:
    viewport, at = view.viewport(), view.mapFromScene
    for start in STARTS:
        frame(partial(QTest.mouseMove, viewport, at(start.center())))
        rest(0.2)
        frame(partial(QTest.mousePress, viewport, LEFT, pos=at(start.center())))
        for point in path([start, *VISITS]):
            times.drags.append(frame(partial(QTest.mouseMove, viewport, at(point))))
        times.drops.append(frame(partial(QTest.mouseRelease, viewport, LEFT, pos=at(point))))
        rest(0.3)
    rest(1)
    times.idle_events += len(repaints_and_timers(2000))


def on_bare_scene(times: Times) -> None:
    scene = QGraphicsScene(SCENE_RECT)
    size = (layout.hand_slot(0).size() * SCALE).toSize()
    others = [QRectF(20 + 122 * (n % 10), 10 + 215 * (n // 10), 0, 0) for n in range(26)]
    files = sorted(ART.glob("motifs/*/*"), key=lambda file: file.name)
    for place, file in zip([*others, *STARTS], files, strict=False):
        item = scene.addPixmap(QPixmap(str(file)).scaled(size))
        item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsMovable)
        item.setShapeMode(item.ShapeMode.BoundingRectShape)
        item.setScale(1 / SCALE)
        item.setPos(place.topLeft())
    view = QGraphicsView(scene)
    view.setRenderHints(SMOOTH)
    view.scale(SCALE, SCALE)
    view.resize(*SIZE)
    view.show()
    rest(0.3)
    drag_around(view, times)
    view.close()


def on_table(window: MainWindow, game: Game, thinking: bool, times: Times) -> None:
    """A position that this window has never drawn."""
    window.show()
    window.document.begin(SavedGame(game))
    # As the event loop would do at once. Or the last game would go while this one should be idle.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    master = EngineRequest(window.controller.engine, window)
    sound.set_music(window, 60 if thinking else 0)  # Without it, the window can be idle.
    if thinking:
        master.answered.connect(lambda: master.ask(ForAdvice(game)))
        master.ask(ForAdvice(game))
    rest(1)
    drag_around(window.view, times)
    assert window.document.match and window.document.match.model.draft.full
    master.cancel()
    sound.set_music(window, 0)
    window.hide()


def position(seed: int) -> Game:
    """Returns a game of five in which the player to act holds three cards."""
    game = samples.random_game(seed, players=5)
    later = map(game.up_to, range(15, len(game.steps)))
    return next(own for own in later if len(own.state.player.hand) >= 3)


def figures() -> Iterator[Figure]:
    configure(QApplication.instance() or QApplication([]))
    bare, calm, thinking = Times(), Times(), Times()
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(UserPaths(Path(folder), Path(folder)), "en")
        window.resize(*SIZE)
        window.sound.start()
        sound.wait_for(window)
        for seed in range(TABLES):
            on_bare_scene(bare)
            on_table(window, position(2 * seed), False, calm)
            on_table(window, position(2 * seed + 1), True, thinking)
        window.close()
    for what, own in (("", calm), (", while the master thinks", thinking)):
        yield Figure(f"Drag frame, median{what}", median(bare.drags), median(own.drags))
        slowest = (quantiles(each.drags, n=100)[-1] for each in (bare, own))
        yield Figure(f"Drag frame, 99th percentile{what}", *slowest)
    yield Figure("Slowest drop, against a 60 Hz frame", FRAME, max(calm.drops + thinking.drops))
    yield Figure(
        f"Repaints and timers in {2 * TABLES} idle seconds", bare.idle_events, calm.idle_events, ""
    )
