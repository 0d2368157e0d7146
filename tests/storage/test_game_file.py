import codecs
import errno
import json
import os
import sys
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage import json_text
from kunstwerk_qt.storage.game_file import (
    from_bytes,
    has_room_for_unknown_fields,
    load,
    save,
    to_bytes,
)
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.storage.schema import GameFile
from tests.support import GAMES, ROOT, new_game, play_randomly, take

TEXT = (GAMES / "two-with-vincent-midgame.json").read_text("utf-8")
CLEAN = from_bytes(TEXT.encode())


def changed(path, value):
    document = inner = json.loads(TEXT)
    for step in path[:-1]:
        inner = inner[step]
    if value is ...:
        del inner[path[-1]]
    else:
        inner[path[-1]] = value
    return json.dumps(document).encode()


def refusal(data):
    with pytest.raises(KunstwerkError) as error:
        from_bytes(data)
    return str(error.value)


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")),
        f"\ufeff{TEXT}".encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        f"```json\n{TEXT}\n```\n".encode(),
        json.dumps(json.loads(TEXT), sort_keys=True).encode(),
        TEXT.replace('"hue"', '" Hue "').replace('"red"', '"RED"').encode(),
        TEXT.replace('"standard"', '"Standard"').replace('"space"', '"SPACE"').encode(),
        TEXT.replace('"take": 2', '"take": 2.0').replace(": 1,", ": 1.0,").encode(),
        TEXT.replace('{"take"', '{"note": 1, "note": 2, "take"').encode(),
        changed(["comment"], {"by": ["anyone"]}),
    ],
    ids=range(13),
)
def test_a_file_as_people_pass_it_on_loads_like_the_clean_one(data):
    assert from_bytes(data) == CLEAN


# Editors and PowerShell begin UTF-16 and UTF-32 with a byte-order mark.
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
ENCODINGS = [("", "utf-8"), ("", "cp1252"), *(("\ufeff", name) for name in ("utf-8", *WIDE))]
ODD_NAMES = ["Anna", "ÄÖÜäöüß", "O’Neil – €", "aÉbÈcÊ", "ÿþ", "🎨" * 30, "﷽" * 30, "王小明", "Иван"]


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_no_name_and_no_note_misleads_the_choice_of_encoding(mark, encoding):
    for name, note in product(
        ODD_NAMES, ["", "charset=cp1252", "„Gruß“", "ÄÖÜß" * 2000, "§$%&/()" * 900]
    ):
        text = TEXT.replace("Jörg", name).replace("{", f'{{"{name}": "{note}",', 1)
        if text.encode(encoding, "ignore").decode(encoding) == text:
            assert json_text.decode((mark + text).encode(encoding)) == text
            assert name in from_bytes((mark + text).encode(encoding)).game.setup.names


@pytest.mark.parametrize("encoding", WIDE)
def test_a_wide_encoding_without_its_mark_is_refused(encoding):
    assert refusal(TEXT.encode(encoding)) == "The file is not text in a known encoding."


@pytest.mark.parametrize("name", [name for name in ["Jörg", *ODD_NAMES] if not name.isascii()])
def test_a_name_is_never_misread_in_a_file_that_mixes_encodings(name):
    mixed = TEXT.replace("Jörg", name).encode().replace("Zoë".encode(), "Zoë".encode("cp1252"))
    assert refusal(mixed).startswith("Field players")


def test_a_name_that_powershell_has_garbled_is_refused_unless_the_game_saved_it():
    garbled = TEXT.encode().decode("cp1252")
    assert refusal(garbled.encode("utf-16")).startswith('Field players[0].name: "JÃ¶rg" is garbled')
    assert from_bytes(garbled.encode()).game.setup.names[0] == "JÃ¶rg"


def test_unknown_fields_are_written_back_to_the_letter():
    fields = [
        '"Note": "Bei Oma \\u00e4 \\ud800"',
        '"meta" :{"By": [1.10, 1e400,\n 12345678901234567890123], "seed": null}',
        '"Note": 2',
    ]
    saved = from_bytes(TEXT.replace('"seed"', ", ".join([*fields, '"SEED"'])).encode("utf-16"))
    written = to_bytes(saved)
    assert written.decode().endswith(",\n  ".join(["]", *fields]) + "\n}\n")
    assert to_bytes(from_bytes(written)) == written


