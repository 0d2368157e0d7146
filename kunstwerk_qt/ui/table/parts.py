"""Everything that stays on the table for a whole game."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Protocol

from kunstwerk_qt.content import stages
from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.draft import TOP, Draft
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.ui.controls.background_sheet import BackgroundSheet
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.table.builder.backgrounds import DealtBackgrounds
from kunstwerk_qt.ui.table.builder.canvas import Canvas
from kunstwerk_qt.ui.table.builder.canvas_foot import CanvasTitleField
from kunstwerk_qt.ui.table.builder.easel import EaselStand, LayerRack, SwapButton
from kunstwerk_qt.ui.table.builder.easel_buttons import EaselButtons
from kunstwerk_qt.ui.table.builder.landing_total import CENTRES, LandingTotal
from kunstwerk_qt.ui.table.builder.layer_row import LayerRow
from kunstwerk_qt.ui.table.builder.preview import Preview, Total
from kunstwerk_qt.ui.table.card_layer import CardLayer
from kunstwerk_qt.ui.table.items.forecast import ForecastLabel
from kunstwerk_qt.ui.table.items.hand import HandTray, OpponentsHand
from kunstwerk_qt.ui.table.items.market import Box, MarketButtons, MarketMat
from kunstwerk_qt.ui.table.items.prompt import Prompt, TurnBanner
from kunstwerk_qt.ui.table.items.scoring_card import ScoringCardItem
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.layout import SHEET, Z
from kunstwerk_qt.ui.table.side.goal_panel import GoalPanel, MedalPanel
from kunstwerk_qt.ui.table.side.panels import Panels
from kunstwerk_qt.ui.table.side.stage_panel import StagePanel
from kunstwerk_qt.ui.table.side.vincent_panel import VincentsPanel
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.ui.table.variants.commission_row import CommissionRow
from kunstwerk_qt.ui.table.variants.letters import Letter
from kunstwerk_qt.ui.table.variants.mirror_button import MirrorButton
from kunstwerk_qt.wording.language import translate


class Part(Protocol):
    """Anything on the table that follows the snapshots."""

    def display(self, snapshot: TableSnapshot) -> None: ...


Group = list[Part | None]


class TableParts:
    """Builds the table's items for a game's set-up, and hands each snapshot on to them."""

    def __init__(self, scene: BaseScene, snapshot: TableSnapshot) -> None:
        add, animator, setup = scene.add, scene.animator, snapshot.state.setup
        self._snapshot, self._animator, self._busy = snapshot, animator, False
        self.prompt = add(Prompt(snapshot))
        self.scoring = [
            add(ScoringCardItem(i, snapshot, animator)) for i in range(len(setup.scoring))
        ]
        self.mat = add(MarketMat(snapshot))
        self.box = add(Box(snapshot), Z.CONTROL)  # New cards slide out from under it.
        self.market_buttons = MarketButtons()
        self.forecast = add(ForecastLabel(snapshot), Z.CONTROL)
        self.tray = add(HandTray(snapshot))
        self.opponents_hand = add(OpponentsHand(snapshot), Z.CONTROL)
        self.banner = add(TurnBanner(snapshot, animator), Z.SHEET)
        self.stand = add(EaselStand(snapshot))
        self.canvas = add(Canvas(snapshot, animator))
        self.rack = add(LayerRack(snapshot))
        self.rows = [add(LayerRow(n, snapshot, animator), Z.CARD) for n in range(TOP + 1)]
        self.landing = {zone: add(LandingTotal(zone, snapshot), Z.LANDING) for zone in CENTRES}
        self.title_field = add(CanvasTitleField(), Z.CARD)
        self.swaps = [add(SwapButton(lower), Z.CONTROL) for lower in range(TOP)]
        self.mirrors = [add(MirrorButton(n), Z.CONTROL) for n in range(TOP + 1) if setup.mirror]
        places = range(commissions.OPEN if setup.commissions else 0)
        self.letters = [add(Letter(place, snapshot, animator)) for place in places]
        self.backgrounds = add(DealtBackgrounds(snapshot))
        self.background_sheet = add(BackgroundSheet(SHEET, _sheets_heading), Z.SHEET)
        self.preview = add(Preview(snapshot, [CommissionRow] if setup.commissions else []))
        self.total = add(Total(snapshot))
        self.easel_buttons = EaselButtons(snapshot)
        self.side = Panels(scene, snapshot)
        self.panels = self.side.by_seat
        self.vincent = add(VincentsPanel(snapshot)) if setup.vincent else None
        stage = stages.installed()[setup.stage].stage if setup.stage else None
        self.stage = add(StagePanel(snapshot, stage)) if stage else None
        self.medals = add(MedalPanel(snapshot)) if setup.kind is Kind.DAILY else None
        measured = solo.is_measured(setup) and not (stage or self.medals)
        self.goal = add(GoalPanel(snapshot)) if measured else self.medals
        self.cards = CardLayer(scene, self.panels)
        self.prompt.setVisible(not snapshot.replay)
        self.easel_buttons.finish.setVisible(not snapshot.replay)
        self.easel_buttons.clear.setVisible(not snapshot.replay)
        for card in self.scoring:
            add(card.back, Z.SHEET)
        for button in (
            *(self.market_buttons.take, self.market_buttons.try_out),
            *(self.easel_buttons.finish, self.easel_buttons.clear),
        ):
            add(button, Z.CONTROL)

    def display(self, snapshot: TableSnapshot) -> None:
        """Shows a snapshot. That takes over a frame, so during a drag it goes group by group."""
        earlier, self._snapshot = self._snapshot, snapshot
        if snapshot.state is not earlier.state:
            self.background_sheet.hide()
        # A card that goes from under the mouse changes the snapshot. That has to wait.
        if self._busy:
            return
        groups = self._easel_groups() + self._table_groups()
        if snapshot.pointer.held:
            at_once = 1
        elif earlier.pointer.held and not snapshot.in_transit and snapshot.state is earlier.state:
            at_once = len(self._easel_groups())
        else:
            at_once = len(groups)
        self._display_in_turn([list(chain(*groups[:at_once])), *groups[at_once:]], skip=False)

    def prepare_for(self, drafts: Sequence[Draft]) -> None:
        """Does the slow part of showing these easels now, while nothing moves."""
        self.canvas.prepare_for(drafts)
        for part in (self.canvas.title, self.canvas.foot, self.rack):
            part.make_stamps()
        self.rows[0].make_stamps({card for draft in drafts for card in draft.shown})

    def _easel_groups(self) -> list[Group]:
        rows: list[Group] = [[part] for part in (*self.preview.rows, *self.letters)]
        totals = [*self.landing.values()]
        return [
            [self.canvas],
            [*self.rows],
            [*totals[: TOP + 1], *self.swaps, *self.mirrors],
            [self.canvas.foot],
            [self.total, self.preview],
            [*totals[TOP + 1 :]],
            [self.rack],
            [self.canvas.title],
            *rows,
            [self.easel_buttons],
        ]

    def _table_groups(self) -> list[Group]:
        others: Group = [
            self.prompt,
            self.title_field,
            self.side,
            *self.panels,
            self.vincent,
            self.goal,
            self.stage,
        ]
        others += [self.mat, self.box, self.market_buttons, self.tray, self.opponents_hand]
        others += [self.banner, self.stand, self.backgrounds]
        scoring: list[Group] = [[card] for card in self.scoring]
        return [[self.cards, self.forecast], others, *scoring]

    def _display_in_turn(self, groups: list[Group], skip: bool) -> None:
        """Displays one group a frame. With `skip`, one with nothing to repaint takes no frame."""
        snapshot, self._busy = self._snapshot, True
        try:
            while groups:
                group, *groups = groups
                idle = skip and all(isinstance(p, TableItem) and p.shows(snapshot) for p in group)
                for part in filter(None, group):
                    part.display(snapshot)
                if not idle:
                    break
        finally:
            self._busy = False
        if self._snapshot is not snapshot:
            self.display(self._snapshot)
        else:
            self._animator.postpone(
                partial(self._display_in_turn, groups, skip=True) if groups else None
            )


def _sheets_heading() -> str:
    return translate("Easel", "Choose a background. It never changes the score.")
