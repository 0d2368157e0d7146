"""Keys that are held down, and keyboards other than the US one."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.storage.game_file import load
from kunstwerk_qt.ui.help import key_labels
from kunstwerk_qt.ui.scene import key_places
from kunstwerk_qt.ui.screens.close_up import CardCloseUp
from kunstwerk_qt.ui.table import layout
from tests.support import GAMES, new_game, take
from tests.ui.driver import CTRL, answering, until

Key = Qt.Key
# What the places ASDFG, QW, V and 1 type.
LAYOUTS = {
    "russian": "фывапйцм1",  # noqa: RUF001
    "greek": "ασδφγ;ςω1",
    "azerty": "qsdfgazv&",
    "dvorak": "aoeui',k1",
}


@pytest.fixture(autouse=True)
def nothing_typed_yet(monkeypatch):
    monkeypatch.setattr(key_places, "typed", {})


@pytest.mark.parametrize("flagged", [True, False], ids=["quiet machine", "busy X11"])
@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_Return])
def test_a_held_key_makes_one_move(launch, key, flagged):
    ui = launch(new_game())
    ui.keys("1")
    ui.stroke(key, repeats=12, flagged=flagged)
    assert ui.match.game.moves == (Take(0),)
    ui.stroke(Key.Key_2, repeats=12, flagged=flagged)
    ui.stroke(key)
    assert ui.match.game.moves == (Take(0), Take(1))


def test_a_held_shortcut_acts_once(launch):
    ui, switches = launch(take(new_game(), 0, 0, 0)), []
    ui.stroke(Key.Key_Z, CTRL, repeats=5)
    assert len(ui.match.game.steps) == 2
    ui.window.menus.settings.full_screen.triggered.connect(lambda on: switches.append(on))
    ui.stroke(Key.Key_F11, repeats=5)
    assert switches == [True]


def test_arrows_and_typing_still_repeat_but_enter_starts_no_game(launch):
    ui = launch(game := new_game())
    ui.stroke(Key.Key_Right, repeats=3)
    assert ui.scene.focus.stop.rect == layout.market_slot(3)
    ui.click(name := ui.set_up().players.cards[0].name)
    ui.stroke(Key.Key_X, text="x", repeats=2)
    assert name.text == "xxx"
    ui.stroke(Key.Key_Return, repeats=3)
    assert (name.editor, ui.match.game) == (None, game)


def test_a_held_enter_does_not_answer_a_dialog(launch):
    def hold(dialog):
        until(lambda: QApplication.focusWindow() is dialog.windowHandle())
        ui.repeat(Key.Key_Return)
        assert dialog.isVisible()
        dialog.reject()

    ui = launch()
    with answering(ui.window, hold):
        ui.window.menus.about.trigger()


def press(ui, name, paths, modifiers=Qt.KeyboardModifier.NoModifier):
    for place in paths:
        letter = LAYOUTS[name]["ASDFGQWV1".index(place)]
        ui.stroke(ord(letter.upper()), modifiers, place, letter)


@pytest.mark.parametrize("name", LAYOUTS)
def test_keys_go_by_their_place(launch, name):
    ui = launch(load(GAMES / "three-in-hand.json"))
    a, s, d = ui.state.player.hand
    press(ui, name, "ASDQW")
    assert ui.model.draft.layers == (s, d, a)
    press(ui, name, "1")
    assert ui.table.snapshot.pointer.selected == ui.state.market[0].card
    ui.table.focus.go_to(layout.market_slot(3).center())
    press(ui, name, "V")
    assert isinstance(ui.scene, CardCloseUp)


def test_a_letter_at_another_place_does_nothing(launch):
    ui = launch(load(GAMES / "three-in-hand.json"))
    ui.stroke(Key.Key_A, place="Z", text="a")
    assert not ui.model.draft.stack


def test_shortcuts_work_without_a_latin_layout(launch):
    ui = launch(take(new_game(), 0))
    ui.stroke(ord("Я"), CTRL, "Z")
    assert not ui.match.game.steps


def test_the_list_of_keys_shows_the_users_own_letters(launch):
    def read(manual):
        texts.append(manual.text.toPlainText())
        manual.reject()

    ui, texts = launch(new_game()), []
    press(ui, "greek", "ASDFGW")
    with answering(ui.window, read):
        ui.key(Key.Key_F2)
    assert ", ".join(LAYOUTS["greek"][:5].upper()) in texts[0]
    assert key_labels.labels("W") == ["ς"]
