"""Puts the settings for speed and text into effect."""

import math

from PySide6.QtWidgets import QApplication, QMainWindow, QToolTip

from kunstwerk_qt.storage.settings import Animation, Settings
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.dialogs.style import zoom_beside
from kunstwerk_qt.ui.scene.view import SceneView

SPEEDS: dict[Animation, float] = {"slow": 0.6, "normal": 1, "fast": 2, "none": 0}
ZOOM_STEPS = 4  # Menus grow in quarters, since a new style sheet polishes every widget anew.
MENU_STYLE = """
QMenuBar {{ background: #252641; color: #fff5dc; }}
QMenuBar::item {{ padding: 3px 10px; background: transparent; }}
QMenuBar::item:selected {{ background: #4d5782; }}
QMenuBar, QMenu, QFileDialog * {{ {size} }}
"""


def apply(settings: Settings, window: QMainWindow, view: SceneView) -> None:
    theme.set_lettering(theme.Lettering(settings.larger_text, settings.plain_titles))
    size_menus(window)
    view.set_speed(SPEEDS[settings.animation])
    if scene := view.current():
        scene.retranslate()


def size_menus(window: QMainWindow) -> None:
    """Sizes menus, tooltips and file dialogs: as the system does, or larger in a large window."""
    factor = math.floor(zoom_beside(window) * ZOOM_STEPS) / ZOOM_STEPS
    factor *= theme.LARGER if theme.lettering().larger else 1
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * factor)
    rules = MENU_STYLE.format(size=f"font-size: {font.pointSizeF():.1f}pt;" if factor > 1 else "")
    if rules != window.styleSheet():
        QToolTip.setFont(font)
        window.setStyleSheet(rules)
