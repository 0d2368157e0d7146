import json
from dataclasses import asdict

import pytest

from kunstwerk_qt.storage.settings import Settings, SettingsFile
from tests.support import SETTINGS


def test_changes_are_remembered_and_unknown_fields_kept(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"from_a_later_release": 3}')
    SettingsFile(path).change(language="de", names=("Jörg", "Zoë"))
    values = SettingsFile(path).values
    assert (values.language, values.names) == ("de", ("Jörg", "Zoë"))
    assert json.loads(path.read_text())["from_a_later_release"] == 3


@pytest.mark.parametrize("content", [b"", b"[1]", b"\xff\x00\x81", b"[" * 99_999], ids=range(4))
def test_a_broken_file_gives_the_defaults(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    assert SettingsFile(tmp_path / "settings.json").values == Settings()


@pytest.mark.parametrize(
    "broken",
    [
        *({"names": value} for value in (7, "Anna", [1], [None], ["\ud800"], ["A"] * 6)),
        *({"music_volume": value} for value in (101, -1, True, None, 1.5, "loud")),
        *({"animation": value} for value in ("quick", None, [], {})),
        *({"computers": value} for value in (["god"], [[]], {"master": 1})),
        *({"recent_ids": value} for value in ([], {"a": 1})),
        {"muted": "perhaps"},
        {"kind": None},
        {"head_starts": {"Kim": 21}},
        {"declined_help": {"Anna": ["luck"]}},
        {"switched_off": "hint"},
    ],
    ids=ascii,
)
def test_a_broken_field_spares_the_others(tmp_path, broken):
    (tmp_path / "settings.json").write_text(json.dumps({"language": "de", **broken}))
    assert SettingsFile(tmp_path / "settings.json").values == Settings(language="de")


@pytest.mark.parametrize(
    "name",
    ["settings-v1-more-fields.json", *(f"settings-v{version}.json" for version in range(1, 5))],
)
def test_stored_settings_open_whole(name):
    path = SETTINGS / name
    values = SettingsFile(path).values
    stored = json.loads(path.read_bytes())
    off = stored.pop("switched_off", None)  # It has become each person's own choice.
    assert stored.items() <= json.loads(json.dumps(asdict(values))).items()
    if off is not None:
        people = [seat.name for seat in values.seats if not seat.computer]
        assert values.declined_help == dict.fromkeys(people, tuple(off)) != {}


def test_a_rival_is_remembered_only_for_a_computers_seat():
    """An earlier release keeps the field, but may have given the seat to a person."""
    settings = SettingsFile(SETTINGS / "settings-v1-rivals.json").values
    assert [seat.rival for seat in settings.seats] == [None, "otto", None]
    assert (settings.painter, settings.rivals_talk) == ("Cem", False)
