"""Everything that stays on the table for a whole game."""

from functools import partial
from itertools import chain
from typing import Protocol

from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.draft import TOP
from kunstwerk_qt.ui.scene.stage_scene import StageScene
from kunstwerk_qt.ui.table.backgrounds import BackgroundSheet, DealtBackgrounds
from kunstwerk_qt.ui.table.canvas import Canvas
from kunstwerk_qt.ui.table.card_layer import CardLayer
from kunstwerk_qt.ui.table.easel import EaselStand, LayerRack, SwapButton
from kunstwerk_qt.ui.table.easel_buttons import EaselButtons
from kunstwerk_qt.ui.table.goal_panel import GoalPanel
from kunstwerk_qt.ui.table.hand import Peek, Tray
from kunstwerk_qt.ui.table.layout import Z
from kunstwerk_qt.ui.table.market import Box, MarketButtons, Mat
from kunstwerk_qt.ui.table.player_panel import PlayerPanel
from kunstwerk_qt.ui.table.preview import Preview
from kunstwerk_qt.ui.table.prompt import Prompt, TurnBanner
from kunstwerk_qt.ui.table.scoring_card import ScoringCardItem
from kunstwerk_qt.ui.table.sight import Sight
from kunstwerk_qt.ui.table.vincent_panel import VincentsPanel


class Part(Protocol):
    def display(self, sight: Sight) -> None: ...


Group = list[Part | None]


class Furniture:
    def __init__(self, scene: StageScene, sight: Sight) -> None:
        add, animator, setup = scene.add, scene.animator, sight.state.setup
        self._sight, self._animator, self._busy = sight, animator, False
        self.prompt = add(Prompt(sight))
        self.scoring = [add(ScoringCardItem(i, sight, animator)) for i in range(len(setup.scoring))]
        self.mat = add(Mat(sight))
        self.box = add(Box(sight), Z.CONTROL)  # New cards slide out from under it.
        self.market_buttons = MarketButtons()
        self.tray = add(Tray(sight))
        self.peek = add(Peek(sight), Z.CONTROL)
        self.banner = add(TurnBanner(sight, animator), Z.SHEET)
        self.stand = add(EaselStand(sight))
        self.canvas = add(Canvas(sight, animator))
        self.rack = add(LayerRack(sight))
        self.swaps = [add(SwapButton(lower), Z.CONTROL) for lower in range(TOP)]
        self.backgrounds = add(DealtBackgrounds(sight))
        self.background_sheet = add(BackgroundSheet(sight), Z.SHEET)
        self.preview = add(Preview(sight))
        self.easel_buttons = EaselButtons(sight)
        self.panels = [add(PlayerPanel(seat, sight)) for seat in range(len(setup.seats))]
        self.vincent = add(VincentsPanel(sight)) if setup.vincent else None
        self.goal = add(GoalPanel(sight)) if solo.is_measured(setup) else None
        self.cards = CardLayer(scene)
        self.prompt.setVisible(not sight.replay)
        self.easel_buttons.finish.setVisible(not sight.replay)
        self.easel_buttons.clear.setVisible(not sight.replay)
        for card in self.scoring:
            add(card.back, Z.SHEET)
        for button in (
            *(self.market_buttons.take, self.market_buttons.try_out),
            *(self.easel_buttons.finish, self.easel_buttons.clear),
        ):
            add(button, Z.CONTROL)

    def display(self, sight: Sight) -> None:
        """All of it takes longer than a frame, so during a drag one group follows another."""
        earlier, self._sight = self._sight, sight
        if self._busy:  # A card that goes from under the mouse changes the sight. That has to wait.
            return
        groups = self._easel_groups() + self._table_groups()
        if sight.attention.held:
            at_once = 1
        elif earlier.attention.held and not sight.in_transit and sight.state is earlier.state:
            at_once = len(self._easel_groups())
        else:
            at_once = len(groups)
        self._display_in_turn([list(chain(*groups[:at_once])), *groups[at_once:]])

    def _easel_groups(self) -> list[Group]:
        rows = self.preview.rows
        return [
            [self.canvas],
            [self.canvas.foot],
            [self.rack, self.preview, *rows[:1]],
            [*rows[1:3]],
            [*rows[3:], self.easel_buttons],
        ]

    def _table_groups(self) -> list[Group]:
        others: Group = [self.prompt, *self.panels, self.vincent, self.goal, self.banner]
        others += [self.mat, self.box, self.market_buttons, self.tray, self.peek]
        others += [self.stand, self.backgrounds, self.background_sheet]
        return [[self.cards, *self.swaps], others, [*self.scoring]]

    def _display_in_turn(self, groups: list[Group]) -> None:
        sight, self._busy = self._sight, True
        try:
            for part in filter(None, groups[0]):
                part.display(sight)
        finally:
            self._busy = False
        if self._sight is not sight:
            self.display(self._sight)
        else:
            self._animator.postpone(
                partial(self._display_in_turn, groups[1:]) if groups[1:] else None
            )
