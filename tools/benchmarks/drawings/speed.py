"""Times a 12-megapixel photo on its way to a card, against merely decoding it."""

import subprocess
import time
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.installation import game_command
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.shell.window import MainWindow
from tests.cutting import made_up
from tools.benchmarks.figures import Figure, milliseconds

ROUNDS = 5


def figures(folder: Path) -> Iterator[Figure]:
    case = made_up.CASES["all at once"]._replace(fill=made_up.GREEN)
    made_up.photo(case, scale=10 / 3)[0].save(photo := folder / "photo.jpg", quality=95)
    decoding = median(milliseconds(partial(QImage, str(photo))) for _ in range(ROUNDS))
    for flags in ([], ["--keep-size"]):
        command = [*game_command(), "cutout", photo, "--out", folder / "out.png", *flags]
        run = partial(subprocess.run, command, check=True)
        took = median(milliseconds(run) for _ in range(ROUNDS))
        yield Figure(f"`{' '.join(['cutout', *flags])}`", decoding, took)
    rounds = [_in_the_window(folder, photo) for _ in range(ROUNDS)]
    yield Figure("From the drop to the card", decoding, median(whole for whole, _ in rounds))
    yield Figure("The window's longest pause", decoding, median(pause for _, pause in rounds))


def _in_the_window(folder: Path, photo: Path) -> tuple[float, float]:
    """Returns the whole time, with the start of the process that cuts, and the longest pause."""
    window = MainWindow(UserPaths(folder, folder), "en")
    window.resize(1920, 1080)
    window.show()
    editor = window.controller.screens.show_own_cards().open_editor()
    window.grab()
    turns = [time.perf_counter()]
    window.controller.open(photo)
    settling = 3
    while settling:
        QApplication.processEvents()
        turns.append(time.perf_counter())
        settling -= editor.work.cutout is not None
        time.sleep(0.001)
    window.controller.overlay.close()  # The unfinished card would ask first.
    window.close()
    return 1000 * (turns[-1] - turns[0]), 1000 * max(b - a for a, b in pairwise(turns))
