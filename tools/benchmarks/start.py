"""From the command to the painted title screen, against a bare window."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.files.autosave_folder import AutosaveFolder
from tools.benchmarks import samples
from tools.benchmarks.figures import Figure, milliseconds
from tools.benchmarks.processes import BARE, GAME, launch

ROUNDS, UNFINISHED = 21, 5


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        new, used = Path(name, "new"), Path(name, "used")
        played = [samples.random_game(seed) for seed in range(UNFINISHED)]
        samples.with_dailies(used / "kunstwerk", samples.TEN_YEARS)
        for game in played:
            saved = SavedGame(game.up_to(20))
            AutosaveFolder(used / "kunstwerk" / "autosaves").new_file(saved).write(saved)
        starts = [partial(launch, *each) for each in ((BARE, new), (GAME, new), (GAME, used))]
        rounds = [[milliseconds(start) for start in starts] for _ in range(ROUNDS + 1)]
    bare, first, later = map(median, zip(*rounds[1:], strict=True))  # The first one compiles.
    yield Figure("Launch, new user", bare, first)
    yield Figure(f"Launch, {UNFINISHED} unfinished games and ten years of dailies", bare, later)
