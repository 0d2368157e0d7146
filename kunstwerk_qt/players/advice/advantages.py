"""Why one move is better than another, by one measure for both. Importing this needs no numpy."""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.players.baseline import best_stack, choose
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.state import State

LEAST_ADVANTAGE = 0.5  # In points. Below it, the networks' own error is as large.
LEAST_DIFFERENCE = 0.11  # What is shown to a tenth has to differ by more than that.
MOSTLY = 0.75
WHOLE_FROM = 2  # Figures that differ by this much need no decimal.

EARNS = QT_TRANSLATE_NOOP("Message", "It earns {better}, against {worse} {other}.")
PROMISES = QT_TRANSLATE_NOOP(
    "Message", "This painting should earn about {better}, against {worse} {other}."
)
PROMISES_LATER = QT_TRANSLATE_NOOP(
    "Message", "The later paintings should earn about {better}, against {worse} {other}."
)
SAVES = QT_TRANSLATE_NOOP(
    "Message", "It leaves more tokens for later: {better}, against {worse} {other}."
)
WITHHOLDS = QT_TRANSLATE_NOOP(
    "Message",
    "It keeps “{card}” from {name}, who should end on about {better}, against {worse} {other}.",
)
HINDERS = QT_TRANSLATE_NOOP(
    "Message", "{name} should then end on about {better}, against {worse} {other}."
)
CLOSE = QT_TRANSLATE_NOOP("Message", "It is a close call: you would do about as well {other}.")
WITH_CARD = QT_TRANSLATE_NOOP("Message", "with “{card}”")
WITH_RICHEST = QT_TRANSLATE_NOOP("Message", "with the stack that earns most now")
WITH_UNTURNED = QT_TRANSLATE_NOOP("Message", "with the best stack that turns no card")
WITH_SECOND_CHOICE = QT_TRANSLATE_NOOP("Message", "with the master’s second choice")
WITH_EQUAL = QT_TRANSLATE_NOOP("Message", "with another stack that earns as much now")
WITH_PLAYED = QT_TRANSLATE_NOOP("Message", "with the move that was played")
BY_PAINTING = QT_TRANSLATE_NOOP("Message", "by painting now")


class Cause(Enum):
    """What makes one move better than another. Each has a measure, which a reason quotes."""

    THIS_PAINTING = auto()  # The points of the mover's next painting.
    LATER_PAINTINGS = auto()  # The points of the paintings after the next.
    TOKENS = auto()  # The mover's tokens after the move.
    OPPONENT = auto()  # An opponent's final score, of which less is better.


@dataclass(frozen=True)
class Advantage:
    """By how much one move beats another, and the cause that accounts for most of that."""

    better: Move
    worse: Move
    points: float  # The lead gained over the opponents, from all causes together.
    cause: Cause  # The largest.
    measured: tuple[float, float]  # The cause's measure after the better move, and the worse.
    parts: tuple[float, float, float]  # The points from this painting, later ones and opponents.
    opponent: int | None = None  # The opponent's seat, with Cause.OPPONENT.
    card: Card | None = None  # The opponent would take it after the worse move, but not the better.

    @property
    def exact(self) -> bool:
        """Whether the measure is counted rather than estimated."""
        painted = isinstance(self.better, Paint) and isinstance(self.worse, Paint)
        return self.cause is Cause.TOKENS or (self.cause is Cause.THIS_PAINTING and painted)

    @property
    def has_other_causes(self) -> bool:
        """Whether the measure leaves much of the points unexplained. Tokens are no points."""
        explained = abs(self.measured[0] - self.measured[1])
        return self.cause is not Cause.TOKENS and explained < MOSTLY * self.points

    @property
    def figures(self) -> tuple[Decimal, Decimal]:
        """The measure after each move, with as many digits as it takes to tell them apart."""
        better, worse = self.measured
        digits = 0 if self.exact or abs(better - worse) >= WHOLE_FROM else 1
        return round(Decimal(better), digits) + 0, round(Decimal(worse), digits) + 0  # Never -0.


def reason(state: State, advantage: Advantage, other: Message) -> Message:
    """Returns the sentence that speaks for the better move. `other` names the worse one."""
    better, worse = advantage.figures
    values = {"better": better, "worse": worse, "other": other}
    if advantage.opponent is not None:
        values |= {"name": state.players[advantage.opponent].name, "card": advantage.card}
    templates = {
        Cause.THIS_PAINTING: EARNS if advantage.exact else PROMISES,
        Cause.LATER_PAINTINGS: PROMISES_LATER,
        Cause.TOKENS: SAVES,
        Cause.OPPONENT: WITHHOLDS if advantage.card else HINDERS,
    }
    return Message(templates[advantage.cause], values)


def alternative(state: State, move: Move, other: Move) -> Message:
    """Names the other move, which is the greedy one or else the master's second choice."""
    if not isinstance(other, Paint):
        return Message(WITH_CARD, {"card": state.market[other.position].card})
    if not isinstance(move, Paint):
        return Message(BY_PAINTING)
    own, others = (turns.painting_of(state, each).points for each in (move, other))
    if own == others:
        return Message(WITH_EQUAL)
    if others == best_stack(state, state.player.hand)[0]:
        return Message(WITH_RICHEST)
    # The greedy player passes over the richest stack only to save the mirror's token.
    return Message(WITH_UNTURNED if other == choose(state) else WITH_SECOND_CHOICE)
