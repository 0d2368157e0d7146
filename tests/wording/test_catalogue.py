"""The server words a game without Qt, and just as the window does."""

from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale

from kunstwerk_qt import LANGUAGES
from kunstwerk_qt.installation import TRANSLATIONS
from kunstwerk_qt.wording import catalogue, play
from kunstwerk_qt.wording.language import listed, speaking
from kunstwerk_qt.wording.with_qt.translators import Translators


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_reads_as_qt_would_translate_it(qapp, language):
    translators, asked = Translators(), 0
    translators.switch_to(language)
    for context in ElementTree.parse(TRANSLATIONS / "kunstwerk_de.ts").iter("context"):
        for entry in context.iter("message"):
            text = context.findtext("name"), entry.findtext("source"), entry.findtext("comment", "")
            for count in (0, 1, 2, 11, 21) if entry.get("numerus") else (-1,):
                expected = QCoreApplication.translate(*text, count)
                assert catalogue.look_up(language, *text, count) == expected
                asked += 1
    translators.remove()
    QLocale.setDefault(QLocale.c())
    assert asked > 1000


def test_a_language_holds_only_within_its_block_and_its_thread():
    with speaking("de"), ThreadPoolExecutor(1) as elsewhere:
        assert listed(["Anna", "{last}", "Cem"]) == "Anna, {last} und Cem"
        assert "point" in elsewhere.submit(play.points, 2).result()
    assert listed(["Anna", "%1"]) == "Anna and %1"
