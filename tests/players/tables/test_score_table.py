from concurrent.futures import ProcessPoolExecutor
from itertools import permutations
from multiprocessing import get_context

import numpy as np

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players.tables import formulas
from kunstwerk_qt.players.tables.score_table import ScoreTable, count_ribbons
from kunstwerk_qt.rules.cards import visible_face
from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.rules.scoring import ScoringCard, appraise
from tests.support import plain_ribbons

EVERY_CARD = [ScoringCard.standard(card) for card in CONDITIONS]


def test_every_stack_of_the_deck_earns_what_the_rules_say_on_every_scoring_card():
    cards = components().cards
    stacks = list(permutations(range(len(cards)), 3))
    faces = [visible_face([cards[index] for index in stack]) for stack in stacks]
    different = list(dict.fromkeys(faces))
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        plain = dict(
            zip(different, pool.map(plain_ribbons, different, chunksize=4000), strict=True)
        )
    table = count_ribbons(cards, EVERY_CARD, None)[:, *np.array(stacks).T].T
    assert table.shape == (205_320, 14)
    assert np.array_equal(table, [plain[face] for face in faces])


def test_the_formulas_hold_for_faces_that_only_other_decks_can_show():
    chance, symbols = np.random.default_rng(1), formulas.SYMBOLS

    def swatch(favourites):
        if chance.random() < 0.1:
            return [(), (symbols[chance.integers(4, 8)],)][chance.integers(2)]
        return tuple(
            symbols[index] for index in chance.choice(favourites, 1 + (chance.random() < 0.8))
        )

    faces = [tuple(swatch(own) for _ in range(5)) for own in chance.integers(4, size=(600, 3))]
    counts = [[[swatch.count(symbol) for symbol in symbols] for swatch in face] for face in faces]
    many = formulas.Faces(np.array(counts, np.int8).T)
    fast = [formulas.FORMULAS[card](many) for card in CONDITIONS] + [formulas.bonus(many)]
    assert np.array(fast).T.tolist() == [plain_ribbons(face) for face in faces]
    assert max(fast[list(CONDITIONS).index("proportion")]) == 2


def test_a_scoring_card_without_a_formula_is_scored_by_its_rule(monkeypatch):
    cards = components().cards[:7]
    expected = count_ribbons(cards, EVERY_CARD, None)
    monkeypatch.setattr(formulas, "FORMULAS", {})
    assert np.array_equal(count_ribbons(cards, EVERY_CARD, None), expected)


def test_gains_follow_the_point_tables_and_their_caps():
    cards = components().cards[:8]
    scoring = [ScoringCard("repetition", (3, 1)), ScoringCard("space", (2, 4, 7, 11))]
    table = ScoreTable(cards, scoring)
    for held in [(0, 0, 0), (1, 3, 5), (2, 4, 0)]:
        for stack in permutations(range(8), 3):
            awards = appraise(visible_face([cards[index] for index in stack]), scoring, held)
            after = tuple(old + award.ribbons for old, award in zip(held, awards, strict=True))
            cell = table.holding(held), table.ways[0][stack]
            assert table.gain[cell] == sum(award.points for award in awards)
            assert table.after[cell] == table.holding(after)
