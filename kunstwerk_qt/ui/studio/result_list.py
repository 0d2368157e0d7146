"""The records' list of games, and the words on its cards."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress.medals import medal, percentage
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.storage.records.profiles import NO_DEAL_NUMBER, Result
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, grown, pen, text, use
from kunstwerk_qt.ui.controls.tile_view import TileView
from kunstwerk_qt.ui.models.history_model import HistoryModel
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.wording import career, play, solo, variants
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.with_qt import dates

HEIGHT = 92


class ResultList(TileView):
    """A scrolling list of finished games as paper cards, for the history and the best scores."""

    def __init__(self, rect: QRectF, model: HistoryModel) -> None:
        super().__init__(rect, model, 1, HEIGHT)
        self.results = model

    @property
    def chosen(self) -> Result | None:
        return self.results.result(self.current)

    def tip(self, point: QPointF) -> str:
        row = self.row_at(point)
        result = None if row is None else self.results.result(row)
        return _why_unranked(result) if result else ""

    def draw_tile(self, painter: QPainter, row: int) -> None:
        if result := self.results.result(row):
            lit = row == self.current
            stamps.stamp(painter, (result, lit), self.tile, partial(self._draw_card, result, lit))

    def _draw_card(self, result: Result, lit: bool, painter: QPainter) -> None:
        card = grown(self.tile, -3)
        box(painter, card, 8, theme.PAPER, pen(theme.GOLD, 4) if lit else None)
        disc = QRectF(card.left() + 9, card.center().y() - 24, 48, 48)
        fill = theme.GOLD if result.won else None if result.forfeits else theme.LINEN
        use(painter, fill, pen(theme.SOFT_INK, 1.2, dashed=True) if result.forfeits else None)
        painter.drawEllipse(disc)
        text(painter, grown(disc, -4), str(result.points), theme.sans(21, True), theme.INK)
        line = QRectF(QPointF(disc.right() + 9, card.top() + 4), card.topRight() + QPointF(-8, 28))
        heading, *facts = _lines(result)
        line.translate(0, 8.5 * facts.count(""))
        text(painter, line, heading, theme.serif(18), theme.INK, LEFT)
        for fact, down in zip(facts, (21, 38, 55), strict=True):
            text(painter, line.translated(0, down), fact, theme.sans(13), theme.SOFT_INK, LEFT)


def day_of(result: Result) -> str:
    return dates.day(result.finished.astimezone().date())


def spoken(result: Result) -> str:
    return ", ".join(
        filter(None, (play.points(result.points), *_lines(result), _why_unranked(result)))
    )


def _why_unranked(result: Result) -> str:
    if not result.forfeits:
        return ""
    return career.forfeited(result.forfeits) if result.stage else solo.aided(result.forfeits)


def _lines(result: Result) -> list[str]:
    cards = "" if result.kind is Kind.DAILY else solo.scenario_name(result.scenario)
    deal = [cards, "" if result.seed == NO_DEAL_NUMBER else solo.deal_name(result.seed)]
    if result.stage or result.day:
        deal = [dates.day(result.day) if result.day else career.title(result.stage or 1)]
    name = solo.stage_name(result.stage) if result.stage else solo.kind_name(result.kind)
    unranked = translate("Studio", "unranked") if result.forfeits else ""
    head_start = solo.head_start(result.head_start) if result.head_start else ""
    day = "" if result.day == result.finished.astimezone().date() else day_of(result)
    lines = (
        [name, _place(result)],
        deal,
        [_measure(result)],
        [day, variants.names(result.variants), unranked or head_start],
    )
    heading, *facts = (" · ".join(filter(None, line)) for line in lines)
    return [heading, *sorted(facts, key=lambda fact: not fact)]


def _place(result: Result) -> str:
    if result.won:
        return translate("Studio", "won")
    pattern = translate("Studio", "place {number} of {count}")
    return (
        pattern.format(number=result.place, count=len(result.opponents) + 1)
        if result.opponents
        else ""
    )


def _measure(result: Result) -> str:
    """Returns what the score stands against: the opponents, or else the deal's optimum."""
    if result.opponents:
        return career.against([name or solo.guest() for name in result.opponents])
    if result.optimum is None:
        return ""
    share = solo.percent(percentage(result.points, result.optimum))
    won = None if result.aids else medal(result.points, result.optimum)
    words = translate("Studio", "{share} of the optimum").format(share=share)
    return f"{words} · {solo.medal_name(won)}" if won else words