def test_unknown_fields_never_make_a_saved_file_too_large_to_open():
    note = "x" * (2**20 - len(TEXT.encode()) - 20)
    saved = from_bytes(TEXT.replace('"seed"', f'"note": "{note}", "seed"').encode())
    assert not has_room_for_unknown_fields(saved)
    assert from_bytes(to_bytes(saved)) == CLEAN


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], "chess", "This is not a Kunstwerk game"),
        (["version"], 4, "The file has version 4 and needs a newer Kunstwerk."),
        (["version"], True, "Field version: true is not a whole number."),
        (["moves"], ..., "Field moves: It is missing."),
        (["mode"], "duel", 'Field mode: "duel" is unknown. Allowed are: standard, puzzle.'),
        (["vincent"], "yes", 'Field vincent: "yes" is neither true nor false.'),
        (["vincent"], False, "Move 3: Jörg is to move, not Vincent."),
        (["seed"], -1, "Field seed: -1 is less than 0."),
        (["seed"], 2**53, "Field seed: 9007199254740992 is more than 9007199254740991."),
        (["players", 1, "name"], "", "Field players[1].name: Its length must be at least 1."),
        (["players", 1, "computer"], "god", 'Field players[1].computer: "god" is unknown.'),
        (["scoring", 0, "card"], "luck", 'Field scoring[0].card: "luck" is unknown.'),
        (["scoring", 0, "points"], [1000], "Field scoring[0].points[0]: 1000 is more than 999."),
        (["deck", 59], ..., "Field deck: The deck needs 60 to 120 cards, not 59."),
        (["deck", 1, "id"], "card-40", "Field deck: The deck has the card “card-40” twice."),
        (["deck", 1, "id"], "../x", 'Field deck[1].id: "../x" is not an id'),
        (["deck", 0, "swatches", "pink"], ["hue"], 'Field deck[0].swatches.pink: "pink" is unk'),
        (["deck", 0, "swatches", "blue"], ["dot"], 'Field deck[0].swatches.blue[0]: "dot" is unk'),
        (
            ["deck", 0, "swatches", "blue"],
            ...,
            "Field deck: The card “card-40” must fill two swatches.",
        ),
        (
            ["deck", 0, "swatches", "blue"],
            ["hue", "bonus-hue"],
            "Field deck: Each swatch of “card-40”",
        ),
        (["moves", 3], {"pass": True}, "Move 4: A move needs exactly one of"),
        (["moves", 3], {"take": 0, "vincent": 0}, "Move 4: A move needs exactly one of"),
        (["moves", 3], {"take": 1.5}, "Move 4: Field take: 1.5 is not a whole number."),
        (["moves", 4], {"take": 3}, "Move 5: Zoë has no tokens, but this card costs 3."),
        (["undone"], [{"take": 9}], "Field undone: Move 22: The market has positions"),
        (["daily"], "1.3.2026", 'Field daily: "1.3.2026" is not a date such as 2026-01-31.'),
        (["backgrounds"], ["dawn"], "Field backgrounds: Each player needs three backgrounds."),
        (["players"], [], "Field players: A game needs 2 to 5 players"),
        (["players", 1, "name"], "Jörg", "Field players: Two players are called “Jörg”."),
        (["players", 1, "name"], " ", "Field players: Player 2 needs a name"),
        (["players", 1, "name"], "a\nb", "Field players: The name of player 2 contains a control"),
        (["mode"], "puzzle", "Field mode: A Solo Puzzle has one player and no Vincent."),
        (["scoring"], [], "Field scoring: A game needs 2 to 4 scoring cards, not 0."),
        (["scoring"], [{"card": "style", "points": [1]}] * 2, "Field scoring: The scoring card"),
        (["audience_award"], {"player": 0, "painting": 2}, "Field audience_award:"),
    ],
)
def test_a_fault_is_named_with_its_place(path, value, message):
    assert refusal(changed(path, value)).startswith(message)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "The file is empty."),
        (codecs.BOM_UTF16, "Line 1, column 1: this is not valid JSON."),
        (b"[]", "This is not a Kunstwerk game"),
        (b'{\n"a": 1,,}', "Line 2, column 8: this is not valid JSON."),
        (b'{\n"a": [', "Line 2: the file ends too early."),
        (b'{\n"a": [1,\n\n]}', "Line 2, column 8: JSON allows no comma after the last entry."),
        (b'{"a": ",]",\r\n}', "Line 1, column 11: JSON allows no comma after the last entry."),
        (b'{"a": "//",\n  // b\n}', "Line 2, column 3: JSON allows no comments."),
        (b'{"a": 1 /* b */}', "Line 1, column 9: JSON allows no comments."),
        (b"{}\n# a", "Line 2, column 1: JSON allows no comments."),
        (b"[" * 100_000, "The file is nested more than 32"),
        (b" " * 2**20 + b"{}", "The file is larger than 1 MiB."),
        (b"\x89PNG\x81\x8d", "The file is not text"),
        (TEXT.encode().replace(b"Zo\xc3", b"Zo"), "Field players[0].name:"),
        (TEXT.replace('"seed"', '"seed": 1, "seed"').encode(), "Field seed: It is given twice"),
        (TEXT.replace("132668418", "9" * 5000).encode(), "Field seed:"),
        (TEXT.replace("Zoë", "\\ud800").encode(), "Field players[1].name:"),
    ],
    ids=range(17),
)
def test_broken_text_is_refused(data, message):
    assert refusal(data).startswith(message)


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8, codecs.BOM_UTF32, "\r\n".encode("utf-16")])
def test_an_empty_file_is_called_empty_and_nothing_else(data, caplog):
    assert refusal(data) == "The file is empty."
    assert caplog.messages == []


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 3)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)
OPTIONAL = [(name,) for name in GameFile.model_fields]


