"""Text has a contrast of 4.5:1 to what lies behind it, as WCAG computes it."""

from collections import Counter
from statistics import median

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QGraphicsItem,
    QLabel,
    QLineEdit,
    QToolTip,
)

from kunstwerk_qt.progress.aids import Stake
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.shell.application import configure
from tests.support import new_game, take
from tests.ui.driver import answering
from tests.ui.every_screen import SCREENS, visit

LEAST = 4.5


def luminance(colour):
    linear = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in colour.getRgbF())
    return sum(weight * v for weight, v in zip((0.2126, 0.7152, 0.0722), linear, strict=False))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def over(ink, opacity, ground):
    pairs = zip(ink.getRgbF()[:3], ground.getRgbF(), strict=False)
    return QColor.fromRgbF(*(a * opacity + b * (1 - opacity) for a, b in pairs))


@pytest.mark.parametrize("name", SCREENS)
def test_on_every_screen(launch, monkeypatch, name):
    """Each text is measured against the pixels that are there just before it is drawn."""

    def measure(painter, place, *rest):
        words, ink = next(own for own in rest if isinstance(own, str)), painter.pen().color()
        if isinstance(place, QPointF):
            rect = QFontMetricsF(painter.font()).tightBoundingRect(words).translated(place)
        else:
            rect = painter.boundingRect(place, *rest)
        if painter.hasClipping():
            rect &= painter.clipBoundingRect()
        rect = painter.combinedTransform().mapRect(rect) & QRectF(image.rect())
        if words.strip() and not rect.isEmpty():
            columns = [int(rect.left() + rect.width() * n / 8) for n in range(8)]
            rows = [int(rect.top() + rect.height() * n / 3) for n in range(3)]
            grounds = [image.pixelColor(x, y) for x in columns for y in rows]
            opacity = ink.alphaF() * painter.opacity()
            found.append((median(contrast(over(ink, opacity, g), g) for g in grounds), words))

    ui, found = visit(launch, name), []
    for item in ui.scene.items():
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
    image = QImage(ui.viewport.size(), QImage.Format.Format_RGB32)
    with monkeypatch.context() as patch, QPainter(image) as painter:
        patch.setattr(stamps, "stamp", lambda painter, name, bounds, draw: draw(painter))
        patch.setattr(QPainter, "drawText", measure)
        ui.window.view.render(painter)
    assert len(found) > 1
    assert {(round(ratio, 2), words) for ratio, words in found if ratio < LEAST} == set()


@pytest.fixture(params=["white", "#202020"], ids=["light", "dark"])
def desktop(request, qapp):
    """Sets things as if the game were started under this desktop's colours."""
    system = QPalette(QColor(request.param))
    QApplication.setPalette(system)
    QToolTip.setPalette(system)
    configure(qapp)


def strongest_contrast(widget, top):
    """Returns the highest contrast between a widget's commonest colour and any other in it."""
    inner = widget.rect().adjusted(3, 3, -3, -3).translated(widget.mapTo(top, QPoint()))
    image = top.grab(inner).toImage()
    colours = Counter(
        image.pixel(x, y) for x in range(image.width()) for y in range(image.height())
    )
    ground = QColor(colours.most_common(1)[0][0])
    return max(contrast(QColor(colour), ground) for colour in colours)


def test_in_dialogs_menus_and_tooltips(launch, desktop):
    def measure_and_close(dialog):
        kinds = QLabel, QAbstractButton, QLineEdit, QComboBox
        widgets = [widget for kind in kinds for widget in dialog.findChildren(kind)]
        worded = [w for w in widgets if w.isVisible() and w.property("text") != ""]
        assert worded
        found.extend((strongest_contrast(w, dialog), w.property("text")) for w in worded)
        dialog.reject()

    ui, found = launch(take(new_game(1, vincent=True), 0), asks=True), []
    menus = ui.window.menus
    for ask in (
        *(action.trigger for action in (menus.rules, menus.about, menus.open, menus.undo)),
        lambda: common.warn(ui.window, "A warning"),
        lambda: common.ask_to_save(ui.window),
        lambda: common.ask_where_to_go_on(ui.window, *[ui.match.game] * 2, Stake.MEDAL),
        lambda: (ui.close_game(), menus.unfinished.trigger()),
    ):
        with answering(ui.window, measure_and_close):
            ask()
    found.append((strongest_contrast(ui.window.menuBar(), ui.window), "menu bar"))
    menus.edit.popup(QPoint())
    found.append((strongest_contrast(menus.edit, menus.edit), "menu"))
    menus.edit.close()
    QToolTip.showText(QPoint(), "A tooltip", ui.viewport)
    tip = next(w for w in QApplication.topLevelWidgets() if w.inherits("QTipLabel"))
    found.append((strongest_contrast(tip, tip), "tooltip"))
    tip.close()
    assert len(found) > 30
    assert [(ratio, words) for ratio, words in found if ratio < LEAST] == []


def test_in_the_palette(desktop):
    role, palette = QPalette.ColorRole, QApplication.palette()
    for group in (
        QPalette.ColorGroup.Active,
        QPalette.ColorGroup.Inactive,
        QPalette.ColorGroup.Disabled,
    ):
        for ink, ground in (
            (role.WindowText, role.Window),
            (role.Text, role.Base),
            (role.Text, role.AlternateBase),
            (role.PlaceholderText, role.Base),
            (role.ButtonText, role.Button),
            (role.HighlightedText, role.Highlight),
            (role.ToolTipText, role.ToolTipBase),
        ):
            assert contrast(palette.color(group, ink), palette.color(group, ground)) >= LEAST, (
                group,
                ink,
            )
