"""The real QtMultimedia, in a process of its own. tools/check-sound has what these need."""

import importlib.util
import os
import shutil
import subprocess
import sys
import time

import pytest

from tests.support import ROOT
from tools.sound import meter
from tools.sound.null_sink import RECORDING_RATE, null_sink

pytestmark = pytest.mark.skipif(
    not (importlib.util.find_spec("PySide6.QtMultimedia") and shutil.which("pulseaudio")),
    reason="needs the extra `sound` and PulseAudio",
)
WINDOW = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.services.sounds import Effect
from kunstwerk_qt.ui.shell.window import MainWindow

application = QApplication([])
window = MainWindow(UserPaths(Path(sys.argv[1]), Path(sys.argv[1])), "en")
window.sound.changed.connect(lambda: print(window.sound.silence, flush=True))
window.sound.changed.connect(lambda: window.sound.silence and application.quit())
window.sound.start()
timer = QTimer(interval=500, timeout=lambda: window.sound.play(Effect.TURN))
timer.start()
application.exec()
"""


def started(folder, settings, environment):
    (folder / "settings.json").write_text(settings)
    return subprocess.Popen(
        [sys.executable, "-c", WINDOW, folder],
        cwd=ROOT,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_without_a_sound_server_it_knows_why_and_prints_nothing(tmp_path):
    with started(tmp_path, '{"music_volume": 100}', {}) as window:
        assert window.communicate(timeout=120)[0] == "Silence.NO_DEVICE\n"
    assert window.returncode == 0


@pytest.mark.parametrize("settings", ["{}", '{"effects_volume": 0, "music_volume": 80}'])
def test_effects_and_music_reach_the_device_and_nothing_is_printed(tmp_path, settings):
    with (
        null_sink() as sink,
        sink.recording() as recorded,
        started(tmp_path, settings, sink.environment) as window,
    ):
        try:
            deadline = time.monotonic() + 120
            while meter.loudest(recorded(), RECORDING_RATE) < -35:
                assert time.monotonic() < deadline and window.poll() is None
                time.sleep(0.3)
        finally:
            window.kill()
        assert set(window.stdout.read().split()) == {"None"}
