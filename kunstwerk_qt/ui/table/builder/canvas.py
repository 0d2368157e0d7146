"""The painting in the making: its background and its motifs."""

from collections.abc import Iterable

from PySide6.QtCore import QEasingCurve, QPointF, Qt
from PySide6.QtGui import QPainter

from kunstwerk_qt.content.composition import motif_named, poses_of, warm_up
from kunstwerk_qt.content.motif import Pose
from kunstwerk_qt.content.own.shelf import look_of
from kunstwerk_qt.rules.cards import Card, visible_face
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.ui.art import pictures, theme
from kunstwerk_qt.ui.art.card import (
    BANNER,
    CARD,
    PICTURE,
    card_units,
    draw_motif,
    symbol_at,
)
from kunstwerk_qt.ui.art.drawing import SMOOTH, saved
from kunstwerk_qt.ui.art.painting import draw_background, draw_commission_seal
from kunstwerk_qt.ui.scene import durations, stamps
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.builder.canvas_foot import CanvasFoot, CanvasTitle
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.verdicts import symbol_name

LOWEST_MOTIF = (BANNER.top() + 4) / CARD.height()  # As a share of the height.


class Canvas(TableItem):
    """The picture on the easel, whose motifs glide into their poses as cards come and go."""

    def __init__(self, snapshot: TableSnapshot, animator: Animator) -> None:
        super().__init__(layout.PAINTING, snapshot, overhang=0)
        warm_up()
        self._animator = animator
        self._gliding = False
        self.poses = self._final_poses = _poses_for(snapshot)
        picture = self.rect.adjusted(0, 0, 0, -self.rect.height() * (1 - LOWEST_MOTIF))
        self._motifs = Drawing(picture, self._draw_motifs, self, overhang=0)
        self.title, self.foot = CanvasTitle(snapshot), CanvasFoot(snapshot)
        for later in (self.title, self.foot):
            later.setParentItem(self)  # It is no part, as it may get its snapshot a frame later.
        self.make_clickable()

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return _background(snapshot)

    def prepare_for(self, drafts: Iterable[Draft]) -> None:
        """Finds the poses of these easels, and scales their motifs."""

        def draw(painter: QPainter) -> None:
            with card_units(painter, self.rect):
                for draft in drafts:
                    poses = poses_of(draft.shown)
                    for card in draft.shown:
                        draw_motif(painter, card, poses[card.id])

        stamps.rehearse(self.pixels_per_unit(), draw)

    def display(self, snapshot: TableSnapshot) -> None:
        earlier = self.snapshot
        super().display(snapshot)
        self.draggable = bool(snapshot.draft.stack) and not snapshot.hands_off
        if snapshot.pointer.held is None:  # Any of these cards could be on the easel next.
            cards = (*snapshot.player.hand, *(offer.card for offer in snapshot.state.market))
            pictures.prepare(pictures.motif_picture(look_of(card)) for card in cards)
        if snapshot.pointer.pointed_subject != earlier.pointer.pointed_subject:
            self._motifs.update()
        if snapshot.on_easel != earlier.on_easel:
            self._motifs.update()
            self._glide(
                _poses_for(snapshot),
                at_once=snapshot.seat != earlier.seat or snapshot.player.finished,
            )

    def repaint(self) -> None:
        """Also poses the motifs anew, since their own pictures may just have come."""
        self._glide(_poses_for(self.snapshot), at_once=True)
        super().repaint()

    def hold_still(self) -> None:
        """Holds the motifs until the table has caught up with a held card's new place."""
        self._set_off(durations.HELD_POSE_DELAY)

    def tip(self, point: QPointF) -> str:
        in_card_units = (point - self.rect.topLeft()) * CARD.width() / self.rect.width()
        symbol = symbol_at(visible_face(self.snapshot.on_easel), in_card_units)
        return symbol_name(symbol) if symbol else ""

    def aim_at(self, point: QPointF) -> object:
        return self.snapshot.on_easel

    def words(self) -> str:
        return descriptions.preview(self.snapshot.state, self.snapshot.seat, self.snapshot.easel)

    def draw(self, painter: QPainter) -> None:
        with card_units(painter, self.rect):
            draw_background(painter, _background(self.snapshot))

    def _glide(self, end: dict[str, Pose], at_once: bool) -> None:
        if end == self._final_poses:
            return
        start = {
            card.id: self.poses.get(card.id) or _arrival(card, end[card.id])
            for card in self.snapshot.on_easel
        }
        self.poses, self._final_poses = end if at_once else start, end
        self._animator.stop(self)
        self._set_off(
            durations.HELD_POSE_DELAY if self.snapshot.pointer.held else durations.POSE_DELAY
        )

    def _set_off(self, delay: int) -> None:
        start, end = self.poses, self._final_poses
        self._gliding = False

        def step(share: float) -> None:
            if share:
                between = {name: start[name].towards(end[name], share) for name in end}
                self._gliding = share < 1
                self.poses = between if self._gliding else end
                self._motifs.update()

        if start != end:
            curve = QEasingCurve.Type.InOutQuad
            self._animator.tween(self, durations.POSE, step, None, delay, curve)

    def _draw_motifs(self, painter: QPainter) -> None:
        """Draws the motifs. While a subject is pointed at, all that does not show it recedes."""
        snapshot, subject = self.snapshot, self.snapshot.pointer.pointed_subject
        with card_units(painter, self.rect):
            painter.setClipRect(CARD, Qt.ClipOperation.IntersectClip)
            behind = commissions.subject_of(snapshot.state.setup, _background(snapshot))
            if subject not in (None, behind):
                painter.fillRect(PICTURE, theme.faded(theme.NIGHT, 0.7))
            if snapshot.pointer.held and self._gliding:
                painter.setRenderHints(SMOOTH, False)  # These are a drag's slowest frames.
            for card in snapshot.on_easel:
                with saved(painter):
                    painter.setOpacity(1 if subject in (None, *card.subjects) else 0.2)
                    draw_motif(painter, card, self.poses[card.id], self._final_poses[card.id])
            if snapshot.player.finished:
                draw_commission_seal(painter, snapshot.player.paintings[-1])


def _background(snapshot: TableSnapshot) -> str:
    return snapshot.easel.background or snapshot.player.paintings[-1].background


def _poses_for(snapshot: TableSnapshot) -> dict[str, Pose]:
    return poses_of(snapshot.on_easel)


def _arrival(card: Card, end: Pose) -> Pose:
    """Returns a new motif's first pose: as on its card, but turned the way it will face."""
    if not (motif := motif_named(look_of(card))):
        return end
    return motif.alone if end.scale_x > 0 else motif.alone.mirrored(CARD.width())
