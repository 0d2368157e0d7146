"""Version 2 of the game file, and of the records."""

import json
import shutil
from contextlib import closing

import pytest

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage.game_file import from_bytes, load, to_bytes
from kunstwerk_qt.storage.records import games, profiles
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.storage.records_driver import Records
from tests.support import (
    BOTH,
    COMBINATIONS,
    GAMES,
    MIRROR,
    RECORDS,
    best_played,
    in_words,
    new_game,
)

TEXT = (GAMES / "both-variants-puzzle.json").read_text("utf-8")
CLEAN = from_bytes(TEXT.encode())


def changed(*path, to=..., text=TEXT):
    document = inner = json.loads(text)
    for step in path[:-1]:
        inner = inner[step]
    if to is ...:
        del inner[path[-1]]
    else:
        inner[path[-1]] = to
    return json.dumps(document).encode()


@pytest.mark.parametrize("variants", COMBINATIONS, ids=in_words)
def test_only_a_game_with_variants_is_written_as_version_2(variants):
    data = to_bytes(saved := SavedGame(best_played(variants=variants)))
    assert json.loads(data)["version"] == 1 + bool(variants)
    assert (b"subjects" in data, b"mirror" in data) == (
        "commissions" in variants,
        "mirror" in variants,
    )
    assert from_bytes(data) == saved


def test_a_version_2_game_with_every_optional_field_opens_whole():
    saved = load(file := GAMES / "versions/all-fields-v2.json")
    assert to_bytes(saved) == file.read_bytes()
    assert saved.game.setup.variants == BOTH
    assert any(draft.mirrored for draft in saved.drafts)


def test_in_version_1_the_new_fields_are_as_unknown_as_ever():
    document = json.loads(to_bytes(plain := SavedGame(best_played())))
    document |= {"mirror": "on the wall", "commissions": True}
    document["deck"][0]["subjects"], document["moves"][-1]["mirrored"] = "many", 7
    saved = from_bytes(json.dumps(document).encode())
    assert saved == plain
    assert json.loads(to_bytes(saved))["mirror"] == "on the wall"


def test_subjects_may_be_typed_in_any_case():
    assert from_bytes(changed("deck", 0, "subjects", to=[" Building"])) == CLEAN
    assert from_bytes(changed("background_subjects", "sea", to="WATER")) == CLEAN


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["mirror"], False, "Move 10: Without the mirror, no card can be turned over."),
        (["mirror"], "yes", 'Field mirror: "yes" is neither true nor false.'),
        (["moves", 9, "mirrored"], "teacup", "Move 10: The turned card “teacup” is not one of"),
        (["moves", 9, "mirrored"], 3, "Move 10: Field mirrored: 3 is not a text."),
        (["moves", 13, "mirrored"], "turtle", "Move 14: Jörg has no tokens, but turning a card"),
        (
            ["moves", 0, "mirrored"],
            "cliff",
            "Move 1: Only a move with “paint” can turn a card over.",
        ),
        (["moves", 5, "background"], "sea", "Move 6: The background “sea” is not one of Jörg’s"),
        (["moves", 9, "background"], "clouds", "Move 10: Jörg has already painted on the"),
        (["commissions"], [], "Field commissions: Its length must be at least 1."),
        (["commissions", 1, "id"], "animal-wings-plant-building", "Field commissions: Two"),
        (["commissions", 0, "wants"], [], "Field commissions: The commission “animal-wings-plant"),
        (["commissions", 0, "wants"], ["sky", "sky"], "Field commissions: The commission"),
        (["commissions", 0, "wants"], ["cat"], 'Field commissions[0].wants[0]: "cat" is unknown.'),
        (["commissions", 0, "points"], 1000, "Field commissions[0].points: 1000 is more than 999."),
        (["deck", 0, "subjects"], ..., "Field deck: With commissions, the card “cliff” needs one"),
        (["deck", 0, "subjects"], ["sky", "water", "plant"], "Field deck: With commissions"),
        (["backgrounds"], ..., "Field backgrounds: It is missing."),
        (
            ["backgrounds", 1],
            "clouds",
            "Field backgrounds: With commissions, the background “clouds”",
        ),
        (["background_subjects"], ..., "Field background_subjects: It is missing."),
        (["background_subjects", "sea"], ..., "Field background_subjects.sea: It is missing."),
        (["background_subjects", "sea"], [], "Field background_subjects.sea: [] is unknown."),
    ],
)
def test_a_fault_is_named_with_its_place(path, value, message):
    with pytest.raises(KunstwerkError) as error:
        from_bytes(changed(*path, to=value))
    assert str(error.value).startswith(message)


def test_the_same_deal_with_other_variants_is_another_game():
    assert len({SavedGame(new_game(variants=each)).identity for each in COMBINATIONS}) == 4


def test_best_scores_are_kept_apart_for_each_combination(records):
    played = [
        best_played(1, seed, vincent=True, variants=each) for seed, each in enumerate(COMBINATIONS)
    ]
    assert all(records.record(game)[0].new_best for game in reversed(played))
    history = records.history("Anna")
    for game in played:
        best = profiles.bests(history, game.setup.variants)
        assert best == {("vincent", None): game.state.points(0)}


def test_the_gallery_keeps_turned_cards_and_seals(records):
    records.record(CLEAN.game)
    hung = [(e.stack, e.commission, e.points) for e in reversed(records.paintings())]
    assert hung == [(p.stack, p.commission, p.points) for p in CLEAN.game.state.player.paintings]


def test_version_2_records_open_whole(tmp_path):
    with closing(Records(tmp_path / "records.sqlite3")) as records:
        shutil.copy(RECORDS / "records-v2.sqlite3", records.path)
        history, paintings = records.history("Anna"), records.paintings(painter="Anna")
        assert [result.variants for result in history] == [frozenset(), MIRROR, BOTH]
        assert any(entry.commission for entry in paintings)
        assert any(entry.painting.mirrored for entry in paintings)
        for result in history:
            stored = records.read(lambda db, r=result: games.load(db, r.game))
            assert stored.game.state.points(0) == result.points
        assert (len(paintings), records.repairs) == (9, [])
