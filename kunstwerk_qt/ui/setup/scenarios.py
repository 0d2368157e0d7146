"""Scenarios as cards: the chosen one above the mat, and all of them on a page of their own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.content.scenarios import Difficulty, easiest_first, scenarios
from kunstwerk_qt.progress.medals import Medal
from kunstwerk_qt.rules.dealing import Plan
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, grown, shadow, text, text_width
from kunstwerk_qt.ui.art.hanging import grid
from kunstwerk_qt.ui.art.medal import draw_hanging_medal
from kunstwerk_qt.ui.art.pieces import draw_ribbon
from kunstwerk_qt.ui.art.symbol_text import symbol_paragraph
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.option_buttons import OptionButton
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.setup.choices import Choices
from kunstwerk_qt.ui.setup.page import BODY, SetupPage, button_rect
from kunstwerk_qt.wording import play, solo
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import in_current_language, listed, translate
from kunstwerk_qt.wording.scoring_cards import describe
from kunstwerk_qt.wording.verdicts import with_marks
from kunstwerk_qt.wording.with_qt import dates

# Gives the first player's best score in a scenario or, for None, without one.
Best = Callable[[str | None], int | None]
Medals = Callable[[str | None], Medal | None]
COLUMNS = 4
EMBLEMS = {
    None: ("clouds", "kite"),
    "family": ("meadow", "elephant"),
    "relaxed": ("sea", "teacup"),
    "synergy": ("theatre", "violin"),
    "first-game": ("dawn", "rainbow"),
    "balanced": ("terraces", "crane"),
    "any-element": ("jungle", "butterfly"),
    "all-elements": ("canal", "island"),
    "spatial": ("space", "astronaut"),
    "bonus": ("cavern", "dragon"),
    "geometry": ("desert", "robot"),
    "opposites": ("snow", "firebird"),
    "precision": ("attic", "watch"),
    "light-and-grain": ("autumn", "owl"),
    "monochrome": ("reef", "whale"),
    "single-minded": ("forest", "snail"),
}


class ChosenScenario(Item):
    """A panel with the chosen scenario, its goal and best score, or the daily puzzle's day."""

    def __init__(self, page: SetupPage, rect: QRectF, choices: Choices, best: Best) -> None:
        super().__init__(rect, page, overhang=6)
        self._choices, self._best = choices, best

    def words(self) -> str:
        return sentences(*self.lines(), _difficulty(self._choices.scenario))

    def lines(self) -> tuple[str, str, str]:
        choices = self._choices
        scores = _scores(choices, choices.scenario, self._best)
        if choices.daily:
            line = translate("NewGame", "The cards for {day}.").format(day=dates.day(choices.today))
            return solo.kind_name(choices.kind), line, scores
        return solo.scenario_name(choices.scenario), _line(choices.scenario), scores

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 12, theme.PANEL)
        picture = QRectF(self.rect.left() + 8, self.rect.top() + 8, 150, self.rect.height() - 16)
        background, motif = (
            ("dawn", "hourglass") if self._choices.daily else _emblem(self._choices.scenario)
        )
        draw_vignette(painter, picture, 8, background, [motif])
        name, line, scores = self.lines()
        words = QRectF(picture.right() + 16, picture.top(), self.rect.width() - 394, 36)
        taken = 0.0
        if scenario := self._choices.scenario:
            taken = _draw_difficulty(painter, words, scenario, theme.CREAM)
        text(painter, words.adjusted(0, 0, -taken, 0), name, theme.serif(26), theme.PALE_GOLD, LEFT)
        words.setRect(words.left(), words.bottom(), words.width(), picture.height() - 60)
        symbol_paragraph(painter, words, line, theme.sans(15), theme.CREAM, LEFT)
        words.setRect(words.left(), words.bottom(), words.width(), 24)
        text(painter, words, scores, theme.sans(15, bold=True), theme.CREAM, LEFT)


