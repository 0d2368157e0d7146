"""Words ratings, goals, ways to play, and what counts for the records."""

from collections.abc import Collection

from kunstwerk_qt.content.scenarios import Difficulty, scenarios
from kunstwerk_qt.progress import medals
from kunstwerk_qt.progress.aids import Aid, Stake
from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.setup import Kind, Setup
from kunstwerk_qt.wording.language import in_current_language, listed, translate


def rating_name(rating: str) -> str:
    return {
        "doodler": translate("Solo", "Doodler"),
        "student": translate("Solo", "Art Student"),
        "talent": translate("Solo", "Rising Talent"),
        "artist": translate("Solo", "Celebrated Artist"),
        "master": translate("Solo", "Master"),
        "genius": translate("Solo", "Genius"),
    }[rating]


def prospects(setup: Setup, points: int, possible: int | None = None) -> list[str]:
    """Words how far it is to the next rating and to the scenario's goal, where the game has them.

    Neither is held out if it takes more than the `possible` points.
    """
    lines = [_next_step(points, possible)] if solo.is_rated(setup) else []
    goal = solo.goal(setup)
    return lines if goal is None else [*lines, _goal_line(points, goal, possible)]


def _next_step(points: int, possible: int | None) -> str:
    rung = solo.next_rung(points)
    if not rung:
        return translate("Solo", "There is no higher rating.")
    if possible is not None and rung.least > possible:
        return translate("Solo", "This deal allows no higher rating.")
    pattern = translate("Solo", "%n point(s) to “{rating}”", "", rung.least - points)
    return pattern.format(rating=rating_name(rung.rating))


def _goal_line(points: int, goal: int, possible: int | None) -> str:
    if possible is not None and goal > possible:
        return translate("Solo", "The goal ({goal}) is out of reach here.").format(goal=goal)
    if points >= goal:
        return translate("Solo", "Goal reached ({goal})").format(goal=goal)
    return translate("Solo", "Goal: {points} of %n point(s)", "", goal).format(points=points)


def percent(percentage: int) -> str:
    return translate("Solo", "{number}%").format(number=percentage)


def medal_name(medal: medals.Medal) -> str:
    return {
        medals.Medal.BRONZE: translate("Solo", "Bronze"),
        medals.Medal.SILVER: translate("Solo", "Silver"),
        medals.Medal.GOLD: translate("Solo", "Gold"),
    }[medal]


def medal_terms(medal: medals.Medal) -> str:
    return f"{medal_name(medal)} {percent(medals.MEDAL_PERCENTAGES[medal])}"


def share(points: int, possible: int) -> str:
    pattern = translate("Solo", "{share} of the %n possible point(s)", "", possible)
    return pattern.format(share=percent(medals.percentage(points, possible)))


def share_of_optimum(points: int, possible: int) -> str:
    medal, words = medals.medal(points, possible), share(points, possible)
    return f"{medal_name(medal)}: {words}" if medal else words


def scenario_medal(points: int, goal: int) -> str:
    """Words the medal that the points earn, and what the next takes. It is empty below the goal."""
    if not (medal := medals.scenario_medal(points, goal)):
        return ""
    words = translate("Solo", "Scenario medal: {medal}").format(medal=medal_name(medal))
    margins = medals.MEDAL_MARGINS.items()
    better = next(((own, goal + more) for own, more in margins if goal + more > points), None)
    if not better:
        return words
    ahead = translate("Solo", "{medal} from {points}")
    return f"{words} ({ahead.format(medal=medal_name(better[0]), points=better[1])})"


def masters_score(points: int) -> str:
    return translate("Solo", "The master scores %n on this deal", "", points)


def looking_for(optimum: bool) -> str:
    """Says that the best possible score, or else the master's, is being worked out."""
    if optimum:
        return translate("Solo", "Working out what this deal allows…")
    return translate("Solo", "The master is playing this deal…")


def kind_name(kind: Kind) -> str:
    return {
        Kind.GROUP: translate("Solo", "Together"),
        Kind.VINCENT: translate("Solo", "Painting with Vincent"),
        Kind.PUZZLE: translate("Solo", "Solo Puzzle"),
        Kind.DAILY: translate("Solo", "Daily puzzle"),
    }[kind]


def kind_line(kind: Kind) -> str:
    return {
        Kind.GROUP: translate(
            "Solo", "Two to five, at one screen or several: people, or computer painters."
        ),
        Kind.VINCENT: translate(
            "Solo", "Alone. After each turn, Vincent tosses his tokens and takes a card."
        ),
        Kind.PUZZLE: translate(
            "Solo", "Alone. The cards that you skip are lost, with their tokens."
        ),
        Kind.DAILY: translate("Solo", "Today’s Solo Puzzle, the same for everyone."),
    }[kind]


def scenario_name(scenario: str | None) -> str:
    if scenario is None:
        return translate("Solo", "Free choice")
    return in_current_language(scenarios()[scenario].name) if scenario in scenarios() else scenario


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: translate("Solo", "Easy"),
        Difficulty.MEDIUM: translate("Solo", "Medium"),
        Difficulty.HARD: translate("Solo", "Hard"),
    }[difficulty]


def guest() -> str:
    """Returns what a player is called whose profile has been deleted."""
    return translate("Solo", "Guest")


def stage_name(number: int) -> str:
    return translate("Career", "Stage {number}").format(number=number)


def deal_name(seed: int) -> str:
    return translate("Solo", "Deal {number}").format(number=seed)


def head_start(points: int) -> str:
    return translate("Solo", "Head start {points}").format(points=f"{points:+}")


def loss(stake: Stake) -> str:
    """Says what an aid would cost."""
    return {
        Stake.STARS: translate("Solo", "This attempt then earns no star."),
        Stake.MEDAL: translate("Solo", "This game then earns no medal and no best score."),
        Stake.BEST_SCORE: translate("Solo", "This game then sets no best score."),
    }[stake]


def aid_names(aids: Collection[Aid]) -> str:
    names = {
        Aid.HINT: translate("Solo", "hints"),
        Aid.UNDO: translate("Solo", "undo"),
        Aid.RETRY: translate("Solo", "known deal"),
    }
    return listed([names[aid] for aid in Aid if aid in aids])


def aided(aids: Collection[Aid]) -> str:
    """Words what an unranked game goes without, and the aids that are the cause."""
    return translate("Solo", "No best scores or achievements ({aids})").format(aids=aid_names(aids))
