"""The screen that unveils the winner of the audience award."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QLinearGradient, QPainter

from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import divided, grown, paragraph, text
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.export.poster import Exhibit, draw_exhibit, exhibit_rect
from kunstwerk_qt.ui.finale.confetti import Confetti
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT, BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.scene.note import draw_paper
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.wording import descriptions, play, voting
from kunstwerk_qt.wording.language import current_titles, translate

PICTURE = exhibit_rect(QRectF(130, 44, 480, 540), swatches=False)
STAGE = grown(PICTURE, 42)
PLAQUE = QRectF(730, 170, 470, 280)
FOLDS = 7


class AwardScene(BaseScene):
    """Draws a curtain back from the winning picture, and then names it."""

    closed = Signal()
    again_wanted = Signal()
    enlarge = Signal(object)  # The PaintingPlace.

    def __init__(
        self, model: GameModel, place: PaintingPlace, cast: Sequence[PaintingPlace], parent: QObject
    ) -> None:
        """`cast` has the votes that decided it, if it was not a common choice."""
        super().__init__(parent)
        self._model, self._place, self._cast = model, place, cast
        self._opened, self.unveiled = 0.0, False
        self.offers_another_vote = True
        self.picture = self.add(
            Drawing(PICTURE, self._draw_picture, overhang=70, words=self._picture_words)
        )
        self.picture.make_clickable()
        self.picture.clicked.connect(lambda: self.enlarge.emit(place))
        self._curtain = self.add(Drawing(STAGE, self._draw_curtain))
        self._plaque = self.add(Drawing(PLAQUE, self._draw_plaque, overhang=14, words=self.words))
        self.confetti = self.add(Confetti(SCENE_RECT), z=10)
        again, done = divided(QRectF(PLAQUE.left(), 480, PLAQUE.width(), 44), 12, 1, 1)
        self.again = self.add(Button(again, lambda: translate("Vote", "Vote again")))
        self.done = self.add(Button(done, lambda: translate("Exhibition", "Done"), True))
        self.again.triggered.connect(self.again_wanted)
        self.done.triggered.connect(self.closed)
        self.escaped.connect(self.closed)
        for button in (self.again, self.done):
            button.hide()

    def unveil(self) -> None:
        self.animator.sequence([self._keep_in_suspense, self._open_curtain, self._celebrate])

    def lines(self) -> tuple[str, str, str, str]:
        """Returns the plaque's heading, the title, the painter and the votes."""
        heading, state = translate("Vote", "The audience award goes to"), self._model.state
        if not self.unveiled:
            return heading, "…", "", ""
        votes = voting.share(self._place, self._cast)
        title = current_titles().of(state.exhibition[self._place])
        return heading, title, play.by(state.players[self._place.seat].name), votes

    def words(self) -> str:
        *sentence, votes = self.lines()
        return descriptions.sentences(" ".join(filter(None, sentence)), votes)

    def _picture_words(self) -> str:
        return translate("Studio", "View large") if self.unveiled else ""

    def prepare_for_press(self, point: QPointF) -> bool:
        """Lets a press before the unveiling only skip it."""
        unveiled = self.unveiled
        return super().prepare_for_press(point) and unveiled

    def _keep_in_suspense(self) -> int:
        self.animator.sound(Effect.COUNT)
        return durations.COUNT

    def _open_curtain(self) -> int:
        def step(share: float) -> None:
            self._opened = share
            self._curtain.update()

        self.animator.tween(self._curtain, durations.ADMIRE, step)
        self.animator.sound(Effect.UNVEILING)
        return durations.ADMIRE

    def _celebrate(self) -> int:
        self.unveiled = True
        self.again.setVisible(self.offers_another_vote)
        if not self.offers_another_vote:
            self.done.set_rect(self.done.rect.united(self.again.rect))
        for item in (self.picture, self._plaque, self.done):
            item.show()
            item.update()
        self.confetti.throw(self.animator)
        self.animator.sound(Effect.WIN)
        self.focus.begin_at(self.done.rect.center())
        self.spoken.emit(self.words())
        return 0

    def _draw_picture(self, painter: QPainter) -> None:
        exhibit = Exhibit(self._model.state.exhibition[self._place], "", self.unveiled)
        draw_exhibit(painter, PICTURE, exhibit, swatches=False)

    def _draw_curtain(self, painter: QPainter) -> None:
        """Draws two halves of velvet, whose folds gather at the sides as they open."""
        fold = STAGE.width() / 2 / FOLDS * (1 - self._opened)
        for number in range(FOLDS if self._opened < 1 else 0):
            for left in (STAGE.left() + number * fold, STAGE.right() - (number + 1) * fold):
                velvet = QLinearGradient(left, 0, left + fold, 0)
                for offset, light in ((0, 55), (0.45, 118), (1, 62)):
                    velvet.setColorAt(offset, theme.WINE.lighter(light))
                painter.fillRect(QRectF(left, STAGE.top(), fold + 0.6, STAGE.height()), velvet)

    def _draw_plaque(self, painter: QPainter) -> None:
        draw_paper(painter, PLAQUE)
        heading, title, by, votes = self.lines()
        line = QRectF(PLAQUE.left() + 26, PLAQUE.top() + 24, PLAQUE.width() - 52, 34)
        text(painter, line, heading, theme.serif(24), theme.PLUM)
        paragraph(painter, line.adjusted(0, 38, 0, 116), title, theme.serif(46), theme.INK)
        text(painter, line.translated(0, 152), by, theme.serif(28), theme.INK)
        text(painter, line.translated(0, 198), votes, theme.sans(17), theme.SOFT_INK)
