"""Makes a table ready for one device to show. Of the game, it is given only the view."""

import zlib
from dataclasses import replace

from kunstwerk_qt import __version__
from kunstwerk_qt.message import Message
from kunstwerk_qt.network.answers import SeatReport, TableNews
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.backgrounds import dealt_backgrounds, unused_backgrounds
from kunstwerk_qt.rules.errors import IllegalMove
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.seats import Assistance
from kunstwerk_qt.rules.setup import Variant
from kunstwerk_qt.rules.state import VINCENT, PaintingPlace, State
from kunstwerk_qt.rules.variants import commissions, mirror
from kunstwerk_qt.server.page import finale, pieces, shapes
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.wording import descriptions, play, solo, tables, variants
from kunstwerk_qt.wording.advice import level_name
from kunstwerk_qt.wording.direction import left_to_right
from kunstwerk_qt.wording.language import translate, translated

ANNOUNCED = 2  # A notice of more moves would hide the scoring cards.


def of(news: TableNews, stamp: str, view: SavedGame | None, seat: int | None) -> shapes.Display:
    seats = [_seat(own, number == seat) for number, own in enumerate(news.seats)]
    away = {number for number, own in enumerate(seats) if own.away}
    return shapes.Display(
        release=__version__,
        stamp=stamp,
        seat=seat,
        seats=seats,
        heading=tables.lobby_heading(sum(not own.name for own in seats)),
        game=_game(view, seat, away) if view else None,
        finale=finale.of(view, news.vote, seat, away) if view and view.game.state.over else None,
        rematch=news.rematch,
        trouble=translated(Message(Refusal.NOT_STORED)) if news.disk_full else "",
    )


def basis(state: State, seat: int) -> str:
    """Returns a mark of all that a seat's previews depend on, besides their own cards."""
    own = state.players[seat].ribbons, commissions.allowed_backgrounds(state, seat)
    return f"{zlib.crc32(repr((own, commissions.open_commissions(state))).encode()):x}"


def _seat(own: SeatReport, here: bool) -> shapes.ShownSeat:
    away = bool(own.name) and not (own.computer or own.present or here)
    notes = [
        translate("Level", "Computer") if own.stand_in else "",
        level_name(own.computer, own.strength) if own.computer and not own.stand_in else "",
        translate("Tables", "away") if away else "",
        solo.head_start(own.head_start) if own.head_start else "",
    ]
    return shapes.ShownSeat(
        name=own.name,
        expects=own.expects,
        initial=play.initial(own.name or own.expects or "") or "?",
        colour=own.colour or "",
        portrait=own.rival,
        notes=[*filter(None, notes)],
        computer=bool(own.computer),
        stand_in=own.stand_in,
        away=away,
    )


def _game(view: SavedGame, seat: int | None, away: set[int]) -> shapes.ShownGame:
    state, setup = view.game.state, view.game.setup
    letters = [*map(pieces.commission, commissions.open_commissions(state))]
    in_play = (own for own in Variant if own in setup.variants)
    return shapes.ShownGame(
        turn=None if state.over else state.seat,
        status=left_to_right(_status(state, seat, away)),
        scoring=[*map(pieces.scoring_card, setup.scoring)],
        commissions=letters if setup.commissions else None,
        market=[_offer(state, seat, position) for position in range(len(state.market))],
        players=[_player(view, number) for number in range(len(state.players))],
        vincent=f"{VINCENT}: {play.tokens(state.vincents_tokens)}" if setup.vincent else "",
        variants=[(variants.name(own), variants.summary(own)) for own in in_play],
        log=[left_to_right(play.log_line(step)) for step in view.game.steps],
        latest=[left_to_right(play.move_line(step)) for step in view.game.steps[-ANNOUNCED:]],
        easel=None if seat is None or state.players[seat].finished else _easel(state, seat),
    )


def _status(state: State, seat: int | None, away: set[int]) -> str:
    if state.over:
        return play.headline(state)
    if state.seat != seat:
        waiting = f"{state.player.name} {tables.awaited(state.seat in away)}"
        if seat is not None and state.players[seat].finished:
            return translate("Page", "You have finished.") + " " + waiting
        return waiting
    if turns.objection(state, Take(0)):
        return translate("Prompt", "Your hand is full: lay three cards on the easel.")
    if turns.may_paint(state):
        return translate("Prompt", "Take a card, or lay three on the easel to paint.")
    return translate("Page", "Your turn: choose a card from the market.")


def _offer(state: State, seat: int | None, position: int) -> shapes.ShownOffer:
    offer = state.market[position]
    playing = seat is not None and not state.players[seat].finished
    return shapes.ShownOffer(
        card=pieces.card(offer.card),
        tokens=offer.tokens,
        free=not position,
        price=play.price(position),
        take=play.taking(position),
        drop=play.dropping(position),
        objection=_why_not(replace(state, seat=seat or 0), position) if playing else "",
        spoken=descriptions.offer(state, position),
    )


def _why_not(state: State, position: int) -> str:
    """Tells the player to act why they cannot take a card, if they cannot."""
    objection = turns.objection(state, Take(position))
    if not objection:
        return ""
    if objection.message.template == IllegalMove.HAND_FULL:
        return translate("Page", "You hold five cards, so you have to paint first.")
    return translate("Page", "You do not have enough tokens for this card.")


def _player(view: SavedGame, seat: int) -> shapes.ShownPlayer:
    state = view.game.state
    player = state.players[seat]
    places = (PaintingPlace(seat, number) for number in range(len(player.paintings)))
    return shapes.ShownPlayer(
        points=state.points(seat),
        tokens=player.tokens,
        ribbons=[*zip(pieces.ribbon_signs(state.setup), player.ribbons, strict=True)],
        hand=[*map(pieces.card, player.hand)],
        paintings=[pieces.painting(state, own, own == view.audience_award) for own in places],
        spoken=descriptions.sentences(*descriptions.standing(state, seat)),
    )


def _easel(state: State, seat: int) -> shapes.ShownEasel:
    setup, own = state.setup, dealt_backgrounds(state, seat)
    allowed = commissions.allowed_backgrounds(state, seat) or unused_backgrounds(state)
    return shapes.ShownEasel(
        backgrounds=[
            shapes.ShownBackground(
                name, play.background_name(name), commissions.subject_of(setup, name)
            )
            for name in (*own, *sorted(set(allowed) - set(own)))
        ],
        own_backgrounds=len(own),
        mirror=setup.mirror,
        can_pay_for_mirror=mirror.can_turn(setup, state.players[seat].tokens),
        arrangement=setup.seats[seat].offers(Assistance.ARRANGEMENT),
        hint=setup.seats[seat].offers(Assistance.HINT),
        basis=basis(state, seat),
    )
