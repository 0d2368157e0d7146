"""A server can word a game and compose its pictures, with no display and none of Qt's GUI."""

import json
import os
import subprocess
import sys

import pytest

from kunstwerk_qt.content.composition import poses_of
from tests.support import ROOT, best_played

PROGRAM = """
import importlib, json, pkgutil, sys
from PySide6.QtCore import QCoreApplication
from kunstwerk_qt import wording
from kunstwerk_qt.content.composition import poses_of
from kunstwerk_qt.wording import language, play
from tests.support import best_played

for module in pkgutil.iter_modules(wording.__path__):
    importlib.import_module(f"{wording.__name__}.{module.name}")
application, translators = QCoreApplication([]), language.Translators()
translators.switch_to(sys.argv[1])
game = best_played()
print(json.dumps({
    "line": play.log_line(game.steps[0]),
    "list": language.listed(["Anna", "%1", "Cem"]),
    "poses": list(poses_of(game.state.player.paintings[0].stack).values()),
    "modules": [name for name in sys.modules if name.startswith(("PySide6.Qt", "kunstwerk_qt.ui"))],
}))
"""


@pytest.mark.parametrize(
    ("language", "line", "listed"),
    [("de", "Anna nimmt „", "Anna, %1 und Cem"), ("en", "Anna took “", "Anna, %1 and Cem")],
)
def test_the_wording_and_the_composition_need_only_qt_core(language, line, listed):
    environment = os.environ | {"QT_QPA_PLATFORM": "none-such"}
    command = [sys.executable, "-c", PROGRAM, language]
    found = json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))
    assert found["modules"] == ["PySide6.QtCore"]
    assert found["line"].startswith(line) and found["list"] == listed
    poses = poses_of(best_played().state.player.paintings[0].stack)
    assert found["poses"] == [list(pose) for pose in poses.values()]
