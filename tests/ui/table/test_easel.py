import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QHelpEvent, QPixmapCache
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.content.composition import arrange
from kunstwerk_qt.rules.backgrounds import dealt_backgrounds
from kunstwerk_qt.rules.cards import Spot
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art.card import CARD, symbol_centre
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.unveiling import Unveiling
from tests.support import card, face, new_game, paint_first_three, take
from tests.ui.driver import NOWHERE, breathe, until
from tools.art.pixels import to_array

FOX, MOON, WHALE, CRANE = HAND = [
    card("fox", "h ss - - -"),
    card("moon", "- x t - -"),
    card("whale", "- - - S s"),
    card("crane", "hh - - - x"),
]
BENS = [card(f"other-{n}", "h - - - t") for n in range(4)]
GAME = take(new_game(top=[c for pair in zip(HAND, BENS, strict=True) for c in pair]), *[0] * 8)


@pytest.fixture
def ui(launch):
    return launch(GAME)


def reasons(ui):
    return [ui.preview_reason(row) for row in range(5)]


def test_dragging_inserts_reorders_replaces_and_removes(ui):
    for source, target, layers in [
        (layout.hand_slot(0), layout.PAINTING, (FOX, None, None)),
        (layout.hand_slot(1), layout.layer_slot(0), (MOON, FOX, None)),
        (layout.hand_slot(2), layout.layer_slot(1), (MOON, WHALE, FOX)),
        (layout.layer_slot(0), layout.layer_slot(2), (WHALE, FOX, MOON)),
        (layout.hand_slot(3), layout.layer_slot(1), (WHALE, CRANE, MOON)),
        (layout.layer_slot(1), layout.HAND, (WHALE, None, MOON)),
        (layout.PAINTING, layout.HAND, (WHALE, None, None)),
    ]:
        ui.drag(source, target)
        assert ui.model.draft.layers == layers
        ui.assert_scene_equals_model()


def test_clicking_does_all_that_dragging_does(ui):
    for targets, layers in [
        ([layout.hand_slot(n) for n in (0, 1, 2)], (FOX, MOON, WHALE)),
        ([ui.parts.swaps[0].rect], (MOON, FOX, WHALE)),
        ([ui.parts.swaps[1].rect], (MOON, WHALE, FOX)),
        ([layout.hand_slot(3), layout.layer_slot(1)], (MOON, CRANE, FOX)),
        ([layout.layer_slot(0)], (None, CRANE, FOX)),
        ([layout.CLEAR], (None, None, None)),
        ([layout.market_slot(0), layout.layer_slot(1)], (None, ui.state.market[0].card, None)),
    ]:
        for target in targets:
            ui.click(target)
        assert ui.model.draft.layers == layers
        ui.assert_scene_equals_model()


@pytest.mark.parametrize("target", [layout.MAT, layout.PREVIEW, layout.SIDE, QPointF(-300, 900)])
def test_a_drop_anywhere_else_glides_back(ui, target):
    ui.lay(0)
    for source in (layout.hand_slot(1), layout.layer_slot(0), layout.market_slot(0)):
        ui.drag(source, target)
        assert (ui.model.draft.stack, ui.match.game) == ((FOX,), GAME)
        ui.assert_scene_equals_model()


def test_the_preview_follows_a_card_that_only_hovers(ui):
    ui.lay(0)
    assert reasons(ui) == [
        *["texture and tone missing", "2 shapes", "1 hue"],
        *["3 swatches still empty", "no bonus symbol shows"],
    ]
    ui.hold(layout.hand_slot(1), layout.layer_slot(0))
    assert ui.table.snapshot.face == face("h ss t - -")
    assert reasons(ui)[:2] == ["no texture yet", "2 shapes"]
    ui.move(layout.layer_slot(2))
    assert ui.table.snapshot.face == face("h x t - -")
    assert reasons(ui)[:2] == ["no shape yet", "2 shapes short"]
    assert ui.model.draft.stack == (FOX,)
    ui.move(NOWHERE)
    assert ui.table.snapshot.face == FOX.face
    ui.release(NOWHERE)


def test_an_upper_swatch_hides_the_lower_one_on_screen(ui):
    def yellow_swatch():
        scale = layout.PAINTING.width() / CARD.width()
        centre = layout.PAINTING.topLeft() + symbol_centre(MOON.face, Spot(1, 0)) * scale
        corner = ui.point(centre)
        return ui.viewport.grab().toImage().copy(corner.x() - 14, corner.y() - 34, 28, 68)

    ui.lay(1)
    moon_alone = yellow_swatch()
    ui.drag(layout.hand_slot(0), layout.layer_slot(0))
    assert yellow_swatch() == moon_alone
    ui.click(ui.parts.swaps[0])
    assert yellow_swatch() != moon_alone


