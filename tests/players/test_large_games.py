import tracemalloc

from kunstwerk_qt.players import baseline, levels
from kunstwerk_qt.players.master.search import Search
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.players.tables import stand_ins, worth_tables
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.storage import game_file
from tests.support import GAMES, new_game

LARGE = game_file.load(GAMES / "large-game.json").game


def test_the_largest_game_needs_bounded_memory_and_a_position_gives_one_judgement():
    def judged(game):
        viewpoint = Viewpoint(game, Level.MASTER)
        return Search(viewpoint).final_scores(None, viewpoint.luck(40)).tolist()

    worth_tables._worth_tables.cache_clear()
    tracemalloc.start()
    try:
        first, game = judged(LARGE), LARGE
        assert not turns.objection(LARGE.state, levels.choose(LARGE, Level.MASTER))
        while not game.state.over:
            if len(game.steps) % 14 == 0:
                judged(game)
            game = game.play(baseline.choose(game.state))
        assert judged(LARGE) == first
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 300 * 2**20  # The interpreter and its libraries take another 60 MB.


def test_the_standard_game_with_the_most_situations_needs_no_stand_ins():
    setup = new_game(scoring=("proximity", "repetition", "space", "symmetry")).setup
    after = worth_tables.worth_tables_for(setup).table.after
    situations = 1 + len(set(after[0])) + len(set(after[after[0]].ravel()))
    assert situations == 570 <= stand_ins.room_for(len(setup.deck))
