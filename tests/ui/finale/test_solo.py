import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.progress.achievements import ACHIEVEMENTS
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules import vincent
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage.game_file import from_bytes, to_bytes
from kunstwerk_qt.ui.art.medal import EMBLEMS
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.achievements import achievement
from tests.scripted_games import FULL, painted
from tests.support import FIRST_GAME, best_played, new_game, take
from tests.ui.driver import CTRL, NOWHERE, answering, finish_last_move, pressing, until


def test_vincents_tokens_are_tossed_and_counted_before_he_takes(launch):
    def noted(toss, share):
        show_toss(toss, share)
        if share == 1:
            landed.append((panel.toss, panel.caption(), ui.table.log.rowCount()))

    ui, landed = launch(new_game(1, vincent=True), speed=1.5), []
    panel = ui.parts.vincent
    show_toss, panel.show_toss = panel.show_toss, noted
    ui.drag(layout.market_slot(0), layout.HAND)
    step = ui.match.game.steps[-1]
    until(lambda: landed)
    toss = vincent.toss_behind(step.before, step.move)
    assert landed == [(toss, f"{step.move.position} face up", 1)]
    ui.click(NOWHERE)
    assert panel.caption() == f"{4 - step.move.position} tokens"
    ui.assert_scene_equals_model()


def test_a_puzzle_shows_what_a_take_would_lose(launch):
    def marked():
        items = ui.parts.cards.items
        return [items[offer.card].look.at_stake for offer in ui.state.market]

    ui = launch(take(new_game(1, mode=Mode.PUZZLE), 1))
    ui.move(layout.market_slot(2))
    assert marked() == [True, True, False, False, False]
    ui.move(layout.market_slot(4))
    assert not any(marked())
    ui.hold(layout.market_slot(3), layout.HAND)
    assert marked() == [True, True, True, False, False]
    ui.release(layout.HAND)
    assert not any(marked())

    ui = launch(new_game())
    ui.move(layout.market_slot(2))
    assert not any(marked())


@pytest.mark.parametrize(
    ("points", "options", "marked", "lines"),
    [
        (24, {}, "doodler", ["1 point to “Art Student”"]),
        (36, {"goal": 32}, "artist", ["4 points to “Master”", "Goal reached (32)"]),
        (45, {"vincent": True}, "genius", ["There is no higher rating."]),
        (20, {"goal": 25, "scoring": FIRST_GAME[1:]}, None, ["Goal: 20 of 25 points"]),
    ],
)
def test_the_next_step_is_in_view_and_the_game_ends_on_the_rating(
    launch, points, options, marked, lines
):
    game = painted(FULL, worth=points, **options)
    ui = launch(game.undo())
    assert ui.parts.goal.lines() == lines
    ui.key(Qt.Key.Key_Y, CTRL)
    assert (ui.scene.rating.highlighted(), ui.scene.rating.lines()) == (marked, lines)


def test_the_table_says_nothing_of_the_deal_or_of_what_counts(launch):
    ui, said = launch(painted().up_to(4)), []
    for key, aids in (
        (Qt.Key.Key_Z, set()),
        (Qt.Key.Key_Z, {Aid.UNDO}),
        (Qt.Key.Key_Y, {Aid.UNDO}),
    ):
        ui.key(key, CTRL)
        said += ui.words()
        assert ui.match.status.aids == aids
    assert not re.search("Deal|ranked|best score", " ".join(said))
    assert from_bytes(to_bytes(ui.match.saved())).aids == {Aid.UNDO}


def test_an_achievement_is_announced_once_and_blocks_nothing(launch):
    ui = launch(painted(FULL).up_to(3))
    for _ in range(2):
        ui.click(layout.CLEAR)
        ui.lay(0, 1, 2)
        ui.click(layout.FINISH)
        assert list(ui.toast.waiting) == [("Anna", "first-painting")]
        ui.key(Qt.Key.Key_Z, CTRL)
    assert ui.toast.isVisible()
    assert ui.window.childAt(ui.toast.geometry().center()) is ui.viewport


def test_a_game_counts_once_however_often_it_is_undone_or_loaded(launch):
    game = best_played(1, vincent=True)
    ui = finish_last_move(launch, game)
    assert ui.scene.honours.earned()
    ui.key(Qt.Key.Key_Z, CTRL)
    ui.click(ui.parts.swaps[0])
    ui.click(layout.FINISH)
    again = finish_last_move(launch, game)
    for window in (ui, again):
        assert window.scene.heading()[1].startswith("This game is already in the records")
    assert not (again.toast.waiting or again.scene.honours.earned())


def test_a_finished_deal_can_be_tried_again_but_sets_no_records(launch):
    game = best_played(1, mode=Mode.PUZZLE)
    ui = finish_last_move(launch, game)
    retry = ui.scene.buttons[-2]
    assert (retry.label(), retry.tooltip()) == ("Same deal again", "Deal 1")
    ui.click(retry)
    assert (ui.state.setup, ui.match.game.moves) == (game.setup, ())
    assert ui.match.status.aids == {Aid.RETRY}
    for move in game.moves:
        ui.model.play(move)
    ui.key(Qt.Key.Key_Shift)
    assert ui.scene.heading()[1] == "No best scores or achievements (known deal)"
    assert ui.match.status.recorded
    assert not (ui.toast.waiting or ui.scene.honours.earned())


def test_damaged_records_are_reported_and_play_goes_on(launch, tmp_path):
    (tmp_path / "records.sqlite3").write_text("oops" * 99)
    ui, texts = launch(), []
    with answering(ui.window, pressing(QMessageBox.StandardButton.Ok, texts)):
        ui.begin(best_played().undo())
        ui.key(Qt.Key.Key_Shift)
    assert texts[0].endswith("records-damaged.sqlite3")
    assert "no game could be read" in texts[0]
    ui.key(Qt.Key.Key_Y, CTRL)
    assert ui.match.status.honours


def test_every_achievement_has_a_name_and_an_emblem_of_its_own(language):
    assert len({achievement(name).name for name in ACHIEVEMENTS}) == len(ACHIEVEMENTS) >= 24
    assert len({EMBLEMS[name] for name in ACHIEVEMENTS}) == len(ACHIEVEMENTS)
