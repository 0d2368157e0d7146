"""What the window asks to be played. test_playback.py tries the real Speaker."""

import importlib.util
import json
import sys
from itertools import pairwise
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.progress.achievements import ACHIEVEMENTS
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.ui.services.sound import effects, service, speaker
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.services.sound.speaker import Speaker
from kunstwerk_qt.ui.table import layout
from tests.support import best_played, new_game, take
from tests.ui.driver import CTRL, NOWHERE, answering, pressing, until

Key = Qt.Key


class NotingSpeaker(QObject):
    changed = Signal()
    has_device, silence = True, None

    def __init__(self, parent):
        super().__init__(parent)
        self.played, self.sounding, self.music = [], set(), 0

    def is_playing(self, effect, take):
        return (effect, take) in self.sounding

    def play(self, effect, take, gain):
        self.played.append(SimpleNamespace(effect=effect, take=take, gain=gain))

    def stop_effects(self):
        self.sounding.clear()

    def set_music(self, gain):
        self.music = gain

    def close(self):
        self.has_device = False


@pytest.fixture(autouse=True)
def noting_speaker(monkeypatch):
    monkeypatch.setattr(speaker, "Speaker", NotingSpeaker)
    monkeypatch.setattr(service, "LOAD_DELAY", 1)


@pytest.fixture
def listen(launch):
    def listen(*game, **options):
        ui = launch(*game, **options)
        ui.window.sound.start()
        until(lambda: (own := ui.window.sound.speaker) and (own.has_device or own.silence))
        ui.speaker, ui.settings = ui.window.sound.speaker, ui.window.menus.settings
        return ui

    return listen


def heard(ui):
    """Returns what was played since the last call."""
    played, ui.speaker.played = ui.speaker.played, []
    return [each.effect for each in played]


def three_in_hand():
    return take(new_game(), *[0] * 6)


def test_handling_cards_has_its_sounds(listen):
    ui = listen(three_in_hand())
    ui.drag(layout.hand_slot(0), layout.PAINTING)
    assert heard(ui) == [Effect.LIFT, Effect.FILM]
    ui.keys("SQ")
    assert heard(ui) == [Effect.FILM, Effect.FILM]
    ui.keys("S")
    assert heard(ui) == [Effect.PEEL]
    ui.model.choose_background(ui.state.setup.backgrounds[-1])
    assert heard(ui) == [Effect.BRUSH]
    ui.click(layout.scoring_field(1))
    assert heard(ui) == [Effect.FLIP]


def test_a_refusal_is_heard_and_shown(listen):
    ui = listen(new_game())
    ui.click(layout.FINISH)
    assert heard(ui) == [Effect.REFUSAL]
    assert ui.notice


def test_an_animated_move_sounds_each_part(listen):
    ui = listen(new_game(), speed=20)
    ui.drag(layout.market_slot(2), layout.HAND)
    until(lambda: ui.table.animator.idle)
    found = heard(ui)
    assert found[:2] == [Effect.LIFT, Effect.CARD]
    assert sorted(effect.name for effect in found[2:]) == ["TOKEN", "TOKEN", "TURN"]


def test_a_painting_is_unveiled_and_each_ribbon_is_a_step_higher(listen, monkeypatch):
    monkeypatch.setitem(effects.RISING, Effect.RIBBON, 600_000)
    game = best_played()
    first = next(n for n, step in enumerate(game.steps) if isinstance(step.move, Paint))
    ui = listen(game.up_to(first), speed=20)
    hand, seat = [card.id for card in ui.state.player.hand], ui.state.seat
    ui.lay(*map(hand.index, game.steps[first].move.cards))
    ui.key(Key.Key_Return, CTRL)
    until(lambda: ui.table.animator.idle)
    ribbons = [each.take for each in ui.speaker.played if each.effect is Effect.RIBBON]
    assert ribbons == list(range(sum(ui.state.players[seat].ribbons))) != []
    assert {Effect.UNVEILING, Effect.FRAME} <= set(heard(ui))


def test_a_skipped_animation_makes_no_more_sound(listen):
    ui = listen(new_game(), speed=0.001)
    ui.model.play(take(new_game(), 4).moves[0])
    until(lambda: Effect.CARD in heard(ui))
    ui.click(NOWHERE)
    assert ui.table.animator.idle
    assert heard(ui) == []


def test_without_animation_each_move_makes_one_fitting_sound_and_so_does_the_win(listen):
    game = best_played(2, vincent=True)
    ui = listen(game.up_to(0))
    for step in (step for step in game.steps if step.by_person):
        ui.model.play(step.move)
        fitting = Effect.UNVEILING if hasattr(step.event, "painting") else Effect.CARD
        assert [effect for effect in heard(ui) if effect is not Effect.ACHIEVEMENT] == [fitting]
    until(lambda: ui.scene is not ui.table)
    assert heard(ui) == [Effect.WIN]


