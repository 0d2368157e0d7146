"""The installed art cards and backgrounds."""

import json
from functools import cache

from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.rules.cards import Card, Subject, face_from_words
from kunstwerk_qt.rules.dealing import Components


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
