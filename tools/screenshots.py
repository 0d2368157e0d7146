"""Draws the pictures in docs/pictures from the real window, in a game played by fixed choices."""

import os
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.setup import Seat
from kunstwerk_qt.storage.catalogue import FIRST_GAME, components, scenarios
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.ui.application import configure
from kunstwerk_qt.ui.preferences import Preferences
from kunstwerk_qt.ui.window import MainWindow

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SEED = 12


def best_painting(game: Game) -> Game:
    stacks = (move for move in turns.legal_moves(game.state) if isinstance(move, Paint))
    return max(map(game.play, stacks), key=lambda after: after.state.points(game.state.seat))


def played(moves: int) -> Game:
    plan = Plan(tuple(map(Seat, ("Anna", "Ben", "Frida"))), scenarios()[FIRST_GAME].scoring)
    game = Game(deal(plan, components(), SEED))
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
        window = MainWindow(
            Preferences(Path(folder) / "settings.json"), Path(folder) / "records", "en", speed=0
        )
        window.resize(1600, 842)
        window.show()
        for name, saved in (
            ("table", SavedGame(midway, (Draft(stack), Draft(), Draft()))),
            ("results", SavedGame(played(99))),
        ):
            window.document.begin(saved)
            application.processEvents()
            window.grab().save(str(PICTURES / f"{name}.webp"), quality=88)


if __name__ == "__main__":
    main()
