import pytest

from kunstwerk_qt.ui.art import drawing
from kunstwerk_qt.ui.art.drawing import grown
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.scene.stamps import rendered
from tests.ui.every_screen import SCREENS, visit
from tools.art.pixels import to_array

SCALE = 2
MARGIN = 12


def draws(item):
    empty = item.flags() & item.GraphicsItemFlag.ItemHasNoContents
    return isinstance(item, Item) and item.isVisible() and not empty


def strongest_beyond_bounds(item):
    """The opacity of what the item draws where Qt's cache cuts it off."""
    drawn = rendered(grown(item.boundingRect(), MARGIN), SCALE, item.draw)
    image, edge = drawn.toImage(), MARGIN * SCALE - 1
    width, height = image.width(), image.height()
    strips = [(0, top, width, edge) for top in (0, height - edge)]
    strips += [(left, 0, edge, height) for left in (0, width - edge)]
    return max(to_array(image.copy(*strip))[..., 3].max() for strip in strips)


@pytest.mark.parametrize("settings", ["{}", '{"larger_text": true}'])
@pytest.mark.parametrize("name", SCREENS)
def test_no_item_is_cut_off_at_its_edge(launch, paths, name, settings):
    paths.settings.write_text(settings)
    ui = visit(launch, name, language="de")
    items = [item for item in ui.scene.items() if draws(item)]
    assert items
    # The fringe of a shadow may be lost.
    cut = [item for item in items if strongest_beyond_bounds(item) > 0.2]
    assert not cut, [(type(item).__name__, item.rect.getRect()) for item in cut]


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("name", SCREENS)
def test_no_label_of_a_button_is_shortened(launch, monkeypatch, name, language):
    def spy(*line):
        shown, scale = fitted(*line)
        drawn.append(shown)
        return shown, scale

    ui = visit(launch, name, language=language)
    drawn, fitted = [], drawing.fitted
    monkeypatch.setattr(drawing, "fitted", spy)
    for button in (item for item in ui.scene.items() if isinstance(item, Button) and draws(item)):
        drawn.clear()
        drawing.set_line.cache_clear()
        rendered(button.boundingRect(), 0.25, button.draw)
        assert [words for words in drawn if "…" in words and words not in button.words()] == []
