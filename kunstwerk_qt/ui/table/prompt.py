"""Says whose turn it is and what they can do."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.state import VINCENT
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, pen, shadow, text, text_width
from kunstwerk_qt.ui.language import translate
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.sight import Sight, TableItem
from kunstwerk_qt.ui.wording import descriptions, play

NAME = theme.serif(19, bold=True)


class Prompt(TableItem):
    def __init__(self, sight: Sight) -> None:
        super().__init__(layout.PROMPT, sight)

    def depends_on(self, sight: Sight) -> object:
        return sight.actor, instruction(sight)

    def words(self) -> str:
        state = self.sight.state
        name = "" if state.over else f"{state.player.name}:"
        return descriptions.sentences(name, instruction(self.sight))

    def draw(self, painter: QPainter) -> None:
        rest = self.rect
        if not self.sight.state.over or self.sight.in_transit:
            rest = draw_actor(painter, rest, self.sight)
        names = self.sight.state.setup.names
        text(painter, rest, instruction(self.sight), theme.serif(19), theme.CREAM, LEFT, names)


def draw_actor(painter: QPainter, line: QRectF, sight: Sight) -> QRectF:
    """At the start of the line. Returns the rest of it."""
    name, colour = VINCENT, theme.CREAM
    if sight.actor is not None:
        name, colour = sight.state.players[sight.actor].name, theme.SEATS[sight.actor]
    pill = QRectF(line)
    pill.setWidth(min(210, text_width(name, NAME) + 32))
    box(painter, pill, 14, colour)
    text(painter, pill.adjusted(13, 0, -13, 0), name, NAME, theme.INK)
    return line.adjusted(pill.width() + 12, 0, 0, 0)


def instruction(sight: Sight) -> str:
    state, draft = sight.state, sight.draft
    if sight.in_transit:
        return ""
    if state.over:
        return play.headline(state)
    if sight.waiting:
        return translate("Prompt", "is thinking…")
    if sight.attention.selected in sight.player.hand:
        return translate("Prompt", "Click the layer that this card should replace.")
    if sight.at_stake:
        return translate(
            "Prompt",
            "%n skipped card(s) would be lost, with the token(s).",
            "",
            len(sight.at_stake),
        )
    if selected := sight.attention.selected:
        if turns.objection(state, Take(state.position_of(selected) or 0)):
            return translate("Prompt", "You cannot take this card now, but you can try it out.")
        return translate("Prompt", "Confirm below the card, or try it on the easel first.")
    if draft.on_trial(state):
        return translate("Prompt", "A card on the easel is only on trial: it is not yours yet.")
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
    """Passes over the hand when it is another person’s turn."""

    def __init__(self, sight: Sight, animator: Animator) -> None:
        super().__init__(
            around(QPointF(layout.HAND.center().x(), layout.HAND.top() + 18), 380, 44),
            sight,
            overhang=20,
        )
        self._animator = animator
        self._last_actor = sight.actor
        self.setOpacity(0)

    def depends_on(self, sight: Sight) -> object:
        return sight.seat

    def display(self, sight: Sight) -> None:
        called = sight.actor == sight.seat and not (sight.in_transit or sight.hands_off)
        if called and not sight.state.setup.solo and self._last_actor != sight.actor:
            self._animator.tween(self, durations.TURN_BANNER, self._pass_by)
        self._last_actor = sight.actor
        super().display(sight)

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 22, 10)
        box(painter, self.rect, 22, theme.SEATS[self.sight.seat], pen(theme.CREAM, 2))
        words = translate("Prompt", "Your turn, {name}").format(name=self.sight.player.name)
        text(painter, self.rect.adjusted(24, 0, -24, 0), words, NAME.sized(25), theme.INK)

    def _pass_by(self, share: float) -> None:
        self.setOpacity(min(1, 30 * share, 30 * (1 - share)))
        self.setX(16 * (0.5 - share))
