from dataclasses import replace
from itertools import pairwise

import pytest

from kunstwerk_qt import LANGUAGES
from kunstwerk_qt.content import stages
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players.rivals import styles
from kunstwerk_qt.progress import career, frames
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.progress.career import STAGES, Star
from kunstwerk_qt.progress.feats import Feat, Measure
from kunstwerk_qt.rules.conditions import BASE_CARDS
from kunstwerk_qt.rules.dealing import rematch
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Assistance, Rival, Seat
from kunstwerk_qt.rules.setup import Variant
from kunstwerk_qt.storage import game_file
from tests.played import proof
from tests.rules.test_dealing import digest
from tests.support import GAMES, play_randomly

ALL = frozenset(Star)
NUMBERS = range(1, STAGES + 1)


def stage(number):
    return stages.installed()[number].stage


def dealt(number, name="Anna"):
    return career.setup_of(stage(number), Seat(name), components())


@pytest.mark.parametrize("number", NUMBERS)
def test_a_stored_game_earns_all_three_stars_and_random_play_none(number):
    assert proof(number).setup == dealt(number)
    assert stages.stars_of(proof(number).state, ()) == ALL
    game = Game(dealt(number))
    while not game.state.over:
        seat = game.setup.seats[game.state.seat]
        if seat.computer:  # The weakest of them is enough.
            game = game.play(styles.choose(game, "novice"))
        else:
            game = play_randomly(game, len(game.steps), moves=1)
    assert not stages.stars_of(game.state, ())


@pytest.mark.endurance(short=1, long=STAGES)
def test_the_rivals_in_a_stored_game_play_as_they_do_at_the_table(seed):
    game = proof(seed % STAGES + 1)
    for number, step in enumerate(game.steps):
        seat = game.setup.seats[step.before.seat]
        if seat.rival:
            assert styles.choose(game.up_to(number), seat.computer, seat.rival) == step.move


def test_the_stages_keep_their_deals():
    assert digest(map(dealt, NUMBERS)) == "48f22179240393ee"


def test_the_stages_bring_in_a_little_at_a_time_and_no_two_in_a_row_are_alike():
    assert list(stages.installed()) == list(NUMBERS)
    seen = set()
    for number in NUMBERS:
        assert len(set(stage(number).scoring) - seen) <= 2
        seen |= set(stage(number).scoring)
        assert dealt(number).seats[0].offers(Assistance.ARRANGEMENT) == (number <= 6)
        assert stage(number).score > (stage(number).goal or 0)
        assert (stage(number).goal is None) == bool(stage(number).rivals)
        assert seen == set(BASE_CARDS) or not stage(number).variants
    first = {own: min(n for n in NUMBERS if own in stage(n).variants) for own in Variant}
    assert first == {Variant.COMMISSIONS: 13, Variant.MIRROR: 19}
    for one, other in pairwise(map(stage, NUMBERS)):
        assert (len(one.rivals), one.vincent) != (len(other.rivals), other.vincent)
    assert {rival for number in NUMBERS for rival in stage(number).rivals} == set(Rival)


def test_each_stage_has_its_texts_and_its_picture():
    for entry in stages.installed().values():
        assert set(entry.title) == set(entry.story) == set(LANGUAGES)
        assert entry.picture[0] in components().backgrounds
        assert entry.picture[1] in [card.id for card in components().cards]


def test_the_other_stars_come_only_with_the_first_and_only_at_the_end():
    own, state = stage(3), proof(3).state
    points = state.points(0)
    assert career.stars(replace(own, goal=points, score=points), state) == ALL
    assert career.stars(replace(own, goal=points + 1, score=0), state) == set()
    assert career.stars(replace(own, score=points + 1), state) == {Star.GOAL, Star.FEAT}
    assert career.stars(replace(own, feat=Feat(Measure.TOKENS, 99)), state) == ALL - {Star.FEAT}
    assert career.stars(replace(own, goal=0), proof(3).undo().state) == set()


def test_a_lead_or_tokens_are_not_secured_before_the_end():
    game = proof(4)  # A duel, for tokens.
    assert career.terms_met(replace(stage(4), feat=Feat(Measure.TOKENS, 4)), game.up_to(0).state)
    assert not career.secured(replace(stage(4), feat=Feat(Measure.TOKENS, 4)), game.up_to(0).state)
    assert career.secured(stage(4), game.state) == ALL


@pytest.mark.parametrize(
    ("aids", "stars"), [([Aid.RETRY], ALL), ([Aid.HINT], set()), ([Aid.RETRY, Aid.UNDO], set())]
)
def test_trying_again_is_free_but_help_is_not(aids, stars):
    assert stages.stars_of(proof(1).state, aids) == stars


def test_each_measure_counts_what_it_names():
    state = game_file.load(GAMES / "commissions-three-players.json").game.state
    player = state.players[0]
    points = [painting.points for painting in player.paintings]
    ribbons = [sum(award.ribbons for award in own.awards) for own in player.paintings]
    assert {own: Feat(own, 1).progress(state, 0) for own in Measure} == {
        Measure.RIBBONS: player.ribbons[-1],
        Measure.COLOURS: len(player.ribbons) - player.ribbons.count(0),
        Measure.BEST_PAINTING: max(points),
        Measure.WEAKEST_PAINTING: min(points),
        Measure.MOST_RIBBONS: max(ribbons),
        Measure.TOKENS: player.tokens,
        Measure.LEAD: state.points(0) - max(state.points(1), state.points(2)),
        Measure.COMMISSIONS: sum(bool(own.commission) for own in player.paintings),
        Measure.TURNED: 0,
    }
    assert (
        Feat(Measure.RIBBONS, 1, state.setup.scoring[1].id).progress(state, 0) == player.ribbons[1]
    )


def test_only_the_stages_own_deal_is_that_stage():
    setup = dealt(1)
    assert stages.stage_of(dealt(1, "Pippa")) == stage(1)
    assert dealt(1, "Pippa").names == ("Pippa", "Pippa 2")
    for other in (
        replace(setup, deck=setup.deck[::-1]),
        replace(setup, stage=4),
        replace(setup, seats=(setup.seats[0], Seat("Pippa"))),
        rematch(setup, components(), setup.seed),
    ):
        assert stages.stage_of(other) is None


def test_one_star_opens_the_next_stage():
    earned = {1: ALL, 2: frozenset([Star.GOAL])}
    assert [career.is_open(number, earned) for number in (1, 2, 3, 4)] == [True] * 3 + [False]
    assert [career.next_stage(own) for own in ({}, earned)] == [1, 3]
    everything = dict.fromkeys(NUMBERS, ALL)
    assert [career.next_stage(own) for own in (everything | earned, everything)] == [2, None]
    assert [len(frames.earned(stars)) for stars in (0, 2, 3, career.count(everything))] == [
        1,
        1,
        2,
        7,
    ]
