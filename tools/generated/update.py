"""Refreshes what is generated from the source: translations, the schema and the page's types."""

import json
import subprocess
import sys
from pathlib import Path

from kunstwerk_qt import LANGUAGES
from kunstwerk_qt.storage.schema import GameFile
from tools.generated import page_types

ROOT = Path(__file__).parents[2]


def update_translations(folder: Path) -> None:
    """Brings the .ts files in the folder up to date, and compiles them if all is translated."""
    sources = sorted((ROOT / "kunstwerk_qt").rglob("*.py"))
    catalogues = {language: folder / f"kunstwerk_{language}.ts" for language in LANGUAGES}
    for language, catalogue in catalogues.items():
        # The source texts are English, so that catalogue holds only the plural forms.
        scope = ["-pluralonly"] if language == "en" else []
        options = ["-locations", "none", "-no-obsolete", "-target-language", language, *scope]
        _linguist("lupdate", *sources, *options, "-ts", catalogue)
    for catalogue in catalogues.values():
        _linguist("lrelease", "-fail-on-unfinished", catalogue)


def update_schema() -> None:
    schema = json.dumps(GameFile.model_json_schema(), indent=2)
    (ROOT / "docs" / "game-file.schema.json").write_text(f"{schema}\n", "utf-8")


def _linguist(tool: str, *arguments: str | Path) -> None:
    program = Path(sys.executable).with_name(f"pyside6-{tool}")
    if subprocess.run([program, "-silent", *arguments], check=False).returncode:
        sys.exit(f"{tool} failed. Is every text in translations/*.ts translated?")


if __name__ == "__main__":
    update_schema()
    (ROOT / "resources" / "web" / "shapes.d.ts").write_text(page_types.declarations(), "utf-8")
    update_translations(ROOT / "translations")
