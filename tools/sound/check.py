"""Records the real window from a null sink, and measures what it played."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.services.sound.effects import MUSIC, MUSIC_LOUDNESS, Effect
from kunstwerk_qt.ui.shell.application import configure
from kunstwerk_qt.ui.shell.window import MainWindow
from tools.benchmarks import sound
from tools.sound import files, meter, music
from tools.sound.null_sink import RECORDING_RATE as RATE
from tools.sound.null_sink import null_sink
from tools.sound.waves import Wave

OUT = Path("build/sound")
Finding = tuple[str, float, float, float]  # What it is, its value, and the least and most allowed.


def play_a_game(window: MainWindow) -> None:
    """Plays two players and Vincent, with every animation and the loudest setting."""
    plan = Plan((Seat("Anna"), Seat("Ben")), ("variety", "repetition", "emphasis"), vincent=True)
    window.menus.settings.sound.effects_volumes[100].trigger()
    window.document.begin(SavedGame(Game(deal(plan, components(), 1))))
    assert window.document.match
    model = window.document.match.model
    while not model.state.over:
        _rest(window)
        if isinstance(move := baseline.choose(model.state), Paint):
            for card in model.state.stack_of(move.cards):
                model.set_draft(model.draft.with_card(card))
                _wait(0.5)
        model.play(move)
    _rest(window)
    _wait(4)


def play_the_loop(window: MainWindow) -> None:
    sound.set_music(window, 100)
    _wait(music.SECONDS + 12)


def judge_game(heard: Wave) -> Iterator[Finding]:
    loudest = Effect.WIN.loudness
    yield "Loudest moment, LUFS", meter.loudest(heard, RATE), loudest - 3, loudest + 3


def judge_loop(heard: Wave) -> Iterator[Finding]:
    heard = heard[:, np.flatnonzero(heard.any(axis=0))[0] :]
    once = round(music.SECONDS * RATE)
    level = meter.loudness(heard[:, :once], RATE)
    yield "Loudness, LUFS", level, MUSIC_LOUDNESS - 1, MUSIC_LOUDNESS + 1
    low, high = np.percentile(meter.loudness_over_time(heard, RATE, 3), (10, 95))
    yield "Loudness range, LU", high - low, 0, 8
    yield "Longest gap, ms", 1000 * meter.longest_gap(heard, RATE), 0, 1
    step = RATE // files.RATE
    played, baked = heard[0, ::step], files.read_ogg(MUSIC)[0]
    seam, second = len(baked), files.RATE
    before = _delay(played, baked[-3 * second : -second], seam - 3 * second)
    after = _delay(played, baked[second : 3 * second], seam + second)
    yield "Lost or added at the seam, ms", 1000 * (after - before) / second, -1, 1
    around = heard[:, step * (seam + before) - RATE :][:, : 2 * RATE]
    yield "Sharpest click at the seam, dBFS", meter.sharpest_click(around, RATE), -200, -70
    _draw(around, "seam")


def judge_any(heard: Wave) -> Iterator[Finding]:
    yield "Peak, dBFS", meter.peak(heard), -20, -3
    yield "Sharpest click, dBFS", meter.sharpest_click(heard, RATE), -200, -60


SUBJECTS = {"game": (play_a_game, judge_game), "loop": (play_the_loop, judge_loop)}


def record(play: Callable[[MainWindow], None]) -> Wave:
    with null_sink() as sink, sink.recording() as recorded, tempfile.TemporaryDirectory() as home:
        os.environ |= sink.environment | {"QT_QPA_PLATFORM": "offscreen"}
        configure(QApplication([]))
        window = MainWindow(UserPaths(Path(home), Path(home)), "en")
        window.show()
        window.sound.start()
        sound.wait_for(window)
        _wait(1)
        play(window)
        window.close()
        return recorded()


def _delay(played: Wave, part: Wave, due: int) -> int:
    """Returns how many samples after it was due a part is found."""
    reach = files.RATE // 2
    return int(np.correlate(played[due - reach : due + len(part) + reach], part).argmax()) - reach


def _wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def _rest(window: MainWindow) -> None:
    _wait(0.2)
    while (scene := window.view.current()) and not scene.animator.idle:
        _wait(0.2)


def _draw(wave: Wave, name: str) -> None:
    files.write_wav(file := OUT / f"{name}.wav", wave, RATE)
    picture = ["spectrogram", "-x", "1800", "-y", "257", "-o", str(file.with_suffix(".png"))]
    subprocess.run(["sox", str(file), "-n", "remix", "1", *picture], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", choices=SUBJECTS)
    play, judge = SUBJECTS[subject := parser.parse_args().subject]
    OUT.mkdir(parents=True, exist_ok=True)
    _draw(heard := record(play), subject)
    failed = False
    for what, value, least, most in (*judge(heard), *judge_any(heard)):
        failed |= (beyond := not least <= value <= most)
        print(f"{'FAILED' if beyond else 'ok'}: {subject}: {what}: {value:.1f}")
    sys.exit(failed)


if __name__ == "__main__":
    main()
