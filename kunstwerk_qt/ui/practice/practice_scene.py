"""The screen behind “Practice”."""

from functools import partial
from sqlite3 import Connection

from PySide6.QtCore import QRectF, Signal, SignalInstance
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress.even_match import FIRST_STRENGTH
from kunstwerk_qt.rules.conditions import BASE_CARDS
from kunstwerk_qt.rules.seats import MAX_STRENGTH
from kunstwerk_qt.storage.records import history, profiles, totals
from kunstwerk_qt.storage.records.profiles import Result
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, text
from kunstwerk_qt.ui.art.pieces import draw_steps
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.drop_down import DropDown
from kunstwerk_qt.ui.controls.painter_field import PainterField
from kunstwerk_qt.ui.practice.panels import OfferPanel, StudiesPanel
from kunstwerk_qt.ui.practice.trainer import Trainer
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.learning import review
from kunstwerk_qt.wording.scoring_cards import describe
from kunstwerk_qt.wording.with_qt.translators import in_alphabet

HEADING = QRectF(16, 4, 600, 46)
STUDIES = QRectF(12, 52, 620, 544)
OFFER = QRectF(644, 52, 624, 174)
OFFER_STEP = 185


class PracticeScene(BaseScene):
    """Leads a player to the studies, an even match, their last game's review and the advice."""

    closed = Signal()
    studies_wanted = Signal()
    match_wanted = Signal()
    review_wanted = Signal(str, int)  # A recorded game's id, and the player's seat in it.

    def __init__(self, records: RecordsService, name: str) -> None:
        super().__init__()
        self._records, self.trainer = records, Trainer(records, self)
        self._strength = FIRST_STRENGTH
        self._last: Result | None = None
        self.painter = PainterField(self, records, name)
        self.add(Drawing(HEADING, _draw_heading, words=_heading))
        self.studies = self.add(StudiesPanel(STUDIES, self.trainer))
        self.card: DropDown[str | None] = self.add(
            DropDown(
                QRectF(34, 532, 270, 48),
                lambda: translate("Studies", "Scoring card"),
                _card_name,
                [None],
            )
        )
        self.start = self.add(
            Button(QRectF(316, 532, 296, 48), lambda: translate("Studies", "Solve a study"), True)
        )
        first, second, third = (OFFER.translated(0, row * OFFER_STEP) for row in range(3))
        owl, book = partial(_draw_scene, "forest", "owl"), partial(_draw_scene, "attic", "book")
        self.match = self.add(OfferPanel(first, self._draw_steps, self._about_the_match))
        self.review = self.add(OfferPanel(second, owl, self._about_the_review))
        self.habits = self.add(OfferPanel(third, book, _about_the_habits))
        self.back = self.add(Button(QRectF(16, 606, 140, 40), lambda: translate("Review", "Back")))
        self.tutorial = self.add(
            Button(QRectF(166, 606, 210, 40), lambda: translate("Title", "Learn to play"))
        )
        self._connect()

    def _connect(self) -> None:
        for button, signal in (
            (self.start, self.studies_wanted),
            (self.match.button, self.match_wanted),
        ):
            button.triggered.connect(partial(self._ask, signal))
        self.review.button.triggered.connect(self._review_last_game)
        self.card.changed.connect(self._choose_card)
        self.back.triggered.connect(self.closed)
        self.escaped.connect(self.closed)
        for signal in (self.presented, self.painter.changed, self._records.entered):
            signal.connect(self._reload)
        self._records.changed.connect(self._follow_records)

    def retranslate(self) -> None:
        by_name = {_card_name(card): card for card in BASE_CARDS}
        self.card.options = [None, *map(by_name.__getitem__, in_alphabet(by_name))]
        super().retranslate()

    def _ask(self, signal: SignalInstance) -> None:
        if self.painter.is_accepted():
            signal.emit()

    def _review_last_game(self) -> None:
        if self._last:
            self.review_wanted.emit(self._last.game, self._last.seat)

    def _choose_card(self) -> None:
        self.trainer.card = self.card.value

    def _follow_records(self) -> None:
        if self.views():
            self._reload()

    def _reload(self) -> None:
        def read(db: Connection) -> tuple[int, Result | None]:
            profile = profiles.find(db, self.painter.name)
            return totals.strength(db, profile), history.latest(db, profile)

        self._strength, self._last = self._records.read(read) or (FIRST_STRENGTH, None)
        self.trainer.train(self.painter.name)
        self.review.button.set_available(self._last is not None)
        for panel in (self.match, self.review):
            panel.update()

    def _about_the_match(self) -> tuple[str, str, str]:
        about = translate(
            "Studies",
            "A computer whose strength follows your results, so that you win about every other"
            " game. You are on step {number} of {all}.",
        )
        return (
            translate("Studies", "An even match"),
            about.format(number=self._strength, all=MAX_STRENGTH),
            translate("Studies", "Set up a match"),
        )

    def _about_the_review(self) -> tuple[str, str, str]:
        about = translate(
            "Studies", "Finish a game, and the master shows you where its points went, and why."
        )
        if last := self._last:
            accuracy = "" if last.accuracy is None else review.accuracy(last.accuracy)
            figures = play.side_by_side([play.points(last.points), accuracy])
            about = (
                translate("Studies", "See why points were lost, and try each mistake again.")
                + f"\n{figures}"
            )
        return translate("Studies", "Your last game"), about, translate("Studies", "Review it")

    def _draw_steps(self, painter: QPainter, rect: QRectF) -> None:
        box(painter, rect, 8, theme.PLUM.darker(135))
        draw_steps(painter, rect.adjusted(12, 14, -12, -12), self._strength, theme.PALE_GOLD)
        corner = QRectF(rect.left() + 14, rect.top() + 10, 50, 50)
        text(painter, corner, str(self._strength), theme.serif(48, True), theme.PALE_GOLD)


def _about_the_habits() -> tuple[str, str, str]:
    return (
        translate("Rules", "Playing well"),
        translate("Studies", "Six habits of good painters, and how many points each is worth."),
        translate("Studies", "Read the advice"),
    )


def _card_name(card: str | None) -> str:
    return describe(card).name if card else translate("Studies", "All scoring cards")


def _draw_scene(background: str, motif: str, painter: QPainter, rect: QRectF) -> None:
    draw_vignette(painter, rect, 8, background, [motif])


def _heading() -> str:
    return translate("Studies", "Practice")


def _draw_heading(painter: QPainter) -> None:
    text(painter, HEADING, _heading(), theme.serif(32), theme.PALE_GOLD, LEFT)
