import json
from dataclasses import replace

import pytest

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.match.view import view_as_fields, view_of
from kunstwerk_qt.players import baseline, levels
from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.own_cards import OwnCards, as_in_the_box, dealt_into, in_play
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.support import BOTH, COMMISSIONS, new_game, play_randomly, with_computers

TABLES = [{"players": 2}, {"players": 5}, {"players": 1, "mode": Mode.PUZZLE}]


def own(cards, backgrounds=0):
    names = [f"own-{number:032x}" for number in range(cards + backgrounds)]
    shown = (Subject.WATER,)
    return OwnCards(dict.fromkeys(names[:cards], shown), dict.fromkeys(names[cards:], shown))


@pytest.mark.parametrize("variants", [frozenset(), BOTH])
@pytest.mark.parametrize("counts", [(1, 0), (7, 2), (60, 20)])
def test_each_own_card_changes_the_picture_of_one_card_and_nothing_of_the_deal(counts, variants):
    plain = new_game(variants=variants).setup
    setup = dealt_into(plain, own(*counts))
    assert tuple(as_in_the_box(card, components()) for card in setup.deck) == plain.deck
    assert sorted(in_play(setup).ids) == own(*counts).ids
    assert {card.subjects for card in setup.deck if card.picture} == {
        (Subject.WATER,) * bool(variants)
    }
    saved = SavedGame(play_randomly(Game(setup)))
    data = game_file.to_bytes(saved)
    assert game_file.from_bytes(data) == saved
    assert json.loads(data)["version"] == 3


def test_without_own_cards_the_set_up_is_untouched():
    plain = new_game(variants=BOTH).setup
    assert dealt_into(plain, OwnCards()) == plain


@pytest.mark.parametrize("table", TABLES)
def test_five_own_cards_all_turn_up_in_every_game_and_one_at_once(table):
    for seed in range(20):
        game = Game(dealt_into(new_game(seed=seed, **table).setup, own(5)))
        assert any(offer.card.picture for offer in game.state.market)
        assert not any(card.picture for card in play_randomly(game, seed).state.box)


def test_own_backgrounds_go_round_the_people():
    setup = with_computers(new_game(4), Level.NOVICE, None, None, None).setup
    backgrounds = dealt_into(setup, own(1, 4)).backgrounds
    assert [n for n, name in enumerate(backgrounds) if name.startswith("own-")] == [3, 4, 6, 9]


def test_the_computers_play_as_with_the_standard_pictures():
    plain = new_game()
    drawn = Game(dealt_into(plain.setup, own(20)))
    whole = baseline.play_out(plain)
    assert baseline.play_out(drawn).moves == whole.moves
    games = plain, drawn
    for move in whole.moves[:9]:
        games = [game.play(move) for game in games]
    moves = {levels.choose(view_of(SavedGame(game)).game, Level.MASTER) for game in games}
    assert len(moves) == 1


def test_a_view_does_not_tell_which_cards_in_the_box_have_own_pictures():
    setup = dealt_into(new_game(variants=COMMISSIONS).setup, own(8))
    deck = (*setup.deck[:5], *(as_in_the_box(card, components()) for card in setup.deck[5:]))
    views = [view_as_fields(SavedGame(Game(each))) for each in (setup, replace(setup, deck=deck))]
    assert deck != setup.deck and views[0] == views[1]
    assert any("picture" in card for card in views[0]["deck"][:5])
