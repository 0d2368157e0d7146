"""Draws the pictures in docs/pictures from the real window, in a game played by fixed choices."""

import os
import tempfile
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.setup import Seat
from kunstwerk_qt.storage.catalogue import FIRST_GAME, components, scenarios
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.storage.records import games
from kunstwerk_qt.ui.application import configure
from kunstwerk_qt.ui.preferences import Preferences
from kunstwerk_qt.ui.records_keeper import RecordsKeeper
from kunstwerk_qt.ui.studio.studio import Studio
from kunstwerk_qt.ui.window import MainWindow

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SEED = 12


def best_painting(game: Game) -> Game:
    stacks = (move for move in turns.legal_moves(game.state) if isinstance(move, Paint))
    return max(map(game.play, stacks), key=lambda after: after.state.points(game.state.seat))


def played(moves: int, seed: int = SEED) -> Game:
    plan = Plan(tuple(map(Seat, ("Anna", "Ben", "Frida"))), scenarios()[FIRST_GAME].scoring)
    game = Game(deal(plan, components(), seed))
    while len(game.steps) < moves and not game.state.over:
        take = Take(min(game.state.player.tokens, len(game.steps) % 4))
        game = best_painting(game) if turns.objection(game.state, take) else game.play(take)
    return game


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    configure(application)
    midway = played(24)
    stack = best_painting(midway).state.players[midway.state.seat].paintings[-1].stack
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        preferences = Preferences(Path(folder) / "settings.json")
        window = MainWindow(preferences, Path(folder) / "records", "en", speed=0)
        window.resize(1600, 842)
        window.show()
        for name, saved in (
            ("table", SavedGame(midway, (Draft(stack), Draft(), Draft()))),
            ("results", SavedGame(played(99))),
        ):
            window.document.begin(saved)
            application.processEvents()
            save(window, name)
        records = RecordsKeeper(Path(folder) / "records")
        for seed in range(SEED, SEED + 2):
            game, day = SavedGame(played(99, seed)), datetime(2026, 3, seed, 12, tzinfo=UTC)
            records.write(partial(games.record, saved=game, now=day))
        studio = Studio(records, preferences, window)
        studio.show()
        application.processEvents()
        while not studio.gallery.view.thumbnails.idle:
            application.processEvents()
        save(studio, "gallery")


def save(widget: QWidget, name: str) -> None:
    widget.grab().save(str(PICTURES / f"{name}.webp"), quality=88)


if __name__ == "__main__":
    main()