def test_pointing_at_a_row_lights_the_symbols_that_earned_it(ui):
    ui.lay(0, 2)
    ui.move(ui.parts.preview.row_rect(4))
    assert ui.parts.canvas.snapshot.lit == {Spot(1, 0), Spot(1, 1), Spot(3, 0), Spot(4, 0)}
    assert reasons(ui)[4] == "for 3 shapes"
    ui.move(ui.parts.scoring[2])
    assert ui.parts.canvas.snapshot.lit == {Spot(0, 0)}
    ui.move(NOWHERE)
    assert ui.parts.canvas.snapshot.lit is None


@pytest.mark.parametrize("size", [(854, 460), (1280, 680)])
def test_a_rows_tooltip_covers_no_row(launch, paths, size):
    paths.settings.write_text('{"larger_text": true}')
    ui = launch(GAME, language="de", size=size)
    rows = ui.window.view.mapFromScene(layout.PREVIEW).boundingRect()
    rows.moveTopLeft(ui.viewport.mapToGlobal(rows.topLeft()))
    for row in range(5):
        at = ui.point(ui.parts.preview.row_rect(row))
        help_wanted = QHelpEvent(QEvent.Type.ToolTip, at, ui.viewport.mapToGlobal(at))
        QApplication.sendEvent(ui.viewport, help_wanted)
        tip = next(
            w for w in QApplication.topLevelWidgets() if w.inherits("QTipLabel") and w.isVisible()
        )
        assert "Abzeichen" in tip.text()
        assert not tip.geometry().intersects(rows)
    tip.close()


def test_a_full_table_says_so(launch):
    shapes = [
        card(f"shapes-{n}", text)
        for n, text in enumerate(["ss ss - - -", "- - ss s -", "- - - ss ss", "ss s - - -"])
    ]
    ui = launch(
        take(new_game(top=[c for pair in zip(shapes, BENS, strict=True) for c in pair]), *[0] * 8)
    )
    ui.lay(0, 1, 2)
    assert reasons(ui)[1] == "only room for 4 more ribbons"
    assert ui.parts.scoring[1].place(ui.table.snapshot) == (0, 4)
    ui.click(layout.FINISH)
    ui.drag(layout.market_slot(0), layout.HAND)
    ui.lay(0)
    assert reasons(ui)[1] == "already at the maximum"


def test_each_draft_survives_the_others_turns(ui):
    ui.lay(2, 0)
    annas = ui.model.draft
    ui.drag(layout.market_slot(0), layout.HAND)
    assert ui.table.snapshot.easel.stack == ()
    ui.lay(1)
    ui.drag(layout.market_slot(0), layout.HAND)
    assert ui.table.snapshot.easel == annas
    assert ui.model.drafts[1].stack == (BENS[1],)
    ui.assert_scene_equals_model()


def test_an_unfinished_stack_says_why_it_cannot_be_finished(ui):
    ui.lay(0, 1)
    ui.click(layout.FINISH)
    assert (ui.notice, ui.match.game) == ("A painting needs three cards.", GAME)


@pytest.mark.parametrize("speed", [0, 0.01])
def test_an_impatient_click_does_not_finish_the_next_players_draft(launch, speed):
    ui = launch(GAME, speed=speed)
    for _ in range(2):
        ui.lay(0, 1, 2)
        ui.drag(layout.market_slot(0), layout.HAND)
    ui.click(NOWHERE)
    if speed:
        ui.click(layout.FINISH)
        ui.click(layout.FINISH)
    else:
        ui.double_click(layout.FINISH)
    assert [len(player.paintings) for player in ui.state.players] == [1, 0]


def test_a_finished_painting_is_held_up_until_a_click(launch, qtbot):
    ui = launch(GAME, speed=0.01)
    ui.lay(0, 1, 2)
    ui.click(layout.FINISH)
    qtbot.waitUntil(lambda: any(isinstance(item, Unveiling) for item in ui.table.items()))
    assert ui.parts.panels[0].player.paintings == ()
    ui.click(NOWHERE)
    assert len(ui.parts.panels[0].player.paintings) == 1
    ui.assert_scene_equals_model()


