"""The six rivals: computer painters with a name, a level and a style of their own."""

from collections.abc import Collection

from kunstwerk_qt.rules.seats import Level, Rival, Seat, unused_name

LEVELS = {
    Rival.PIPPA: Level.NOVICE,
    Rival.OTTO: Level.NOVICE,
    Rival.CARMEN: Level.SKILLED,
    Rival.AURELIO: Level.SKILLED,
    Rival.MIRA: Level.MASTER,
    Rival.ISAMU: Level.MASTER,
}


def name_of(rival: Rival) -> str:
    return rival.capitalize()


def seat_for(rival: Rival, taken: Collection[str]) -> Seat:
    """Returns a rival's seat. If a person has the same name, the rival's gets a number."""
    return Seat(unused_name(name_of(rival), taken), LEVELS[rival], rival=rival)