def test_the_count_ticks_for_each_colour(listen):
    ui = listen(speed=20)
    ui.begin(best_played(2))
    until(lambda: ui.scene.animator.idle)
    assert heard(ui) == [Effect.COUNT] * 5 + [Effect.WIN]


def test_an_achievement_is_heard(listen):
    ui = listen(new_game())
    ui.toast.announce("Anna", next(iter(ACHIEVEMENTS)))
    assert heard(ui) == [Effect.ACHIEVEMENT]


def test_takes_vary_and_none_is_cut_off(listen):
    ui = listen()
    for _ in range(60):
        ui.window.sound.play(Effect.FILM)
    takes = [each.take for each in ui.speaker.played]
    assert set(takes) == {0, 1, 2, 3} and all(a != b for a, b in pairwise(takes))
    assert len({each.gain for each in ui.speaker.played}) > 1
    ui.speaker.played, ui.speaker.sounding = [], {(Effect.FILM, take) for take in range(4)}
    ui.window.sound.play(Effect.FILM)
    assert heard(ui) == []


def test_volumes_and_the_mute_key_act_at_once_and_are_remembered(listen):
    ui = listen(new_game())
    menu = ui.settings.sound
    assert menu.effects_volumes[80].isChecked() and ui.speaker.music == 0
    ui.menu(ui.settings.menu, menu.music.menuAction(), menu.music_volumes[100])
    ui.menu(ui.settings.menu, menu.effects.menuAction(), menu.effects_volumes[20])
    assert ui.speaker.music == 1 and 0.03 < ui.speaker.played.pop().gain < 0.041
    ui.key(Key.Key_F8)
    assert ui.notice == "The sound is muted."
    ui.click(layout.FINISH)
    assert (heard(ui), ui.speaker.music) == ([], 0)
    ui.key(Key.Key_F8)
    assert ui.speaker.music == 1
    ui.key(Key.Key_F8)
    ui.menu(ui.settings.menu, menu.music.menuAction(), menu.music_volumes[60])
    assert not menu.mute.isChecked()
    assert listen().speaker.music == pytest.approx(0.36)


@pytest.mark.parametrize("broken", [-1, 101, "loud", None])
def test_a_broken_volume_falls_back(listen, paths, broken):
    paths.settings.write_text(json.dumps({"effects_volume": broken, "music_volume": 7}))
    menu = listen().settings.sound
    assert menu.effects_volumes[80].isChecked() and menu.music_volumes[20].isChecked()


def test_no_process_is_started_while_muted(launch):
    ui = launch()
    ui.key(Key.Key_F8)
    ui.window.sound.start()
    QTest.qWait(30)
    assert not ui.window.sound.speaker
    ui.key(Key.Key_F8)
    until(lambda: ui.window.sound.speaker)


def test_the_music_pauses_while_the_window_is_minimised(listen, paths):
    paths.settings.write_text('{"music_volume": 100}')
    ui = listen()
    ui.window.showMinimized()
    assert ui.speaker.music == 0
    ui.window.showNormal()
    assert ui.speaker.music == 1


@pytest.fixture
def process(monkeypatch):
    """Puts a script in the place of the sound's process."""

    def run(script, installed=True):
        monkeypatch.setattr(speaker, "Speaker", Speaker)
        monkeypatch.setattr(speaker, "COMMAND", [sys.executable, "-u", "-c", script])
        monkeypatch.setattr(importlib.util, "find_spec", lambda name: installed)

    return run


WITHOUT_LIBRARY = """
import sys
from kunstwerk_qt.ui.services.sound import worker
sys.modules["PySide6.QtMultimedia"] = None
worker.main()
"""


@pytest.mark.parametrize(
    ("script", "cause", "remedy"),
    [
        (None, "not installed", ".[sound]"),
        (WITHOUT_LIBRARY, "library is missing", "libpulse0"),
        ("pass", "no audio device", "comes back by itself"),
    ],
)
def test_the_settings_say_what_is_missing(listen, process, script, cause, remedy):
    process(script, installed=bool(script))
    ui, texts = listen(new_game()), []
    ui.drag(layout.market_slot(0), layout.HAND)
    assert cause in ui.settings.sound.why_silent.text()
    with answering(ui.window, pressing(QMessageBox.StandardButton.Ok, texts)):
        ui.menu(ui.settings.menu, ui.settings.sound.why_silent)
    assert remedy in texts[0]


def test_a_process_that_stops_answering_is_replaced_and_play_goes_on(listen, process, monkeypatch):
    process("import time; print('ready'); time.sleep(600)")
    monkeypatch.setattr(speaker, "PATIENCE", 1)
    ui = listen(new_game())
    why, shown = ui.settings.sound.why_silent, []
    ui.window.sound.changed.connect(lambda: shown.append(why.isVisible()))
    ui.drag(layout.market_slot(0), layout.HAND)
    until(lambda: len(shown) > 1)
    assert shown[:2] == [True, False]
    assert len(ui.match.game.steps) == 1
