"""Offers a variant's lesson before the first game with it."""

from enum import Enum, auto

from PySide6.QtWidgets import QWidget

from kunstwerk_qt.rules.setup import Setup, Variant
from kunstwerk_qt.ui.dialogs.common import Question
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.wording import variants
from kunstwerk_qt.wording.language import translate


class NoLesson(Enum):
    """The answers that lead to no lesson: start the game anyway, or start nothing."""

    PLAY = auto()
    CANCEL = auto()


def offer_lesson(setup: Setup, preferences: Preferences, window: QWidget) -> Variant | NoLesson:
    """Offers a lesson for each variant that is new, and returns the one accepted, if any.

    Each is offered only once, whether it is accepted or declined. Cancelling does not count.
    """
    for variant in sorted(setup.variants.difference(preferences.values.lessons_offered)):
        words = translate("Lesson", "“{variant}” is new to you. Learn it in a minute first?")
        answer = Question(
            window,
            words.format(variant=variants.name(variant)),
            translate("Lesson", "Show me"),
            translate("Lesson", "Just play"),
            safe=0,
        ).answer()
        if answer is None:
            return NoLesson.CANCEL
        note_as_offered(variant, preferences)
        if answer == 0:
            return variant
    return NoLesson.PLAY


def note_as_offered(variant: Variant, preferences: Preferences) -> None:
    offered = {*preferences.values.lessons_offered, variant}
    preferences.remember(lessons_offered=tuple(sorted(offered)))
