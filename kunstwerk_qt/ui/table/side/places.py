"""Where the panels lie at the side of the table.

One player's panel is open, and the others are folded as far as it takes to leave room for the log.
"""

from PySide6.QtCore import QRectF

from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.setup import Kind, Setup
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.ui.table.layout import PANEL_GAP, SIDE, letter

# The heights of a panel's parts, from the top. Only the open panel has the hand.
HEADER, COUNTERS, PAINTINGS, HAND = 25, 23, 70, 106
SMALLEST_PAINTINGS = 36
SHORTEST_LOG = 104
VINCENT = 104


def player_panel(setup: Setup, seat: int, opened: int = 0) -> QRectF:
    """Returns a seat's panel, while that of the seat `opened` is the open one."""
    tall, folded = _heights(setup)
    top = _top(setup) + seat * (folded + PANEL_GAP) + (tall - folded) * (opened < seat)
    return QRectF(SIDE.left(), top, SIDE.width(), tall if seat == opened else folded)


def goal_panel(setup: Setup) -> QRectF:
    """Returns the place of a solo game's goals, or in the career of the stage's stars."""
    return _below(player_panel(setup, len(setup.seats) - 1), _goal_height(setup))


def vincents_panel(setup: Setup) -> QRectF:
    return _below(goal_panel(setup), VINCENT * setup.vincent)


def log(setup: Setup) -> QRectF:
    return QRectF(_below(vincents_panel(setup), 1).topLeft(), SIDE.bottomRight())


def _top(setup: Setup) -> float:
    return letter(commissions.OPEN if setup.commissions else 0).top()


def _goal_height(setup: Setup) -> int:
    lines = 1 if setup.kind is Kind.DAILY else solo.is_rated(setup) + (solo.goal(setup) is not None)
    return 106 if setup.stage else 53 + 17 * lines if lines else 0


def _heights(setup: Setup) -> tuple[float, float]:
    """Returns the height of the open panel, and that of each folded one."""
    brief, others = HEADER + COUNTERS, len(setup.seats) - 1
    if not others:  # The only hand lies on the table already.
        return brief + PAINTINGS, 0
    below = filter(None, (_goal_height(setup), VINCENT * setup.vincent, SHORTEST_LOG))
    room = SIDE.bottom() - _top(setup) - sum(PANEL_GAP + height for height in below)
    spare = room - others * (HEADER + PANEL_GAP) - brief - HAND
    tall = brief + HAND + max(SMALLEST_PAINTINGS, min(PAINTINGS, spare))
    each = (room - tall) // others - PANEL_GAP
    if each >= brief + SMALLEST_PAINTINGS:
        return tall, min(each, brief + PAINTINGS)
    return tall, brief if each >= brief else HEADER


def _below(above: QRectF, height: float) -> QRectF:
    """Returns the place below another part. A part of no height takes no gap either."""
    return QRectF(above.left(), above.bottom() + PANEL_GAP * bool(height), above.width(), height)
