"""Makes cards in the studio, with the driver's mouse and keys."""

from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.storage.own.sets import SetFolder
from kunstwerk_qt.ui.studio.card_editor.editor_scene import CardEditor
from tests.cutting import made_up
from tests.ui.driver import breathe, until
from tests.ui.studio_driver import enter


@cache
def photo():
    return made_up.saved(made_up.photo(made_up.CASES["wooden table"], scale=0.5)[0])


def sets():
    return SetFolder(shelf.folder()).sets()


def open_editor(ui):
    ui.click(enter(ui, "own_cards").new)
    return ui.scene


def cut(ui):
    """Waits until the editor shows all that has been done."""
    until(lambda: isinstance(ui.scene, CardEditor) and not ui.scene.work.busy)
    breathe()
    return ui.scene


def drop_photo(ui, content=None, name="IMG_1.JPG"):
    (file := shelf.folder().with_name(name)).write_bytes(content or photo())
    ui.drop_file(file)
    return cut(ui)


def name_it(ui, word):
    ui.type_into(field := ui.scene.form.word, word)
    QTest.keyClick(field.editor, Qt.Key.Key_Return)


def in_photo(editor, x, y):
    return editor.tools.view.placement().map(QPointF(x, y))


def draw_along(ui, *points):
    ui.press(points[0])
    for point in points[1:]:
        ui.move(point)
    ui.release(points[-1])
    return cut(ui)
