"""The manual's pages on handling the table."""

from collections.abc import Sequence

from PySide6.QtGui import QKeySequence

from kunstwerk_qt.ui.help.key_labels import labels
from kunstwerk_qt.ui.help.page import ManualPage
from kunstwerk_qt.ui.scene.base_scene import VIEW_KEY
from kunstwerk_qt.ui.table.keys import HAND_KEYS, MARKET_KEYS, MIRROR_KEYS, SWAP_KEYS
from kunstwerk_qt.wording.language import translate

KEYS_WIDTH = 15


def table(page: ManualPage) -> None:
    """Writes the page on the mouse, touch, the computer's help and saving."""
    page.say(
        translate(
            "Handling",
            "Everything works by dragging and by clicking. A right-click shows any card or painting"
            " large, and a click skips an animation.",
        ),
        translate(
            "Handling",
            "A double click takes a market card. A padlock marks a price that is out of reach. The"
            " two arrows above the scoring cards undo and redo a move.",
        ),
        translate(
            "Handling",
            "The three rows under the painting are its layers. A swatch that is dark is hidden by"
            " one above it. Drag a row to change the order, and click it to take its card off.",
        ),
        translate(
            "Handling",
            "Try before you buy: drag one or two market cards onto the easel to see what they would"
            " earn. Point at a line of the list to light up its symbols, or click a player to see"
            " their hand. The pencil beside a painting’s title lets you give it your own.",
        ),
        translate(
            "Handling",
            "With a finger, a tap also points. A long press shows a card or a painting large, and"
            " explains anything else.",
        ),
    )
    page.heading(translate("Handling", "Help from the computer"))
    page.say(
        translate(
            "Handling",
            "Each person chooses their help on their place card before the game, and can have a"
            " head start there too. The daily puzzle has no help.",
        ),
        translate(
            "Handling",
            "“Best arrangement” lays the three cards that earn the most now. Where it is offered,"
            " point at a market card to see the most that a painting with it would earn. “Hint”"
            " shows the master’s move with a reason. After the game, the review shows where points"
            " were lost and why, and lets you play on from any move.",
        ),
        translate(
            "Handling",
            "You set no best score or achievement in a game in which you took a hint, undid a move"
            " that revealed a card, or knew the deal. Computer painters see only what you see.",
        ),
    )
    page.heading(translate("Handling", "Nothing is lost"))
    page.say(
        translate(
            "Handling",
            "Every move is saved by itself, and the title screen offers your unfinished games. The"
            " paintings of finished games hang in the studio.",
        )
    )


def keyboard(page: ManualPage, shortcuts: Sequence[tuple[str, str]]) -> None:
    """Writes the page that lists the keys. `shortcuts` are those of the menus."""

    def keys(*names: str) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        return ", ".join(QKeySequence(name).toString(native) for name in names)

    def own(places: str) -> str:
        return ", ".join(labels(places))

    page.heading(translate("Handling", "Everywhere"))
    page.table(
        [
            (keys("Tab", "Shift+Tab") + ", ← ↑ → ↓", translate("Handling", "Move the focus")),
            (keys("Enter", "Space"), translate("Handling", "Click what has the focus")),
            (own(VIEW_KEY), translate("Card", "View large")),
            (keys("Esc"), translate("Handling", "Close, or put back")),
        ],
        KEYS_WIDTH,
    )
    page.heading(translate("Handling", "At the table"))
    page.table(
        [
            (
                keys(*MARKET_KEYS),
                translate("Handling", "Choose a market card; Enter then takes it"),
            ),
            (own(HAND_KEYS), translate("Handling", "Lay a card from your hand, or take it back")),
            (own(SWAP_KEYS[0]), translate("Spoken", "Swap the middle and the bottom layer")),
            (own(SWAP_KEYS[1]), translate("Spoken", "Swap the top and the middle layer")),
            (
                own(MIRROR_KEYS),
                translate("Handling", "With the mirror: turn the bottom, middle or top card over"),
            ),
            (keys("Backspace"), translate("Handling", "Clear the easel")),
            (keys("Ctrl+Enter"), translate("Easel", "Finish painting")),
            (f"←, →, {keys('Home', 'End')}", translate("Handling", "Step through a review")),
        ],
        KEYS_WIDTH,
    )
    page.heading(translate("Handling", "In the menus"))
    page.table(shortcuts, KEYS_WIDTH)
