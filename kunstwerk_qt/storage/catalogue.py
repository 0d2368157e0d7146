"""The installed deck and scenarios."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Annotated

from pydantic import AfterValidator, BaseModel, TypeAdapter

from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.dealing import Components, Plan
from kunstwerk_qt.storage.folders import RESOURCES
from kunstwerk_qt.storage.schema import CardEntry, Id, ScoringId

FIRST_GAME = "first-game"


class Scenario(BaseModel, frozen=True, defer_build=True):
    id: Id
    # None is drawn at random. The rules take plain ids, not the schema's enum.
    scoring: tuple[Annotated[ScoringId, AfterValidator(str)] | None, ...]
    goal: int
    name: dict[str, str]  # By language.
    line: dict[str, str]

    def applied_to(self, plan: Plan) -> Plan:
        return replace(plan, scoring=self.scoring, scenario=self.id, goal=self.goal)


class _Deck(BaseModel):
    cards: list[CardEntry]
    backgrounds: dict[Id, Subject]


@cache
def components() -> Components:
    deck = _Deck.model_validate_json((RESOURCES / "deck.json").read_bytes())
    cards = [entry.card() for entry in deck.cards]
    return Components(
        tuple(Card(card.id, card.face) for card in cards),
        tuple(deck.backgrounds),
        {card.id: card.subjects for card in cards},
        deck.backgrounds,
    )


@cache
def scenarios() -> dict[str, Scenario]:
    listed = TypeAdapter(list[Scenario]).validate_json((RESOURCES / "scenarios.json").read_bytes())
    return {scenario.id: scenario for scenario in listed}


def scenario_after(scenario: str | None) -> Scenario | None:
    return next(
        (later for own, later in pairwise(scenarios().values()) if own.id == scenario), None
    )
