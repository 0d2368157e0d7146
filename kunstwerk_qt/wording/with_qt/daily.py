"""Words the daily puzzle's streak and medals, and a result to pass on."""

from collections.abc import Sequence

from kunstwerk_qt.progress import medals
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.storage.records.dailies import Day
from kunstwerk_qt.wording import play, solo
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.with_qt import dates

SIGNS = {medals.Medal.BRONZE: "🥉", medals.Medal.SILVER: "🥈", medals.Medal.GOLD: "🥇", None: "🎨"}
RIBBONS, GREY_RIBBON, NO_RIBBON = "🟥🟩🟦🟪", "⬜", "▫️"


def streak(days: int) -> str:
    return translate("Daily", "%n day(s) in a row", "", days)


def no_medal() -> str:
    return translate("Daily", "No medal this time")


def next_medal(points: int, possible: int, over: bool = False) -> str:
    """Words how far it is or was to the next medal, or that there is none above."""
    if not (medal := medals.next_medal(points, possible)):
        return translate("Daily", "There is no higher medal.")
    lacking = medals.least_for(medal, possible) - points
    if over:
        pattern = translate("Daily", "%n point(s) short of {medal}", "", lacking)
    else:
        pattern = translate("Daily", "%n point(s) to {medal}", "", lacking)
    return pattern.format(medal=solo.medal_name(medal))


def verdict(result: Day) -> str:
    """Words a day's medal and its share of the possible points, as far as they are known."""
    if not result.ranked:
        return no_medal()
    if result.optimum is None:
        return solo.looking_for(optimum=True)
    return solo.share_of_optimum(result.points, result.optimum)


def shared(result: Day, paintings: Sequence[Painting], days_in_a_row: int) -> str:
    """Returns a result to pass on, with each painting's ribbons and points. It names no card."""
    heading = f"Kunstwerk · {solo.kind_name(Kind.DAILY)} · {dates.day(result.day)}"
    lines = [heading, f"{SIGNS[result.medal]} {play.points(result.points)}"]
    if result.optimum is not None:
        lines[-1] += f" · {solo.percent(medals.percentage(result.points, result.optimum))}"
    if not result.ranked:
        lines[-1] += " ({})".format(translate("Studio", "unranked"))
    for painting in paintings:
        *coloured, grey = (award.ribbons for award in painting.awards)
        squares = "".join(sign * count for sign, count in zip(RIBBONS, coloured, strict=False))
        lines.append(f"{squares + GREY_RIBBON * grey or NO_RIBBON} {play.gain(painting.points)}")
    if days_in_a_row > 1:
        lines.append(f"🔥 {streak(days_in_a_row)}")
    return "\n".join(lines)
