"""What import-linter cannot check."""

import ast
import re
from collections import Counter

import pytest

from tests.support import ROOT

SOURCE = ROOT / "kunstwerk_qt"


def files_below(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    return [path for path in paths if path.is_file() and "__pycache__" not in path.parts]


def test_no_folder_grows_past_20_files():
    files = files_below("kunstwerk_qt", "tests", "tools", "docs", "resources")
    sizes = Counter(file.parent.relative_to(ROOT).as_posix() for file in files)
    assert [folder for folder, size in sizes.items() if size > 20] == []


def test_the_folders_of_the_tests_mirror_those_of_the_source():
    tests = (file for file in files_below("tests") if file.suffix == ".py")
    folders = {file.parent.relative_to(ROOT / "tests") for file in tests}
    assert len(folders) > 20
    assert [folder for folder in folders if not (SOURCE / folder / "__init__.py").exists()] == []


def test_each_class_that_others_can_use_has_a_name_of_its_own_and_says_what_it_is():
    modules = (ast.parse(file.read_bytes()) for file in SOURCE.rglob("*.py"))
    classes = [node for module in modules for node in module.body if isinstance(node, ast.ClassDef)]
    public = [node for node in classes if not node.name.startswith("_")]
    assert [name for name, uses in Counter(node.name for node in public).items() if uses > 1] == []
    assert [node.name for node in public if not ast.get_docstring(node)] == []


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")], ids=lambda p: p.name
)
def test_each_link_in_the_docs_leads_to_a_file_and_its_heading(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
