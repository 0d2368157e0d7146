"""Commissions and the mirror, rule by rule."""

from collections import Counter
from dataclasses import replace

import pytest

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.rules import solo, turns
from kunstwerk_qt.rules.cards import Subject, visible_face
from kunstwerk_qt.rules.dealing import rematch
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.errors import IllegalMove
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.setup import Commission, Mode
from kunstwerk_qt.rules.variants import commissions, mirror
from tests.support import (
    BOTH,
    COMMISSIONS,
    MIRROR,
    WITH_VARIANTS,
    best_played,
    card,
    face,
    in_words,
    new_game,
    take,
)

ANIMAL, WINGS, PLANT, BUILDING, WATER, SKY = Subject
ABC = ("a", "b", "c")
CARDS = [
    replace(card(name, text), subjects=subjects)
    for name, text, subjects in (
        ("a", "h s - - -", (ANIMAL,)),
        ("b", "t t - - -", (WINGS,)),
        ("c", "x - x - -", (PLANT, ANIMAL)),
    )
]


def ready(variants, *wanted, **plan):
    """A player alone who holds a, b and c. Their backgrounds show building, water and sky."""
    setup = new_game(1, top=CARDS, variants=variants, **(plan or {"mode": Mode.PUZZLE})).setup
    if wanted:
        pile = tuple(Commission(f"c{n}", wants, 5 + n) for n, wants in enumerate(wanted))
        subjects = (BUILDING, WATER, SKY, *setup.background_subjects[3:])
        setup = replace(setup, commissions=pile, background_subjects=subjects)
    return take(Game(setup), 0, 0, 0)


def open_ids(game):
    return [each.id for each in commissions.open_commissions(game.state)]


def test_there_is_one_commission_for_each_four_subjects():
    assert len({frozenset(each.wants) for each in commissions.STANDARD}) == 15
    assert {(len(set(each.wants)), each.points) for each in commissions.STANDARD} == {(4, 5)}


def test_each_subject_is_on_12_to_22_cards():
    counts = Counter(own for each in components().card_subjects.values() for own in each)
    assert all(12 <= counts[subject] <= 22 for subject in Subject)


@pytest.mark.parametrize("variants", WITH_VARIANTS, ids=in_words)
def test_variants_change_nothing_else_of_a_deal_and_stay_for_a_rematch(variants):
    plain, setup = new_game(seed=7).setup, new_game(seed=7, variants=variants).setup
    assert [(c.id, c.face) for c in setup.deck] == [(c.id, c.face) for c in plain.deck]
    assert (setup.backgrounds, setup.scoring) == (plain.backgrounds, plain.scoring)
    again, fresh = rematch(setup, components(), 8), new_game(seed=8, variants=variants).setup
    assert replace(again, seats=fresh.seats) == fresh


def test_a_deal_number_keeps_its_commissions():
    pile = new_game(seed=1, variants=COMMISSIONS).setup.commissions
    assert [commissions.STANDARD.index(each) for each in pile] == [
        8,
        7,
        11,
        2,
        10,
        14,
        0,
        9,
        1,
        5,
        12,
        13,
        4,
        3,
        6,
    ]


def test_a_painting_wins_only_the_leftmost_that_it_shows_and_the_pile_refills():
    game = ready(COMMISSIONS, (ANIMAL, WINGS), (PLANT,), (SKY,))
    plain, after = ready(frozenset()).play(Paint(ABC)), game.play(Paint(ABC))
    assert [each.id for each in after.state.player.commissions] == ["c0"]
    assert after.state.points(0) == plain.state.points(0) + 5
    assert (open_ids(game), open_ids(after)) == (["c0", "c1"], ["c1", "c2"])


