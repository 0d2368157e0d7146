"""Words the daily puzzle's dates and streak, and a result to pass on."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from kunstwerk_qt.progress import medals
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.storage.records.dailies import Day
from kunstwerk_qt.wording import play, solo
from kunstwerk_qt.wording.language import translate

SIGNS = {medals.Medal.BRONZE: "🥉", medals.Medal.SILVER: "🥈", medals.Medal.GOLD: "🥇", None: "🎨"}
SQUARES = 10


def long_day(day: date) -> str:
    return QLocale().toString(
        QDate(day.year, day.month, day.day), translate("Daily", "dddd, d MMMM yyyy")
    )


def month(day: date) -> str:
    return f"{QLocale().standaloneMonthName(day.month)} {day.year}"


def streak(days: int) -> str:
    return translate("Daily", "%n day(s) in a row", "", days)


def verdict(result: Day) -> str:
    """Words a day's medal and its share of the possible points, as far as they are known."""
    if not result.ranked:
        return translate("Daily", "Unranked, so no medal")
    if result.optimum is None:
        return solo.looking_for(optimum=True)
    return solo.share_of_optimum(result.points, result.optimum)


def shared(result: Day, days_in_a_row: int) -> str:
    """Returns a result to pass on. It names no card and no colour, so it gives nothing away."""
    heading = f"Kunstwerk · {solo.kind_name(Kind.DAILY)} · {solo.day(result.day)}"
    lines = [heading, f"{SIGNS[result.medal]} {play.points(result.points)}"]
    if not result.ranked:
        lines[-1] += " ({})".format(translate("Studio", "unranked"))
    if result.optimum is not None:
        share = medals.percentage(result.points, result.optimum)
        filled = share * SQUARES // 100
        lines.append(f"{'🟨' * filled}{'⬜' * (SQUARES - filled)} {solo.percent(share)}")
    if days_in_a_row > 1:
        lines.append(f"🔥 {streak(days_in_a_row)}")
    return "\n".join(lines)
