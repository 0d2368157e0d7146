"""Whole games between two windows in network namespaces, over a bad line."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(
    sys.platform != "linux"
    or os.geteuid()
    or not (shutil.which("ip") and Path("/dev/net/tun").exists()),
    reason="Only root on Linux can make network namespaces",
)
DELAY, LOSS = 0.2, 0.03


@pytest.mark.endurance(short=1, long=4)
def test_a_game_outlasts_delay_loss_and_a_cut_of_the_line(tmp_path, request, seed):
    from tests.ui.remote.bad_line import ADDRESSES, bad_line

    minute = request.config.getoption("long")
    with bad_line(DELAY, LOSS, seed) as line, ExitStack() as stack:

        def window(side, *link):
            command = [
                sys.executable,
                "-m",
                "tests.ui.remote.lone_player",
                tmp_path / str(side),
                *link,
            ]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            process = stack.enter_context(
                subprocess.Popen([*line.within[side], *command], cwd=ROOT, **pipes)
            )
            stack.callback(process.kill)
            return (own.strip() for own in process.stdout)

        host = window(0)
        invitation = next(host)
        assert invitation.startswith(f"http://{ADDRESSES[0]}:8733/")
        guest = window(1, invitation)
        for _ in range(2 + 3 * seed):
            assert "moved" in guest
        time.sleep(seed * DELAY)  # So the cut falls before, into or after the next move.
        line.cut = True
        time.sleep(60 if minute else 3)
        line.cut = False

        said = [[*until_over(own)] for own in (host, guest)]
        assert said[0][-1] == said[1][-1]
        assert (said[0][-1].count("Take"), said[0][-1].count("Paint")) == (22, 6)
        assert line.lost > 0
        if minute:
            assert ("away" in said[0], "False" in said[1]) == (True, True)


def until_over(lines):
    for line in lines:
        yield line
        if line.startswith("over"):
            return
