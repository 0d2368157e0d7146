"""Looking back on a game. Whatever is an estimate says “about”."""

from kunstwerk_qt.players.review import LEAST_COST, Decision, PaintingReview
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.events import PaintingFinished
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.services.language import current_titles, translate
from kunstwerk_qt.ui.wording import play
from kunstwerk_qt.ui.wording.advice import reason, title_of


def about(points: float) -> str:
    return translate("Review", "about %n point(s)", "", max(round(points), int(points > 0)))


def position(game: Game, number: int) -> str:
    if number == len(game.steps):
        return translate("Results", "Final scoring")
    pattern = translate("Review", "Move {number} of {moves}")
    return pattern.format(number=number + 1, moves=len(game.steps))


def caption(game: Game, number: int) -> str:
    """It follows the player's name."""
    event = game.steps[number].event
    if isinstance(event, PaintingFinished):
        pattern = translate("Review", "paints “{title}”")
        title = current_titles().title(event.painting.stack)
    else:
        pattern, title = (
            translate("Review", "takes “{title}”"),
            current_titles().title([event.card]),
        )
    return f"{pattern.format(title=title)} · {position(game, number)}"


def preference(decision: Decision) -> str:
    """Different stacks can bear the same title."""
    step, move = decision.step, decision.advice.move
    title = title_of(step.before, move)
    if isinstance(move, Paint) and isinstance(step.event, PaintingFinished):
        played = step.event.painting.stack
        if set(move.cards) == {card.id for card in played}:
            return _with_the_same_cards(move, step.event.painting)
        if title == current_titles().title(played):
            return translate("Review", "The master would paint it with other cards.")
    if isinstance(move, Paint):
        pattern = translate("Review", "The master would paint “{title}”.")
    else:
        pattern = translate("Review", "The master would take “{title}”.")
    return pattern.format(title=title)


def _with_the_same_cards(move: Paint, played: Painting) -> str:
    if move.mirrored != (played.mirrored and played.mirrored.id):
        if turned := [card for card in played.stack if card.id == move.mirrored]:
            pattern = translate("Review", "The master would turn “{title}” over.")
            return pattern.format(title=current_titles().title(turned))
        return translate("Review", "The master would turn no card over.")
    if move.cards == tuple(card.id for card in played.stack) and move.background:
        pattern = translate("Review", "The master would choose the background “{name}”.")
        return pattern.format(name=play.background_name(move.background))
    return translate("Review", "The master would stack the same cards in another order.")


def why(decision: Decision) -> str:
    """Between two paintings, the master's own reason may hold for the one played as well."""
    step, move = decision.step, decision.advice.move
    played = step.event.painting.points if isinstance(step.event, PaintingFinished) else None
    if isinstance(move, Paint) and turns.painting_of(step.before, move).points == played:
        return translate("Review", "It earns as much now, and promises more for later.")
    return reason(decision.advice)


def cost(decision: Decision) -> str:
    pattern = translate("Review", "Move {number} cost {points}")
    return pattern.format(number=decision.number + 1, points=about(decision.cost))


def agrees(decision: Decision) -> bool:
    return decision.cost < LEAST_COST


def verdict(decision: Decision) -> str:
    if agrees(decision):
        return translate("Review", "About as good as any move")
    pattern = translate("Review", "The master’s move looks better by {points}")
    return pattern.format(points=about(decision.cost))


def painting_review(found: PaintingReview) -> str:
    if not found.richer:
        return translate("Review", "No stack from this hand would have earned more.")
    more = found.richer.points - found.painting.points
    return translate("Review", "The stack on the right would have earned %n more.", "", more)


def best_line(game: Game) -> str:
    pattern = translate("Review", "The best line: {points}, knowing every card in the box")
    return pattern.format(points=play.points(game.state.points(0)))
