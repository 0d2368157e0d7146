"""A sound server of our own with no loudspeaker, whose output can be recorded."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tools.sound import files
from tools.sound.waves import Wave

RECORDING_RATE = 48_000
NULL_SINK = "module-null-sink", "sink_name=null", f"rate={RECORDING_RATE}", "norewinds=1"


@dataclass(frozen=True)
class Sink:
    folder: Path

    @property
    def environment(self) -> dict[str, str]:
        """The variables that make a program play into this sink."""
        return {"PULSE_SERVER": f"unix:{self.folder / 'socket'}", "QT_AUDIO_BACKEND": "pulseaudio"}

    @contextmanager
    def recording(self) -> Iterator[Callable[[], Wave]]:
        """Gives a function that returns what has been played so far."""
        (file := self.folder / "recording.raw").unlink(missing_ok=True)
        form = ["--format=s16le", "--channels=2", f"--rate={RECORDING_RATE}", "--latency-msec=50"]
        with _running(self, ["parec", "--device=null.monitor", "--raw", *form, str(file)]):
            _wait_for(lambda: file.exists() and file.stat().st_size > 0)
            yield lambda: files.unpacked(file.read_bytes(), channels=2)

    @contextmanager
    def server(self) -> Iterator[subprocess.Popen[bytes]]:
        """Runs the server. It can be run again afterwards, at the same address."""
        socket = self.folder / "socket"
        modules = " ".join(NULL_SINK), f"module-native-protocol-unix auth-anonymous=1 {socket=!s}"
        options = ["-n", "--exit-idle-time=-1", "--disable-shm", "--log-target=file:/dev/null"]
        command = ["pulseaudio", *options, *(f"--load={each}" for each in modules)]
        with _running(self, command) as process:
            _wait_for(socket.exists)
            yield process

    def control(self, *arguments: str) -> str:
        """Runs pactl on this server, and returns what it prints."""
        environment = os.environ | self.environment | {"LC_ALL": "C"}
        return subprocess.check_output(["pactl", *arguments], env=environment, text=True)


@contextmanager
def sink_folder(within: Path | None = None) -> Iterator[Path]:
    """Makes a folder for the socket. PulseAudio splits paths at spaces, so `within` has none."""
    with tempfile.TemporaryDirectory(dir=within) as folder:
        yield Path(folder)


@contextmanager
def null_sink(within: Path | None = None) -> Iterator[Sink]:
    with sink_folder(within) as folder, (sink := Sink(folder)).server():
        yield sink


@contextmanager
def _running(sink: Sink, command: list[str]) -> Iterator[subprocess.Popen[bytes]]:
    """Runs a command out of reach of the user's own server and its settings."""
    own = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(sink.folder))
    with subprocess.Popen(
        command, env={"PATH": os.environ["PATH"]} | own | sink.environment
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def _wait_for(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("PulseAudio does not start.")
        time.sleep(0.05)
