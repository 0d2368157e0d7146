"""Works out what a player's easel could show, so that the page scores nothing itself."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.players import arrangement
from kunstwerk_qt.players.advice.findings import Advice
from kunstwerk_qt.players.advice.forecast import forecast
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Card, hidden_positions
from kunstwerk_qt.rules.draft import MOST_ON_TRIAL
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.seats import Assistance
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, Painting, State
from kunstwerk_qt.rules.variants import commissions, mirror
from kunstwerk_qt.server.page import display, pieces, shapes
from kunstwerk_qt.wording import advice, descriptions, play, variants
from kunstwerk_qt.wording.direction import left_to_right
from kunstwerk_qt.wording.language import listed, translate

Cards = tuple[Card, ...]


def on_trial(state: State, card_ids: Sequence[str]) -> Cards:
    """Returns the market cards with these ids. Raises Refusal."""
    cards = tuple(offer.card for offer in state.market if offer.card.id in card_ids)
    if len(card_ids) > MOST_ON_TRIAL or len(cards) != len(card_ids):
        raise Refusal(Refusal.STALE)
    return cards


def bundle(state: State, seat: int, trials: Cards) -> shapes.PreviewBundle:
    """Returns the previews of all stacks that have each card on trial, and else the seat's own."""
    previews = {
        ",".join("~" * card.mirrored + card.id for card in stack): _preview(state, seat, stack)
        for stack in _stacks(state.players[seat].hand, trials, state.setup.mirror)
    }
    helped = len(trials) == 1 and state.setup.seats[seat].offers(Assistance.ARRANGEMENT)
    words = _forecast(state, seat, trials[0]) if helped else ""
    return shapes.PreviewBundle(display.basis(state, seat), previews, words)


def best_arrangement(state: State, seat: int, trials: Cards, background: str) -> shapes.ShownAdvice:
    player = state.players[seat]
    best = arrangement.best(state, seat, (*player.hand, *trials), player.tokens, background)
    return _painting(best.as_move(), advice.nothing_better(best.points), best.points)


def hint(state: State, given: Advice) -> shapes.ShownAdvice:
    words = left_to_right(advice.hint(state, given))
    if isinstance(given.move, Paint):
        return _painting(given.move, words)
    return shapes.ShownAdvice(
        state.market[given.move.position].card.id, [], None, None, None, words
    )


def _painting(move: Paint, words: str, points: int | None = None) -> shapes.ShownAdvice:
    return shapes.ShownAdvice(None, [*move.cards], move.mirrored, move.background, points, words)


def _forecast(state: State, seat: int, card: Card) -> str:
    found = forecast(state, seat, card)
    lines = advice.forecast(found), advice.forecast_without(found)
    return play.side_by_side(lines) if found.points else ""


def _stacks(hand: Cards, trials: Cards, can_turn: bool) -> Iterator[Cards]:
    for height in range(CARDS_PER_PAINTING + 1):
        for stack in permutations((*hand, *trials), height):
            if all(card in stack for card in trials):
                yield stack
                yield from (mirror.with_turned(stack, card.id) for card in stack if can_turn)


def _preview(state: State, seat: int, stack: Cards) -> shapes.StackPreview:
    backgrounds = commissions.allowed_backgrounds(state, seat) or ("",)
    first = turns.preview(state, seat, stack, backgrounds[0])
    paintings = {
        name: replace(first, background=name, commission=commissions.won_by(state, stack, name))
        for name in backgrounds
    }
    shown = pieces.stack(stack)
    return shapes.StackPreview(
        shown,
        [_layer(stack, index) for index in range(len(stack))],
        pieces.awards(state.setup, first.awards, shown.face),
        {name: _outcome(state, painting) for name, painting in paintings.items()},
    )


def _layer(stack: Cards, index: int) -> shapes.ShownLayer:
    card, hidden = stack[index], sorted(hidden_positions(stack, index))
    covered = listed([*map(descriptions.swatch_name, hidden)])
    spoken = descriptions.sentences(
        descriptions.stack([card]),
        covered and translate("Spoken", "Hidden: {swatches}").format(swatches=covered),
    )
    return shapes.ShownLayer(card.face, hidden, spoken)


def _outcome(state: State, painting: Painting) -> shapes.ShownOutcome:
    if not state.setup.commissions:
        return shapes.ShownOutcome(painting.points, None, [])
    subjects = commissions.shown(state.setup, painting.stack, painting.background)
    name, reason = variants.prospect(commissions.open_commissions(state), painting, subjects)
    won = painting.commission.points if painting.commission else None
    row = shapes.ShownAward(pieces.SEAL, name, reason, 0, won)
    return shapes.ShownOutcome(painting.points, row, sorted(subjects))