@pytest.mark.parametrize(
    "target", [layout.CLEAR, layout.PAINTING, layout.hand_slot(3), layout.market_slot(3)]
)
def test_dismissing_a_painting_touches_nothing_that_it_had_hidden(launch, qtbot, target):
    draft = Draft(tuple(BENS[:3]))
    ui = launch(SavedGame(GAME, (Draft(), draft)), speed=1)
    ui.lay(0, 1, 2)
    ui.click(layout.FINISH)
    qtbot.waitUntil(
        lambda: any(isinstance(i, Unveiling) and i.opacity() == 1 for i in ui.table.items())
    )
    ui.click(target)
    assert ui.scene is ui.table
    assert (ui.table.snapshot.draft.layers, ui.table.snapshot.pointer.selected) == (
        draft.layers,
        None,
    )


def test_motifs_glide_into_their_poses(launch):
    ui = launch(GAME, speed=0.01)
    ui.lay(0, 3)
    posed = arrange(["fox", "crane"])
    assert ui.parts.canvas.poses != posed
    ui.click(NOWHERE)
    assert ui.parts.canvas.poses == posed


def test_motifs_that_glided_under_a_held_card_end_as_sharp_as_a_fresh_drawing(launch):
    ui = launch(GAME, speed=1)
    picture = ui.window.view.mapFromScene(layout.PAINTING.adjusted(10, 10, -60, -110))

    def at_rest():
        until(lambda: ui.scene.animator.idle)
        return ui.viewport.grab(picture.boundingRect()).toImage()

    ui.lay(0)
    alone = at_rest()
    ui.hold(layout.hand_slot(3), layout.layer_slot(2))
    held = at_rest()
    ui.release(layout.layer_slot(2))
    QPixmapCache.clear()
    assert alone != held == at_rest()


def test_a_dealt_or_any_unused_background_can_be_chosen(launch):
    ui = launch(paint_first_three(GAME))
    dealt, sheet = ui.parts.backgrounds, ui.parts.background_sheet
    _, second, third = dealt_backgrounds(ui.state, 1)
    ui.click(dealt.thumbnails()[second])
    assert ui.model.draft.background == second
    ui.drag(dealt.thumbnails()[third], layout.PAINTING)
    assert ui.model.draft.background == third

    ui.click(dealt.more)
    assert len(sheet.thumbnails()) == 19
    assert ui.state.players[0].paintings[0].background not in sheet.thumbnails()
    spare = ui.state.setup.backgrounds[-1]
    ui.click(sheet.thumbnails()[spare])
    assert not sheet.isVisible()
    ui.lay(0, 1, 2)
    ui.click(layout.FINISH)
    assert ui.state.players[1].paintings[0].background == spare


def test_a_card_in_the_hand_is_drawn_at_its_size(launch):
    def pixels():
        return to_array(ui.viewport.grab(area).toImage())

    ui = launch(take(new_game(), 0, 0), size=(1920, 1080))
    ui.hold(layout.hand_slot(0), layout.hand_slot(3))
    card = ui.own(ui.state.player.hand[0])
    area = ui.window.view.mapFromScene(card.geometry()).boundingRect()
    stretched = pixels()
    card.stop_resizing()
    assert abs(stretched - pixels()).mean() < 0.02
    ui.release(layout.hand_slot(3))


def test_animated_drags_leave_the_screen_as_a_whole_repaint_draws_it(launch):
    """Only what changes is repainted, so a part that is forgotten would stay as it was."""

    def on_screen():
        breathe()
        return to_array(ui.window.screen().grabWindow(ui.window.winId()).toImage())

    def assert_nothing_is_stale():
        until(lambda: ui.table.animator.idle)
        piecemeal = on_screen()
        QPixmapCache.clear()
        ui.viewport.repaint()
        assert piecemeal.std() > 0.1
        assert abs(on_screen() - piecemeal).max() < 0.1

    ui = launch(GAME, speed=2, size=(1500, 900))
    for index, target in enumerate((layout.PAINTING, layout.layer_slot(0), layout.layer_slot(1))):
        ui.hold(layout.hand_slot(index), NOWHERE)
        for place in (layout.PAINTING, target):
            ui.move(place)
            assert_nothing_is_stale()
        ui.release(target)
        ui.move(NOWHERE)
        assert_nothing_is_stale()
    assert len(ui.model.draft.stack) == 3


def test_a_card_that_leaves_the_mouse_is_no_longer_pointed_at(launch):
    ui = launch(GAME, speed=0.01)
    ui.lay(0)
    ui.table.settle()
    assert not ui.own(FOX).hovered
    ui.drag(layout.hand_slot(1), layout.PAINTING)
    ui.table.settle()
    assert not ui.own(MOON).hovered
    ui.move(ui.own(MOON))
    assert ui.own(MOON).hovered
