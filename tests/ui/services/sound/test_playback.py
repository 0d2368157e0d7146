"""The real QtMultimedia and a real sound server. tools/check-sound has what these need."""

import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from tests.support import ROOT
from tools.sound import meter
from tools.sound.null_sink import NULL_SINK, RECORDING_RATE, Sink, null_sink, sink_folder

pytestmark = pytest.mark.skipif(
    not (importlib.util.find_spec("PySide6.QtMultimedia") and shutil.which("pulseaudio")),
    reason="needs the extra `sound` and PulseAudio",
)
EFFECTS, MUSIC = "{}", '{"effects_volume": 0, "music_volume": 80}'
either_sound = pytest.mark.parametrize("settings", [EFFECTS, MUSIC], ids=["effects", "music"])


@contextmanager
def noisy_window(folder, settings, sink, doing="chime"):
    (folder / "settings.json").write_text(settings)
    output = folder / "printed.txt"
    with (
        output.open("w") as file,
        psutil.Popen(
            [sys.executable, "-u", "-m", "tests.ui.services.sound.noisy_window", folder, doing],
            cwd=ROOT,
            env=os.environ | sink.environment,
            stdout=file,
            stderr=subprocess.STDOUT,
        ) as window,
    ):

        def printed():
            """Reads what the process printed, and fails at once if Qt or Python has complained."""
            lines = output.read_text().split("\n")[:-1]
            others = {line for line in lines if not line.isdigit()}
            assert others <= {"None", "Silence.NO_DEVICE"} and window.poll() is None
            return lines

        window.printed = printed
        try:
            yield window
            printed()
        finally:
            window.kill()


def until(condition):
    """The limit only ends a test that hangs."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def hear(sink):
    with sink.recording() as recorded:
        until(lambda: meter.loudest(recorded(), RECORDING_RATE) > -35)


def is_silent(window):
    states = [line for line in window.printed() if not line.isdigit()]
    return states[-1:] == ["Silence.NO_DEVICE"]


@pytest.fixture
def one_core():
    """Keeps new processes to one core, where races between threads are likeliest."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    yield
    os.sched_setaffinity(0, cores)


@pytest.mark.parametrize("doing", ["effects", "music"])
def test_on_one_core_the_window_plays_on_through_300_sounds(tmp_path, one_core, doing):
    settings = EFFECTS if doing == "effects" else MUSIC
    with null_sink() as sink, noisy_window(tmp_path, settings, sink, doing) as window:
        until(lambda: "2" in window.printed())
        helpers = window.children()
        until(lambda: "301" in window.printed())
        hear(sink)
        assert window.children() == helpers and "Silence.NO_DEVICE" not in window.printed()


@either_sound
def test_it_is_heard_as_a_game_and_its_process_ends_with_the_window(tmp_path, settings):
    with null_sink() as sink, noisy_window(tmp_path, settings, sink) as window:
        hear(sink)
        until(lambda: 'media.role = "game"' in sink.control("list", "sink-inputs"))
        assert 'application.name = "Kunstwerk"' in sink.control("list", "clients")
        (speaker,) = window.children()
    until(lambda: not speaker.is_running() or speaker.status() == psutil.STATUS_ZOMBIE)


@either_sound
def test_it_comes_with_a_late_server_and_comes_back_after_a_restart(tmp_path, settings):
    with sink_folder() as folder, noisy_window(tmp_path, settings, sink := Sink(folder)) as window:
        for _ in range(2):
            until(lambda: is_silent(window))
            with sink.server():
                hear(sink)
                assert not is_silent(window)


@either_sound
def test_it_comes_back_with_the_only_output(tmp_path, settings):
    with null_sink() as sink, noisy_window(tmp_path, settings, sink) as window:
        hear(sink)
        sink.control("unload-module", NULL_SINK[0])
        until(lambda: is_silent(window))
        sink.control("load-module", *NULL_SINK)
        hear(sink)


def test_a_server_that_hangs_holds_up_no_move(tmp_path):
    with (
        sink_folder() as folder,
        (sink := Sink(folder)).server() as server,
        noisy_window(tmp_path, EFFECTS, sink, "effects") as window,
    ):

        def autosaves():
            return {file.name for file in (tmp_path / "autosaves").glob("*.json")}

        hear(sink)
        until(autosaves)
        server.send_signal(signal.SIGSTOP)
        try:
            before = autosaves()
            until(lambda: autosaves() - before)  # A game has ended, and the next has begun.
            until(lambda: is_silent(window))
        finally:
            server.send_signal(signal.SIGCONT)
        hear(sink)
