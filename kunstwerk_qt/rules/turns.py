"""Applies a move to a state. An illegal one raises IllegalMove."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, permutations

from kunstwerk_qt.rules.backgrounds import dealt_backgrounds
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.errors import IllegalMove
from kunstwerk_qt.rules.events import CardTaken, Event, PaintingFinished
from kunstwerk_qt.rules.moves import MAX_TITLE_LENGTH, Move, Paint, Take, VincentTakes
from kunstwerk_qt.rules.seats import is_control
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.rules.state import (
    CARDS_PER_PAINTING,
    HAND_LIMIT,
    MARKET_SIZE,
    VINCENT,
    Offer,
    Painting,
    Player,
    State,
)
from kunstwerk_qt.rules.variants import commissions, mirror


def apply(state: State, move: Move) -> tuple[State, Event]:
    if error := objection(state, move):
        raise error
    match move:
        case Take():
            return _take(state, move.position)
        case Paint():
            return _paint(state, move)
        case VincentTakes():
            return _vincent_takes(state, move.position)


def objection(state: State, move: Move) -> IllegalMove | None:
    """Returns why the move is illegal, or None if it is legal."""
    if state.over:
        return IllegalMove(IllegalMove.GAME_OVER)
    player = state.player
    if isinstance(move, VincentTakes):
        if not state.vincents_turn:
            return IllegalMove(IllegalMove.NOT_VINCENTS_TURN, name=player.name)
        return _objection_to_price(VINCENT, state.vincents_tokens, move.position)
    if state.vincents_turn:
        return IllegalMove(IllegalMove.VINCENTS_TURN)
    if isinstance(move, Paint):
        return (
            _objection_to_stack(player, move.cards)
            or _objection_to_title(move.title)
            or mirror.objection(state, move)
            or commissions.objection(state, move)
        )
    if len(player.hand) == HAND_LIMIT:
        return IllegalMove(IllegalMove.HAND_FULL, name=player.name)
    return _objection_to_price(player.name, player.tokens, move.position)


def legal_moves(state: State) -> Iterator[Move]:
    """Returns the choices of the player to act. Vincent has none."""
    stacks = permutations((card.id for card in state.player.hand), CARDS_PER_PAINTING)
    paints = (
        paint
        for stack in stacks
        for turned in mirror.choices(state, Paint(stack))
        for paint in commissions.choices(state, turned)
    )
    candidates: Iterator[Move] = chain(map(Take, range(MARKET_SIZE)), paints)
    return (move for move in candidates if not objection(state, move))


def may_paint(state: State) -> bool:
    return any(isinstance(move, Paint) for move in legal_moves(state))


def preview(state: State, seat: int, stack: tuple[Card, ...], background: str | None) -> Painting:
    """Returns what a stack of any height would be as a seat's painting. A card may be turned."""
    background = background or next(iter(dealt_backgrounds(state, seat)), "")
    won = commissions.won_by(state, stack, background)
    return Painting(stack, background, state.appraise(seat, stack), won)


def painting_of(state: State, move: Paint) -> Painting:
    stack = mirror.with_turned(state.stack_of(move.cards), move.mirrored)
    return replace(preview(state, state.seat, stack, move.background), title=move.title)


def _objection_to_price(name: str, tokens: int, position: int) -> IllegalMove | None:
    if not 0 <= position < MARKET_SIZE:
        return IllegalMove(IllegalMove.NO_SUCH_POSITION, position=position)
    if tokens < position:
        reason = {0: IllegalMove.NO_TOKENS, 1: IllegalMove.ONE_TOKEN}.get(tokens)
        return IllegalMove(
            reason or IllegalMove.FEW_TOKENS, name=name, tokens=tokens, price=position
        )
    return None


def _objection_to_stack(player: Player, cards: tuple[str, ...]) -> IllegalMove | None:
    if len(cards) != CARDS_PER_PAINTING:
        return IllegalMove(IllegalMove.NOT_THREE_CARDS)
    if len(set(cards)) < len(cards):
        return IllegalMove(IllegalMove.CARD_TWICE)
    for card_id in cards:
        if all(card.id != card_id for card in player.hand):
            return IllegalMove(IllegalMove.NOT_IN_HAND, name=player.name, card=card_id)
    return None


def _objection_to_title(title: str | None) -> IllegalMove | None:
    if title is None or (0 < len(title) <= MAX_TITLE_LENGTH and not any(map(is_control, title))):
        return None
    return IllegalMove(IllegalMove.BAD_TITLE)


def _take(state: State, position: int) -> tuple[State, Event]:
    state, taken = _buy(state, position, state.seat)
    player = replace(
        state.player,
        tokens=state.player.tokens - taken.paid + taken.collected,
        hand=(*state.player.hand, taken.card),
    )
    return _end_turn(state, player), taken


def _vincent_takes(state: State, position: int) -> tuple[State, Event]:
    state, taken = _buy(state, position, None)
    return replace(
        state,
        vincents_turn=False,
        vincents_tokens=state.vincents_tokens - taken.paid + taken.collected,
        discarded=(*state.discarded, Offer(taken.card)),
    ), taken


def _buy(state: State, position: int, buyer: int | None) -> tuple[State, CardTaken]:
    """Carries out the market's side of a take. A buyer of None is Vincent."""
    skipped = tuple(Offer(offer.card, offer.tokens + 1) for offer in state.market[:position])
    lost = skipped if state.setup.mode is Mode.PUZZLE else ()
    remaining = skipped[len(lost) :] + state.market[position + 1 :]
    refill = MARKET_SIZE - len(remaining)
    bought = state.market[position]
    return replace(
        state,
        market=(*remaining, *map(Offer, state.box[:refill])),
        box=state.box[refill:],
        discarded=state.discarded + lost,
    ), CardTaken(buyer, bought.card, position, bought.tokens, lost)


def _paint(state: State, move: Paint) -> tuple[State, Event]:
    before, painting = state.player, painting_of(state, move)
    state = replace(state, market=mirror.market_after(state, move))
    player = replace(
        before,
        tokens=before.tokens - mirror.price_of(move),
        hand=tuple(card for card in before.hand if card.id not in move.cards),
        paintings=(*before.paintings, painting),
        ribbons=tuple(
            held + award.ribbons
            for held, award in zip(before.ribbons, painting.awards, strict=True)
        ),
    )
    return _end_turn(state, player), PaintingFinished(state.seat, painting)


def _end_turn(state: State, player: Player) -> State:
    players = (*state.players[: state.seat], player, *state.players[state.seat + 1 :])
    state = replace(state, players=players)
    still_painting = [seat for seat, other in enumerate(players) if not other.finished]
    if not still_painting:
        return state
    if later := [seat for seat in still_painting if seat > state.seat]:
        return replace(state, seat=later[0])
    return replace(
        state, seat=still_painting[0], round=state.round + 1, vincents_turn=state.setup.vincent
    )
