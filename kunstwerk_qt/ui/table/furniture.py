"""Everything that stays on the table for a whole game."""

from typing import Protocol

from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.draft import TOP
from kunstwerk_qt.ui.scene.stage import StageScene
from kunstwerk_qt.ui.table.backgrounds import BackgroundSheet, DealtBackgrounds
from kunstwerk_qt.ui.table.card_layer import CardLayer
from kunstwerk_qt.ui.table.easel import Canvas, EaselStand, LayerRack, SwapButton
from kunstwerk_qt.ui.table.goal_panel import GoalPanel
from kunstwerk_qt.ui.table.hand import Peek, Tray
from kunstwerk_qt.ui.table.layout import Z
from kunstwerk_qt.ui.table.market import Box, MarketButtons, Mat
from kunstwerk_qt.ui.table.player_panel import PlayerPanel
from kunstwerk_qt.ui.table.preview import EaselButtons, Preview
from kunstwerk_qt.ui.table.prompt import Prompt, TurnBanner
from kunstwerk_qt.ui.table.scoring_card import ScoringCardItem
from kunstwerk_qt.ui.table.sight import Sight
from kunstwerk_qt.ui.table.vincent_panel import VincentsPanel


class Part(Protocol):
    def display(self, sight: Sight) -> None: ...


class Furniture:
    def __init__(self, scene: StageScene, sight: Sight) -> None:
        add, animator, setup = scene.add, scene.animator, sight.state.setup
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
        parts: list[Part | None] = [self.prompt, *self.scoring, *self.panels, self.vincent]
        parts += [self.mat, self.box, self.market_buttons, self.tray, self.peek, self.banner]
        parts += [self.canvas, self.rack, *self.swaps, self.backgrounds, self.background_sheet]
        parts += [self.goal, self.preview, self.easel_buttons, self.cards]
        for part in filter(None, parts):
            part.display(sight)
