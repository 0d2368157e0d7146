"""Holds the choices for the next game, and turns them into a Setup."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.scenarios import FIRST_GAME, scenarios
from kunstwerk_qt.match.seating import check_seats
from kunstwerk_qt.message import Message
from kunstwerk_qt.progress import daily
from kunstwerk_qt.rules import dealing
from kunstwerk_qt.rules.chance import fresh_seed
from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.rules.own_cards import OwnCards, dealt_into
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.setup import (
    MAX_SCORING_CARDS,
    MIN_SCORING_CARDS,
    Kind,
    Setup,
    Variant,
)
from kunstwerk_qt.storage.own.sets import CardSet
from kunstwerk_qt.storage.settings import Settings
from kunstwerk_qt.ui.services import today
from kunstwerk_qt.ui.setup.seating import Known, Seating

Cards = tuple[str | None, ...]  # A scoring card's id for each field. None leaves it to chance.


class Choices(QObject):
    """The choices on the set-up screen, which emit `changed` after any change.

    They begin as the last game's or, for a new player, with the first game's scenario.
    """

    changed = Signal()

    def __init__(
        self, settings: Settings, kind: Kind, known: Known, sets: Sequence[CardSet], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.kind, self.today, self.number = kind, today.current(), ""
        self.server_link = ""  # A host's link for `kunstwerk serve`.
        today.DayWatch(self).changed.connect(self._follow_the_date)
        self.seating = Seating(settings, kind, known, self)
        self._variants = frozenset(settings.variants)
        self.sets = [own for own in sets if own.cards]
        self.card_set = next((own for own in self.sets if own.id == settings.card_set), None)
        self._last_kind, self._random_seed = settings.kind, fresh_seed()
        scenario = settings.scenario if settings.names else FIRST_GAME
        self._scenario = scenario if scenario in scenarios() else None
        self._cards = settings.scoring if _are_playable(settings.scoring) else dealing.Plan.scoring
        self.seating.changed.connect(self.changed)

    @property
    def daily(self) -> bool:
        """Whether the daily puzzle is chosen, in which the date decides the cards and the deal."""
        return self.kind is Kind.DAILY

    @property
    def scenario(self) -> str | None:
        return None if self.daily else self._scenario

    @property
    def variants(self) -> frozenset[Variant]:
        return frozenset() if self.daily else self._variants

    @property
    def cards(self) -> Cards:
        if self.daily:
            return tuple(card.id for card in self._daily_puzzle(Seat("…")).scoring)
        return scenarios()[self._scenario].scoring if self._scenario else self._cards

    @property
    def own_cards(self) -> OwnCards:
        return self.card_set.to_deal() if self.card_set and not self.daily else OwnCards()

    def choose_set(self, own: CardSet | None) -> None:
        self.card_set = own
        self.changed.emit()

    def set_kind(self, kind: Kind) -> None:
        self.kind = kind
        self.seating.set_kind(kind)

    def set_scenario(self, scenario: str | None) -> None:
        """Chooses a scenario. With None, all scoring cards are left to chance."""
        self._scenario, self._cards = scenario, dealing.Plan.scoring
        self.changed.emit()

    def set_card(self, field: int, card: str | None) -> None:
        """Lays a scoring card on a field. If it lies on another, the two fields swap cards."""
        cards = list(self.cards) + [None] * (field >= len(self.cards))
        field = min(field, len(cards) - 1)
        if card and card in cards:
            cards[cards.index(card)] = cards[field]
        cards[field] = card
        self._choose_freely(tuple(cards))

    def can_clear(self, field: int) -> bool:
        return field < len(self.cards) and len(self.cards) > MIN_SCORING_CARDS

    def clear(self, field: int) -> None:
        """Takes the scoring card off a field. The cards behind it move up."""
        self._choose_freely(self.cards[:field] + self.cards[field + 1 :])

    def set_number(self, digits: str) -> None:
        """Sets the deal's number. An empty string leaves the deal to chance."""
        self.number = digits
        self.changed.emit()

    def set_server_link(self, pasted: str) -> None:
        self.server_link = pasted.strip()
        self.changed.emit()

    def toggle_variant(self, variant: Variant) -> None:
        self._variants ^= {variant}
        self.changed.emit()

    def setup(self) -> Setup:
        """Deals the game that the choices describe. Raises KunstwerkError if there is none."""
        seats, vincent = self.seating.seats(), self.seating.with_vincent
        check_seats(seats, self.kind, vincent)
        self.seating.check_guests()
        if self.daily:
            return self._daily_puzzle(seats[0])
        dealt = dealing.deal(self._plan(seats), components(), int(self.number or self._random_seed))
        return dealt_into(dealt, self.own_cards)

    def plan_for_table(self) -> dealing.Plan:
        """Returns what a server is to deal. A guest has a name only if the host has typed one."""
        seating = self.seating
        seats = (
            replace(seat, name=seating.typed_name(number).strip()) if seat.elsewhere else seat
            for number, seat in enumerate(seating.seats())
        )
        return self._plan(tuple(seats))

    def server(self) -> str | Message:
        """Returns where a table with guests would open, "" for here, or the link's fault."""
        if not (self.server_link and self.seating.has_guests):
            return ""
        from kunstwerk_qt.network import links  # Most players never invite anybody.

        try:
            link = links.KeyLink.read(self.server_link)
        except links.BadLink as error:
            return error.message
        for_hosts = link.right is links.Right.HOST
        return links.host_of(link.address) if for_hosts else Message(links.BadLink.FOR_GUESTS)

    def to_remember(self) -> dict[str, object]:
        """Returns the settings with which the next set-up begins.

        They leave out the daily puzzle, which has a button of its own, and the deal's number,
        since a deal is played only once.
        """
        return self.seating.to_remember() | {
            "kind": self._last_kind if self.daily else self.kind,
            "scenario": self._scenario,
            "scoring": self._cards,
            "variants": tuple(sorted(self._variants)),
            "card_set": self.card_set and self.card_set.id,
        }

    def _plan(self, seats: tuple[Seat, ...]) -> dealing.Plan:
        start, vincent = self.seating.start, self.seating.with_vincent
        plan = dealing.Plan(
            seats, self.cards, start, self.kind.mode, vincent, variants=self.variants
        )
        return scenarios()[self.scenario].applied_to(plan) if self.scenario else plan

    def _follow_the_date(self) -> None:
        self.today = today.current()
        self.changed.emit()

    def _choose_freely(self, cards: Cards) -> None:
        if cards != self.cards:
            self._scenario, self._cards = None, cards
            self.changed.emit()

    def _daily_puzzle(self, seat: Seat) -> Setup:
        return daily.daily_puzzle(seat, components(), self.today)


def _are_playable(cards: Sequence[str | None]) -> bool:
    """Whether a game can use these scoring cards. Settings may come from another release."""
    chosen = [card for card in cards if card is not None]
    known = len(CONDITIONS.keys() & chosen) == len(chosen)
    return known and MIN_SCORING_CARDS <= len(cards) <= MAX_SCORING_CARDS
