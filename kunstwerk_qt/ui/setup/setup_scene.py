"""The screen on which a game is set up."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from sqlite3 import Connection
from typing import Any

from PySide6.QtCore import Signal

from kunstwerk_qt.content.scenarios import scenarios
from kunstwerk_qt.progress import medals
from kunstwerk_qt.progress.even_match import FIRST_STRENGTH
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.setup import Kind, Setup, Variant
from kunstwerk_qt.storage.own.sets import CardSet
from kunstwerk_qt.storage.records import history, profiles, sittings, totals
from kunstwerk_qt.storage.settings import Settings
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.setup.choices import Choices
from kunstwerk_qt.ui.setup.main_page import MainPage
from kunstwerk_qt.ui.setup.options import OptionsPage
from kunstwerk_qt.ui.setup.page import SetupPage
from kunstwerk_qt.ui.setup.rivals import RivalChoicePage
from kunstwerk_qt.ui.setup.scenarios import ScenariosPage
from kunstwerk_qt.ui.setup.scoring_cards import CardsPage
from kunstwerk_qt.ui.setup.seating import Known
from kunstwerk_qt.ui.setup.variants import VariantsPage
from kunstwerk_qt.wording.with_qt.translators import in_alphabet

Totals = Callable[[Connection, int | None], dict[Any, Any]]  # A query for a profile's totals.


class SetupScene(BaseScene):
    """The set-up screen, which owns the choices and the pages and shows one page at a time."""

    start_wanted = Signal()
    closed = Signal()

    def __init__(
        self,
        settings: Settings,
        kind: Kind,
        records: RecordsService,
        is_under_way: Callable[[Setup], bool],
        sets: Sequence[CardSet] = (),
    ) -> None:
        super().__init__()
        self._records, self._bests = records, cache(self._read_bests)
        self._totals, self._has_played = cache(self._read_totals), cache(self._read_has_played)
        self._strength = cache(self._read_strength)
        recorded = Known(self._has_played, self._strength)
        self.choices = choices = Choices(
            settings, kind, recorded, in_alphabet(sets, lambda own: own.name), self
        )
        self._profiles = known = in_alphabet(records.read(profiles.names) or [])
        self.main = main = MainPage(self, choices, known, self._best, self._is_known, is_under_way)
        self.cards = CardsPage(self, choices)
        self.scenarios = ScenariosPage(self, choices, self._best, self._medal)
        self.rivals = RivalChoicePage(self, choices.seating, self._duels)
        self.options = OptionsPage(self, choices)
        self.variants = VariantsPage(self, choices)
        self.page: SetupPage = main
        self._opener: Item = main.start
        self._note = ""
        for page in (self.cards, self.scenarios, self.options, self.variants, self.rivals):
            page.hide()
            page.closed.connect(self._go_back)
        main.mat.field_clicked.connect(self._choose_card)
        for number, card in enumerate(main.players.cards):
            card.rival.triggered.connect(partial(self._choose_rival, number))
        main.scenarios.triggered.connect(
            lambda: self._open(
                self.scenarios, main.scenarios, self.scenarios.cards[choices.scenario]
            )
        )
        main.options.triggered.connect(
            lambda: self._open(self.options, main.options, self.options.back)
        )
        main.variants.triggered.connect(
            lambda: self._open(self.variants, main.variants, self.variants.back)
        )
        main.start.triggered.connect(self.start_wanted)
        main.back.triggered.connect(self.closed)
        self.escaped.connect(self._go_back)
        choices.changed.connect(self._follow)
        records.changed.connect(self._follow_records)
        records.renamed.connect(self._follow_name)
        self._turn_to(main, main.start)

    def _choose_card(self, field: int) -> None:
        self.cards.field = field
        lying = next(card for card in self.cards.cards.values() if card.chosen())
        self._open(self.cards, self.main.mat.fields[field], lying)

    def _choose_rival(self, number: int) -> None:
        self.rivals.number, seated = number, self.choices.seating.seats()[number].rival
        focused = self.rivals.cards[seated or Rival.PIPPA]
        self._open(self.rivals, self.main.players.cards[number].rival, focused)

    def _open(self, page: SetupPage, opener: Item, focused: Item) -> None:
        self._opener = opener
        self._turn_to(page, focused)

    def _go_back(self) -> None:
        if self.page is self.main:
            self.closed.emit()
        else:
            self._turn_to(self.main, self._opener)

    def _turn_to(self, page: SetupPage, focused: Item) -> None:
        self.page.hide()
        self.page, self.focus.regions = page, page.regions
        page.follow()
        page.show()
        self.focus.begin_at(focused.mapToScene(focused.rect.center()))
        self._follow()

    def _follow(self) -> None:
        self.page.follow()
        self.retranslate()  # Every item asks the choices when it paints.
        earlier, self._note = self._note, self.main.note()
        if self._note and self._note != earlier:
            self.spoken.emit(self._note)

    def _follow_records(self) -> None:
        self._profiles[:] = in_alphabet(self._records.read(profiles.names) or [])
        self._bests.cache_clear()
        self._totals.cache_clear()
        self._has_played.cache_clear()
        self._strength.cache_clear()
        self._follow()

    def _follow_name(self, old: str, new: str) -> None:
        self.finish_editing()
        self.choices.seating.follow_name(old, new)

    def _best(self, scenario: str | None) -> int | None:
        choices, first = self.choices, self.choices.seating.seats()[0]
        bests = {} if first.computer else self._bests(first.name, choices.variants)
        return bests.get((choices.kind, scenario))

    def _read_bests(self, name: str, variants: frozenset[Variant]) -> dict[profiles.Category, int]:
        def read(db: Connection) -> list[profiles.Result]:
            profile = profiles.find(db, name)
            return profiles.history(db, profile, history.best_games(db, profile))

        return profiles.bests(self._records.read(read) or [], variants)

    def _medal(self, scenario: str | None) -> medals.Medal | None:
        best = self._totals(totals.scenario_bests, self._person()).get(scenario)
        return (
            medals.scenario_medal(best, scenarios()[scenario].goal) if scenario and best else None
        )

    def _duels(self, rival: Rival) -> totals.Duels:
        duels: totals.Duels = self._totals(totals.duels, self._person()).get(rival, totals.Duels())
        return duels

    def _person(self) -> str:
        return next(
            (
                seat.name
                for seat in self.choices.seating.seats()
                if not (seat.computer or seat.elsewhere)
            ),
            "",
        )

    def _read_totals(self, query: Totals, name: str) -> dict[Any, Any]:
        return self._records.read(lambda db: query(db, profiles.find(db, name))) or {}

    def _read_has_played(self, name: str) -> bool:
        return bool(self._records.read(lambda db: profiles.has_played(db, name)))

    def _read_strength(self, names: tuple[str, ...]) -> int:
        return self._records.read(partial(totals.strength_for, names=names)) or FIRST_STRENGTH

    def _is_known(self, setup: Setup) -> bool:
        return bool(self._records.read(lambda db: sittings.is_known_deal(db, setup)))
