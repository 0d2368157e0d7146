"""The games that can follow from a finished one."""

from dataclasses import replace
from functools import partial, reduce

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.scenarios import scenario_after
from kunstwerk_qt.progress import even_match, usual_help
from kunstwerk_qt.progress.aids import Aid, for_playing_on
from kunstwerk_qt.rules import dealing, own_cards
from kunstwerk_qt.rules.chance import fresh_seed
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.storage.records import totals
from kunstwerk_qt.storage.records.folding import plain_name
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.storage.settings import Settings
from kunstwerk_qt.ui.files import current_names
from kunstwerk_qt.ui.services.records import RecordsService


class FollowUps:
    """Sets up a finished game's sequels, for the same people under their current names, here."""

    def __init__(self, saved: SavedGame, records: RecordsService, settings: Settings) -> None:
        setup = current_names.setup_of(saved, records)
        here = tuple(replace(seat, elsewhere=False) for seat in setup.seats)
        self._saved, self.setup = saved, replace(setup, seats=here)
        self._declined, self._records = settings.declined_help, records

    def retry(self) -> SavedGame:
        return SavedGame(Game(self._for_next_game()), aids=frozenset([Aid.RETRY]))

    def play_on(self, steps: int) -> SavedGame:
        """Returns the game as it stood after `steps` moves, with the aids that this counts as."""
        game = reduce(Game.play, self._saved.game.moves[:steps], Game(self.setup))
        return SavedGame(game, aids=for_playing_on(game))

    def rematch(self) -> SavedGame:
        """Deals anew. An evenly matched computer takes the step that suits the people now."""
        setup = self._for_next_game()
        people = even_match.people_among(setup.seats)
        now = self._records.read(partial(totals.strength_for, names=people))
        seats = (even_match.at_strength(s, now) if s.strength and now else s for s in setup.seats)
        setup = replace(setup, seats=tuple(seats))
        return SavedGame(Game(self._with_own(dealing.rematch(setup, components(), fresh_seed()))))

    def next_scenario(self) -> Setup:
        setup, after = self._for_next_game(), scenario_after(self.setup.scenario)
        plan = dealing.Plan(setup.seats, mode=setup.mode, vincent=setup.vincent)
        plan = after.applied_to(plan) if after else plan
        return self._with_own(dealing.deal(plan, components(), fresh_seed()))

    def _with_own(self, dealt: Setup) -> Setup:
        return own_cards.dealt_into(dealt, own_cards.in_play(self.setup))

    def _for_next_game(self) -> Setup:
        """Returns the set-up without the help that only a first game has. A stage keeps its own."""

        def later(seat: Seat) -> Seat:
            chosen = self._declined.get(plain_name(seat.name))
            off = usual_help.switched_off(chosen, first_game=False)
            return replace(seat, switched_off=seat.switched_off | off)

        setup = self.setup
        return setup if setup.stage else replace(setup, seats=tuple(map(later, setup.seats)))
