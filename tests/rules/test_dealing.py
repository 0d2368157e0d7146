import hashlib
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations

import pytest

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.scenarios import scenarios
from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.progress.daily import daily_puzzle
from kunstwerk_qt.rules import vincent
from kunstwerk_qt.rules.cards import Bonus, Element
from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.rules.dealing import Plan, deal, rematch
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.setup import Kind, Mode
from tests.support import new_game, take

CARDS = components().cards


def kind(card):
    """The card's row in the recipe, and its element X where the row fixes one."""
    small, large = sorted(filter(None, card.face), key=lambda s: (len(s), s[0] not in [*Bonus]))
    first = small[0]
    if isinstance(first, Bonus):
        assert len({first.element, *large}) == 1 + len(large)
        return ("bonus Y", "bonus YZ")[len(large) - 1], first.element
    if len(large) == 1:
        assert large != small
        return "X Y", None
    assert first in large
    return ("XX X" if large[0] == large[1] else "XY X"), first


def positions(card):
    return frozenset(at for at, swatch in enumerate(card.face) if swatch)


def test_the_deck_follows_its_recipe():
    rows = {"XX X": 3, "XY X": 3, "bonus Y": 2, "bonus YZ": 2}
    expected = {(row, element): count for row, count in rows.items() for element in Element}
    assert Counter(map(kind, CARDS)) == expected | {("X Y", None): 20}
    assert list(Counter(map(positions, CARDS)).values()) == [6] * 10
    assert sum(map(titles("en").is_adjective, CARDS)) == 30
    assert len({card.face for card in CARDS}) == 60


@pytest.mark.parametrize("element", Element)
def test_each_element_is_spread_evenly_and_can_reach_uniformity(element):
    per_position = [sum(card.face[at].count(element) for card in CARDS) for at in range(5)]
    assert sorted(per_position) == [6, 7, 7, 7, 7]
    triples = [positions(card) for card in CARDS if kind(card) == ("XX X", element)]
    assert sum(not one & other for one, other in combinations(triples, 2)) >= 2


def test_a_deal_number_means_the_same_everywhere():
    game = new_game(1, seed=4711, scoring=(None,) * 4, vincent=True)
    assert [card.id for card in game.setup.deck[:4]] == ["crane", "manta", "bee", "robot"]
    assert [card.id for card in game.setup.scoring] == [
        "proportion",
        "repetition",
        "consistency",
        "style",
    ]
    assert game.setup.backgrounds[:3] == ("terraces", "reef", "cavern")
    tosses = []
    for _ in range(5):
        game = take(game, 0)
        tosses.append(vincent.next_move(game.state).position)
        game = game.after_vincent()
    assert tosses == [2, 1, 0, 1, 0]


def digest(setups):
    lines = (
        " ".join(
            [
                *(seat.name for seat in setup.seats),
                *(f"{card.id}{list(card.points)}" for card in setup.scoring),
                *(card.id + "/".join(map("+".join, card.face)) for card in setup.deck),
                *setup.backgrounds,
            ]
        )
        for setup in setups
    )
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


@pytest.mark.parametrize("added", [{}, {"balance": CONDITIONS["style"]}], ids=["13 cards", "14"])
def test_released_deals_never_change(monkeypatch, added):
    """The hashes are those of release 0.1.0. If one differs, the change is wrong, not the hash."""
    for name, condition in added.items():
        monkeypatch.setitem(CONDITIONS, name, condition)
    plan, box = Plan(tuple(map(Seat, "ABC")), start=None), components()
    days = (date(2026, 1, 1) + timedelta(days) for days in range(730))
    released = list(scenarios().values())[:15]
    assert digest(deal(plan, box, seed) for seed in range(1000)) == "0c8f19bc50d0a1f8"
    assert digest(daily_puzzle(Seat("A"), box, day) for day in days) == "87b085d365b0618d"
    assert digest(deal(each.applied_to(plan), box, 1) for each in released) == "2fbb632da142b188"


def test_the_daily_puzzle_is_the_puzzle_numbered_by_its_date():
    daily = daily_puzzle(Seat("Anna"), components(), date(2026, 1, 31))
    numbered = new_game(1, 20260131, (None,) * 4, mode=Mode.PUZZLE).setup
    assert (daily.kind, replace(daily, daily=None)) == (Kind.DAILY, numbered)
    assert rematch(daily, components(), 5).kind is Kind.PUZZLE


def test_a_drawn_start_player_keeps_the_order_round_the_table():
    orders = {"".join(s.name[0] for s in new_game(3, n, start=None).setup.seats) for n in range(30)}
    assert orders == {"ABC", "BCA", "CAB"}


def test_chosen_scoring_cards_stay_and_the_rest_is_drawn():
    for seed in range(30):
        scoring = new_game(seed=seed, scoring=(None, "style", None)).setup.scoring
        assert scoring[1].id == "style"
        assert len(set(scoring)) == 3


def test_a_rematch_shuffles_anew_and_the_next_player_starts():
    before = new_game(3).setup
    after = rematch(before, components(), 2)
    assert [seat.name for seat in after.seats] == ["Ben", "Cem", "Anna"]
    assert after.scoring == before.scoring
    assert after.deck != before.deck


@pytest.mark.parametrize(
    ("names", "options", "reason"),
    [
        ("A", {}, "2 to 5 players"),
        ("ABCDEF", {}, "not 6"),
        ("ABCD", {"vincent": True}, "1 to 3 with Vincent"),
        ("AB", {"mode": Mode.PUZZLE}, "one player"),
        ("A", {"mode": Mode.PUZZLE, "vincent": True}, "no Vincent"),
        ("AA", {}, "Two players are called “A”"),
        ("A ", {}, "Player 2 needs a name"),
        *((["A", name], {}, "can be seen") for name in ("\u200b", "\u3164 \u2800", "\ufe0f\u200d")),
        (["A", "A\u2060"], {}, "Two players are called “A”"),
        (["A", "x" * 31], {}, "Player 2 needs a name"),
        (["A\nB", "C"], {}, "control character"),
        ("AB", {"scoring": ("style",)}, "2 to 4 scoring cards"),
        ("AB", {"scoring": ("style", "style")}, "used twice"),
    ],
)
def test_a_table_against_the_rules_is_refused(names, options, reason):
    with pytest.raises(InvalidSetup, match=reason):
        deal(Plan(tuple(map(Seat, names)), **options), components(), 1)
