"""Reads the source of Qt's catalogues, for the server and whatever else runs without Qt."""

from functools import cache

from kunstwerk_qt import FALLBACK_LANGUAGE
from kunstwerk_qt.installation import TRANSLATIONS


def look_up(language: str, context: str, text: str, note: str = "", count: int = -1) -> str:
    """Translates as QCoreApplication.translate does. Only a count of 1 is singular."""
    forms = _forms(language).get((context, text, note), [text])
    form = forms[0 if count == 1 else -1]
    return form if count < 0 else form.replace("%n", str(count))


@cache
def _forms(language: str) -> dict[tuple[str, str, str], list[str]]:
    """Returns the forms of each text, by its context, its source and the note to translators."""
    from xml.etree import ElementTree  # The window's start is spared this slow import.

    forms = {} if language == FALLBACK_LANGUAGE else dict(_forms(FALLBACK_LANGUAGE))
    for context in ElementTree.parse(TRANSLATIONS / f"kunstwerk_{language}.ts").iter("context"):
        for entry in context.iter("message"):
            key = context.findtext("name", ""), entry.findtext("source", "")
            texts = entry.findall("translation/numerusform") or entry.findall("translation")
            forms[*key, entry.findtext("comment", "")] = [each.text or "" for each in texts]
    return forms
