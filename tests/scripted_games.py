"""Legal games that are made to show chosen faces."""

from dataclasses import replace

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint, Take, VincentTakes
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.setup import Mode
from tests.support import FIRST_GAME, face, new_game

NOTHING, FULL = "t t t - -", "t t t t t"


def cards_showing(text, name):
    """Three cards that make this face."""
    shown = face(text)
    filled = [at for at in range(5) if shown[at]]
    pairs = [{filled[(2 * n) % len(filled)], filled[(2 * n + 1) % len(filled)]} for n in range(3)]
    return [
        Card(f"{name}-{n}", tuple(shown[at] if at in pair else () for at in range(5)))
        for n, pair in enumerate(pairs)
    ]


def painted(*faces, players=1, scoring=FIRST_GAME, worth=None, name="card", takes=(), **plan):
    """Everyone paints after each third card. Seat 0 gets these faces, and the others nothing.

    `worth` makes a full row of swatches worth that much, to reach an exact score. `takes` are
    positions to open with. Vincent always takes the free card.
    """
    plan.setdefault(
        "mode", Mode.PUZZLE if players == 1 and "vincent" not in plan else Mode.STANDARD
    )
    seats = players + ("vincent" in plan)
    deck = []
    for number, text in enumerate((*faces, NOTHING, NOTHING, NOTHING)[:3]):
        stacks = [
            cards_showing(NOTHING if s else text, f"{name}-{number}-{s}") for s in range(seats)
        ]
        deck += [card for layer in zip(*stacks, strict=True) for card in layer]
        deck += cards_showing(NOTHING, f"spare-{number}")[: "vincent" in plan]
    deck += [card for n in range(2) for card in cards_showing(NOTHING, f"last-{n}")]
    setup = new_game(players, scoring=scoring, top=deck, **plan).setup
    if worth is not None:
        setup = replace(setup, scoring=(*setup.scoring[:-1], ScoringCard("composition", (worth,))))
    game, opening = Game(setup), list(takes)
    while not game.state.over:
        hand = game.state.player.hand
        if game.state.vincents_turn:
            game = game.play(VincentTakes(0))
        elif len(hand) < 3:
            game = game.play(Take(opening.pop(0) if opening else 0))
        else:
            game = game.play(Paint(tuple(card.id for card in hand)))
    return game
