import pytest

from kunstwerk_qt.storage.disk import write_new
from kunstwerk_qt.storage.file_names import safe_stem


@pytest.mark.parametrize(
    ("parts", "stem"),
    [
        (("Jörg", "Tapfere Reise"), "Jörg - Tapfere Reise"),
        (("../../etc", "x"), "etc - x"),
        (('a<b>:"c"\\|?*', "x"), "a b c - x"),
        (("😀", "Echo"), "Echo"),
        (("...",), "Kunstwerk"),
        (("NUL",), "_NUL"),
        (("com¹",), "_com¹"),
        (("LPT³", "x"), "_LPT³ - x"),
        (("-rf",), "rf"),
        (("画" * 99,), "画" * 40),
    ],
)
def test_any_name_makes_a_safe_file_name(parts, stem):
    assert safe_stem(*parts) == stem


def test_a_new_file_never_replaces_another(tmp_path):
    paths = [write_new(tmp_path, "Echo", ".png", bytes([n])) for n in range(3)]
    assert [path.name for path in paths] == ["Echo.png", "Echo (2).png", "Echo (3).png"]
    assert [path.read_bytes() for path in paths] == [b"\0", b"\1", b"\2"]
