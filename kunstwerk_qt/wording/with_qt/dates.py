"""Words dates in the window's language."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.solo import kind_name, stage_name


def day(when: date) -> str:
    """Returns a date such as “25 Dec 2026”."""
    return _in_pattern(when, translate("Solo", "d MMM yyyy"))


def long_day(when: date) -> str:
    return _in_pattern(when, translate("Daily", "dddd, d MMMM yyyy"))


def month(when: date) -> str:
    return f"{QLocale().standaloneMonthName(when.month)} {when.year}"


def occasion(setup: Setup) -> str:
    """Words the way to play, with a daily puzzle's date, or else the stage of the career."""
    if setup.stage:
        return stage_name(setup.stage)
    return f"{kind_name(setup.kind)}, {day(setup.daily)}" if setup.daily else kind_name(setup.kind)


def _in_pattern(when: date, pattern: str) -> str:
    return QLocale().toString(QDate(when.year, when.month, when.day), pattern)
