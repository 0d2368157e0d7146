"""The yardstick for the solver: a memoised search that knows only the rules."""

from functools import cache
from itertools import permutations

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import visible_face
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.scoring import appraise


def best_score(state, paints_early=False):
    """Cards are numbered as they come: hand, market, box."""
    player, scoring = state.player, state.setup.scoring
    cards = (*player.hand, *(offer.card for offer in state.market), *state.box)

    @cache
    def earned(stack):
        face = visible_face([cards[card] for card in stack])
        nothing = (0,) * (len(scoring) + 1)
        return tuple(len(award.verdict.groups) for award in appraise(face, scoring, nothing))

    @cache
    def best(hand, next_card, tokens, ribbons, left):
        if not left:
            return sum(card.points_for(count) for card, count in zip(scoring, ribbons, strict=True))
        scores = []
        for price in range(tokens + 1) if len(hand) < 5 else ():
            card = next_card + price
            scores.append(best((*hand, card), card + 1, tokens - price, ribbons, left))
        for stack in permutations(hand, 3) if paints_early or len(hand) == 5 else ():
            *coloured, grey = earned(stack)
            held = zip(scoring, ribbons, coloured, strict=True)
            after = tuple(min(old + new, len(card.points)) for card, old, new in held)
            kept = tuple(card for card in hand if card not in stack)
            scores.append(2 * grey + best(kept, next_card, tokens, after, left - 1))
        return max(scores)

    hand, left = tuple(range(len(player.hand))), 3 - len(player.paintings)
    return 2 * player.ribbons[-1] + best(hand, len(hand), player.tokens, player.ribbons[:-1], left)


def best_by_the_rules(state):
    """With no model of its own at all. Only a game's end is small enough."""
    if state.over:
        return state.points(0)
    moves = list(turns.legal_moves(state))
    takes = [move for move in moves if isinstance(move, Take)]
    return max(best_by_the_rules(turns.apply(state, move)[0]) for move in takes or moves)
