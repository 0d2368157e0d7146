"""The manual's page on the career, the rivals and the daily puzzle."""

from kunstwerk_qt.progress import rivals
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.ui.help.page import ManualPage
from kunstwerk_qt.wording.advice import level_name
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.rivals import style
from kunstwerk_qt.wording.solo import kind_name


def career_and_daily(page: ManualPage) -> None:
    page.heading(translate("Career", "Career"))
    page.say(
        translate(
            "Rules",
            "Each of the 24 stages is a fixed deal with three stars. The first is for the goal or"
            " the win, and opens the next stage. With it you can earn the second, for a higher"
            " score, and the third, for a feat. Stars from different attempts add up, and earn"
            " frames for your paintings.",
        ),
        translate(
            "Rules",
            "Trying again is free, and after three attempts the next stage opens anyway. An attempt"
            " with a hint or an undone take earns no star. Best arrangement helps only in the first"
            " chapter.",
        ),
    )
    page.heading(kind_name(Kind.DAILY))
    page.say(
        translate(
            "Rules",
            "Your first attempt at a day’s puzzle can earn its medal. It adds to your streak if you"
            " begin it on its day and finish it by the end of the next. Earlier days can be caught"
            " up on, for their medal alone.",
        )
    )
    page.heading(translate("Rivals", "Rivals"))
    page.table(
        (f"{rivals.name_of(own)} ({level_name(rivals.LEVELS[own])})", style(own)) for own in Rival
    )
