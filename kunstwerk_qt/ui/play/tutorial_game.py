"""The tutorial or a variant's lesson, as a kind of open game."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import QObject

from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.ui.models.local_match import LocalMatch
from kunstwerk_qt.ui.play.context import Context
from kunstwerk_qt.ui.play.local_game import LocalGame
from kunstwerk_qt.ui.tutorial.coach import Coach
from kunstwerk_qt.ui.tutorial.lesson import Lesson
from kunstwerk_qt.ui.tutorial.script import Course


class TutorialGame(LocalGame):
    """An open game that a coach leads. It has no file, no records and no undo."""

    looks_back = False
    first_opponent = Rival.PIPPA  # A learner is most likely alone.

    def __init__(
        self, course: Course, onward: Callable[[], None] | None, context: Context, parent: QObject
    ) -> None:
        """`onward` leads to a game that is already set up, however the lesson ends."""
        super().__init__(LocalMatch(course.start, partial(Lesson, course)), context, parent)
        self.coach = Coach(cast(Lesson, self.model), self.table)
        self.coach.left.connect(onward or self.close_wanted)
        self.coach.game_wanted.connect(onward or self.new_game_wanted)
