"""A window that makes sounds for test_playback.py, and prints each change in why it is silent.

Its arguments are its folder and one of the names in `DOINGS`.
"""

import random
import sys
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.rules import turns
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.shell.window import MainWindow
from tests.support import new_game

application, folder, chance = QApplication([]), Path(sys.argv[1]), random.Random(1)
window = MainWindow(UserPaths(folder, folder), "en")
window.view.set_speed(0)
window.sound.changed.connect(lambda: print(window.sound.silence, flush=True))
window.sound.start()
short_effects = cycle([Effect.CARD, Effect.FILM, Effect.PEEL, Effect.LIFT, Effect.TOKEN])
played = []


def chime():
    window.sound.play(Effect.TURN)


def move():
    model = window.document.match and window.document.match.model
    if not model or model.state.over:
        window.document.begin(SavedGame(new_game(seed=chance.randrange(2**32))))
    else:
        model.play(chance.choice(list(turns.legal_moves(model.state))))


def count_effects():
    """Prints the number of effects that the speaker has taken, as it grows."""
    speaker = window.sound.speaker
    if speaker and speaker.has_device and not played:
        play = speaker.play
        speaker.play = lambda *what: (play(*what), played.append(what), print(len(played)))
        played.append(None)


def move_with_effects():
    count_effects()
    if chance.random() < 0.2:
        move()
    window.sound.play(next(short_effects))


def move_with_music():
    """The music stops, starts and changes its volume. It prints how often."""
    if window.sound.speaker and window.sound.speaker.has_device:
        if chance.random() < 0.2:
            move()
        volume = (0, 100, 60)[len(played) % 3]
        window.menus.settings.sound.music_volumes[volume].trigger()
        played.append(volume)
        print(len(played))


DOINGS = {"chime": (chime, 300), "effects": (move_with_effects, 40), "music": (move_with_music, 40)}
doing, interval = DOINGS[sys.argv[2]]
timer = QTimer(interval=interval, timeout=doing)
timer.start()
window.show()
application.exec()
