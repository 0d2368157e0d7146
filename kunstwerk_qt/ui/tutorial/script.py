"""The tutorial's deal and its steps. A test plays them through the real rules."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.seats import Assistance, Seat
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.wording.language import translate

DEAL = 2760
LEARNER = Seat("Robin", switched_off=frozenset(Assistance))
# Laid in the order in which they are taken, the second hides the first one's texture.
FIRST, SECOND, THIRD = "dandelion", "octopus", "snail"
# These lie in the market after the painting. BONUS has a bonus for tone, and PARTNER shows a tone.
BONUS, PARTNER = "snowman", "comet"


@dataclass(frozen=True)
class Task:
    """One step of a lesson: what the coach says and lights up, and what the player is to do."""

    heading: Callable[[], str]
    words: Callable[[], str]  # Placeholders from `Course.cards` stand for those cards' titles.
    spots: tuple[QRectF, ...]  # What it talks about. The keyboard starts at the first.
    move: Move | None = None
    stack: tuple[str, ...] = ()
    background: str | None = None
    mirrored: str | None = None

    @property
    def reading(self) -> bool:
        """Whether there is only something to read, with no move to make and no easel to arrange."""
        return not (self.move or self.stack or self.background or self.mirrored)


@dataclass(frozen=True)
class Course:
    """A lesson's script: the game that it starts from, and its tasks in order."""

    start: SavedGame
    tasks: list[Task]
    cards: dict[str, Card]  # The keys are the placeholders in the tasks' words.


def course() -> Course:
    return Course(SavedGame(Game(table := setup())), tasks(table), cards())


def setup() -> Setup:
    plan = Plan((LEARNER,), ("variety", "composition"), vincent=True)
    return deal(plan, components(), DEAL)


def cards() -> dict[str, Card]:
    """Returns the cards that the tasks mention, by the placeholders that stand for them."""
    by_id = {card.id: card for card in components().cards}
    ids = {"first": FIRST, "second": SECOND, "third": THIRD, "bonus": BONUS, "partner": PARTNER}
    return {name: by_id[card_id] for name, card_id in ids.items()}


