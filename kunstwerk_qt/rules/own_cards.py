"""Deals a family's own pictures into a game. They take the place of standard ones.

A card keeps its id, its swatches and its place in the deck, so the deal stays the same.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from kunstwerk_qt.rules import chance
from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.dealing import Components
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Setup
from kunstwerk_qt.rules.state import MARKET_SIZE
from kunstwerk_qt.rules.variants import commissions

PREFIX = "own-"  # The id of every own picture begins so.
EARLY_TAKES = 6  # For each player. A card that comes up by then can still be painted with.


@dataclass(frozen=True)
class OwnCards:
    """Own pictures by their ids, each with the subjects that it shows."""

    cards: Mapping[str, tuple[Subject, ...]] = field(default_factory=dict)
    backgrounds: Mapping[str, tuple[Subject, ...]] = field(default_factory=dict)

    @property
    def ids(self) -> list[str]:
        return [*self.cards, *self.backgrounds]


def is_own(name: str) -> bool:
    return name.startswith(PREFIX)


def dealt_into(setup: Setup, own: OwnCards) -> Setup:
    """Puts own pictures on cards that come up early, and on the backgrounds that players hold."""
    deck, backgrounds, subjects = [*setup.deck], [*setup.backgrounds], [*setup.background_subjects]
    pictures = chance.shuffled(sorted(own.cards), setup.seed, "own cards")
    for place, picture in zip(_early_places(setup, len(pictures)), pictures, strict=False):
        shown = own.cards[picture] if setup.commissions else ()
        deck[place] = replace(deck[place], picture=picture, subjects=shown)
    pictures = chance.shuffled(sorted(own.backgrounds), setup.seed, "own backgrounds")
    for place, picture in zip(_held_places(setup), pictures, strict=False):
        backgrounds[place] = picture
        if subjects:
            subjects[place] = own.backgrounds[picture][0]
    return replace(
        setup, deck=tuple(deck), backgrounds=tuple(backgrounds), background_subjects=tuple(subjects)
    )


def in_play(setup: Setup) -> OwnCards:
    """Returns the own pictures of a game. They have subjects only if it has commissions."""
    shown = {name: commissions.subject_of(setup, name) for name in setup.backgrounds}
    return OwnCards(
        {card.picture: card.subjects for card in setup.deck if card.picture},
        {name: (own,) if own else () for name, own in shown.items() if is_own(name)},
    )


def as_in_the_box(card: Card, components: Components) -> Card:
    """Returns a card with its standard picture, and with that picture's subjects."""
    if not card.picture:
        return card
    subjects = card.subjects and components.card_subjects.get(card.id, card.subjects)
    return replace(card, picture=None, subjects=subjects)


def _early_places(setup: Setup, count: int) -> list[int]:
    """Returns places in the deck. The first is in the market, and half at most are taken."""
    reach = min(len(setup.deck), max(MARKET_SIZE + EARLY_TAKES * len(setup.seats), 2 * count))
    first = chance.draw(setup.seed, "own place", MARKET_SIZE)
    others = (place for place in range(reach) if place != first)
    return [first, *chance.shuffled(others, setup.seed, "own places")]


def _held_places(setup: Setup) -> list[int]:
    """Returns places among the backgrounds: each person's in turn, and then all others."""
    each = PAINTINGS_PER_PLAYER
    held = [seat * each + number for number in range(each) for seat in setup.people]
    return [*held, *(place for place in range(len(setup.backgrounds)) if place not in held)]
