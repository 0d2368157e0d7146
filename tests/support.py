"""Short ways to make cards and games."""

import os
import random
import subprocess
import sys
from dataclasses import replace
from functools import cache, reduce
from pathlib import Path

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Bonus, Card, Element
from kunstwerk_qt.rules.conditions import CONDITIONS, bonus
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.setup import Variant

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
GAMES, RECORDS, SETTINGS = CASES / "games", CASES / "records", CASES / "settings"
GAME_CASES = ["five-players", "solo-puzzle", "solo-vincent", "two-with-vincent-midgame"]
VARIANT_CASES = ["commissions-three-players", "mirror-vincent", "both-variants-puzzle"]
COMMISSIONS, MIRROR = frozenset({Variant.COMMISSIONS}), frozenset({Variant.MIRROR})
BOTH = COMMISSIONS | MIRROR
WITH_VARIANTS = [COMMISSIONS, MIRROR, BOTH]
COMBINATIONS = [frozenset(), *WITH_VARIANTS]
NAMES = ["Anna", "Ben", "Cem", "Dora", "Emil"]
FIRST_GAME = ("variety", "repetition", "emphasis", "composition")
LETTERS = dict(zip("hsxtHSXT", [*Element, *Bonus], strict=True))


def face(text):
    """Reads five swatches such as "hs - x T -": hue, shape, teXture, tone; a capital is a bonus."""
    return tuple(tuple(LETTERS[c] for c in word.strip("-")) for word in text.split())


def card(card_id, text):
    return Card(card_id, face(text))


def new_game(players=2, seed=1, scoring=FIRST_GAME, top=(), **plan):
    """Starts a game. `top` are cards that lie first in the deck."""
    seats = tuple(map(Seat, NAMES[:players]))
    setup = deal(Plan(seats, scoring, **plan), components(), seed)
    rest = [card for card in setup.deck if card.id not in {own.id for own in top}]
    return Game(replace(setup, deck=(*top, *rest)))


def take(game, *positions):
    for position in positions:
        game = game.play(Take(position))
    return game


def paint_first_three(game):
    return game.play(Paint(tuple(card.id for card in game.state.player.hand[:3])))


def play_randomly(game, seed=0, moves=1000):
    chance = random.Random(seed)
    for _ in range(moves):
        if game.state.over:
            break
        legal = list(turns.legal_moves(game.state))
        kind = chance.choice(sorted({type(move) for move in legal}, key=lambda k: k.__name__))
        game = game.play(chance.choice([m for m in legal if type(m) is kind])).after_vincent()
    return game


def in_own_process(*arguments, options=(), **variables):
    environment = {k: v for k, v in {**os.environ, **variables}.items() if v is not None}
    command = [sys.executable, *options, "-m", "kunstwerk_qt", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


@cache
def best_played(players=2, seed=1, **options):
    """A finished game of the baseline player's."""
    return baseline.play_out(new_game(players, seed, **options))


def plain_ribbons(shown):
    """Counts the ribbons for all thirteen scoring cards, and then the grey ones."""
    judges = [*(condition.judge for condition in CONDITIONS.values()), bonus]
    return [len(judge(shown).groups) for judge in judges]


def with_computers(game, *levels):
    """A level or None for each seat."""
    seats = tuple(map(Seat, (seat.name for seat in game.setup.seats), levels))
    return reduce(Game.play, game.moves, Game(replace(game.setup, seats=seats)))


def with_seat(game, number, **changes):
    """Changes one seat of a game, such as its head start or its help."""
    seats = list(game.setup.seats)
    seats[number] = replace(seats[number], **changes)
    return reduce(Game.play, game.moves, Game(replace(game.setup, seats=tuple(seats))))


def in_words(value):
    """Names a set of variants, for a test's id."""
    return ("+".join(sorted(value)) or "plain") if isinstance(value, frozenset) else None
