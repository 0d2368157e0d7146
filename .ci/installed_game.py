"""Opens a game with the installed package, and fails if its art, texts or computer are missing."""

import sys
from pathlib import Path

from PySide6.QtGui import QImageReader
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.content.composition import arrange
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.message import Message
from kunstwerk_qt.ui.art.pictures import ART, motif_picture
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.shell.application import configure
from kunstwerk_qt.ui.shell.window import MainWindow
from kunstwerk_qt.wording import startup
from kunstwerk_qt.wording.play import points

application = QApplication([])
configure(application)
assert ART.is_relative_to(Path(sys.prefix).resolve()), ART
pictures = [motif_picture(card.id) for card in components().cards]
pictures += [f"backgrounds/{name}" for name in components().backgrounds]
assert all(QImageReader(str(ART / f"{name}.webp")).canRead() for name in pictures)
assert len(set(arrange(["fox", "moon", "whale"]).values())) == 3
assert not application.windowIcon().pixmap(32).isNull()

assert startup.worded(Message(startup.NO_FONT), "de").startswith("Es gibt keine Schriftart")

for language, expected in (("en", "2 points"), ("de", "2 Punkte")):
    window = MainWindow(UserPaths.of_user(), language)
    window.show()
    window.document.open(Path(sys.argv[1]))
    assert window.document.match
    assert not window.grab().isNull()
    assert points(2) == expected
    window.menus.hint.trigger()
    while window.controller.engine.busy:
        QTest.qWait(20)
    match = window.document.match
    assert match.status.aids_of(match.game.state.seat) == {"hint"}
    window.close()
