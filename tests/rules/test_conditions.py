import json

import pytest

from kunstwerk_qt.rules import conditions
from kunstwerk_qt.rules.cards import Element, Spot
from kunstwerk_qt.rules.conditions import CONDITIONS, Lack, Miss
from kunstwerk_qt.storage.schema import CardEntry
from tests.support import CASES, face

HUE, SHAPE, TEXTURE, TONE = Element
JUDGES = {name: c.judge for name, c in CONDITIONS.items()} | {"bonus": conditions.bonus}
PAINTINGS = [
    (CardEntry(id="case", swatches=case["swatches"]).card().face, case["ribbons"])
    for case in map(json.loads, (CASES / "scoring.jsonl").read_text().splitlines())
]


@pytest.mark.parametrize("name", [*conditions.BASE_CARDS, "bonus"])
def test_ribbons_match_the_400_cases(name):
    assert len(PAINTINGS) == 400
    for shown, ribbons in PAINTINGS:
        verdict = JUDGES[name](shown)
        assert len(verdict.groups) == ribbons[name], shown
        assert (verdict.miss is None) == bool(verdict.groups)


@pytest.mark.parametrize("name", CONDITIONS)
def test_no_symbol_is_used_twice(name):
    for shown, _ in PAINTINGS:
        verdict = JUDGES[name](shown)
        assert sum(map(len, verdict.groups)) == len(verdict.spots)


def test_space_finds_the_pairing_that_left_to_right_misses():
    groups = conditions.space(face("h - s h s")).groups
    assert len(groups) == 1
    groups = conditions.space(face("h h - s s")).groups
    assert len(groups) == 2
    groups = conditions.space(face("h - h s s")).groups
    assert set(groups) == {(Spot(0, 0), Spot(3, 0)), (Spot(2, 0), Spot(4, 0))}


@pytest.mark.parametrize(
    ("name", "shown", "miss"),
    [
        ("composition", "h - T - s", Miss(Lack.EMPTY_SWATCHES, count=2)),
        ("consistency", "h hs T - s", Miss(Lack.TOO_FEW, count=2)),
        ("consistency", "hh hs t x s", Miss(Lack.TOO_MANY, count=1)),
        ("emphasis", "H s - - -", Miss(Lack.MISSING, (HUE,))),
        ("emphasis", "hh h - - -", Miss(Lack.TOO_MANY, (HUE,), 2)),
        ("hierarchy", "h s - - -", Miss(Lack.MISSING, (TONE,))),
        ("hierarchy", "t ss x - -", Miss(Lack.OUTNUMBERED, (SHAPE,))),
        ("movement", "h h - h -", Miss(Lack.NO_ROW)),
        ("proportion", "hh ss - - -", Miss(Lack.NO_TRIPLE)),
        ("proportion", "hh hh s - -", Miss(Lack.NO_PAIR)),
        ("proximity", "x - - - -", Miss(Lack.MISSING, (TONE,))),
        ("proximity", "xt - - - -", Miss(Lack.NOT_NEIGHBOURS)),
        ("repetition", "s - - - -", Miss(Lack.TOO_FEW, (SHAPE,), 1)),
        ("space", "h s - - -", Miss(Lack.TOO_CLOSE)),
        ("style", "x - - - -", Miss(Lack.TOO_FEW, (TEXTURE,), 2)),
        ("symmetry", "h - - h -", Miss(Lack.NOT_MIRRORED)),
        ("uniformity", "tt tt h - -", Miss(Lack.TOO_FEW, (TONE,), 2)),
        ("variety", "hs - - - T", Miss(Lack.MISSING, (TEXTURE, TONE))),
        ("bonus", "hs - - - T", Miss(Lack.MISSING, (TONE,))),
        ("bonus", "hs - - - -", Miss(Lack.NO_BONUS)),
    ],
)
def test_a_miss_says_what_is_lacking(name, shown, miss):
    assert JUDGES[name](face(shown)).miss == miss
