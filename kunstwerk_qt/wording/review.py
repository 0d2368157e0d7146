"""Words the review of a game. Whatever is an estimate says “about”."""

from decimal import Decimal

from kunstwerk_qt.players.advice.advantages import LEAST_ADVANTAGE, Advantage, Cause
from kunstwerk_qt.players.advice.review import Decision, PaintingReview
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.events import PaintingFinished
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.state import Painting, State
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.advice import figure, title_of
from kunstwerk_qt.wording.language import current_titles, translate
from kunstwerk_qt.wording.solo import percent


def about(points: float) -> str:
    return translate("Review", "about %n point(s)", "", max(round(points), int(points > 0)))


def position(game: Game, number: int) -> str:
    """Words a step's place in the game, with `number` counted from 0."""
    if number == len(game.steps):
        return translate("Results", "Final scoring")
    pattern = translate("Review", "Move {number} of {moves}")
    return pattern.format(number=number + 1, moves=len(game.steps))


def caption(game: Game, number: int) -> str:
    """Words a step, to follow the player's name: “takes … · Move 3 of 24”."""
    event = game.steps[number].event
    if isinstance(event, PaintingFinished):
        pattern = translate("Review", "paints “{title}”")
        title = current_titles().of(event.painting)
    else:
        pattern, title = (
            translate("Review", "takes “{title}”"),
            current_titles().title([event.card]),
        )
    return f"{pattern.format(title=title)} · {position(game, number)}"


def preference(decision: Decision) -> str:
    """Words the master's move. If its painting would bear the same title, it says what differs."""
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
    """Words what the move that was played lost, or else gained."""
    if not (advantage := decision.advantage):
        return ""
    pattern = (
        translate("Review", "Main reason: {reason}") if advantage.has_other_causes else "{reason}"
    )
    return pattern.format(reason=_cause(decision, advantage))


def breakdown(decision: Decision) -> list[str]:
    """Returns lines on what the played move did to the lead, compared with the other move."""
    if not (advantage := decision.advantage):
        return []
    patterns = (
        translate("Review", "This painting: {points}"),
        translate("Review", "Later paintings: {points}"),
        translate("Review", "From what the others gain or lose: {points}"),
    )
    parts = (round(Decimal(-part if decision.cost else part), 1) for part in advantage.parts)
    return [
        pattern.format(points="+" * (part > 0) + figure(part))
        for pattern, part in zip(patterns, parts, strict=True)
        if part
    ]


def _cause(decision: Decision, advantage: Advantage) -> str:
    pattern = (_losses() if decision.cost else _gains())[advantage.cause]
    if advantage.opponent is None:
        return pattern
    if advantage.card and decision.cost:
        pattern = translate("Review", "The move left “{title}” to {name}.")
    elif advantage.card:
        pattern = translate("Review", "That snatched “{title}” from {name}.")
    title = current_titles().title([advantage.card]) if advantage.card else ""
    return pattern.format(title=title, name=decision.step.before.players[advantage.opponent].name)


def _losses() -> dict[Cause, str]:
    return {
        Cause.THIS_PAINTING: translate("Review", "The move did less for this painting."),
        Cause.LATER_PAINTINGS: translate("Review", "The move did less for the later paintings."),
        Cause.TOKENS: translate("Review", "The move left too few tokens for later."),
        Cause.OPPONENT: translate("Review", "The move left {name} a better market."),
    }


def _gains() -> dict[Cause, str]:
    return {
        Cause.THIS_PAINTING: translate("Review", "The move did more for this painting."),
        Cause.LATER_PAINTINGS: translate("Review", "The move did more for the later paintings."),
        Cause.TOKENS: translate("Review", "The move kept tokens for later."),
        Cause.OPPONENT: translate("Review", "The move left {name} a worse market."),
    }


def measure(state: State, advantage: Advantage) -> str:
    """Returns the heading for the two figures that `sides` compares."""
    if advantage.opponent is not None:
        pattern = translate("Review", "Expected final score for {name}")
        return pattern.format(name=state.players[advantage.opponent].name)
    if advantage.cause is Cause.TOKENS:
        return translate("Review", "Tokens left")
    if advantage.cause is Cause.LATER_PAINTINGS:
        return translate("Review", "Expected of the later paintings")
    if advantage.exact:
        return translate("Review", "Points for this painting")
    return translate("Review", "Expected of this painting")


def sides(decision: Decision) -> list[tuple[str, str]]:
    """Returns a label and a figure for the move that was played, and for the other."""
    better, worse = map(figure, decision.advantage.figures) if decision.advantage else ("", "")
    if decision.cost:
        return [(translate("Review", "Played"), worse), (translate("Review", "Master"), better)]
    other = (
        translate("Review", "Alternative") if decision.obvious else translate("Review", "Obvious")
    )
    return [(translate("Review", "Played"), better), (other, worse)]


def praise(decision: Decision) -> str:
    pattern = translate("Review", "Best move: move {number} gained {points}")
    gained = decision.gain.points if decision.gain else 0
    return pattern.format(number=decision.number + 1, points=about(gained))


def passed_over(decision: Decision) -> str:
    """Words the move that a good one is compared with."""
    if not decision.gain:
        return ""
    other = decision.gain.worse
    if isinstance(other, Paint) and not isinstance(decision.step.move, Paint):
        pattern = translate("Review", "The master’s alternative was to paint now, for {points}.")
    elif isinstance(other, Paint) and decision.obvious:
        pattern = translate("Review", "The master’s alternative was another stack, for {points}.")
    elif isinstance(other, Paint):
        pattern = translate("Review", "The obvious move was another stack, for {points}.")
    elif decision.obvious:
        pattern = translate("Review", "The master’s alternative was to take “{title}”.")
    else:
        pattern = translate("Review", "The obvious move was to take “{title}”.")
    state = decision.step.before
    points = turns.painting_of(state, other).points if isinstance(other, Paint) else 0
    return pattern.format(title=title_of(state, other), points=play.points(points))


def accuracy(share: float) -> str:
    return translate("Review", "Accuracy {share}").format(share=percent(int(100 * share)))


def cost(decision: Decision) -> str:
    pattern = translate("Review", "Move {number} cost {points}")
    return pattern.format(number=decision.number + 1, points=about(decision.cost))


def agrees(decision: Decision) -> bool:
    """Whether the move that was played is about as good as the master's."""
    return decision.cost < LEAST_ADVANTAGE


def verdict(decision: Decision) -> str:
    if decision.gain:
        pattern = translate("Review", "Better than the obvious move by {points}")
        if decision.obvious:
            pattern = translate("Review", "Better than the master’s alternative by {points}")
        return pattern.format(points=about(decision.gain.points))
    if agrees(decision):
        return translate("Review", "About as good as any move")
    pattern = translate("Review", "The master’s move looks better by {points}")
    return pattern.format(points=about(decision.cost))


def painting_review(found: PaintingReview) -> str:
    if not found.richer:
        return translate("Review", "No stack from this hand would have earned more.")
    more = found.richer.points - found.painting.points
    return translate("Review", "The stack on the right would have earned %n more.", "", more)


def playing_on(steps: int) -> str:
    pattern = translate("Review", "You play on from move {number}. The original is kept.")
    return pattern.format(number=steps + 1)


def reference(game: Game) -> str:
    """Words the score and the source of the game that a solo game is compared with."""
    pattern = translate("Review", "The best line: {points}, knowing every card in the box")
    if game.setup.vincent:
        pattern = translate("Review", "The master’s game: {points}, seeing only what you saw")
    return pattern.format(points=play.points(game.state.points(0)))
