"""Holds who is to play, in which colour, and who starts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.match.seating import COMPUTER_NAMES, allows_computers
from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError
from kunstwerk_qt.progress import even_match, rivals, usual_help
from kunstwerk_qt.rules.seats import Assistance, Colour, Level, Rival, Seat, coloured
from kunstwerk_qt.rules.setup import MAX_PLAYERS, MAX_PLAYERS_WITH_VINCENT, MIN_PLAYERS, Kind
from kunstwerk_qt.storage.records.folding import plain_name
from kunstwerk_qt.storage.settings import Settings
from kunstwerk_qt.wording.language import translate

HEAD_STARTS = (0, 5, 10)
UNNAMED_GUEST = QT_TRANSLATE_NOOP("Message", "Enter the name of the guest who gets the head start.")
Choice = TypeVar("Choice")


@dataclass(eq=False)
class _Place:
    computer: Level | None = None
    colour: Colour | None = None
    rival: Rival | None = None
    # Each occupant keeps its own typed name, so that trying another out loses none. The key is
    # the rival, or else whether a computer sits here.
    names: dict[Rival | bool, str] = field(default_factory=dict)
    guest: bool = False  # The person plays on another device.
    matched: bool = False  # The computer's strength follows the people's results.

    @property
    def blank(self) -> bool:
        """Whether no person's name is typed here."""
        return not self.names.get(False, "").strip()


class Known(NamedTuple):
    """What the records say about the people with these names."""

    has_played: Callable[[str], bool]
    strength: Callable[[tuple[str, ...]], int]  # The computer's step that suits them.


class _OwnChoices(Generic[Choice]):
    """A kind of choice that stays with a person's name, wherever they sit.

    One that is made on a blank place card goes to the name typed there, unless that has its own.
    """

    def __init__(self, stored: Mapping[str, Choice]) -> None:
        self.by_name = dict(stored)
        self._on_blank: dict[_Place, Choice] = {}

    def get(self, place: _Place, name: str) -> Choice | None:
        own, blank = self.by_name.get(plain_name(name)), self._on_blank.get(place)
        return blank if own is None or (place.blank and blank is not None) else own

    def set(self, place: _Place, name: str, choice: Choice) -> None:
        if place.blank:
            self._on_blank[place] = choice
        else:
            self.by_name[plain_name(name)] = choice

    def rename(self, old: str, new: str) -> None:
        if (choice := self.by_name.pop(old, None)) is not None and new:
            self.by_name[new] = choice

    def to_remember(self, people: Mapping[_Place, str]) -> dict[str, Choice]:
        seated = {plain_name(name): self.get(place, name) for place, name in people.items()}
        return self.by_name | {name: own for name, own in seated.items() if own is not None}