class ScenarioCard(OptionButton):
    """A button that offers a scenario, with its scoring cards, goal, best score and medal."""

    def __init__(
        self, rect: QRectF, scenario: str | None, choices: Choices, best: Best, medals: Medals
    ) -> None:
        name = partial(solo.scenario_name, scenario)
        super().__init__(rect, name, lambda: choices.scenario == scenario)
        self._scenario = scenario
        self.scores = partial(_scores, choices, scenario, best)
        self.tooltip = partial(_line, scenario)
        self.medal = partial(medals, scenario)
        self.about = self._about

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 10, 2)
        box(painter, self.rect, 10, theme.PAPER)
        inner = grown(self.rect, -6)
        picture = QRectF(inner.left(), inner.top(), 78, inner.height())
        background, motif = _emblem(self._scenario)
        draw_vignette(painter, picture, 6, background, [motif])
        if medal := self.medal():
            draw_hanging_medal(painter, picture.topLeft() + QPointF(19, 0), 30, medal)
        line = QRectF(picture.right() + 9, inner.top(), inner.width() - 87, 28)
        text(
            painter,
            line.adjusted(0, 0, -20, 0),
            self.label(),
            theme.serif(19, True),
            theme.INK,
            LEFT,
        )
        half = line.width() / 2
        for field, name in enumerate(self._card_names()):
            place = QRectF(
                line.left() + field % 2 * half, line.top() + 33 + field // 2 * 27, half, 24
            )
            draw_ribbon(painter, field, QPointF(place.left() + 8, place.center().y()), 15)
            text(painter, place.adjusted(20, 0, -3, 0), name, theme.sans(13), theme.INK, LEFT)
        foot = QRectF(line.left(), inner.bottom() - 22, line.width(), 22)
        if self._scenario:
            foot.adjust(0, 0, -_draw_difficulty(painter, foot, self._scenario, theme.INK), 0)
        text(painter, foot, self.scores(), theme.sans(13, bold=True), theme.PLUM, LEFT)
        self.draw_outline(painter, self.rect, 10)

    def _about(self) -> str:
        medal = solo.medal_name(won) if (won := self.medal()) else ""
        return sentences(
            _difficulty(self._scenario),
            listed(self._card_names()),
            self.tooltip(),
            self.scores(),
            medal,
        )

    def _card_names(self) -> list[str]:
        cards = scenarios()[self._scenario].scoring if self._scenario else Plan.scoring
        return [
            describe(card).name if card else translate("NewGame", "At random") for card in cards
        ]


class ScenariosPage(SetupPage):
    """The page that offers every scenario, and a free choice of cards. Choosing closes it."""

    closed = Signal()

    def __init__(self, scene: BaseScene, choices: Choices, best: Best, medals: Medals) -> None:
        super().__init__(
            scene,
            lambda: translate("NewGame", "Scenarios"),
            lambda: translate(
                "NewGame",
                "Alone, the goal earns bronze. Three points more earn silver, and six gold.",
            ),
        )
        self._choices = choices
        self.cards: dict[str | None, ScenarioCard] = {}
        offers = (*(own.id for own in easiest_first()), None)
        height = BODY.height() / -(-len(offers) // COLUMNS)
        cells = grid(BODY, len(offers), COLUMNS, BODY.width() / COLUMNS, height)
        for scenario, cell in zip(offers, cells, strict=True):
            card = self.cards[scenario] = self.add(
                ScenarioCard(grown(cell, -4), scenario, choices, best, medals)
            )
            card.triggered.connect(partial(self._choose, scenario))
        self.back = self.add(Button(button_rect(16, 170), lambda: translate("Review", "Back")))
        self.back.triggered.connect(self.closed)

    def _choose(self, scenario: str | None) -> None:
        self._choices.set_scenario(scenario)
        self.closed.emit()


def _difficulty(scenario: str | None) -> str:
    return solo.difficulty_name(scenarios()[scenario].difficulty) if scenario else ""


def _draw_difficulty(painter: QPainter, line: QRectF, scenario: str, ink: QColor) -> float:
    """Draws the difficulty as a word and rising bars at a line's end, and returns their width."""
    difficulty, style = scenarios()[scenario].difficulty, theme.sans(13)
    for level in Difficulty:
        height = 2 + 4 * level
        bar = QRectF(line.right() - 27 + 7 * level, line.center().y() + 6 - height, 5, height)
        box(painter, bar, 1.5, ink if level <= difficulty else theme.faded(ink, 0.2))
    text(painter, line.adjusted(0, 0, -25, 0), _difficulty(scenario), style, ink, RIGHT)
    return text_width(_difficulty(scenario), style) + 31


def _emblem(scenario: str | None) -> tuple[str, str]:
    return EMBLEMS.get(scenario, EMBLEMS[None])


def _line(scenario: str | None) -> str:
    if scenario:
        return with_marks(in_current_language(scenarios()[scenario].line))
    return translate("NewGame", "Pick each card yourself, or leave it to chance.")


def _scores(choices: Choices, scenario: str | None, best: Best) -> str:
    """Returns the line with the goal and best score. Only solo play without variants has a goal."""
    measured = not (choices.seating.group or choices.variants)
    goal = scenarios()[scenario].goal if scenario and measured else None
    parts = [translate("NewGame", "Goal: {points}").format(points=goal)] if goal else []
    if (points := best(scenario)) is not None:
        reached = goal and points >= goal
        pattern = translate("NewGame", "Best: {points}") + (" ✓" if reached else "")
        parts.append(pattern.format(points=points))
    return play.side_by_side(parts)
