"""Sets studies, and answers them and mistakes as a player would."""

from unittest.mock import patch

from PySide6.QtCore import Qt

from kunstwerk_qt.content import studies
from kunstwerk_qt.progress.practice import PracticeRecord
from kunstwerk_qt.rules.backgrounds import dealt_backgrounds
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.table import layout
from tests.ui.driver import CTRL


def number_of(kind, variant="-", least=900):
    """Returns the first study of a kind that is not among the easy ones."""
    return next(
        number
        for number, own in studies.installed().items()
        if (own.kind, own.variants) == (kind, studies.VARIANTS[variant])
        and own.listing.rating > least
    )


def open_practice(ui, name="Anna"):
    ui.window.findChild(Preferences).remember(last_painter=name)
    ui.key(Qt.Key.Key_U, CTRL)
    return ui.scene


def open_study(ui, number):
    home = open_practice(ui)
    with patch.object(PracticeRecord, "next_study", return_value=number):
        ui.click(home.start)
    return ui.scene


def answer(ui, move):
    scene = ui.scene
    state, parts = scene.exercise.state, scene.parts
    if not isinstance(move, Paint):
        ui.drag(layout.market_slot(move.position), layout.HAND)
        return
    if scene.exercise.draft.stack:
        ui.click(parts.easel_buttons.clear)
    ui.lay(*map([card.id for card in state.player.hand].index, move.cards))
    if move.mirrored:
        ui.click(layout.mirror_button(move.cards.index(move.mirrored)))
    if move.background and state.setup.commissions:
        ui.click(
            layout.background_cell(dealt_backgrounds(state, state.seat).index(move.background))
        )
    ui.click(parts.easel_buttons.finish)


def next_best(study):
    return next(
        move for move, points in study.choices.items() if points == study.points - study.lead
    )