class Seating(QObject):
    """The players chosen for the next game. The whole group is kept while the first plays alone."""

    changed = Signal()

    def __init__(self, settings: Settings, kind: Kind, known: Known, parent: QObject) -> None:
        super().__init__(parent)
        self._known = known
        self._declined = _OwnChoices(settings.declined_help)
        self._head_starts = _OwnChoices(settings.head_starts)
        self._kind, self._vincent_invited = kind, settings.vincent
        self._places = [
            _Place(
                own.computer,
                own.colour,
                own.rival,
                {own.rival or bool(own.computer): own.name},
                own.elsewhere,
            )
            for own in settings.seats or [Seat(settings.painter)]
        ]
        for place, matched in zip(self._places, settings.matched, strict=False):
            place.matched = matched and not place.rival
        self._places += [_Place() for _ in range(MIN_PLAYERS - len(self._places))]
        self._starter = dict(enumerate(self._places)).get(
            -1 if settings.start is None else settings.start
        )
        self._update()

    @property
    def group(self) -> bool:
        """Whether the chosen way to play is a game for several players."""
        return self._kind is Kind.GROUP

    @property
    def allows_computers(self) -> bool:
        return allows_computers(self._kind)

    @property
    def allows_help(self) -> bool:
        return self._kind is not Kind.DAILY

    @property
    def count(self) -> int:
        """The number of seats in the game, without Vincent."""
        return len(self._places) if self.group else 1

    @property
    def has_guests(self) -> bool:
        return any(map(self._is_guest, range(self.count)))

    @property
    def can_add(self) -> bool:
        return self.group and self.count < MAX_PLAYERS

    @property
    def can_remove(self) -> bool:
        return self.count > MIN_PLAYERS

    @property
    def has_room_for_vincent(self) -> bool:
        return self.group and self.count <= MAX_PLAYERS_WITH_VINCENT

    @property
    def with_vincent(self) -> bool:
        return self._kind is Kind.VINCENT or (self._vincent_invited and self.has_room_for_vincent)

    @property
    def start(self) -> int | None:
        """The start player's seat, or None if it is to be drawn by lot."""
        playing = self._places[: self.count]
        return playing.index(self._starter) if self._starter in playing else None

    def seats(self) -> tuple[Seat, ...]:
        seats = [self._seat(n, self.default_name(n)) for n in range(self.count)]
        people = even_match.people_among(seats)
        return tuple(
            even_match.at_strength(seat, self._known.strength(people))
            if seat.computer and place.matched and self.group
            else seat
            for seat, place in zip(seats, self._places, strict=False)
        )

    def check_guests(self) -> None:
        """Raises KunstwerkError if a head start would go to whichever guest comes first."""
        places = zip(self.seats(), self._places, strict=False)
        unnamed = {seat.head_start for seat, place in places if seat.elsewhere and place.blank}
        if len(unnamed) > 1:
            raise KunstwerkError(UNNAMED_GUEST)

    def typed_name(self, number: int) -> str:
        return self._places[number].names.get(self._occupant(number), "")

    def default_name(self, number: int) -> str:
        """Returns the name for a seat with none typed: its usual one, unless that is taken."""
        people = (
            translate("NewGame", "Player {number}").format(number=n + 1) for n in range(MAX_PLAYERS)
        )
        guests = (
            translate("NewGame", "Guest {number}").format(number=n + 1) for n in range(MAX_PLAYERS)
        )
        usual = guests if self._is_guest(number) else people
        names = COMPUTER_NAMES if self._computer(number) else tuple(usual)
        if rival := self._rival(number):
            names = rivals.name_of(rival), *names
        others = (n for n in range(self.count) if n != number)
        taken = {
            self.typed_name(n).strip() or (n < number and self.default_name(n)) for n in others
        }
        return next(
            name for name in (*names[0 if rival else number :], *names) if name not in taken
        )

    def set_kind(self, kind: Kind) -> None:
        self._kind = kind
        self._update()

    def set_name(self, number: int, name: str) -> None:
        if name != self.typed_name(number):
            self._places[number].names[self._occupant(number)] = name
            self._update()

    def follow_name(self, old: str, new: str) -> None:
        """Follows a profile that has been renamed, or deleted if the new name is empty."""
        for place in self._places:
            if plain_name(place.names.get(False, "")) == old:
                place.names[False] = new
        self._declined.rename(old, new)
        self._head_starts.rename(old, new)
        self._update()

    def set_computer(self, number: int, level: Level | None) -> None:
        self._occupy(number, level, None)

    def set_rival(self, number: int, rival: Rival) -> None:
        self._occupy(number, rivals.LEVELS[rival], rival)

    def match_evenly(self, number: int) -> None:
        self._occupy(number, Level.NOVICE, None)
        self._places[number].matched = True
        self._update()

    def seat_guest(self, number: int) -> None:
        self._occupy(number, None, None, guest=True)

    def seat_opponent(self, number: int) -> None:
        """Gives a person's seat to the easiest rival who is not at the table yet."""
        if not self._computer(number):
            seated = [place.rival for place in self._places]
            self.set_rival(number, next(rival for rival in Rival if rival not in seated))

    def toggle_help(self, number: int, assistance: Assistance) -> None:
        seat = self.seats()[number]
        off = tuple(sorted(seat.switched_off ^ {assistance}))
        self._declined.set(self._places[number], seat.name, off)
        self._update()

    def next_head_start(self, number: int) -> None:
        seat = self.seats()[number]
        points = next((more for more in HEAD_STARTS if more > seat.head_start), 0)
        self._head_starts.set(self._places[number], seat.name, points)
        self._update()

    def challenge(self, rival: Rival | None, painter: str) -> None:
        """Replaces the players with the painter and a rival, or else an evenly matched computer."""
        self._places = [_Place(names={False: painter}), _Place()]
        if rival:
            self.set_rival(1, rival)
        else:
            self.match_evenly(1)

    def next_colour(self, number: int) -> None:
        """Gives a player the next colour. Whoever has that one gets this player's in exchange."""
        place, colours = self._places[number], [*Colour, None, Colour.GOLD]
        wanted = next(filter(None, colours[colours.index(place.colour) + 1 :]))
        for other in self._places:
            if other.colour is wanted:
                other.colour = place.colour
        place.colour = wanted
        self._update()

    def add(self) -> None:
        self._places.append(_Place())
        self._update()

    def remove(self, number: int) -> None:
        del self._places[number]
        self._update()

    def invite_vincent(self, invited: bool) -> None:
        self._vincent_invited = invited
        self._update()

    def set_start(self, number: int | None) -> None:
        self._starter = None if number is None else self._places[number]
        self._update()

    def to_remember(self) -> dict[str, object]:
        """Returns the settings with which the next seating begins.

        Default names are included, or they would change with the language and split their profiles.
        """
        waiting = (self._seat(n, "") for n in range(self.count, len(self._places)))
        seats = (*self.seats(), *waiting)
        people = {
            place: seat.name
            for seat, place in zip(seats, self._places, strict=True)
            if seat.name and not (seat.computer or (seat.elsewhere and place.blank))
        }
        return {
            "names": tuple(
                place.names.get(False, "") if seat.elsewhere else seat.name
                for seat, place in zip(seats, self._places, strict=True)
            ),
            "guests": tuple(place.guest for place in self._places),
            "matched": tuple(place.matched for place in self._places),
            "computers": tuple(seat.computer for seat in seats),
            "colours": tuple(seat.colour for seat in seats),
            "rivals": tuple(seat.rival for seat in seats),
            "head_starts": self._head_starts.to_remember(people),
            "declined_help": self._declined.to_remember(people),
            "vincent": self._vincent_invited,
            "start": self._places.index(self._starter) if self._starter in self._places else None,
        }

    def _occupy(
        self, number: int, level: Level | None, rival: Rival | None, guest: bool = False
    ) -> None:
        place = self._places[number]
        place.computer, place.rival, place.guest, place.matched = level, rival, guest, False
        self._update()

    def _is_guest(self, number: int) -> bool:
        return self.group and self._places[number].guest

    def _computer(self, number: int) -> Level | None:
        return self._places[number].computer if number or self.allows_computers else None

    def _rival(self, number: int) -> Rival | None:
        return self._places[number].rival if self._computer(number) else None

    def _occupant(self, number: int) -> Rival | bool:
        return self._rival(number) or bool(self._computer(number))

    def _seat(self, number: int, default_name: str) -> Seat:
        name = self.typed_name(number).strip() or default_name
        place = self._places[number]
        if level := self._computer(number):
            return Seat(name, level, place.colour, self._rival(number))
        chosen, head_start = self._declined.get(place, name), self._head_starts.get(place, name)
        off = usual_help.switched_off(chosen, first_game=not self._known.has_played(name))
        points, guest = (head_start or 0) * self.group, self._is_guest(number)
        return Seat(name, None, place.colour, None, points, off, guest)

    def _update(self) -> None:
        seats = coloured([Seat("", colour=place.colour) for place in self._places])
        for place, seat in zip(self._places, seats, strict=True):
            place.colour = seat.colour
        if not self.group:
            self._places[0].guest = False  # Whoever plays alone does so here.
        self.changed.emit()
