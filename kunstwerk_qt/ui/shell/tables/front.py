"""What the controller lends to hosted tables."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.shell.overlay import Overlay

if TYPE_CHECKING:
    from kunstwerk_qt.ui.play.context import Context
    from kunstwerk_qt.ui.play.open_game import OpenGame


class Front(NamedTuple):
    """How a hosted table gets into the window, and out of it."""

    context: Callable[[], "Context"]
    overlay: Overlay
    vacate: Callable[[], bool]  # It closes whatever is open, unless the player objects.
    show: Callable[["OpenGame | BaseScene"], None]  # In place of the last game or scene.
    show_title: Callable[[], None]
