"""Shows a move as a sequence of phases: what flies where, and when the table catches up."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules import vincent
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.events import CardTaken, PaintingFinished
from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.rules.moves import VincentTakes
from kunstwerk_qt.rules.setup import Commission, Mode
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art.drawing import around
from kunstwerk_qt.ui.art.letter import LETTER, draw_letter
from kunstwerk_qt.ui.art.pieces import ORIGIN, draw_ribbon, draw_token, ribbon_colours
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.animator import Phase
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.unveiling import Unveiling
from kunstwerk_qt.ui.table.parts import TableParts
from kunstwerk_qt.ui.table.snapshot import Highlight, TableSnapshot

MOST_RIBBONS_SHOWN = 12
TOKEN = partial(draw_token, centre=ORIGIN, size=27)


class MoveAnimation:
    """Animates a step: the toss, flying tokens and ribbons, and the unveiling of a painting."""

    def __init__(
        self, scene: BaseScene, table: TableParts, show: Callable[[TableSnapshot], None]
    ) -> None:
        self._scene, self._table, self._show = scene, table, show

    def phases(self, step: Step, seat: int, draft: Draft, shown: TableSnapshot) -> Iterator[Phase]:
        """Yields the phases of one step. `seat` and `draft` stay on the table meanwhile."""
        seats, replay = shown.local_seats, shown.replay
        before = TableSnapshot(
            step.before, seats, seat, draft, step.before, moving=step, replay=replay
        )

        def show(counted: State, wait: int) -> int:
            self._show(replace(before, state=step.after, counted=counted))
            return wait

        if not (seats.have_made(step) or replay or isinstance(step.move, VincentTakes)):
            yield partial(self._point_out, step, before)
        if isinstance(step.move, VincentTakes):
            yield partial(self._toss, step.toss)
        yield partial(show, step.before, 0)
        if isinstance(step.event, CardTaken):
            yield partial(self._move_tokens, step.event, seat)
        else:
            if step.event.painting.mirrored:
                yield partial(self._pay_for_mirror, step.before, seat)
            yield from self._unveil(step.event, step.before, seat)
        yield partial(show, step.after, durations.GLIDE + durations.PAUSE)

    def _point_out(self, step: Step, before: TableSnapshot) -> int:
        """Shows what a player is about to do, whose mouse cannot be followed at this screen."""
        if isinstance(step.event, CardTaken):
            self._show(replace(before, highlights={step.event.card: Highlight.POINTED_AT}))
        elif before.seat == step.event.seat:
            painting = step.event.painting
            self._show(replace(before, draft=Draft.showing(painting.stack, painting.background)))
        else:
            return 0
        return durations.POINT

    def _toss(self, toss: vincent.Toss) -> int:
        if not (toss and (panel := self._table.vincent)):
            return 0
        step = partial(panel.show_toss, toss)
        self._scene.animator.tween(panel, durations.TOSS, step, curve=QEasingCurve.Type.Linear)
        self._scene.animator.sound(Effect.TOSS)
        return durations.TOSS + durations.COUNT

    def _purse(self, seat: int | None, seat_shown: int) -> QPointF:
        if seat is None and self._table.vincent:
            return self._table.vincent.purse
        if seat is not None and seat != seat_shown:
            return self._table.panels[seat].counter_centre(-1)
        return layout.PURSE.center()

    def _pay_for_mirror(self, before: State, seat_shown: int) -> int:
        end = layout.token_pile(-1 if before.setup.mode is Mode.PUZZLE else 0)
        return self._fly([(TOKEN, self._purse(before.seat, seat_shown), end)], Effect.TOKEN)

    def _deliver(self, commission: Commission, by_way_of: QPointF, panel: QRectF) -> int:
        """Flies the letter to the painting's plaque, lets it rest, and sends it to the player."""
        letter = next(each for each in self._table.letters if each.commission == commission)
        flying = Drawing(LETTER, partial(draw_letter, commission=commission), overhang=4)
        self._scene.add(flying, layout.Z.PIECE)
        letter.setOpacity(0)
        rest = around(by_way_of, 1.7 * LETTER.width(), 1.7 * LETTER.height())
        end = around(panel.center(), 0.15 * LETTER.width(), 0.15 * LETTER.height())
        animator, away = self._scene.animator, durations.FLIGHT + durations.ADMIRE

        def move(start: QRectF, goal: QRectF, share: float) -> None:
            rect = layout.between(start, goal, share)
            flying.setPos(rect.topLeft())
            flying.setScale(rect.width() / LETTER.width())

        def go_on() -> None:
            step = partial(move, rest, end)
            animator.tween(flying, durations.FLIGHT, step, flying.dispose, durations.ADMIRE)

        animator.tween(flying, durations.FLIGHT, partial(move, letter.rect, rest), go_on)
        animator.sound(Effect.ACHIEVEMENT)
        return away + durations.FLIGHT

    def _move_tokens(self, taken: CardTaken, seat_shown: int) -> int:
        purse = self._purse(taken.seat, seat_shown)
        paid = [(purse, layout.token_pile(position)) for position in range(taken.paid)]
        collected = [(layout.token_pile(taken.paid), purse)] * taken.collected
        self._scene.animator.sound(Effect.CARD)
        return self._fly([(TOKEN, start, end) for start, end in paid + collected], Effect.TOKEN)

    def _unveil(self, event: PaintingFinished, before: State, seat_shown: int) -> Iterator[Phase]:
        panel = self._table.panels[event.seat]
        painter = before.players[event.seat]
        unveiling = Unveiling(event.painting, painter.name, before.setup)
        colours = ribbon_colours(len(before.setup.scoring))
        ribbons = [
            (
                partial(draw_ribbon, colour=colours[row], centre=ORIGIN, size=30),
                unveiling.ribbon_centre(row),
                panel.counter_centre(row),
            )
            for row, award in enumerate(event.painting.awards)
            for _ in range(award.ribbons)
        ]

        def raise_it() -> int:
            self._scene.add(unveiling, layout.Z.UNVEILING)
            origin = layout.small_card_at(panel.place.center())
            origin = layout.PAINTING if event.seat == seat_shown else origin
            step = partial(unveiling.move_from, origin)
            self._scene.animator.tween(unveiling, durations.UNVEIL, step)
            self._scene.animator.sound(Effect.UNVEILING)
            return durations.UNVEIL + durations.ADMIRE

        def hang_it() -> int:
            slot = panel.painting_slot(len(painter.paintings))
            self._scene.animator.tween(
                unveiling,
                durations.UNVEIL,
                lambda share: unveiling.move_from(slot, 1 - share),
                unveiling.dispose,
            )
            self._scene.animator.sound(Effect.FRAME, delay=durations.UNVEIL)
            return durations.UNVEIL

        yield raise_it
        yield lambda: self._fly(ribbons[:MOST_RIBBONS_SHOWN], Effect.RIBBON) + durations.PAUSE
        if won := event.painting.commission:
            yield lambda: self._deliver(won, unveiling.above_plaque(), panel.place)
        yield hang_it

    def _fly(
        self, pieces: Sequence[tuple[Callable[[QPainter], None], QPointF, QPointF]], landing: Effect
    ) -> int:
        """Sends pieces off one after another, and returns how long that takes."""
        for number, (draw, start, end) in enumerate(pieces):
            piece = self._scene.add(Drawing(around(ORIGIN, 52, 52), draw), layout.Z.PIECE)
            step = partial(_along_arc, piece, start, end)
            delay = number * durations.STAGGER
            self._scene.animator.tween(piece, durations.FLIGHT, step, piece.dispose, delay)
            self._scene.animator.sound(landing, delay + durations.FLIGHT - durations.STAGGER)
        return (
            durations.FLIGHT + (len(pieces) - 1) * durations.STAGGER if pieces else durations.GLIDE
        )


def _along_arc(piece: Drawing, start: QPointF, end: QPointF, share: float) -> None:
    piece.setPos(start + (end - start) * share - QPointF(0, 40 * math.sin(math.pi * share)))
