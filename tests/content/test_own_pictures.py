import hashlib
from dataclasses import replace
from itertools import combinations, permutations

import pytest

from kunstwerk_qt.content import own_poses
from kunstwerk_qt.content.composition import arrange, poses_of
from kunstwerk_qt.content.deck import background_shown_for, components, loose_card
from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.content.own.picture import Home, OwnPicture, Role
from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.rules.variants.mirror import turned
from kunstwerk_qt.storage.own import set_file
from tests.own_pictures import RELEASED_SET, artwork, stored
from tools.benchmarks import drawings

STANDARD = {card.id: card for card in components().cards}
ABSENT = "own-" + "0" * 32


def cards(*artworks):
    return [loose_card(own) for own in stored(artworks).pictures]


@pytest.mark.parametrize(
    ("adjective", "gender", "title"),
    [
        *(("Wild", "m", "Wilder"), ("Wild", "f", "Wilde"), ("Müde", "n", "Müdes")),
        *(("Dunkel", "m", "Dunkler"), ("Edel", "f", "Edle"), ("Schnell", "n", "Schnelles")),
        *(("Teuer", "f", "Teure"), ("Sauer", "m", "Saurer"), ("Hoch", "n", "Hohes")),
        *(("Rosa", "m", "Rosa"), ("Super", "f", "Super"), ("Frei", "m", "Freier")),
        *(("Blau", "n", "Blaues"), ("Flexibel", "m", "Flexibler"), ("Wow!", "m", "Wow!")),
    ],
)
def test_an_own_german_adjective_agrees_with_the_noun(adjective, gender, title):
    stack = cards(artwork(adjective, Role.ADJECTIVE), artwork("Ding", gender=gender))
    assert titles("de").title(stack) == f"{title} Ding"
    assert titles("en").title(stack) == f"{adjective} Ding"


def test_own_words_join_standard_ones_and_a_card_without_its_picture_is_the_standard_one():
    (noun,) = cards(artwork("Katze", gender="f"))
    assert titles("de").title([STANDARD["fox"], noun]) == "Verträumte Katze"
    lost, stack = replace(STANDARD["fox"], picture=ABSENT), [STANDARD["fox"], STANDARD["whale"]]
    assert titles("de").title([lost, stack[1]]) == titles("de").title(stack)
    assert poses_of([lost, stack[1]]) == poses_of(stack)
    assert background_shown_for(ABSENT) in components().backgrounds


def test_only_the_mirror_turns_a_drawing_and_the_order_moves_nothing():
    stack = [*cards(artwork(), artwork("Zwei")), STANDARD["fox"]]
    poses = poses_of(stack)
    assert all(poses_of(order) == poses for order in permutations(stack))
    assert all(poses[card.id].scale_x > 0 for card in stack[:2])
    assert poses_of([turned(stack[0]), *stack[1:]])[stack[0].id].scale_x < 0


@pytest.mark.parametrize("home", Home)
@pytest.mark.parametrize("size", [(1440, 1), (1, 1440), (1, 1), (900, 1000), (300, 1000)])
def test_a_picture_of_any_shape_stays_inside_the_painting(home, size):
    picture = OwnPicture(ABSENT, artwork(home=home).picture.label, size, (2**48 - 1,) * 48)
    motif = own_poses.motif_of(picture)
    left, top, width, height = motif.extent
    for pose in (*motif.poses, motif.alone):
        across = [pose.x + pose.scale_x * x for x in (left, left + width)]
        down = [pose.y + pose.scale_y * y for y in (top, top + height)]
        assert min(*across, *down) >= -1 and max(across) <= 421 and max(down) <= 500


def test_own_motifs_are_hardly_ever_hidden(qapp):
    shares = drawings.hidden_shares(own_cards=2, triples=150, different=12)
    assert sum(share > 0.15 for share in shares) <= 1


def test_paintings_with_own_cards_keep_their_poses_for_ever():
    names = [own.id for own in stored(set_file.load(RELEASED_SET).artworks).cards]
    triples = combinations([*names, "fox", "whale", "tree", "bee"], 3)
    poses = repr([arrange(triple, turn) for triple in triples for turn in (None, triple[0])])
    assert (
        shelf.find(names[0])
        and hashlib.sha256(poses.encode()).hexdigest()[:16] == "3249609f22bdd69d"
    )
