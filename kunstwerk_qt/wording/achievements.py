"""What each achievement is called, and what it takes."""

from typing import NamedTuple

from kunstwerk_qt.wording.language import translate


class Wording(NamedTuple):
    """An achievement's name, and the task that earns it."""

    name: str
    task: str


def achievement(achievement_id: str) -> Wording:
    return Wording(*_texts()[achievement_id])


def _texts() -> dict[str, tuple[str, str]]:
    return {
        "first-painting": (
            translate("Achievement", "First Brushstroke"),
            translate("Achievement", "Finish a painting."),
        ),
        "no-ribbon": (
            translate("Achievement", "Art for Art’s Sake"),
            translate("Achievement", "Finish a painting that earns no ribbon."),
        ),
        "big-spender": (
            translate("Achievement", "Whatever It Costs"),
            translate("Achievement", "Pay four tokens for a card."),
        ),
        "winner": (
            translate("Achievement", "Best in Show"),
            translate("Achievement", "Win a game against others."),
        ),
        "four-ribbons": (
            translate("Achievement", "Well Decorated"),
            translate("Achievement", "Earn four ribbons with one painting."),
        ),
        "full-table": (
            translate("Achievement", "Top of the Table"),
            translate("Achievement", "Hold all the ribbons that a scoring card allows."),
        ),
        "windfall": (
            translate("Achievement", "Kissed by the Muse"),
            translate("Achievement", "Collect four tokens from one card."),
        ),
        "minimalist": (
            translate("Achievement", "Less Is More"),
            translate("Achievement", "Earn a ribbon with only two swatches showing."),
        ),
        "talent": (
            translate("Achievement", "Talent Spotted"),
            translate("Achievement", "Score 30 points alone, with four scoring cards."),
        ),
        "hoarder": (
            translate("Achievement", "Brimming with Ideas"),
            translate("Achievement", "Hold ten tokens at once."),
        ),
        "crowded": (
            translate("Achievement", "No Room Left"),
            translate("Achievement", "Finish a painting that shows eight elements."),
        ),
        "every-colour": (
            translate("Achievement", "Full Palette"),
            translate("Achievement", "Satisfy all four scoring cards with one painting."),
        ),
        "regular": (
            translate("Achievement", "Regular"),
            translate("Achievement", "Finish ten games."),
        ),
        "grey-eminence": (
            translate("Achievement", "Grey Eminence"),
            translate("Achievement", "Earn five bonus ribbons with one painting."),
        ),
        "uniform": (
            translate("Achievement", "All of a Piece"),
            translate("Achievement", "Earn a ribbon for Uniformity."),
        ),
        "thrifty": (
            translate("Achievement", "Found Objects"),
            translate("Achievement", "Score 30 points without ever paying a token."),
        ),
        "full-house": (
            translate("Achievement", "Talk of the Town"),
            translate("Achievement", "Win a game of five players."),
        ),
        "photo-finish": (
            translate("Achievement", "By a Bristle"),
            translate("Achievement", "Win a tie by having more tokens."),
        ),
        "twenty-points": (
            translate("Achievement", "Magnum Opus"),
            translate("Achievement", "Finish a painting worth 20 points."),
        ),
        "five-scenarios": (
            translate("Achievement", "On Commission"),
            translate("Achievement", "Reach the solo goal of five scenarios."),
        ),
        "daily-habit": (
            translate("Achievement", "A Sketch a Day"),
            translate("Achievement", "Finish the daily puzzles of seven days."),
        ),
        "traveller": (
            translate("Achievement", "Grand Tour"),
            translate("Achievement", "Paint on 20 different backgrounds."),
        ),
        "all-rounder": (
            translate("Achievement", "Every School"),
            translate("Achievement", "Earn a ribbon for each of the 13 scoring cards."),
        ),
        "no-leftovers": (
            translate("Achievement", "Not a Stroke Too Many"),
            translate("Achievement", "Score 35 points, taking only nine cards."),
        ),
        "seven-ribbons": (
            translate("Achievement", "Showered with Honours"),
            translate("Achievement", "Earn seven ribbons with one painting."),
        ),
        "collector": (
            translate("Achievement", "Complete Works"),
            translate("Achievement", "Paint with all 60 art cards."),
        ),
        "three-tables": (
            translate("Achievement", "Triptych"),
            translate("Achievement", "Fill the tables of three scoring cards in one game."),
        ),
        "vincents-equal": (
            translate("Achievement", "Vincent’s Equal"),
            translate(
                "Achievement", "Score 45 points alone with Vincent, with four scoring cards."
            ),
        ),
        "puzzle-genius": (
            translate("Achievement", "Solitary Genius"),
            translate("Achievement", "Score 45 points in a Solo Puzzle with four scoring cards."),
        ),
        "all-scenarios": (
            translate("Achievement", "Retrospective"),
            translate("Achievement", "Reach the solo goal of 15 scenarios."),
        ),
        "first-commission": (
            translate("Achievement", "Sold!"),
            translate("Achievement", "Win a commission."),
        ),
        "court-painter": (
            translate("Achievement", "Court Painter"),
            translate("Achievement", "Win three commissions in one game."),
        ),
        "all-patrons": (
            translate("Achievement", "In Great Demand"),
            translate("Achievement", "Win the commissions of all 15 patrons."),
        ),
        "first-turn": (
            translate("Achievement", "The Other Side"),
            translate("Achievement", "Finish a painting with a turned card."),
        ),
        "hall-of-mirrors": (
            translate("Achievement", "Hall of Mirrors"),
            translate("Achievement", "Turn a card over in all three paintings of a game."),
        ),
        "turnabout": (
            translate("Achievement", "Turning Point"),
            translate("Achievement", "Add 15 points to a stack by turning a card over."),
        ),
    }
