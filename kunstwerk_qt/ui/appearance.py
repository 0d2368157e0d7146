"""Puts the settings for speed and text into effect."""

from PySide6.QtWidgets import QApplication, QMainWindow, QToolTip

from kunstwerk_qt.storage.settings import Animation, Settings
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.scene.stage import Stage

SPEEDS: dict[Animation, float] = {"slow": 0.6, "normal": 1, "fast": 2, "none": 0}
MENU_STYLE = """
QMenuBar {{ background: #252641; color: #fff5dc; }}
QMenuBar::item {{ padding: 3px 10px; background: transparent; }}
QMenuBar::item:selected {{ background: #4d5782; }}
QMenuBar, QMenu, QMessageBox *, QInputDialog * {{ {size} }}
"""


def apply(settings: Settings, window: QMainWindow, stage: Stage) -> None:
    theme.set_lettering(theme.Lettering(settings.larger_text, settings.plain_titles))
    font = QApplication.font()
    size = ""
    if settings.larger_text:
        font.setPointSizeF(font.pointSizeF() * theme.LARGER)
        size = f"font-size: {font.pointSizeF():.1f}pt;"
    QToolTip.setFont(font)
    window.setStyleSheet(MENU_STYLE.format(size=size))
    stage.set_speed(SPEEDS[settings.animation])
    if scene := stage.current():
        scene.retranslate()
