"""What import-linter cannot check."""

import re

import pytest

from tests.support import ROOT


def test_no_folder_of_the_interface_grows_past_20_files():
    folders = (package.parent for package in (ROOT / "kunstwerk_qt" / "ui").rglob("__init__.py"))
    sizes = {folder.name: len(list(folder.glob("*.py"))) for folder in folders}
    assert sizes["ui"] == 1
    assert {name: size for name, size in sizes.items() if size > 20} == {}


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_each_link_in_the_docs_leads_to_a_file_and_its_heading(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
