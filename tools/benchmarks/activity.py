"""What an application does while it is left alone."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtTest import QTest

# Qt trims its font and pixmap caches every so often, in any program that draws.
HOUSEKEEPERS = ("QObject", "QFontCache", "QPMCache")


class _Watcher(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.seen: list[str] = []

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Timer, QEvent.Type.Paint):
            name = target.metaObject().className()
            if target.parent() or name not in HOUSEKEEPERS:
                self.seen.append(f"{event.type().name} for {name}")
        return False


def repaints_and_timers(milliseconds: int) -> list[str]:
    watcher, application = _Watcher(), QCoreApplication.instance()
    assert application
    application.installEventFilter(watcher)
    QTest.qWait(milliseconds)
    application.removeEventFilter(watcher)
    return watcher.seen
