"""Puts the strongest plain fact behind a move into one sentence."""

from itertools import permutations

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.players import arrangement
from kunstwerk_qt.players.baseline import best_stack
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.rules.state import HAND_LIMIT, State

IMPROVES = QT_TRANSLATE_NOOP("Message", "It lifts the best stack from {before} to {after}.")
COMPLETES = QT_TRANSLATE_NOOP("Message", "It completes a stack worth {after}.")
DENIES = QT_TRANSLATE_NOOP("Message", "Otherwise it could give {name} a stack worth {points}.")
TOKENS = QT_TRANSLATE_NOOP("Message", "It brings more tokens than it costs.")
PAIRS = QT_TRANSLATE_NOOP("Message", "With “{card}” it has good chances for {scoring}.")
BONUS = QT_TRANSLATE_NOOP("Message", "It has good chances for bonus ribbons.")
BEGINS = QT_TRANSLATE_NOOP("Message", "It is a good start for {scoring}.")
FREE = QT_TRANSLATE_NOOP("Message", "It is free, so it leaves the tokens for later.")
FOR_LATER = QT_TRANSLATE_NOOP(
    "Message", "It does not lift the best stack, so this is a matter of judgement."
)
MOST = QT_TRANSLATE_NOOP("Message", "No stack from this hand earns more than its {points}.")
WAITS = QT_TRANSLATE_NOOP("Message", "It earns {points}, and the market may be better next turn.")
CLIMBS = QT_TRANSLATE_NOOP(
    "Message", "It earns {points} instead of {most}, but gets further with {scoring}."
)
KEEPS = QT_TRANSLATE_NOOP(
    "Message", "It earns {points} instead of {most}, but keeps other cards for later."
)
MISSES = QT_TRANSLATE_NOOP("Message", "It earns {points}. Stacked otherwise, it could earn {most}.")
RACES = QT_TRANSLATE_NOOP("Message", "It earns {points}, and wins a commission before anyone else.")
SAVES = QT_TRANSLATE_NOOP(
    "Message", "It earns {points} instead of {most}, but saves the token for turning a card."
)

# A smaller gain than this is no reason for anything.
NOTABLE_POINTS = 2


class Gain(int):
    """Points that are written with their sign. A falling table can make them negative."""

    def __str__(self) -> str:
        return f"{int(self):+}"


def reason_for(state: State, move: Move) -> Message:
    if isinstance(move, Paint):
        return _for_painting(state, move)
    offer, hand = state.market[move.position], state.player.hand
    tokens = state.player.tokens - move.position + offer.tokens
    before = best_stack(state, hand)[0]
    after = arrangement.best(state, state.seat, (*hand, offer.card), tokens).points
    name, denied, theirs = _most_denied(state, offer.card)
    if denied > max(after - before, NOTABLE_POINTS):
        return Message(DENIES, {"name": name, "points": Gain(theirs)})
    if after > before:
        return Message(
            IMPROVES if before else COMPLETES, {"before": Gain(before), "after": Gain(after)}
        )
    if offer.tokens > move.position:
        return Message(TOKENS)
    last = len(hand) == HAND_LIMIT - 1 and len(state.player.paintings) == PAINTINGS_PER_PLAYER - 1
    promise = None if last else _promise(state, offer.card)
    return promise or Message(FOR_LATER if move.position else FREE)


def _for_painting(state: State, move: Paint) -> Message:
    hand = state.player.hand
    painting = turns.painting_of(state, move)
    awards, points = painting.awards, painting.points
    most, richest = best_stack(state, hand)
    values: dict[str, object] = {"points": Gain(points), "most": Gain(most)}
    early = len(state.player.paintings) < PAINTINGS_PER_PLAYER - 1 and len(hand) < HAND_LIMIT
    if early and painting.commission and not state.setup.solo:
        return Message(RACES, values)
    if points == most:
        return Message(WAITS if early else MOST, values)
    if arrangement.best(state, state.seat, hand, tokens=0).points == points and not move.mirrored:
        return Message(SAVES, values)
    others = state.appraise(state.seat, richest)
    for card, own, other in zip(state.setup.scoring, awards, others, strict=False):
        if own.ribbons > other.ribbons and _is_rising(card):
            return Message(CLIMBS, values | {"scoring": card})
    return Message(MISSES if {*move.cards} == {card.id for card in richest} else KEEPS, values)


def _is_rising(card: ScoringCard) -> bool:
    return card.points[-1] > len(card.points) * card.points[0]


def _most_denied(state: State, card: Card) -> tuple[str, int, int]:
    """Returns the opponent whom this card would help most, by how many points, and to how many."""
    found = [("", 0, 0)]
    for seat, opponent in enumerate(state.players):
        if seat != state.seat and not opponent.finished and len(opponent.hand) < HAND_LIMIT:
            best = [
                best_stack(state, (*opponent.hand, offer.card), seat)[0] for offer in state.market
            ]
            # Only what no other open card would give them is denied.
            own = best.pop(state.position_of(card) or 0)
            found.append((opponent.name, own - max(best), own))
    return max(found, key=lambda entry: entry[1])


def _promise(state: State, card: Card) -> Message | None:
    """Names the colour in which the card most outdoes others, over a sample of the deck."""
    deck = sorted(state.setup.deck, key=lambda other: other.id)
    others = [other for other in deck if other != card and other not in state.player.hand]
    best: tuple[int, Card | None, int] = (0, None, 0)
    for partner in state.player.hand or (None,):
        leads = [0] * len(state.player.ribbons)
        for third, other_card, stand_in in zip(
            *(others[start::4] for start in range(3)), strict=False
        ):
            own = _most_by_colour(state, card, partner or stand_in, third)
            other = _most_by_colour(state, other_card, partner or stand_in, third)
            leads = [lead + a - b for lead, a, b in zip(leads, own, other, strict=True)]
        if max(leads) > best[0]:
            best = max(leads), partner, leads.index(max(leads))
    lead, partner, colour = best
    if not lead:
        return None
    if colour == len(state.setup.scoring):
        return Message(BONUS)
    values: dict[str, object] = {"card": partner, "scoring": state.setup.scoring[colour]}
    return Message(PAIRS if partner else BEGINS, values)


def _most_by_colour(state: State, *cards: Card) -> list[int]:
    awards = (state.appraise(state.seat, stack) for stack in permutations(cards))
    return [max(award.points for award in own) for own in zip(*awards, strict=True)]
