"""Head starts, titles, and help and aids by seat, in the game file."""

import json

import pytest

from kunstwerk_qt.cli.main import main
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.moves import Paint, own_title
from kunstwerk_qt.rules.seats import Assistance, Level
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.game_file import from_bytes, load, to_bytes
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.support import BOTH, GAMES, best_played, with_computers, with_seat

GAME, FIRST = best_played(), PaintingPlace(0, 0)
NO_HINT = frozenset([Assistance.HINT])
PAINT = next(number for number, move in enumerate(GAME.moves) if isinstance(move, Paint))


def document(saved):
    return json.loads(to_bytes(saved))


def opened(file):
    return from_bytes(json.dumps(file).encode())


def with_fields(player=(), paint=(), version=3):
    file = document(SavedGame(GAME)) | {"version": version}
    file["players"][0].update(player)
    file["moves"][PAINT].update(paint)
    return file


@pytest.mark.parametrize(
    ("saved", "version"),
    [
        (SavedGame(GAME), 1),
        (
            SavedGame(with_seat(with_seat(GAME, 0, switched_off=NO_HINT), 1, switched_off=NO_HINT)),
            1,
        ),
        (SavedGame(GAME).with_own_aids([(0, Aid.HINT), (1, Aid.HINT)]), 1),
        (SavedGame(with_computers(GAME, None, Level.NOVICE)).with_own_aids([(0, Aid.HINT)]), 1),
        (SavedGame(best_played(variants=BOTH)), 2),
        (SavedGame(with_seat(GAME, 0, switched_off=NO_HINT)), 3),
        (SavedGame(GAME).with_own_aids([(1, Aid.UNDO)]), 3),
        (SavedGame(with_seat(GAME, 1, head_start=5)), 3),
        (SavedGame(GAME.with_title(FIRST, "Mine")), 3),
        (SavedGame(GAME.with_title(FIRST, "Mine").up_to(PAINT + 1).undo()), 3),
    ],
)
def test_a_game_is_written_whole_in_the_lowest_version_that_holds_it(saved, version):
    again = opened(file := document(saved))
    assert (file["version"], again) == (version, saved)
    for own, other in zip(again.game.setup.seats, saved.game.setup.seats, strict=True):
        assert own.switched_off == other.switched_off


def test_a_version_3_game_with_all_fields_opens_whole():
    saved = load(path := GAMES / "versions/all-fields-v3.json")
    seats = saved.game.setup.seats
    assert [seat.head_start for seat in seats] == [0, 10, 0]
    assert [seat.switched_off for seat in seats] == [set(Assistance), NO_HINT, NO_HINT]
    assert [*map(saved.aids_of, range(2))] == [{Aid.RETRY, Aid.UNDO}, {Aid.RETRY}]
    assert saved.game.state.players[0].paintings[0].title == "Größer als „Oma“ & <Opa>"
    assert saved.drafts[1].title == "Noch nicht fertig"
    assert to_bytes(saved) == path.read_bytes()


@pytest.mark.parametrize("version", [1, 2])
def test_earlier_versions_ignore_the_new_fields(version):
    player = {"head_start": 99, "aids": ["luck"], "switched_off": ["hint"]}
    saved = opened(with_fields(player, {"title": 7}, version))
    assert saved == SavedGame(GAME) and not saved.game.setup.seats[0].switched_off


@pytest.mark.parametrize(
    ("player", "paint", "message"),
    [
        ({"head_start": 21}, {}, "Field players[0].head_start: 21 is more than 20."),
        ({"head_start": -1}, {}, "Field players[0].head_start: -1 is less than 0."),
        ({"head_start": "5"}, {}, '"5" is not a whole number.'),
        ({}, {"title": ""}, f"Move {PAINT + 1}: Field title: Its length must be at least 1."),
        ({}, {"title": "x" * 41}, "Its length must be at most 40."),
        (
            {},
            {"title": "a\nb"},
            f"Move {PAINT + 1}: A title has 1 to 40 characters, and no control",
        ),
    ],
)
def test_a_fault_is_named_with_its_place(player, paint, message):
    with pytest.raises(KunstwerkError) as error:
        opened(with_fields(player, paint))
    assert message in str(error.value)


def test_a_garbled_title_is_refused_unless_the_game_wrote_it():
    saved = SavedGame(GAME.with_title(FIRST, 'KÃ¤se "alt"'))
    assert from_bytes(to_bytes(saved)) == saved
    with pytest.raises(KunstwerkError, match="garbled"):
        from_bytes(to_bytes(saved).decode().encode("utf-16"))


def test_show_counts_the_head_start_and_prints_the_title(tmp_path, capsys):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(with_fields({"head_start": 20}, {"title": "Mine"})))
    assert main(["show", "--json", str(path)]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (shown["players"][0]["points"], shown["winners"]) == (GAME.state.points(0) + 20, [0])
    main(["show", str(path)])
    assert "Painting: Mine (" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("typed", "title"),
    [("  Two\t\nlines ", "Two lines"), (" \u200b", None), ("x" * 50, "x" * 40), ("a\ud83c", "a")],
    ids=range(4),
)
def test_whatever_is_typed_makes_a_title_that_can_be_saved(typed, title):
    assert own_title(typed) == title


def test_a_computers_step_is_kept_and_needs_version_3():
    saved = load(path := GAMES / "versions/even-match-v3.json")
    assert [seat.strength for seat in saved.game.setup.seats] == [None, 2]
    assert to_bytes(saved) == path.read_bytes()
    assert document(SavedGame(with_seat(saved.game, 0, head_start=0)))["version"] == 3
