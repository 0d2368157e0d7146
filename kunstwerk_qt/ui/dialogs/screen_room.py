"""How large a window may be."""

from PySide6.QtCore import QMargins, QSize
from PySide6.QtWidgets import QWidget

# The system tells a frame's size only once the window is shown. The usual frames fit into this.
FRAME = QMargins(8, 40, 8, 8)


def room_on_screen(window: QWidget) -> QSize:
    """Returns the largest size at which the window fits its screen, frame and title included."""
    return window.screen().availableSize().shrunkBy(FRAME)
