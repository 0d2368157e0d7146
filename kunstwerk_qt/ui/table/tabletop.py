"""What the table of a running game and that of a replay have in common."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, QPointF, QRectF, Signal

from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.ui.scene.animator import Beat
from kunstwerk_qt.ui.scene.stage_scene import StageScene
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.choreography import Choreography
from kunstwerk_qt.ui.table.furniture import Furniture
from kunstwerk_qt.ui.table.sight import Sight


class Tabletop(StageScene):
    spare_corner = QRectF(1069, 540, 204, 112)  # Over the log.
    notice_point = QPointF(layout.HAND.center().x(), layout.HAND.top() + 52)

    enlarge = Signal(object)  # A Card, a PaintingPlace or a Draft.

    def __init__(self, sight: Sight, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.sight = sight
        self.notice.names = sight.state.setup.names
        self.focus.regions = layout.TAB_ORDER
        self.furniture = Furniture(self, sight)
        self._choreography = Choreography(self, self.furniture, self.show)

    def show(self, sight: Sight) -> None:
        self.sight = sight
        self.furniture.display(sight)
        if not sight.in_transit:
            self.focus.follow()

    def beats(self, steps: Sequence[Step], seat: int, draft: Draft) -> Iterator[Beat]:
        """`seat` and `draft` are those that stay on the table meanwhile."""
        for step in steps:
            yield from self._choreography.beats(step, seat, draft, self.sight.replay)

    def turn_back_scoring_cards(self, pressed: QPointF | None = None) -> None:
        under = [] if pressed is None else self.items(pressed)
        for card in self.furniture.scoring:
            if card.turned and card.back not in under:
                card.turn_over()
