"""The games that can follow from a finished one."""

from dataclasses import replace
from functools import reduce

from kunstwerk_qt.content import stages
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.scenarios import scenario_after
from kunstwerk_qt.progress.aids import Aid, for_playing_on
from kunstwerk_qt.rules import dealing
from kunstwerk_qt.rules.chance import fresh_seed
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.files import current_names
from kunstwerk_qt.ui.services.records import RecordsService


class FollowUps:
    """Sets up a finished game's sequels, for the same people under their current names."""

    def __init__(self, saved: SavedGame, records: RecordsService) -> None:
        self._saved, self.setup = saved, current_names.setup_of(saved, records)

    def retry(self) -> SavedGame:
        return SavedGame(Game(self.setup), aids=frozenset([Aid.RETRY]))

    def play_on(self, steps: int) -> SavedGame:
        """Returns the game as it stood after `steps` moves, with the aids that this counts as."""
        game = reduce(Game.play, self._saved.game.moves[:steps], Game(self.setup))
        return SavedGame(game, aids=for_playing_on(game))

    def rematch(self) -> SavedGame:
        return SavedGame(Game(dealing.rematch(self.setup, components(), fresh_seed())))

    def next_scenario(self) -> Setup:
        setup, after = self.setup, scenario_after(self.setup.scenario)
        plan = dealing.Plan(setup.seats, mode=setup.mode, vincent=setup.vincent)
        dealt = dealing.deal(after.applied_to(plan) if after else plan, components(), fresh_seed())
        return replace(dealt, switched_off=setup.switched_off)

    def stage_on_map(self) -> int:
        """Returns the stage to show on the map: the next if a star was earned, or else this."""
        return (self.setup.stage or 0) + bool(
            stages.stars_of(self._saved.game.state, self._saved.aids)
        )
