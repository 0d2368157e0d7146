"""Gives a game's players the names that their profiles have today."""

from dataclasses import replace

from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.wording import solo


def setup_of(saved: SavedGame, records: RecordsService) -> Setup:
    """Returns the game's set-up with today's names. If the records cannot be read, they stay."""
    # The import is late to keep the launch quick.
    from kunstwerk_qt.storage.records.sittings import with_current_names

    setup = saved.game.setup
    return (
        records.read(lambda db: with_current_names(db, setup, saved.identity, solo.guest()))
        or setup
    )


def applied_to(saved: SavedGame, records: RecordsService) -> SavedGame:
    """Returns the game with today's names. It keeps its identity, even one made from its set-up."""
    if (setup := setup_of(saved, records)) == saved.game.setup:
        return saved
    return replace(saved, game=saved.game.with_setup(setup), game_id=saved.identity)
