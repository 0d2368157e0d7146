"""Legal games that are made to show chosen faces."""

from dataclasses import replace
from functools import reduce

from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint, Take, VincentTakes
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.setup import Mode
from tests.support import FIRST_GAME, card, face, new_game

NOTHING, FULL = "t t t - -", "t t t t t"


def cards_showing(text, name):
    """Returns three cards that make this face."""
    shown = face(text)
    filled = [at for at in range(5) if shown[at]]
    pairs = [{filled[(2 * n) % len(filled)], filled[(2 * n + 1) % len(filled)]} for n in range(3)]
    return [
        Card(f"{name}-{n}", tuple(shown[at] if at in pair else () for at in range(5)))
        for n, pair in enumerate(pairs)
    ]


def painted(*faces, players=1, scoring=FIRST_GAME, worth=None, name="card", takes=(), **plan):
    """Plays a game of a painting after each third card. Only seat 0 gets these faces.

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
        deck += [own for layer in zip(*stacks, strict=True) for own in layer]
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


def commissioned(pile):
    """A Solo Puzzle in which each painting shows all six subjects."""
    plain, subjects = painted(), list(Subject)
    deck = [
        replace(own, subjects=tuple(subjects[2 * (n % 3) :][:2]))
        for n, own in enumerate(plain.setup.deck)
    ]
    setup = replace(
        plain.setup,
        deck=tuple(deck),
        commissions=tuple(pile),
        background_subjects=(Subject.SKY,) * len(plain.setup.backgrounds),
    )
    return reduce(Game.play, plain.moves, Game(setup))


def turning(paintings, worth=1):
    """A Solo Puzzle in which turning the top card fills all swatches, for `worth` points."""
    faces = "t t - - -", "- - t t -", "t t - - -"
    top = [card(f"card-{n}", faces[n % 3]) for n in range(9)]
    setup = new_game(1, mode=Mode.PUZZLE, top=top).setup
    scoring = ScoringCard.standard("emphasis"), ScoringCard("composition", (worth,))
    game = Game(replace(setup, scoring=scoring, mirror=True))
    for number in range(3):
        cards = tuple(own.id for own in top[3 * number :][:3])
        moves = [Take(0)] * 3 + [Paint(cards, mirrored=cards[-1] if number < paintings else None)]
        game = reduce(Game.play, moves, game)
    return game
