"""Words the review of a game. Whatever is an estimate says “about”."""

from decimal import Decimal

from kunstwerk_qt.players.advice import reasons
from kunstwerk_qt.players.advice.advantages import LEAST_ADVANTAGE, Advantage
from kunstwerk_qt.players.advice.review import Account, Decision, PaintingReview
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.events import CardTaken, PaintingFinished
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.state import Painting, State
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.advice import figure, title_of, with_symbols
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


def took(event: CardTaken) -> str:
    title = current_titles().title([event.card])
    pattern = (
        translate("Review", "“{title}” for %n token(s).", "", event.paid)
        if event.paid
        else translate("Review", "“{title}” for free.")
    )
    return pattern.format(title=title)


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
    """Words what speaks for the master's move, or for a good move. It holds symbol marks."""
    return reason(decision.step.before, decision.advantage) if decision.advantage else ""


def reason(state: State, advantage: Advantage) -> str:
    return with_symbols(reasons.why(state, advantage))


def curve(decision: Decision, account: Account | None) -> str:
    """Words what the mover's curve does at a mistake, as error and luck."""
    if not account:
        return ""
    others = round(decision.cost) + account.error
    if not account.luck:
        own = translate("Review", "Curve {change}: all from this move")
    elif isinstance(decision.step.move, Paint):
        own = translate("Review", "Curve {change}: this move {error}, rough estimate {luck}")
    else:
        own = translate("Review", "Curve {change}: this move {error}, luck of the draw {luck}")
    helps_others = others and not decision.step.before.setup.solo
    theirs = translate("Review", "opponents {others}") if helps_others else ""
    return play.side_by_side([own, theirs]).format(
        error=signed(account.error),
        others=signed(others),
        luck=signed(account.luck),
        change=signed(account.after - account.before),
    )


def account_entries(account: Account, alone: bool) -> list[tuple[str, str]]:
    """Returns a label and a figure for each part of the way to the final score."""
    luck = translate("Review", "Luck") if alone else translate("Review", "Luck and the others")
    return [
        (translate("Review", "Expected at first"), str(account.before)),
        (translate("Review", "Own mistakes"), signed(account.error)),
        (luck, signed(account.luck)),
        (translate("Review", "Final score"), str(account.after)),
    ]


def about_the_deal(expected: int, optimum: int) -> str:
    """Words why a puzzle's curve does not begin at its optimum."""
    pattern = translate(
        "Review", "This deal allowed {optimum} at most, to someone who knows the box."
    )
    if optimum < expected:
        pattern = translate(
            "Review",
            "An average box would give {expected}. This one was poor, and allowed only {optimum}.",
        )
    return pattern.format(expected=expected, optimum=optimum)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def second_try(cost: float, mistake: Decision) -> str:
    """Words how a move that is not good enough compares with the master's and the one played."""
    pattern = translate("Review", "Not better yet: this costs {points}. Try another move.")
    if round(cost) < round(mistake.cost):
        pattern = translate("Review", "Better than in the game, but it still costs {points}.")
    elif round(cost) > round(mistake.cost):
        pattern = translate("Review", "Worse than in the game: this costs {points}.")
    return pattern.format(points=about(cost))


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


def sides(decision: Decision) -> tuple[str, str]:
    """Returns a label for the move that was played, and one for the other."""
    other = (
        translate("Review", "Alternative") if decision.obvious else translate("Review", "Obvious")
    )
    return translate("Review", "Played"), translate("Review", "Master") if decision.cost else other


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


def accuracy(in_percent: int) -> str:
    return translate("Review", "Accuracy {share}").format(share=percent(in_percent))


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
    return translate(
        "Review", "The stack on the right would have earned %n more at once.", "", more
    )


def playing_on(steps: int) -> str:
    pattern = translate("Review", "You play on from move {number}. The original is kept.")
    return pattern.format(number=steps + 1)


def reference(game: Game) -> str:
    """Words the score and the source of the game that a solo game is compared with."""
    pattern = translate("Review", "The best line: {points}, knowing every card in the box")
    if game.setup.vincent:
        pattern = translate("Review", "The master’s game: {points}, seeing only what you saw")
    return pattern.format(points=play.points(game.state.points(0)))
