"""Measures own cards: how quickly a photo becomes one, and how often one is hidden."""

import random
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.content.composition import poses_of
from kunstwerk_qt.content.deck import components, loose_card
from kunstwerk_qt.content.motif import Pose
from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.storage.own.sets import SetFolder
from kunstwerk_qt.ui.art.card import draw_motif
from kunstwerk_qt.ui.shell.application import configure
from tools.art.layers import SOLID
from tools.art.pixels import blank, painting_on, to_array
from tools.art.survey import MOST_HIDDEN
from tools.benchmarks.drawings import shapes, speed
from tools.benchmarks.figures import Figure

TRIPLES = 3000


def hidden_shares(own_cards: int, triples: int = TRIPLES, different: int = 60) -> list[float]:
    """Returns, for random paintings, the largest share of any motif that the other two hide."""
    chance = random.Random(own_cards)
    artworks = [shapes.artwork(number) for number in range(different)]
    SetFolder(shelf.folder()).keep(artworks)
    own, shares = [loose_card(each.picture) for each in artworks], []
    for _ in range(triples):
        stack = chance.sample(own, own_cards) + chance.sample(components().cards, 3 - own_cards)
        poses = poses_of(stack)
        a, b, c = (_solid(card, poses[card.id]) for card in stack)
        pairs = (a, b | c), (b, a | c), (c, a | b)
        shares.append(max((one & rest).bit_count() / one.bit_count() for one, rest in pairs))
    return shares


@cache
def _solid(card: Card, pose: Pose) -> int:
    with painting_on(image := blank(210, 250)) as painter:
        painter.scale(0.5, 0.5)
        draw_motif(painter, card, pose)
    return int.from_bytes(np.packbits(to_array(image)[..., 3] > SOLID).tobytes())


def figures() -> Iterator[Figure]:
    configure(QApplication.instance() or QApplication([]))
    with tempfile.TemporaryDirectory() as folder:
        yield from speed.figures(Path(folder))
        shelf.look_in(Path(folder))
        for count in (1, 2, 3):
            hidden = sum(share > MOST_HIDDEN for share in hidden_shares(count))
            yield Figure(
                f"Paintings with {count} own, and those that hide one", TRIPLES, hidden, ""
            )