@settings(max_examples=400)
@given(st.sampled_from([*places(json.loads(TEXT)), *OPTIONAL]), ANY_JSON)
def test_any_value_anywhere_gives_a_game_or_our_own_error(path, value):
    try:
        saved = from_bytes(changed(path, value))
    except KunstwerkError as error:
        assert str(error).encode()
    else:
        assert from_bytes(to_bytes(saved)) == saved


def test_drafts_undone_moves_and_the_audience_award_are_kept():
    game = take(new_game(), 0, 1, 0, 0).undo()
    drafts = tuple(
        Draft((None, None, player.hand[0]), background)
        for player, background in zip(game.state.players, ("sea", "snow"), strict=True)
    )
    finished = SavedGame(play_randomly(game), audience_award=PaintingPlace(1, 2))
    for saved in (SavedGame(game, drafts), finished):
        assert from_bytes(to_bytes(saved)) == saved


def test_a_computer_seat_survives_a_round_trip():
    saved = from_bytes(changed(["players", 1, "computer"], "master"))
    assert json.loads(to_bytes(saved))["players"][1] == {"name": "Zoë", "computer": "master"}


def test_a_version_1_game_with_computers_and_helpers_opens_whole():
    saved = load(GAMES / "versions/computers-v1.json")
    setup = saved.game.setup
    assert [seat.computer for seat in setup.seats] == [None, "master", "novice"]
    assert (setup.seats[0].switched_off, saved.aids, len(saved.game.steps)) == (
        {"arrangement"},
        {"hint"},
        21,
    )


def test_a_game_that_was_saved_with_an_invisible_name_still_opens():
    saved = from_bytes(changed(["players", 1, "name"], "\u200b"))
    assert saved.game.setup.seats[1].name == "\u200b"


@pytest.mark.parametrize(("written", "read"), [(" Mint", "mint"), ("red", None), ([7], None)])
def test_a_players_colour_is_kept_and_one_of_the_files_own_does_no_harm(written, read):
    assert from_bytes(changed(["players", 1, "colour"], written)).game.setup.seats[1].colour == read


def test_the_files_own_point_tables_count():
    state = from_bytes(changed(["scoring", 3, "points"], [100])).game.state
    assert state.points(1) == 100


def test_a_full_disk_leaves_the_earlier_file(tmp_path, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "game.kunstwerk.json"
    save(path, CLEAN)
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(KunstwerkError, match="The disk is full"):
        save(path, SavedGame(new_game()))
    assert load(path) == CLEAN
    assert list(tmp_path.iterdir()) == [path]


def test_saving_follows_a_link_and_keeps_the_mode(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(0o600)
    mode = real.stat().st_mode
    with suppress(OSError):
        link.symlink_to(real)
    if sys.platform == "win32" and not link.is_symlink():
        pytest.skip("on Windows, links take a privilege")
    save(link, CLEAN)
    assert link.is_symlink()
    assert (load(real), real.stat().st_mode) == (CLEAN, mode)


def test_the_published_schema_is_fresh():
    published = json.loads((ROOT / "docs" / "game-file.schema.json").read_text("utf-8"))
    assert published == GameFile.model_json_schema(), "run tools/update-generated"
