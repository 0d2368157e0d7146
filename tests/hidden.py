"""Makes a game's twin, which differs from it only in what nobody has seen."""

from dataclasses import replace
from functools import reduce

from kunstwerk_qt.rules.backgrounds import dealt_backgrounds, unused_backgrounds
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.variants import commissions


def with_other_secrets(game, chance):
    """The same game so far, with another seed, and all that nobody has seen in another order."""
    states = [game.up_to(0).state, *(step.after for step in game.steps)]

    def reshuffled(pile, seen):
        hidden = [each for each in pile if each not in seen]
        chance.shuffle(hidden)
        return tuple(each if each in seen else hidden.pop() for each in pile)

    setup, seats = game.setup, range(len(game.setup.seats))
    used = set(setup.backgrounds) - set(unused_backgrounds(game.state))
    dealt = {name for own in states for seat in seats for name in dealt_backgrounds(own, seat)}
    backgrounds = reshuffled(setup.backgrounds, dealt | used)
    other = replace(
        setup,
        seed=chance.randrange(2**53),
        deck=reshuffled(setup.deck, {offer.card for own in states for offer in own.market}),
        commissions=reshuffled(
            setup.commissions, {c for own in states for c in commissions.open_commissions(own)}
        ),
        backgrounds=backgrounds,
        background_subjects=tuple(
            filter(None, (commissions.subject_of(setup, name) for name in backgrounds))
        ),
    )
    # The tosses that everybody has seen stay, whatever the other seed would have thrown.
    steps = zip(reduce(Game.play, game.moves, Game(other)).steps, game.steps, strict=True)
    return Game(other, tuple(replace(step, toss=seen.toss) for step, seen in steps))
