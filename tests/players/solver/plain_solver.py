"""The yardstick for the solver: a memoised search that knows only the rules."""

from functools import cache
from itertools import combinations, permutations

from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import visible_face
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.scoring import appraise
from kunstwerk_qt.rules.variants import commissions, mirror


def best_score(state, paints_early=False):
    """Cards are numbered as they come: hand, market, box."""
    player, scoring = state.player, state.setup.scoring
    cards = (*player.hand, *(offer.card for offer in state.market), *state.box)

    @cache
    def earnings(triple, price):
        stacks = list(permutations(cards[card] for card in triple))
        if price:
            stacks = [mirror.with_turned(stack, card.id) for stack in stacks for card in stack]
        faces = set(map(visible_face, stacks))
        awards = (appraise(face, scoring, (0,) * (len(scoring) + 1)) for face in faces)
        return {tuple(len(award.verdict.groups) for award in own) for own in awards}

    @cache
    def raised(ribbons, earned):
        held = zip(scoring, ribbons, earned[:-1], strict=True)
        return tuple(min(old + new, len(card.points)) for card, old, new in held)

    @cache
    def sales(triple, stock):
        """Yields for each background the points, and the commissions and backgrounds left."""
        waiting, backgrounds = stock
        found = []
        for name in backgrounds or ():
            shown = commissions.shown(state.setup, [cards[card] for card in triple], name)
            won = commissions.won_with([pile[number] for number in waiting], shown)
            others = tuple(number for number in waiting if pile[number] != won)
            rest = tuple(other for other in backgrounds if other != name)
            found.append((won.points if won else 0, (others, rest)))
        return found or [(0, stock)]

    @cache
    def best(hand, next_card, tokens, ribbons, left, stock):
        if not left:
            return sum(card.points_for(count) for card, count in zip(scoring, ribbons, strict=True))
        scores = []
        for price in range(tokens + 1) if len(hand) < 5 else ():
            card = next_card + price
            scores.append(best((*hand, card), card + 1, tokens - price, ribbons, left, stock))
        for triple in combinations(hand, 3) if paints_early or len(hand) == 5 else ():
            kept = tuple(card for card in hand if card not in triple)
            for price in range(1 + (state.setup.mirror and tokens > 0)):
                for paid, rest in sales(triple, stock):
                    for earned in earnings(triple, price):
                        held = raised(ribbons, earned)
                        later = best(kept, next_card, tokens - price, held, left - 1, rest)
                        scores.append(2 * earned[-1] + paid + later)
        return max(scores)

    hand, left = tuple(range(len(player.hand))), 3 - len(player.paintings)
    pile = commissions.remaining(state)
    stock = tuple(range(len(pile))), commissions.allowed_backgrounds(state, 0)
    banked = 2 * player.ribbons[-1] + sum(each.points for each in player.commissions)
    return banked + best(hand, len(hand), player.tokens, player.ribbons[:-1], left, stock)


def best_by_the_rules(state):
    """Finds the best score by the rules alone. Only a game's end is small enough for that."""
    if state.over:
        return state.points(0)
    moves = list(turns.legal_moves(state))
    takes = [move for move in moves if isinstance(move, Take)]
    return max(best_by_the_rules(turns.apply(state, move)[0]) for move in takes or moves)
