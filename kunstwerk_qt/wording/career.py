"""Words the career's stages, stars and frames."""

from collections.abc import Collection

from kunstwerk_qt.content import stages
from kunstwerk_qt.progress import career, rivals
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.progress.career import Stage, Star
from kunstwerk_qt.progress.feats import BONUS, Feat, Measure
from kunstwerk_qt.progress.frames import STARS_NEEDED, Frame
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.wording import solo
from kunstwerk_qt.wording.language import in_current_language, listed, translate
from kunstwerk_qt.wording.scoring_cards import describe


def chapter_name(chapter: int) -> str:
    """Returns the name of a chapter, counted from 0."""
    return (
        translate("Career", "The Street Market"),
        translate("Career", "The Harbour Studios"),
        translate("Career", "The Patrons’ Hill"),
        translate("Career", "The Great Museum"),
    )[chapter]


def title(number: int) -> str:
    return in_current_language(stages.installed()[number].title)


def story(number: int) -> str:
    return in_current_language(stages.installed()[number].story)


def ending(number: int, won: bool) -> str:
    texts = stages.installed()[number]
    return in_current_language(texts.won if won else texts.lost)


def tip(number: int) -> str:
    words = in_current_language(stages.installed()[number].tip)
    return translate("Career", "Tip: {tip}").format(tip=words)


def way_on(number: int, lost: int) -> str:
    """Words where a player stands after so many lost attempts at a stage without a star."""
    left = career.ATTEMPTS_TO_PASS - lost
    if not lost:
        return translate("Career", "Trying again is free.")
    if number == career.STAGES:
        if left > 0:
            return translate(
                "Career",
                "Trying again is free. After %n more attempt(s) the finale opens anyway.",
                "",
                left,
            )
        return translate("Career", "You have not given up, so the finale is open.")
    if left > 0:
        return translate(
            "Career",
            "Trying again is free. After %n more attempt(s) the next stage opens anyway.",
            "",
            left,
        )
    return translate("Career", "You have not given up, so the next stage is open.")


def chapter_close(chapter: int) -> str:
    return (
        translate(
            "Career",
            "You pack your box. The baker brings a cake, Otto a piece of string that he will want"
            " back, and Pippa draws a chalk arrow all the way to the harbour. “Your corner stays"
            " yours,” she says. “I’ll tell everybody.”",
        ),
        translate(
            "Career",
            "The roof is mended, now that you are leaving. Carmen paints your door red as a"
            " farewell, and Aurelio orders a band that somebody else will pay for. Up on the hill,"
            " a window is lit for you.",
        ),
        translate(
            "Career",
            "There is no wall left on the hill without a picture of yours, and no dog that you"
            " have not painted. You could stay here and be comfortable. But from the last terrace"
            " you can see the dome.",
        ),
        translate(
            "Career",
            "The doors open, and there they all are: the pictures from the market, the harbour"
            " and the hill, and everybody who ever sat across from you. You came with a box of"
            " clear cards and no name at all. Now it is on the wall.",
        ),
    )[chapter]


def farewell(rival: Rival | None) -> str:
    """Returns what a rival says in the finale, or with None what Vincent writes."""
    return {
        Rival.PIPPA: translate("Career", "I said you could stay. I didn’t mean in a museum!"),
        Rival.OTTO: translate("Career", "The frames are from me. No, put your purse away."),
        Rival.CARMEN: translate("Career", "Not enough red. I am crying anyway."),
        None: translate("Career", "I came back for my hat. Keep it. It suits you."),
        Rival.AURELIO: translate("Career", "Priceless! And for once, not just for me."),
        Rival.MIRA: translate("Career", "I shall steal nothing. Everybody would know."),
        Rival.ISAMU: translate("Career", "Now the next one. The tea is hot."),
    }[rival]


def full_title(number: int) -> str:
    return f"{solo.stage_name(number)}: {title(number)}"


def company(stage: Stage) -> str:
    """Words whom a stage is played against or, without rivals, the way to play."""
    if stage.rivals:
        return against([rivals.name_of(rival) for rival in stage.rivals])
    return solo.kind_name(Kind.VINCENT if stage.vincent else Kind.PUZZLE)


def against(names: list[str]) -> str:
    return translate("Career", "Against {names}").format(names=listed(names))


def stars(count: int) -> str:
    return translate("Career", "%n star(s)", "", count)


def terms(stage: Stage, star: Star) -> str:
    """Words what it takes to earn a star in a stage."""
    if star is Star.FEAT:
        return _feat(stage.feat)
    least = stage.goal if star is Star.GOAL else stage.score
    if least is None:
        return translate("Career", "Win the game")
    return translate("Career", "Score %n point(s)", "", least)


def progress(stage: Stage, star: Star, state: State) -> str:
    """Returns the progress towards a star, such as “12/28”. A star for a win has none."""
    own, least = state.points(career.SEAT), stage.goal if star is Star.GOAL else stage.score
    if star is Star.FEAT:
        own, least = stage.feat.progress(state, career.SEAT), stage.feat.least
    return "" if least is None else f"{own}/{least}".replace("-", "−")


def spoken_terms(stage: Stage, star: Star, earned: bool) -> str:
    pattern = translate("Career", "Star still to earn: {terms}")
    if earned:
        pattern = translate("Career", "Star earned: {terms}")
    return pattern.format(terms=terms(stage, star))


def forfeited(aids: Collection[Aid]) -> str:
    return translate("Career", "No stars ({aids})").format(aids=solo.aid_names(aids))


def frame_name(frame: Frame) -> str:
    return {
        Frame.GILT: translate("Career", "Gilt"),
        Frame.DRIFTWOOD: translate("Career", "Driftwood"),
        Frame.DELFT: translate("Career", "Blue tiles"),
        Frame.MOSAIC: translate("Career", "Mosaic"),
        Frame.IVY: translate("Career", "Ivy"),
        Frame.STARLIGHT: translate("Career", "Starlight"),
        Frame.BAROQUE: translate("Career", "Crown"),
    }[frame]


def frame_terms(frame: Frame) -> str:
    return translate("Career", "For %n star(s) in the career", "", STARS_NEEDED[frame])


def _feat(feat: Feat) -> str:
    least = feat.least
    match feat.measure:
        case Measure.RIBBONS if feat.card and feat.card != BONUS:
            pattern = translate("Career", "Earn %n ribbon(s) for {card}", "", least)
            return pattern.format(card=describe(feat.card).name)
        case Measure.RIBBONS:
            return translate("Career", "Earn %n grey ribbon(s)", "", least)
        case Measure.COLOURS:
            return translate("Career", "Earn ribbons in %n colour(s)", "", least)
        case Measure.BEST_PAINTING:
            return translate("Career", "%n point(s) with one painting", "", least)
        case Measure.WEAKEST_PAINTING:
            return translate("Career", "%n point(s) with every painting", "", least)
        case Measure.MOST_RIBBONS:
            return translate("Career", "%n ribbon(s) with one painting", "", least)
        case Measure.TOKENS:
            return translate("Career", "End with %n token(s)", "", least)
        case Measure.LEAD:
            return translate("Career", "Win by %n point(s)", "", least)
        case Measure.COMMISSIONS:
            return translate("Career", "Win %n commission(s)", "", least)
        case Measure.TURNED:
            return translate("Career", "Turn a card in %n painting(s)", "", least)
