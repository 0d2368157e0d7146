"""What import-linter cannot check."""

from tests.support import ROOT


def test_no_folder_of_the_interface_grows_past_20_files():
    folders = (package.parent for package in (ROOT / "kunstwerk_qt" / "ui").rglob("__init__.py"))
    sizes = {folder.name: len(list(folder.glob("*.py"))) for folder in folders}
    assert sizes["ui"] == 1
    assert {name: size for name, size in sizes.items() if size > 20} == {}
