"""Everything that is fixed before the first move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from kunstwerk_qt.rules.cards import Bonus, Card, Subject
from kunstwerk_qt.rules.chance import MAX_SEED
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.scoring import FIELDS, ScoringCard
from kunstwerk_qt.rules.seats import (
    Seat,
    check_names,
    first_repeated,
)

MIN_PLAYERS, MAX_PLAYERS, MAX_PLAYERS_WITH_VINCENT = 2, 5, 3
MIN_SCORING_CARDS, MAX_SCORING_CARDS = 2, len(FIELDS)
MIN_DECK, MAX_DECK = 60, 120
PAINTINGS_PER_PLAYER = 3


class Mode(StrEnum):
    """The rules of the market. In a Solo Puzzle, cards that are skipped leave the game."""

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
    """An optional rule that any game can be played with."""

    COMMISSIONS = "commissions"
    MIRROR = "mirror"


@dataclass(frozen=True)
class Commission:
    """A patron's order: points for the first painting that shows all the subjects wanted."""

    id: str
    wants: tuple[Subject, ...]
    points: int


@dataclass(frozen=True)
class Setup:
    """The seats, piles and options that a game starts from.

    It is checked when it is made, so that every Setup can be played to its end.
    """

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
    def people(self) -> tuple[int, ...]:
        """The seats that no computer plays."""
        return tuple(number for number, seat in enumerate(self.seats) if not seat.computer)

    @property
    def hosted(self) -> bool:
        """Whether it is played on several devices. Such a game has no deal number."""
        return any(seat.elsewhere for seat in self.seats)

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


def without_names(setup: Setup) -> Setup:
    """Returns the set-up with numbers for names, so that it can be compared."""
    return replace(setup, seats=tuple(replace(s, name=str(n)) for n, s in enumerate(setup.seats)))


def check_distinct(scoring_cards: Sequence[str]) -> None:
    if card := first_repeated(scoring_cards):
        raise InvalidSetup(InvalidSetup.SCORING_TWICE, card=card)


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
    if card_id := first_repeated(card.id for card in deck):
        raise InvalidSetup(InvalidSetup.CARD_TWICE, card=card_id)
    for card in deck:
        filled = [swatch for swatch in card.face if swatch]
        if len(filled) != 2:
            raise InvalidSetup(InvalidSetup.CARD_SWATCHES, card=card.id)
        for swatch in filled:
            if len(swatch) > (1 if any(isinstance(symbol, Bonus) for symbol in swatch) else 2):
                raise InvalidSetup(InvalidSetup.SWATCH_SYMBOLS, card=card.id)


def _check_commissions(setup: Setup) -> None:
    if twice := first_repeated(commission.id for commission in setup.commissions):
        raise InvalidSetup(InvalidSetup.COMMISSION_TWICE, commission=twice)
    for commission in setup.commissions:
        if not commission.wants or first_repeated(commission.wants):
            raise InvalidSetup(InvalidSetup.COMMISSION_WANTS, commission=commission.id)
    for card in setup.deck:
        if len(card.subjects) not in (1, 2) or first_repeated(card.subjects):
            raise InvalidSetup(InvalidSetup.CARD_SUBJECTS, card=card.id)
    if twice := first_repeated(setup.backgrounds):
        raise InvalidSetup(InvalidSetup.BACKGROUND_TWICE, background=twice)
    if len(setup.background_subjects) != len(setup.backgrounds):
        raise InvalidSetup(InvalidSetup.BACKGROUND_SUBJECTS)
