"""The window's language, which Qt's translators and locale hold."""

from collections.abc import Callable, Iterable
from functools import cache, cmp_to_key
from typing import TypeVar

from PySide6.QtCore import QCollator, QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from kunstwerk_qt import FALLBACK_LANGUAGE, LANGUAGES
from kunstwerk_qt.installation import TRANSLATIONS
from kunstwerk_qt.wording.language import Voice, speak_with

T = TypeVar("T")


class Translators(QObject):
    """Keeps the game's catalogue and Qt's own installed for as long as it lives."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._installed: list[QTranslator] = []
        speak_with(Voice(lambda: _code_of(QLocale().language()), QCoreApplication.translate))

    def switch_to(self, language: str | None) -> None:
        """Installs the catalogues of a language. None follows the system."""
        language = language or system_language()
        QLocale.setDefault(QLocale(language))
        self.remove()
        qts_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        # The last is asked first. The source texts are English too, but have no plural forms.
        ours = (f"kunstwerk_{code}" for code in dict.fromkeys((FALLBACK_LANGUAGE, language)))
        for name, folder in {
            f"qtbase_{language}": qts_own,
            **dict.fromkeys(ours, TRANSLATIONS),
        }.items():
            translator = QTranslator(self)
            if translator.load(name, str(folder)):
                QCoreApplication.installTranslator(translator)
            self._installed.append(translator)

    def remove(self) -> None:
        while self._installed:
            translator = self._installed.pop()
            QCoreApplication.removeTranslator(translator)
            translator.deleteLater()


def system_language() -> str:
    preferred = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in preferred if code in LANGUAGES), FALLBACK_LANGUAGE)


def in_alphabet(things: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    """Sorts things by name as the language does: anna, Éva, Ömer, Zoe."""
    in_order = cmp_to_key(QCollator().compare)
    return sorted(things, key=lambda thing: in_order(name(thing)))


@cache
def _code_of(language: QLocale.Language) -> str:
    """Returns the code of a language, or the fallback's. Each text and stamp that is drawn asks."""
    code = QLocale.languageToCode(language)
    return code if code in LANGUAGES else FALLBACK_LANGUAGE
