import json

import pytest

from kunstwerk_qt.storage.settings import Settings, SettingsFile
from tests.support import CASES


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


def test_a_broken_field_spares_the_others(tmp_path):
    (tmp_path / "settings.json").write_text('{"language": "de", "names": 7}')
    assert SettingsFile(tmp_path / "settings.json").values == Settings(language="de")


@pytest.mark.parametrize("name", ["settings-v1.json", "settings-v1-more-fields.json"])
def test_stored_settings_open_whole(name):
    path = CASES / name
    values = SettingsFile(path).values
    assert not values.model_extra
    assert json.loads(path.read_bytes()).items() <= values.model_dump(mode="json").items()


def test_a_rival_is_remembered_only_for_a_computers_seat():
    """An earlier release keeps the field, but may have given the seat to a person."""
    settings = SettingsFile(CASES / "settings-v1-rivals.json").values
    assert [seat.rival for seat in settings.seats] == [None, "otto", None]
    assert (settings.painter, settings.rivals_talk) == ("Cem", False)
