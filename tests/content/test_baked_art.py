import hashlib
import random
from functools import cache, partial
from itertools import combinations, permutations, product

import numpy as np
import pytest
from PySide6.QtGui import QImage, QImageReader

from kunstwerk_qt.content import composition
from kunstwerk_qt.content.composition import arrange
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.motif import Pose, motifs
from kunstwerk_qt.content.own_poses import standard_silhouettes
from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.ui.art.card import CARD
from kunstwerk_qt.ui.art.pictures import ART, SMALL, motif_picture
from kunstwerk_qt.ui.table.builder.canvas import LOWEST_MOTIF
from tools.art import layers, survey
from tools.art.bake import silhouette_of
from tools.art.pixels import to_array
from tools.art.poses import repertoire

CARD_IDS = sorted(card.id for card in components().cards)
TRIPLES = [tuple(random.Random(n).sample(CARD_IDS, 3)) for n in range(1000)]


@pytest.fixture(scope="module")
def sources(qapp):
    return {name: layers.load_motif(name) for name in CARD_IDS}


@pytest.mark.parametrize(
    ("folder", "names"), [("motifs", CARD_IDS), ("backgrounds", sorted(components().backgrounds))]
)
def test_everything_in_the_deck_has_a_source_and_a_picture(qapp, folder, names):
    assert len(names) == {"motifs": 60, "backgrounds": 20}[folder]
    assert layers.names(folder) == names
    for size in (ART, ART / SMALL):
        files = list((size / folder).rglob("*.webp"))
        assert sorted(file.stem for file in files) == names
        assert all(QImageReader(str(file)).canRead() for file in files)


def test_each_motif_lies_in_the_folder_of_its_zone(sources):
    for name, motif in sources.items():
        assert motif_picture(name) == motif.picture
        assert (ART / SMALL / f"{motif.picture}.webp").exists()


def test_the_baked_silhouettes_are_those_of_the_sources(sources):
    assert standard_silhouettes() == {name: silhouette_of(own) for name, own in sources.items()}


def test_the_resources_stay_within_15_mb():
    assert sum(file.stat().st_size for file in RESOURCES.rglob("*") if file.is_file()) <= 15_000_000


@pytest.mark.parametrize("name", ["fox", "wave", "owl"])
def test_a_baked_picture_is_what_its_source_draws(sources, name):
    baked, fresh = (
        to_array(QImage(str(ART / f"{motif_picture(name)}.webp"))),
        to_array(sources[name].paint()),
    )
    assert np.abs(baked - fresh).mean() < 0.01, "run tools/bake-art"


def test_poses_are_fresh_and_hide_little(sources):
    repertoires = {name: repertoire(motif) for name, motif in sources.items()}
    for name, motif in sources.items():
        assert motif.complaints() == []
        assert tuple(repertoires[name].poses) == motifs()[name].poses, "run tools/bake-art"
    shares = survey.hidden_shares(repertoires, TRIPLES).values()
    assert sum(share <= 0.15 for share in shares) >= 0.99 * len(shares)


def test_the_order_of_the_stack_moves_no_motif():
    for triple in TRIPLES[:20]:
        assert all(arrange(order) == arrange(triple) for order in permutations(triple))


def test_the_search_finds_the_cheapest_poses():
    def cost(names, choice):
        pairs = combinations(zip(names, choice, strict=True), 2)
        own = sum(motifs()[name].costs[pose] for name, pose in zip(names, choice, strict=True))
        return own + sum(clashes(a, b)[i][j] for (a, i), (b, j) in pairs)

    clashes = cache(composition._clashes)
    for number, triple in enumerate(TRIPLES[:30]):
        names = sorted(triple[: 1 + number % 3])
        choices = product(*(range(len(motifs()[name].poses)) for name in names))
        cheapest = zip(names, min(choices, key=partial(cost, names)), strict=True)
        assert arrange(names) == {name: motifs()[name].poses[pose] for name, pose in cheapest}


def test_the_easel_leaves_room_for_every_pose():
    for motif in motifs().values():
        _, top, _, height = motif.extent
        lowest = max(p.y + p.scale_y * (top + height) for p in (motif.alone, *motif.poses))
        assert lowest <= LOWEST_MOTIF * CARD.height()


def test_a_card_without_art_keeps_the_plain_pose():
    assert arrange(["fox", "unknown"]) == arrange(["fox"]) | {"unknown": Pose()}


def test_released_paintings_keep_their_composition():
    """If this fails, paintings in people's saved games have changed."""
    poses = [sorted((name, *pose) for name, pose in arrange(t).items()) for t in TRIPLES[:300]]
    assert hashlib.sha256(repr(poses).encode()).hexdigest()[:16] == "3efa707a903e542b"
