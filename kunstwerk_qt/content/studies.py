"""The installed studies, each a position in a numbered deal with Vincent."""

import re
from functools import cache
from typing import NamedTuple

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.progress.practice import Listing
from kunstwerk_qt.rules import dealing
from kunstwerk_qt.rules.backgrounds import dealt_backgrounds
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.setup import Variant
from kunstwerk_qt.rules.state import State

# Line N is study N: its rating, scoring card, kind, deal, variant and the player's moves.
FILE = RESOURCES / "studies.txt"
VARIANTS = {"-": frozenset[Variant](), **{own[0]: frozenset([own]) for own in Variant}}
# A digit takes a card. Three letters paint cards of the hand from the bottom, of which a capital
# is turned over. With commissions, a fourth is one of the backgrounds that are left.
HAND, BACKGROUNDS = "abcde", "xyz"
_MOVE = re.compile(f"[0-9]|[{HAND}{HAND.upper()}]{{3}}[{BACKGROUNDS}]?")


class InstalledStudy(NamedTuple):
    """A study as it is stored."""

    listing: Listing
    kind: str
    seed: int
    variants: frozenset[Variant]
    moves: str

    def game(self, player: Seat) -> Game:
        game = fresh_game(player, self.seed, self.variants)
        for code in _MOVE.findall(self.moves):
            game = game.play(_move(game.state, code)).after_vincent()
        return game


@cache
def installed() -> dict[int, InstalledStudy]:
    """Returns the studies by their number."""
    lines = map(str.split, FILE.read_text("ascii").splitlines())
    return {
        number: InstalledStudy(
            Listing(number, int(rating), card, not VARIANTS[variant]),
            kind,
            int(seed),
            VARIANTS[variant],
            moves,
        )
        for number, (rating, card, kind, seed, variant, moves) in enumerate(lines, 1)
    }


def fresh_game(player: Seat, seed: int, variants: frozenset[Variant]) -> Game:
    plan = dealing.Plan((player,), vincent=True, variants=variants)
    return Game(dealing.deal(plan, components(), seed))


def _move(state: State, code: str) -> Move:
    if code.isdigit():
        return Take(int(code))
    cards = {letter: state.player.hand[HAND.index(letter.lower())].id for letter in code[:3]}
    turned = next((card for letter, card in cards.items() if letter.isupper()), None)
    background = dealt_backgrounds(state, 0)[BACKGROUNDS.index(code[3])] if code[3:] else None
    return Paint(tuple(cards.values()), background, turned)
