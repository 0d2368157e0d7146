"""Everything that is fixed before the first move."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from itertools import chain, count

from kunstwerk_qt.rules.cards import Bonus, Card, Subject
from kunstwerk_qt.rules.chance import MAX_SEED
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.scoring import FIELDS, ScoringCard

MIN_PLAYERS, MAX_PLAYERS, MAX_PLAYERS_WITH_VINCENT = 2, 5, 3
MIN_SCORING_CARDS, MAX_SCORING_CARDS = 2, len(FIELDS)
MIN_DECK, MAX_DECK = 60, 120
MAX_NAME_LENGTH = 30
PAINTINGS_PER_PLAYER = 3
STAGES = 24  # Of the career.
# Hangul's fillers, the empty Braille cell and music's null note head.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"


class Mode(StrEnum):
    STANDARD = "standard"
    PUZZLE = "puzzle"


class Kind(StrEnum):
    """The ways to play, whose scores are kept apart."""

    GROUP = "group"
    VINCENT = "vincent"
    PUZZLE = "puzzle"
    DAILY = "daily"

    @property
    def mode(self) -> Mode:
        return Mode.PUZZLE if self in (Kind.PUZZLE, Kind.DAILY) else Mode.STANDARD


class Variant(StrEnum):
    COMMISSIONS = "commissions"
    MIRROR = "mirror"


class Level(StrEnum):
    NOVICE = "novice"
    SKILLED = "skilled"
    MASTER = "master"


class Rival(StrEnum):
    PIPPA = "pippa"
    OTTO = "otto"
    CARMEN = "carmen"
    AURELIO = "aurelio"
    MIRA = "mira"
    ISAMU = "isamu"


class Helper(StrEnum):
    """What people may ask the computer for, unless it is switched off."""

    ARRANGEMENT = "arrangement"
    HINT = "hint"


class Colour(StrEnum):
    GOLD = "gold"
    MINT = "mint"
    ROSE = "rose"
    SKY = "sky"
    LILAC = "lilac"


@dataclass(frozen=True)
class Seat:
    name: str
    computer: Level | None = None
    colour: Colour | None = field(default=None, compare=False)  # It has no bearing on the game.
    rival: Rival | None = None  # Whose style the computer plays in.


@dataclass(frozen=True)
class Commission:
    id: str
    wants: tuple[Subject, ...]
    points: int


def coloured(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A seat with no colour of its own, or with an earlier seat's, gets the first that is free."""
    wanted = [seat.colour for seat in seats]
    free = (colour for colour in Colour if colour not in wanted)
    return tuple(
        seat if seat.colour and seat.colour not in wanted[:n] else replace(seat, colour=next(free))
        for n, seat in enumerate(seats)
    )


@dataclass(frozen=True)
class Setup:
    """Checked when it is made, so that every Setup can be played to its end."""

    seats: tuple[Seat, ...]  # Start player first.
    scoring: tuple[ScoringCard, ...]
    deck: tuple[Card, ...]  # In draw order.
    backgrounds: tuple[str, ...]  # In dealing order.
    seed: int
    mode: Mode = Mode.STANDARD
    vincent: bool = False
    scenario: str | None = None
    goal: int | None = None  # The scenario's, for a player alone.
    daily: date | None = None
    switched_off: frozenset[Helper] = frozenset()
    mirror: bool = False
    commissions: tuple[Commission, ...] = ()  # In pile order.
    background_subjects: tuple[Subject, ...] = ()  # With commissions: one for each background.
    catch_up: bool = False  # A daily puzzle that was dealt after its day.
    stage: int | None = None  # Of the career, from 1.

    @property
    def variants(self) -> frozenset[Variant]:
        in_play = {Variant.COMMISSIONS: bool(self.commissions), Variant.MIRROR: self.mirror}
        return frozenset(variant for variant in Variant if in_play[variant])

    @property
    def solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def kind(self) -> Kind:
        if self.mode is Mode.PUZZLE:
            return Kind.DAILY if self.daily else Kind.PUZZLE
        return Kind.VINCENT if self.solo else Kind.GROUP

    def __post_init__(self) -> None:
        _check_table(len(self.seats), self.mode, self.vincent)
        check_names([seat.name for seat in self.seats])
        if not 0 <= self.seed <= MAX_SEED:
            raise InvalidSetup(InvalidSetup.SEED_RANGE, most=MAX_SEED)
        _check_scoring([card.id for card in self.scoring])
        _check_deck(self.deck)
        if len(set(self.backgrounds)) < PAINTINGS_PER_PLAYER * len(self.seats):
            raise InvalidSetup(InvalidSetup.FEW_BACKGROUNDS)
        if self.commissions:
            _check_commissions(self)


