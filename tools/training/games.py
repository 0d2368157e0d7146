"""Many fresh games at once, under the same scoring cards."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players.simulation.continuations import Continuations, Luck
from kunstwerk_qt.players.tables.worth_tables import WorthTables
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.setup import Mode, Setup, Variant
from kunstwerk_qt.rules.state import MARKET_SIZE, State

FIRST_SEED = 10**6  # Far from the deals that strength is measured on.

Table = tuple[int, bool]  # Players, and whether Vincent joins them. One without him is the puzzle.


def scoring_set(number: int, variants: Collection[Variant] = ()) -> Setup:
    scoring = (None,) * {0: 2, 1: 3, 2: 3}.get(number % 24, 4)
    plan = Plan((Seat("A"), Seat("B")), scoring, variants=frozenset(variants))
    return deal(plan, components(), FIRST_SEED + number)


def fresh(
    setup: Setup, worth_tables: WorthTables, table: Table, count: int, chance: np.random.Generator
) -> Continuations:
    players, vincent = table
    mode = Mode.PUZZLE if table == (1, False) else Mode.STANDARD
    seats = tuple(Seat(str(seat)) for seat in range(players))
    state = State.initial(replace(setup, seats=seats, vincent=vincent, mode=mode))
    pile = [
        worth_tables.commission_tables.index[each.id]
        for each in setup.commissions[2:]
        if worth_tables.commission_tables
    ]
    luck = Luck.drawn(list(range(worth_tables.size)), count, chance, pile)
    continuations = Continuations(state, worth_tables, replace(luck, box=luck.box[MARKET_SIZE:]))
    continuations.market = luck.box[:MARKET_SIZE]
    return continuations
