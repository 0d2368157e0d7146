"""Words the computer's levels, its hints and the forecasts for market cards."""

from decimal import Decimal

from kunstwerk_qt.message import Message
from kunstwerk_qt.players.advice.findings import Advice
from kunstwerk_qt.players.advice.forecast import Forecast
from kunstwerk_qt.players.advice.plain_facts import Gain
from kunstwerk_qt.rules.cards import Card, Element
from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.wording.language import current_titles, translate, translated
from kunstwerk_qt.wording.scoring_cards import describe
from kunstwerk_qt.wording.verdicts import element_name, marked


def step_name(strength: int) -> str:
    return translate("Level", "Step {number}").format(number=strength)


def level_name(level: Level | None, strength: int | None = None) -> str:
    if strength:
        return step_name(strength)
    return {
        None: translate("Level", "Person"),
        Level.NOVICE: translate("Level", "Novice"),
        Level.SKILLED: translate("Level", "Skilled"),
        Level.MASTER: translate("Level", "Master"),
    }[level]


def title_of(state: State, move: Move) -> str:
    """Returns the title of the card that a move takes, or of the painting that it makes."""
    if isinstance(move, Paint):
        return move.title or current_titles().title(state.stack_of(move.cards))
    return current_titles().title([state.market[move.position].card])


def reason(advice: Advice) -> str:
    return translated(advice.reason, _name)


def with_symbols(reason: Message) -> str:
    """Words a reason with the mark of each element behind its name."""
    return translated(
        reason, lambda own: marked(str(_name(own)), own) if isinstance(own, Element) else _name(own)
    )


def hint(state: State, advice: Advice) -> str:
    if isinstance(advice.move, Paint):
        pattern = translate("Hint", "Paint “{title}”. {reason}")
    else:
        pattern = translate("Hint", "Take “{title}”. {reason}")
    return pattern.format(title=title_of(state, advice.move), reason=reason(advice))


def nothing_better(points: int) -> str:
    pattern = translate("Easel", "No arrangement earns more than this one: {points}.")
    return pattern.format(points=f"{points:+}")


def forecast(found: Forecast) -> str:
    if found.also_needed:
        pattern = translate("Market", "With this card and “{title}”: up to {points}")
    else:
        pattern = translate("Market", "With this card: up to {points}")
    title = current_titles().title(found.also_needed) if found.also_needed else ""
    return pattern.format(title=title, points=f"{found.points:+}")


def forecast_without(found: Forecast) -> str:
    """Words the best score without the card. It is empty if the other cards make no painting."""
    if found.without is None:
        return ""
    return translate("Market", "without it: {points}").format(points=f"{found.without:+}")


def trouble() -> str:
    return translate("Hint", "The computer’s search cannot be started on this system.")


def figure(value: Decimal) -> str:
    """Returns a number with the language's decimal sign, and with its own number of decimals."""
    return str(value).replace(".", translate("Language", ".", "the decimal sign"))


def _name(value: object) -> object:
    if isinstance(value, Decimal):
        return figure(value)
    if isinstance(value, Gain):
        return str(value).replace("-", "−")
    if isinstance(value, Element):
        return element_name(value)
    if isinstance(value, Card):
        return current_titles().title([value])
    return describe(value.id).name if isinstance(value, ScoringCard) else value