def test_the_background_counts_and_only_open_commissions_are_won():
    game = ready(COMMISSIONS, (SKY, WATER), (ANIMAL, WATER), (ANIMAL,))
    first, second, _ = game.setup.backgrounds[:3]
    assert open_ids(game.play(Paint(ABC, second))) == ["c0", "c2"]
    unnamed = game.play(Paint(ABC)).state.player.paintings[0]
    assert (unnamed.background, unnamed.commission) == (first, None)


def test_a_hidden_card_still_shows_its_subject_and_the_pile_can_run_out():
    after = ready(COMMISSIONS, (WINGS,)).play(Paint(("b", "c", "a")))
    assert visible_face(after.state.player.paintings[0].stack) == face("h s x - -")
    assert (len(after.state.player.commissions), open_ids(after)) == (1, [])


def test_only_ones_own_backgrounds_are_allowed_and_each_once():
    game = ready(COMMISSIONS)
    own, other = game.setup.backgrounds[1], game.setup.backgrounds[3]
    with pytest.raises(IllegalMove, match="is not one of Anna’s three"):
        game.play(Paint(ABC, other))
    game = take(game.play(Paint(ABC, own)), 0, 0, 0)
    with pytest.raises(IllegalMove, match="has already painted on"):
        game.play(Paint(tuple(each.id for each in game.state.player.hand), own))
    assert Draft(background=other).within(game.state, 0).background == game.setup.backgrounds[0]


def test_a_turned_card_changes_sides_and_its_token_leaves_a_puzzle():
    game = ready(MIRROR)
    state = game.play(Paint(ABC, mirrored="b")).state
    assert visible_face(state.player.paintings[0].stack) == face("x s x t t")
    assert (state.player.tokens, state.player.hand, state.market) == (3, (), game.state.market)
    assert mirror.turned(mirror.turned(CARDS[0])) == CARDS[0]


def test_the_mirrors_token_is_laid_on_the_leftmost_card():
    game = take(new_game(variants=MIRROR), 0, 0, 0, 0, 0, 2)
    cards = tuple(each.id for each in game.state.player.hand)
    state = game.play(Paint(cards, mirrored=cards[0])).state
    assert [offer.tokens for offer in state.market] == [2, 1, 0, 0, 0]


def test_turning_needs_the_variant_a_card_of_the_painting_and_a_token():
    with pytest.raises(IllegalMove, match="Without the mirror"):
        ready(COMMISSIONS).play(Paint(ABC, mirrored="a"))
    game = take(ready(MIRROR), 4)
    with pytest.raises(IllegalMove, match="not one of the painting’s three"):
        game.play(Paint(ABC, mirrored=game.state.player.hand[3].id))
    with pytest.raises(IllegalMove, match="Anna has no tokens"):
        game.play(Paint(ABC, mirrored="a"))


def test_the_legal_moves_have_each_background_and_each_turned_card():
    def paints(game):
        return sum(isinstance(move, Paint) for move in turns.legal_moves(game.state))

    assert [paints(ready(each)) for each in (frozenset(), *WITH_VARIANTS)] == [6, 18, 24, 72]


def test_a_card_stays_turned_while_it_stays_on_the_easel():
    a, b, c = CARDS
    draft = Draft((a, b, None)).turning(b)
    assert draft.with_card(c).with_card(b, 0).swapped(0).mirrored == "b"
    assert draft.turning(a).mirrored == "a"
    assert [d.mirrored for d in (draft.turning(b), draft.without(b).with_card(b))] == [None, None]
    assert draft.with_card(c).without(a).with_card(a, 1).as_move().mirrored == "b"
    assert draft.within(ready(COMMISSIONS).state, 0).mirrored is None


@pytest.mark.parametrize("variants", [COMMISSIONS, MIRROR, BOTH], ids=in_words)
def test_ratings_and_goals_are_for_the_plain_game(variants):
    state = best_played(1, vincent=True, scenario="first-game", goal=1, variants=variants).state
    assert (solo.rating(state), solo.goal(state.setup), solo.goal_reached(state)) == (
        None,
        None,
        False,
    )
