"""The check that other tests rely on has to notice when a part of the table is left behind."""

import pytest

from kunstwerk_qt.ui.table import layout
from tests.support import new_game, take

PARTS = {
    "prompt": lambda table: table.prompt,
    "panel": lambda table: table.panels[0],
    "box": lambda table: table.box,
    "mat": lambda table: table.mat,
    "tray": lambda table: table.tray,
    "scoring card": lambda table: table.scoring[0],
    "preview row": lambda table: table.preview.rows[2],
    "total": lambda table: table.total,
    "forecast": lambda table: table.forecast,
    "title": lambda table: table.canvas.title,
    "foot": lambda table: table.canvas.foot,
    "vincent": lambda table: table.vincent,
    "goal": lambda table: table.goal,
    "cards": lambda table: table.cards,
    "easel buttons": lambda table: table.easel_buttons,
    "market buttons": lambda table: table.market_buttons,
    "swap button": lambda table: table.swaps[0],
}


@pytest.mark.parametrize("name", PARTS)
def test_a_part_that_is_never_updated_is_noticed(launch, name):
    ui = launch(take(new_game(1, vincent=True), 0).after_vincent())
    ui.assert_scene_equals_model()
    PARTS[name](ui.parts).display = lambda snapshot: None
    ui.drag(layout.market_slot(2), layout.HAND)
    ui.lay(0)
    if name != "swap button":  # It makes way while a card is selected.
        ui.click(layout.market_slot(0))
    with pytest.raises(AssertionError):
        ui.assert_scene_equals_model()
