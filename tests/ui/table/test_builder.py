"""The layers' rows, the totals at each place, and the panels beside them."""

from itertools import pairwise, product

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.rules.cards import visible_face
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage.game_file import load
from kunstwerk_qt.ui.art import card as card_art
from kunstwerk_qt.ui.art import strip, symbols
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.builder import canvas_foot
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.table.zones import Area
from kunstwerk_qt.wording.verdicts import symbol_name
from tests.played import proof
from tests.support import COMBINATIONS, GAMES, card, new_game, take
from tests.ui.driver import NOWHERE
from tools.art.pixels import to_array

LOW, MIDDLE, HIGH = card("fox", "hs x - - -"), card("moon", "t - s - -"), card("whale", "- - X h -")


@pytest.fixture
def crowded(launch):
    return launch(load(GAMES / "five-with-variants.json"))


@pytest.fixture
def ui(launch):
    ui = launch(take(new_game(1, top=(LOW, MIDDLE, HIGH), mode=Mode.PUZZLE), 0, 0, 0))
    ui.lay(0, 1, 2)
    return ui


def brightness(ui, layer, position):
    cell = ui.window.view.mapFromScene(layout.layer_cell(layer, position)).boundingRect()
    return to_array(ui.viewport.grab(cell).toImage())[..., :3].mean()


def test_each_row_shows_which_of_its_swatches_are_hidden(ui):
    assert [row.look.hidden for row in ui.parts.rows] == [{0}, {2}, set()]
    assert "Hidden by a card above" in ui.table.tip_at(layout.layer_cell(0, 0).center())
    assert any(w.startswith("Bottom layer") and w.endswith("Hidden: red.") for w in ui.words())
    hidden = brightness(ui, 0, 0)
    ui.drag(layout.layer_slot(0), layout.layer_slot(1))
    assert [row.look.hidden for row in ui.parts.rows] == [{0, 2}, set(), set()]
    assert brightness(ui, 1, 0) > 1.3 * hidden


def test_the_bright_swatches_are_those_of_the_painting_and_lie_below_them(ui):
    for swap in (0, 1, 0, 1, 0, 1):
        ui.click(layout.swap_button(swap))
        looks = [row.look for row in ui.parts.rows]
        bright = {
            at: own
            for look in looks
            for at, own in enumerate(look.card.face)
            if own and at not in look.hidden
        }
        assert bright == {
            at: own for at, own in enumerate(visible_face(ui.model.draft.stack)) if own
        }
    for position, swatch in enumerate(visible_face(ui.model.draft.stack)):
        x = layout.layer_cell(0, position).center().x()
        named = ui.table.tip_at(QPointF(x, layout.PAINTING.bottom() - 32))
        assert named in ([symbol_name(own) for own in swatch] or [""])


def test_a_dragged_row_follows_the_pointer_and_can_leave_the_easel(ui):
    ui.press(layout.layer_slot(2))
    ui.move(low := layout.layer_slot(0).center() - QPointF(0, 9))
    assert (ui.parts.rows[0].look.card, ui.parts.rows[0].y()) == (HIGH, pytest.approx(-9, abs=1))
    ui.release(low)
    assert ui.model.draft.layers == (HIGH, LOW, MIDDLE)
    ui.drag(layout.layer_slot(1), layout.HAND)
    assert ui.model.draft.layers == (HIGH, None, MIDDLE)
    ui.assert_scene_equals_model()


def test_a_card_on_the_easel_keeps_its_place_in_the_hand_and_a_click_takes_it_back(ui):
    assert ui.parts.cards.items[MIDDLE].look.laid
    ui.double_click(layout.hand_slot(1))
    assert ui.model.draft.layers == (LOW, None, HIGH)


@pytest.mark.parametrize(
    "source", [layout.hand_slot(4), layout.market_slot(1), layout.layer_slot(0)]
)
def test_each_place_shows_the_total_that_a_drop_there_gives(crowded, source):
    ui, seen = crowded, set()
    targets = {layer: layout.layer_slot(layer) for layer in range(3)} | {
        Area.EASEL: layout.PAINTING
    }
    if source == layout.layer_slot(0):
        targets[Area.HAND] = layout.HAND
    for zone, target in targets.items():
        ui.click(layout.CLEAR)
        ui.lay(0, 1, 2)
        ui.hold(source, NOWHERE)
        promised = {
            own: label.points for own, label in ui.parts.landing.items() if label.isVisible()
        }
        assert promised.keys() == targets.keys()
        ui.move(target)
        ui.release(target)
        assert ui.table.snapshot.points == promised[zone]
        assert not any(label.isVisible() for label in ui.parts.landing.values())
        seen.add(promised[zone])
    assert len(seen) > 1


