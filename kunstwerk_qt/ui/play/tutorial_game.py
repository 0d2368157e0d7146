"""The tutorial, as a kind of open game."""

from PySide6.QtCore import QObject

from kunstwerk_qt.rules.setup import Level
from kunstwerk_qt.ui.play.open_game import Context, OpenGame
from kunstwerk_qt.ui.tutorial.coach import Coach
from kunstwerk_qt.ui.tutorial.lesson import Lesson


class TutorialGame(OpenGame):
    """It adds the coach. It has no file, no records and no undo."""

    first_rival = Level.NOVICE  # A learner is most likely alone.

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(lesson := Lesson(), context, parent)
        self.coach = Coach(lesson, self.table)
        self.coach.left.connect(self.close_wanted)
        self.coach.game_wanted.connect(self.new_game_wanted)
