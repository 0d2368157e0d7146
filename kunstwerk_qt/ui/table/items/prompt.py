"""Says whose turn it is and what they can do."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.state import VINCENT
from kunstwerk_qt.rules.variants import mirror
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, pen, shadow, text, text_width
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions, play, tables
from kunstwerk_qt.wording.language import translate, translated

NAME = theme.serif(19, bold=True)


class Prompt(TableItem):
    """The line at the top of the table, with the name of the player to act and what to do."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.INSTRUCTION, snapshot)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.actor, instruction(snapshot)

    def words(self) -> str:
        state = self.snapshot.state
        name = "" if state.over else f"{state.player.name}:"
        return descriptions.sentences(name, instruction(self.snapshot))

    def draw(self, painter: QPainter) -> None:
        rest = self.rect
        if not self.snapshot.state.over or self.snapshot.in_transit:
            rest = draw_actor(painter, rest, self.snapshot)
        names = self.snapshot.state.setup.names
        text(painter, rest, instruction(self.snapshot), theme.serif(19), theme.CREAM, LEFT, names)


def draw_actor(painter: QPainter, line: QRectF, snapshot: TableSnapshot) -> QRectF:
    """Draws the acting player's name at the start of a line, and returns the rest of the line."""
    name, colour = VINCENT, theme.CREAM
    if snapshot.actor is not None:
        name, colour = snapshot.state.players[snapshot.actor].name, snapshot.colour(snapshot.actor)
    pill = QRectF(line)
    pill.setWidth(min(210, text_width(name, NAME) + 32))
    box(painter, pill, 14, colour)
    text(painter, pill.adjusted(13, 0, -13, 0), name, NAME, theme.INK)
    return line.adjusted(pill.width() + 12, 0, 0, 0)


def instruction(snapshot: TableSnapshot) -> str:
    """Returns what the prompt says after the name, which is nothing while a move is shown."""
    state, draft = snapshot.state, snapshot.draft
    if snapshot.in_transit:
        return ""
    if state.over:
        return play.headline(state)
    if held_up := snapshot.local_seats.held_up:
        return translated(held_up)
    if snapshot.waiting:
        return tables.awaited(state.seat in snapshot.local_seats.away)
    if snapshot.pointer.selected in snapshot.player.hand:
        return translate("Prompt", "Click the layer that this card should replace.")
    if snapshot.at_stake:
        return translate(
            "Prompt",
            "%n skipped card(s) would be lost, with the token(s).",
            "",
            len(snapshot.at_stake),
        )
    if selected := snapshot.pointer.selected:
        if turns.objection(state, Take(state.position_of(selected) or 0)):
            return translate("Prompt", "You cannot take this card now, but you can try it out.")
        return translate("Prompt", "Confirm below the card, or try it on the easel first.")
    if len(draft.trials(state)) > 1:
        return translate("Prompt", "Two cards are on trial. A turn buys only one.")
    if draft.on_trial(state):
        return translate("Prompt", "A card on the easel is only on trial: it is not yours yet.")
    if draft.mirrored and not mirror.can_turn(state.setup, snapshot.player.tokens):
        return translate("Prompt", "You have no token to pay for the turned card.")
    if draft.mirrored:
        return translate("Prompt", "The turned card costs 1 token when you finish.")
    may_take = not turns.objection(state, Take(0))
    if draft.full and may_take:
        return translate("Prompt", "Finish your painting, reorder it, or take another card.")
    if draft.full:
        return translate("Prompt", "Reorder the layers or finish your painting.")
    if not may_take:
        return translate("Prompt", "Your hand is full: lay three cards on the easel.")
    if turns.may_paint(state):
        return translate("Prompt", "Take a card, or lay three on the easel to paint.")
    return translate("Prompt", "Take a card: drag it to your hand, or click it.")


class TurnBanner(TableItem):
    """A banner that passes over the hand when it is another person’s turn."""

    def __init__(self, snapshot: TableSnapshot, animator: Animator) -> None:
        super().__init__(
            around(layout.NOTICE + QPointF(0, 70), 380, 44),
            snapshot,
            overhang=20,
        )
        self._animator = animator
        self._last_actor = snapshot.actor
        self.setOpacity(0)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.seat

    def display(self, snapshot: TableSnapshot) -> None:
        called = snapshot.actor == snapshot.seat and not (snapshot.in_transit or snapshot.hands_off)
        if called and not snapshot.state.setup.solo and self._last_actor != snapshot.actor:
            self._animator.tween(self, durations.TURN_BANNER, self._pass_by)
            self._animator.sound(Effect.TURN)
        self._last_actor = snapshot.actor
        super().display(snapshot)

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 22, 10)
        box(painter, self.rect, 22, self.snapshot.colour(self.snapshot.seat), pen(theme.CREAM, 2))
        words = translate("Prompt", "Your turn, {name}").format(name=self.snapshot.player.name)
        text(painter, self.rect.adjusted(24, 0, -24, 0), words, NAME.sized(25), theme.INK)

    def _pass_by(self, share: float) -> None:
        self.setOpacity(min(1, 30 * share, 30 * (1 - share)))
        self.setX(16 * (0.5 - share))