def test_no_symbol_on_the_table_is_under_14_pixels(crowded, monkeypatch):
    def measure(painter, symbol, centre, size):
        sizes.append(size * painter.combinedTransform().m11())
        symbols.draw_symbol(painter, symbol, centre, size)

    ui, sizes = crowded, []
    ui.lay(0, 1)
    ui.drag(layout.market_slot(1), layout.PAINTING)
    ui.click(ui.parts.panels[ui.model.seat].place.topLeft() + QPointF(20, 10))
    for module in (card_art, strip, canvas_foot):
        monkeypatch.setattr(module, "draw_symbol", measure)
    monkeypatch.setattr(stamps, "stamp", lambda painter, name, bounds, draw: draw(painter))
    for item in ui.scene.items():
        item.setCacheMode(item.CacheMode.NoCache)
    ui.viewport.grab()
    assert len(sizes) > 50 and min(sizes) >= 14


def test_the_panel_that_is_asked_for_opens_and_the_others_fold(crowded):
    ui, panels = crowded, crowded.parts.panels
    assert [panel.seat for panel in panels if panel.shows_hand] == [ui.model.seat + 1]
    ui.click(panels[3])
    assert [panel.seat for panel in panels if panel.shows_hand] == [3]
    ui.click(panels[3].hand_slot(0))
    assert ui.scene.shown == ui.state.players[3].hand[0]


def test_at_any_table_no_panel_covers_another_and_the_log_has_five_lines():
    tables = [{"players": n} for n in range(2, 6)] + [
        {"players": n, "vincent": True} for n in (1, 2, 3)
    ]
    setups = [new_game(variants=v, **table).setup for table, v in product(tables, COMBINATIONS)]
    for setup in (*setups, *(proof(stage).setup for stage in range(1, 25))):
        for opened in range(len(setup.seats)):
            rects = [places.player_panel(setup, seat, opened) for seat in range(len(setup.seats))]
            rects += places.goal_panel(setup), places.vincents_panel(setup), places.log(setup)
            assert all(upper.bottom() <= lower.top() for upper, lower in pairwise(rects))
            assert rects[-1].height() >= 90


def test_a_rivals_remark_covers_no_card_panel_or_button(launch):
    ui = launch(proof(6).up_to(0))
    bubble = ui.open_game.talk.bubble
    assert bubble.isVisible()
    covered = [
        stop.words
        for stop in ui.scene.focus.stops()
        if stop.rect.intersects(bubble.rect.adjusted(0, 1, 0, -1))
    ]
    assert covered == []


def test_a_painting_gets_its_own_title_on_the_easel(ui):
    field = ui.parts.title_field
    ui.type_into(field, "A sad <b>fog</b> 1")
    ui.click(layout.swap_button(0))
    assert (ui.model.draft.layers, ui.model.draft.title) == (
        (MIDDLE, LOW, HIGH),
        "A sad <b>fog</b> 1",
    )
    ui.click(layout.FINISH)
    assert ui.state.player.paintings[0].title == "A sad <b>fog</b> 1"
    assert "painted “A sad <b>fog</b> 1”" in ui.table.log.index(0).data()
    assert ui.model.draft.title is None
    ui.click(layout.UNDO)
    assert ui.model.draft.title == "A sad <b>fog</b> 1"
    ui.type_into(field, "")
    ui.click(layout.FINISH)
    assert ui.state.player.paintings[0].title is None


def test_a_title_is_typed_from_the_keyboard_alone(ui):
    ui.table.focus.go_to(ui.parts.title_field.rect.center())
    ui.stroke(Qt.Key.Key_S, place="S", text="S")
    QTest.keyClicks(QApplication.focusWidget(), "ad")
    ui.stroke(Qt.Key.Key_Return)
    assert (ui.model.draft.title, ui.model.draft.full) == ("Sad", True)


def test_a_selected_card_shows_totals_only_beside_cards_on_the_easel(ui):
    shown = []
    for _ in range(2):
        ui.click(layout.market_slot(0))
        shown.append(any(total.isVisible() for total in ui.parts.landing.values()))
        ui.click(layout.CLEAR)
        ui.stroke(Qt.Key.Key_Escape)
    assert shown == [True, False]
