"""The yardstick for the solver: a memoised search that knows only the rules."""

from functools import cache
from itertools import combinations, permutations

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import visible_face
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.scoring import appraise


def best_score(state, paints_early=False):
    """Cards are numbered as they come: hand, market, box."""
    player, scoring = state.player, state.setup.scoring
    cards = (*player.hand, *(offer.card for offer in state.market), *state.box)

    @cache
    def earnings(triple):
        faces = {visible_face([cards[card] for card in stack]) for stack in permutations(triple)}
        awards = (appraise(face, scoring, (0,) * (len(scoring) + 1)) for face in faces)
        return {tuple(len(award.verdict.groups) for award in own) for own in awards}

    @cache
    def raised(ribbons, earned):
        held = zip(scoring, ribbons, earned[:-1], strict=True)
        return tuple(min(old + new, len(card.points)) for card, old, new in held)

    @cache
    def best(hand, next_card, tokens, ribbons, left):
        if not left:
            return sum(card.points_for(count) for card, count in zip(scoring, ribbons, strict=True))
        scores = []
        for price in range(tokens + 1) if len(hand) < 5 else ():
            card = next_card + price
            scores.append(best((*hand, card), card + 1, tokens - price, ribbons, left))
        for triple in combinations(hand, 3) if paints_early or len(hand) == 5 else ():
            kept = tuple(card for card in hand if card not in triple)
            for earned in earnings(triple):
                later = best(kept, next_card, tokens, raised(ribbons, earned), left - 1)
                scores.append(2 * earned[-1] + later)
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
