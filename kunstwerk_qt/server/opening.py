"""Deals the game of a new table, from a host's request or as a rematch."""

import secrets
from dataclasses import replace

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.content.scenarios import scenarios
from kunstwerk_qt.match.seating import check_seats
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.network.requests import NewTable, PlayerWish
from kunstwerk_qt.rules import dealing, own_cards
from kunstwerk_qt.rules.chance import fresh_seed
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.own_cards import OwnCards
from kunstwerk_qt.rules.seats import Seat, check_new_names, coloured
from kunstwerk_qt.rules.setup import Kind, Setup, Variant
from kunstwerk_qt.server.table import Chair, Table, computer_name, new_key, nobody
from kunstwerk_qt.storage.own.errors import BadCardSet
from kunstwerk_qt.storage.own.sets import CardSet
from kunstwerk_qt.storage.saved_game import SavedGame


def opened(wish: NewTable) -> tuple[Table, list[str | None]]:
    """Returns the table, and the seats' keys in the order of the request. Raises KunstwerkError."""
    chairs = [_chair(player) for player in wish.players]
    setup = dealing.deal(plan := _plan(wish), components(), fresh_seed())
    by_name = {seat.name: chair for seat, chair in zip(plan.seats, chairs, strict=True)}
    table = _dealt(setup, _own(wish), new_key(), tuple(by_name[name] for name in setup.names))
    return table, [chair.key for chair in chairs]


def rematch_of(table: Table) -> Table:
    """Returns the next table of the same people. It has the same keys, so nobody needs a link."""
    if not table.state.over:
        raise Refusal(Refusal.NOT_OVER)
    setup = dealing.rematch(table.saved.game.setup, components(), fresh_seed())
    by_name = {seat.name: chair for seat, chair in zip(table.seats, table.chairs, strict=True)}
    own = own_cards.in_play(table.saved.game.setup)
    return _dealt(setup, own, table.invitation, tuple(by_name[name] for name in setup.names))


def _own(wish: NewTable) -> OwnCards:
    pictures = [shelf.find(name) for name in dict.fromkeys(wish.pictures)]
    if None in pictures:
        raise Refusal(Refusal.NO_PICTURES)
    try:
        return CardSet("", tuple(filter(None, pictures))).to_deal()
    except BadCardSet as error:
        raise Refusal(error.message.template) from error


def _dealt(setup: Setup, own: OwnCards, invitation: str, chairs: tuple[Chair, ...]) -> Table:
    table_id = secrets.token_hex(8)
    shuffled = own_cards.dealt_into(dealing.without_number(setup), own)
    saved = SavedGame(Game(shuffled), game_id=table_id)
    return Table(table_id, invitation, chairs, saved)


def _chair(player: PlayerWish) -> Chair:
    if player.computer:
        return Chair()
    return Chair(free=True, expects=player.expects) if player.name is None else Chair(new_key())


def _plan(wish: NewTable) -> dealing.Plan:
    seats: list[Seat] = []
    for player in wish.players:
        taken = [*(seat.name for seat in seats), *(own.name or own.expects for own in wish.players)]
        usual = computer_name(taken) if player.computer else nobody()
        name, off = usual if player.name is None else player.name.strip(), player.switched_off
        seats.append(
            Seat(
                name,
                player.computer,
                player.colour,
                player.rival,
                player.head_start,
                frozenset(off),
                strength=player.strength,
            )
        )
    check_seats(seats, Kind.GROUP, wish.vincent)
    named = zip(wish.players, seats, strict=True)
    check_new_names([seat.name if own.expects is None else own.expects for own, seat in named])
    wanted = {Variant.COMMISSIONS: wish.commissions, Variant.MIRROR: wish.mirror}
    plan = dealing.Plan(
        coloured(seats),
        start=wish.start,
        vincent=wish.vincent,
        variants=frozenset(filter(wanted.get, wanted)),
    )
    if wish.scoring is not None:
        return replace(plan, scoring=tuple(card and str(card) for card in wish.scoring))
    if wish.scenario and wish.scenario not in scenarios():
        raise Refusal("Field scenario: it is none of {known}.", known=", ".join(scenarios()))
    return scenarios()[wish.scenario].applied_to(plan) if wish.scenario else plan
