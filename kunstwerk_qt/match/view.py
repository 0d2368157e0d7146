"""What everybody at the table may know of a game. This is the only place that decides it.

A view is built from the fields that are named here, so a new field stays secret until it is added.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from operator import attrgetter
from typing import TypeVar

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.stages import stage_of
from kunstwerk_qt.rules.backgrounds import dealt_backgrounds
from kunstwerk_qt.rules.game import Game, Step
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.own_cards import as_in_the_box
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.storage import game_fields
from kunstwerk_qt.storage.saved_game import SavedGame

T = TypeVar("T")


def view_of(saved: SavedGame) -> SavedGame:
    """Returns a game file with all that lies open, and nothing else.

    Its piles list what has been revealed in its order, and then the rest sorted by id. Its seed is
    0. Once the game is over, it is the whole file. A view names a stage only if it has its deal,
    as nobody could check that from the view.
    """
    return _view(saved, _with_setup)


def view_as_fields(saved: SavedGame) -> game_fields.Fields:
    """Returns the fields of the view's file. It has only moves, so no position is made anew."""
    return game_fields.of_game(_view(saved, lambda game, setup: Game(setup, game.steps)))


def _view(saved: SavedGame, with_setup: Callable[[Game, Setup], Game]) -> SavedGame:
    game, setup = saved.game, saved.game.setup
    stage = setup.stage if stage_of(setup) else None
    if not game.state.over:
        open_game = with_setup(game, _open_setup(game, stage))
        return SavedGame(open_game, aids=saved.aids, own_aids=saved.own_aids)
    if stage != setup.stage:
        return replace(saved, game=with_setup(game, replace(setup, stage=None)))
    return saved


def _open_setup(game: Game, stage: int | None) -> Setup:
    setup, state, by_id = game.setup, game.state, attrgetter("id")
    drawn = setup.deck[: len(setup.deck) - len(state.box)]
    # Own pictures come up early, so knowing which cards have them would tell of the box's order.
    unseen = (as_in_the_box(card, components()) for card in state.box)
    hidden_commissions = commissions.remaining(state)[commissions.OPEN :]
    laid_out = setup.commissions[: len(setup.commissions) - len(hidden_commissions)]
    dealt = _dealt_backgrounds(game)
    backgrounds = _pile(
        (name for name in setup.backgrounds if name in dealt), set(setup.backgrounds) - dealt, str
    )
    subjects = (commissions.subject_of(setup, name) for name in backgrounds)
    return Setup(
        seats=setup.seats,
        scoring=setup.scoring,
        deck=_pile(drawn, unseen, by_id),
        backgrounds=backgrounds,
        seed=0,
        mode=setup.mode,
        vincent=setup.vincent,
        scenario=setup.scenario,
        goal=setup.goal,
        daily=setup.daily,
        mirror=setup.mirror,
        commissions=_pile(laid_out, hidden_commissions, by_id),
        background_subjects=tuple(filter(None, subjects)),
        catch_up=setup.catch_up,
        stage=stage,
    )


def _pile(revealed: Iterable[T], hidden: Iterable[T], name: Callable[[T], str]) -> tuple[T, ...]:
    return (*revealed, *sorted(hidden, key=name))


def _dealt_backgrounds(game: Game) -> set[str]:
    """Returns the backgrounds that anyone has held: their own, and spares for those others used."""
    paintings = (step.after for step in game.steps if isinstance(step.move, Paint))
    return {
        name
        for state in (State.initial(game.setup), *paintings)
        for seat in range(len(state.players))
        for name in dealt_backgrounds(state, seat)
    }


def _with_setup(game: Game, setup: Setup) -> Game:
    """Returns what replaying the moves from another set-up would, without scoring them again."""
    before, steps = State.initial(setup), []
    for step in game.steps:
        box = setup.deck[len(setup.deck) - len(step.after.box) :]
        after = replace(step.after, setup=setup, box=box)
        steps.append(Step(before, step.move, step.event, after, step.toss))
        before = after
    return Game(setup, tuple(steps))
