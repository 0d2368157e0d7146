"""The set-up screen's first page."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError, Message
from kunstwerk_qt.progress.aids import stake
from kunstwerk_qt.rules.dealing import Plan
from kunstwerk_qt.rules.setup import Kind, Setup
from kunstwerk_qt.storage.own.sets import CardSet
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import RIGHT, box, paragraph, pen
from kunstwerk_qt.ui.art.hanging import grid
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.controls.drop_down import DropDown
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.setup.choices import Choices
from kunstwerk_qt.ui.setup.kind_tile import KindTile
from kunstwerk_qt.ui.setup.page import HEADING, SetupPage, button_rect
from kunstwerk_qt.ui.setup.players_panel import PlayersPanel
from kunstwerk_qt.ui.setup.scenarios import Best, ChosenScenario
from kunstwerk_qt.ui.setup.scoring_cards import ScoringMat
from kunstwerk_qt.wording import solo, variants
from kunstwerk_qt.wording.language import translate, translated

TILES = QRectF(8, 52, 1264, 102)
PLAYERS = QRectF(12, 162, 508, 436)
SCENARIO = QRectF(530, 162, 738, 122)
MAT = QRectF(530, 292, 738, 306)
BAD_SERVER_LINK = QT_TRANSLATE_NOOP("Message", "Check the server’s link under More options.")
# The places of the options, the variants, the choice of cards and the note. Only someone who has
# made own cards is offered that choice.
PLAIN_ROW = (166, 198), (374, 260), (644, 0), (644, 350)
ROW_WITH_SETS = (164, 158), (330, 158), (496, 206), (710, 286)


class MainPage(SetupPage):
    """The page that shows the whole set-up at a glance, with the button that starts the game."""

    def __init__(
        self,
        scene: BaseScene,
        choices: Choices,
        profiles: Sequence[str],
        best: Best,
        is_known: Callable[[Setup], bool],
        is_under_way: Callable[[Setup], bool],
    ) -> None:
        super().__init__(
            scene, lambda: translate("NewGame", "New game"), lambda: solo.kind_line(choices.kind)
        )
        self._choices, self._is_known, self._is_under_way = choices, is_known, is_under_way
        self._problem: Message | None = None
        self._known = self._under_way = False
        cells = grid(TILES, len(Kind), len(Kind), TILES.width() / len(Kind), TILES.height())
        self.kinds = {
            kind: self.add(KindTile(cell.adjusted(4, 0, -4, 0), kind, choices))
            for kind, cell in zip(Kind, cells, strict=True)
        }
        self.players = PlayersPanel(self, PLAYERS, choices.seating, profiles)
        self.scenario = ChosenScenario(self, SCENARIO, choices, best)
        self.mat = ScoringMat(self, MAT, choices)
        beside = QRectF(SCENARIO.right() - 208, SCENARIO.top() + 16, 194, 40)
        self.scenarios = self.add(Button(beside, lambda: translate("NewGame", "Scenarios…")))
        self.all_random = self.add(
            Button(beside.translated(0, 50), lambda: translate("NewGame", "All at random"))
        )
        self.all_random.triggered.connect(lambda: choices.set_scenario(None))
        places = (card.rect for card in self.players.cards)
        self.regions = (HEADING, TILES, *places, SCENARIO, MAT)
        self.back = self.add(Button(button_rect(16, 140), lambda: translate("Review", "Back")))
        row = ROW_WITH_SETS if choices.sets else PLAIN_ROW
        options, chosen_variants, cards, self._note = (button_rect(*place) for place in row)
        self.options = self.add(Button(options, lambda: translate("NewGame", "More options…")))
        self.variants = self.add(Button(chosen_variants, self._variants_label))
        self.card_set = self.add(
            DropDown(
                cards, lambda: translate("OwnCards", "Card set"), _name_of, [None, *choices.sets]
            )
        )
        self.card_set.set_value(choices.card_set)
        self.card_set.changed.connect(lambda: choices.choose_set(self.card_set.value))
        self.add(Drawing(self._note, self._draw_note, words=self.note))
        self.start = self.add(Button(button_rect(1004, 260), self._start_label, True))

    def follow(self) -> None:
        choices = self._choices
        self.players.follow()
        self.mat.follow()
        self.scenarios.setVisible(not choices.daily)
        self.options.setVisible(not choices.daily)
        self.variants.setVisible(not choices.daily)
        self.card_set.setVisible(bool(choices.sets) and not choices.daily)
        self.all_random.setVisible(not choices.daily)
        self.all_random.set_available(choices.cards != Plan.scoring)
        try:
            setup, self._problem = choices.setup(), None
            self._known, self._under_way = self._is_known(setup), self._is_under_way(setup)
        except KunstwerkError as error:
            self._problem = error.message
        if isinstance(choices.server(), Message):
            self._problem = self._problem or Message(BAD_SERVER_LINK)
        self.start.set_available(not self._problem)

    def note(self) -> str:
        """Returns the line beside the start button: a problem, a warning or the deal's number."""
        if self._problem:
            return translated(self._problem)
        if self._choices.seating.has_guests:
            server = self._choices.server()
            there = translate("NewGame", "The table opens on {server}.").format(server=server)
            return there if server else translate("NewGame", "The table opens on this computer.")
        if self._under_way:
            return translate("NewGame", "You have begun this puzzle, so it will be continued.")
        if self._known and (cost := stake(self._choices.setup(), ())):
            return translate("NewGame", "You know this deal.") + " " + solo.loss(cost)
        number = not self._choices.daily and self._choices.number
        return solo.deal_name(int(number)) if number else ""

    def _start_label(self) -> str:
        if self._choices.seating.has_guests:
            return translate("NewGame", "Invite guests")
        return translate("NewGame", "Start painting")

    def _variants_label(self) -> str:
        if chosen := variants.names(self._choices.variants):
            return f"✓ {chosen}"
        return translate("Variants", "Variants…")

    def _draw_note(self, painter: QPainter) -> None:
        line = self._note.adjusted(10, 1, -10, -1)
        if self._problem:
            box(painter, self._note, 10, theme.WINE, pen(theme.PALE_GOLD))
            paragraph(painter, line, self.note(), theme.sans(15, bold=True), theme.CREAM)
        else:
            paragraph(painter, line, self.note(), theme.sans(15), theme.PALE_GOLD, RIGHT)


def _name_of(own: CardSet | None) -> str:
    return own.name if own else translate("OwnCards", "Standard cards")
