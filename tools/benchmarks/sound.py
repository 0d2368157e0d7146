"""The window's sound, for whoever measures with it."""

from PySide6.QtCore import QEventLoop

from kunstwerk_qt.ui.shell.window import MainWindow


def wait_for(window: MainWindow) -> None:
    """Waits until the sound plays. A figure taken in silence would mislead, so that fails."""
    loop = QEventLoop()
    window.sound.changed.connect(loop.quit)
    if not (window.sound.silence or (window.sound.speaker and window.sound.speaker.has_device)):
        loop.exec()
    if window.sound.silence:
        raise SystemExit(f"There is no sound: {window.sound.silence.name}")


def set_music(window: MainWindow, volume: int) -> None:
    window.menus.settings.sound.music_volumes[volume].trigger()