def tasks(table: Setup) -> list[Task]:
    def offer(position: int) -> QRectF:
        return layout.market_slot(position).united(layout.price_tag(position))

    scoring = layout.scoring_field(0).united(layout.scoring_field(1))
    easel, own = layout.EASEL.united(layout.LAYERS), places.player_panel(table, 0)
    return [
        Task(
            lambda: translate("Tutorial", "Welcome"),
            lambda: translate(
                "Tutorial",
                "You are Robin, a painter. These five cards are the market. They are transparent:"
                " stack three, and you have a painting.\n\nLet’s make one.",
            ),
            (layout.MAT,),
        ),
        Task(
            lambda: translate("Tutorial", "Take a card"),
            lambda: translate(
                "Tutorial",
                "The card on the left is always free.\n\nDrag “{first}” down into your hand. Or"
                " double-click it.",
            ),
            (offer(0), layout.HAND),
            move=Take(0),
        ),
        Task(
            lambda: translate("Tutorial", "Taking turns"),
            lambda: translate(
                "Tutorial",
                "That was your turn. Then Vincent took a card too. He paints nothing, but keeps the"
                " market moving.\n\nAfter each card,"
                " the row slides to the left and a new one comes out of the box.",
            ),
            (layout.MAT, places.vincents_panel(table)),
        ),
        Task(
            lambda: translate("Tutorial", "Pay for a card"),
            lambda: translate(
                "Tutorial",
                "To reach a card further right, you leave one of your tokens on each card that you"
                " skip.\n\nTake “{second}”. It costs two of your four tokens.",
            ),
            (offer(2), layout.HAND),
            move=Take(2),
        ),
        Task(
            lambda: translate("Tutorial", "Collect tokens"),
            lambda: translate(
                "Tutorial",
                "Whoever takes a card keeps the tokens that lie on it.\n\nTake “{third}”. It is"
                " free, and brings you three.",
            ),
            (offer(0), layout.HAND),
            move=Take(0),
        ),
        Task(
            lambda: translate("Tutorial", "What scores"),
            lambda: translate(
                "Tutorial",
                "Only the symbols at the foot of your cards count. The scoring cards say how.\n\n"
                "Variety wants all four elements: hue 💧, shape △, texture ⌗ and tone ◐.",
            ),
            (scoring, layout.hand_slot(0).united(layout.hand_slot(2))),
        ),
        Task(
            lambda: translate("Tutorial", "Start a painting"),
            lambda: translate(
                "Tutorial", "Drag “{first}” from your hand onto the easel, or just click it."
            ),
            (layout.hand_slot(0), easel),
            stack=(FIRST,),
        ),
        Task(
            lambda: translate("Tutorial", "Stack"),
            lambda: translate(
                "Tutorial",
                "Below the picture, the red swatch now shows a texture ⌗. Keep an eye on it."
                "\n\nLay “{second}” on top.",
            ),
            (layout.hand_slot(1), easel),
            stack=(FIRST, SECOND),
        ),
        Task(
            lambda: translate("Tutorial", "Hidden!"),
            lambda: translate(
                "Tutorial",
                "The rows under the easel show why the texture ⌗ is gone: “{second}” has a red"
                " swatch too, and only the topmost one counts.\n\nNow lay “{third}” on top.",
            ),
            (layout.hand_slot(2), easel),
            stack=(FIRST, SECOND, THIRD),
        ),
        Task(
            lambda: translate("Tutorial", "Change the order"),
            lambda: translate(
                "Tutorial",
                "The list shows what you would earn. Variety still lacks the texture ⌗."
                "\n\nBring it back: drag the bottom row up by one, or click the arrows beside it.",
            ),
            (layout.swap_button(0), easel, layout.PREVIEW),
            stack=(SECOND, FIRST, THIRD),
        ),
        Task(
            lambda: translate("Tutorial", "Finish it"),
            lambda: translate(
                "Tutorial",
                "All four elements show, and no swatch is empty. That earns a ribbon from each"
                " scoring card.\n\nClick “Finish painting”. It takes a turn, as taking a card"
                " does.",
            ),
            (layout.finish_button(LEARNER), layout.PREVIEW, easel),
            move=Paint((SECOND, FIRST, THIRD)),
        ),
        Task(
            lambda: translate("Tutorial", "Your points"),
            lambda: translate(
                "Tutorial",
                "Each scoring card says what its ribbons are worth: 4 and 1, so you have 5 points."
                "\n\nCollecting pays: a second ribbon for Composition would make its 1 a 3, and a"
                " third a 9.",
            ),
            (scoring, own),
        ),
        Task(
            lambda: translate("Tutorial", "Try a card"),
            lambda: translate(
                "Tutorial",
                "You can try a market card before you take it. That costs no token and no turn."
                "\n\nDrag “{bonus}” onto the easel. Or click it, and then “Try it out”.",
            ),
            (layout.market_slot(0), easel),
            stack=(BONUS,),
        ),
        Task(
            lambda: translate("Tutorial", "Bonus symbols"),
            lambda: translate(
                "Tutorial",
                "The dark tile is a bonus symbol. It is no element, but earns a grey ribbon for"
                " each tone ◐ that shows.\n\n“{partner}” has one. Try that card too.",
            ),
            (layout.market_slot(2), easel, layout.PREVIEW),
            stack=(BONUS, PARTNER),
        ),
        Task(
            lambda: translate("Tutorial", "Grey ribbons"),
            lambda: translate(
                "Tutorial",
                "The tone ◐ on yellow earns a grey ribbon. Each is worth 2 points."
                "\n\nBoth cards are only on trial: to paint with them, you take them first.",
            ),
            (layout.PREVIEW, easel),
        ),
        Task(
            lambda: translate("Tutorial", "That’s all"),
            lambda: translate(
                "Tutorial",
                "Each turn, take a card or finish a painting. A hand holds five cards at most."
                " After three paintings each, the most points win.\n\nF1 opens the rules.",
            ),
            (own,),
        ),
    ]