def check_names(names: Sequence[str]) -> None:
    for seat, name in enumerate(names, 1):
        if not name.strip() or len(name) > MAX_NAME_LENGTH:
            raise InvalidSetup(InvalidSetup.NAME_LENGTH, seat=seat)
        if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
            raise InvalidSetup(InvalidSetup.NAME_CONTROL, seat=seat)
    if name_used_twice := _repeated(unicodedata.normalize("NFC", name.strip()) for name in names):
        raise InvalidSetup(InvalidSetup.NAME_TWICE, name=name_used_twice)


def check_new_names(names: Sequence[str]) -> None:
    """Stricter than `check_names`, which has to let every saved game through."""
    check_names(names)
    seen = [unicodedata.normalize("NFC", "".join(filter(_shows, name))).strip() for name in names]
    if not all(any(unicodedata.category(c)[0] not in "MZ" for c in name) for name in seen):
        raise InvalidSetup(InvalidSetup.NAME_INVISIBLE)
    if name_used_twice := _repeated(seen):
        raise InvalidSetup(InvalidSetup.NAME_TWICE, name=name_used_twice)


def without_names(setup: Setup) -> Setup:
    """Returns the set-up with numbers for names, so that it can be compared."""
    return replace(setup, seats=tuple(replace(s, name=str(n)) for n, s in enumerate(setup.seats)))


def unused_name(name: str, taken: Collection[str]) -> str:
    """The name itself, or else with a number behind it."""
    numbered = (f"{name[: MAX_NAME_LENGTH - 2].strip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def check_distinct(scoring_cards: Sequence[str]) -> None:
    if card := _repeated(scoring_cards):
        raise InvalidSetup(InvalidSetup.SCORING_TWICE, card=card)


def _shows(letter: str) -> bool:
    return unicodedata.category(letter) != "Cf" and letter not in _BLANK_LETTERS


def _check_scoring(card_ids: Sequence[str]) -> None:
    if not MIN_SCORING_CARDS <= len(card_ids) <= MAX_SCORING_CARDS:
        raise InvalidSetup(InvalidSetup.SCORING_COUNT, count=len(card_ids))
    check_distinct(card_ids)


def _check_table(players: int, mode: Mode, vincent: bool) -> None:
    if mode is Mode.PUZZLE:
        if players != 1 or vincent:
            raise InvalidSetup(InvalidSetup.PUZZLE_PLAYERS)
        return
    fewest, most = (1, MAX_PLAYERS_WITH_VINCENT) if vincent else (MIN_PLAYERS, MAX_PLAYERS)
    if not fewest <= players <= most:
        raise InvalidSetup(InvalidSetup.STANDARD_PLAYERS, count=players)


def _check_deck(deck: Sequence[Card]) -> None:
    if not MIN_DECK <= len(deck) <= MAX_DECK:
        raise InvalidSetup(InvalidSetup.DECK_SIZE, count=len(deck))
    if card_id := _repeated(card.id for card in deck):
        raise InvalidSetup(InvalidSetup.CARD_TWICE, card=card_id)
    for card in deck:
        filled = [swatch for swatch in card.face if swatch]
        if len(filled) != 2:
            raise InvalidSetup(InvalidSetup.CARD_SWATCHES, card=card.id)
        for swatch in filled:
            if len(swatch) > (1 if any(isinstance(symbol, Bonus) for symbol in swatch) else 2):
                raise InvalidSetup(InvalidSetup.SWATCH_SYMBOLS, card=card.id)


def _check_commissions(setup: Setup) -> None:
    if twice := _repeated(commission.id for commission in setup.commissions):
        raise InvalidSetup(InvalidSetup.COMMISSION_TWICE, commission=twice)
    for commission in setup.commissions:
        if not commission.wants or _repeated(commission.wants):
            raise InvalidSetup(InvalidSetup.COMMISSION_WANTS, commission=commission.id)
    for card in setup.deck:
        if len(card.subjects) not in (1, 2) or _repeated(card.subjects):
            raise InvalidSetup(InvalidSetup.CARD_SUBJECTS, card=card.id)
    if twice := _repeated(setup.backgrounds):
        raise InvalidSetup(InvalidSetup.BACKGROUND_TWICE, background=twice)
    if len(setup.background_subjects) != len(setup.backgrounds):
        raise InvalidSetup(InvalidSetup.BACKGROUND_SUBJECTS)


def _repeated(words: Iterable[str]) -> str | None:
    seen = set()
    for word in words:
        if word in seen:
            return word
        seen.add(word)
    return None
