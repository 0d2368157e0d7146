"""Makes a set-up from the box's contents and a deal's number."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from kunstwerk_qt.rules import chance
from kunstwerk_qt.rules.cards import Card, Subject
from kunstwerk_qt.rules.conditions import BASE_CARDS
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.seats import Seat, check_new_names, coloured
from kunstwerk_qt.rules.setup import MAX_SCORING_CARDS, Mode, Setup, Variant
from kunstwerk_qt.rules.variants import commissions


@dataclass(frozen=True)
class Components:
    """What the game's box contains: the art cards and the backgrounds, not yet shuffled."""

    cards: tuple[Card, ...]
    backgrounds: tuple[str, ...]
    # The subjects are looked up by id. They are dealt only into a game with commissions.
    card_subjects: Mapping[str, tuple[Subject, ...]] = field(hash=False)
    background_subjects: Mapping[str, Subject] = field(hash=False)


@dataclass(frozen=True)
class Plan:
    """What the players decide. None leaves the start player or a scoring card to chance."""

    seats: tuple[Seat, ...]
    scoring: tuple[str | None, ...] = (None,) * MAX_SCORING_CARDS
    start: int | None = 0
    mode: Mode = Mode.STANDARD
    vincent: bool = False
    scenario: str | None = None
    goal: int | None = None
    daily: date | None = None
    variants: frozenset[Variant] = frozenset()


def deal(plan: Plan, components: Components, seed: int) -> Setup:
    check_new_names([seat.name for seat in plan.seats])
    start = chance.draw(seed, "start", len(plan.seats)) if plan.start is None else plan.start
    spare = (
        card for card in chance.shuffled(BASE_CARDS, seed, "scoring") if card not in plan.scoring
    )
    plain = Setup(
        seats=plan.seats[start:] + plan.seats[:start],
        scoring=tuple(ScoringCard.standard(card or next(spare)) for card in plan.scoring),
        deck=chance.shuffled(components.cards, seed, "deck"),
        backgrounds=shuffled_backgrounds(components.backgrounds, seed),
        seed=seed,
        mode=plan.mode,
        vincent=plan.vincent,
        scenario=plan.scenario,
        goal=plan.goal,
        daily=plan.daily,
    )
    return with_variants(plain, plan.variants, components)


def with_variants(plain: Setup, variants: Collection[Variant], components: Components) -> Setup:
    """Adds variants to a plain set-up. They change nothing else of the deal."""
    setup = replace(plain, mirror=Variant.MIRROR in variants)
    if Variant.COMMISSIONS not in variants:
        return setup
    of_card, of_background = components.card_subjects, components.background_subjects
    return replace(
        setup,
        deck=tuple(replace(card, subjects=of_card.get(card.id, ())) for card in setup.deck),
        commissions=chance.shuffled(commissions.STANDARD, setup.seed, "commissions"),
        background_subjects=tuple(filter(None, map(of_background.get, setup.backgrounds))),
    )


def without_number(dealt: Setup) -> Setup:
    """Shuffles a deal anew for a hosted game. Five open cards would all but name its number."""
    backgrounds = chance.secretly_shuffled(dealt.backgrounds)
    subjects = (commissions.subject_of(dealt, name) for name in backgrounds)
    return replace(
        dealt,
        seed=chance.secret_seed(),
        deck=chance.secretly_shuffled(dealt.deck),
        backgrounds=backgrounds,
        background_subjects=tuple(filter(None, subjects)),
        commissions=chance.secretly_shuffled(dealt.commissions),
    )


def shuffled_backgrounds(backgrounds: Sequence[str], seed: int) -> tuple[str, ...]:
    return chance.shuffled(backgrounds, seed, "backgrounds")


def rematch(setup: Setup, components: Components, seed: int) -> Setup:
    """Deals anew for the same table, scoring cards and variants. The next player starts."""
    seats = coloured(setup.seats)
    plain = replace(
        setup,
        seats=seats[1:] + seats[:1],
        deck=chance.shuffled(components.cards, seed, "deck"),
        backgrounds=shuffled_backgrounds(components.backgrounds, seed),
        seed=seed,
        daily=None,
        catch_up=False,
        stage=None,
        commissions=(),
        background_subjects=(),
    )
    return with_variants(plain, setup.variants, components)
