"""The installed art cards and backgrounds."""

import json
import zlib
from functools import cache

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.content.own.picture import OwnPicture
from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.rules.cards import Card, Subject, face_from_words
from kunstwerk_qt.rules.dealing import Components
from kunstwerk_qt.rules.own_cards import is_own


@cache
def components() -> Components:
    """Returns what is in the box of the standard game."""
    deck = json.loads((RESOURCES / "deck.json").read_bytes())
    return Components(
        tuple(Card(card["id"], face_from_words(card["swatches"])) for card in deck["cards"]),
        tuple(deck["backgrounds"]),
        {card["id"]: tuple(map(Subject, card["subjects"])) for card in deck["cards"]},
        {name: Subject(subject) for name, subject in deck["backgrounds"].items()},
    )


def background_shown_for(name: str) -> str:
    """Returns the name itself or, for an own background that is not here, a standard one."""
    if not is_own(name) or shelf.find(name):
        return name
    standard = components().backgrounds
    return standard[zlib.crc32(name.encode()) % len(standard)]


def loose_card(picture: OwnPicture) -> Card:
    """Returns an own card as it is outside a game, where no standard card lends it its id."""
    standard = components().cards
    face = standard[zlib.crc32(picture.id.encode()) % len(standard)].face
    return Card(picture.id, face, picture=picture.id)
