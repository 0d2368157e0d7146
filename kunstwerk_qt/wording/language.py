"""The language in use, which can change at any moment.

Items word their texts when they paint, so a switch needs only a repaint.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, cmp_to_key
from typing import TypeVar

from PySide6.QtCore import QCollator, QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from kunstwerk_qt import FALLBACK_LANGUAGE, LANGUAGES
from kunstwerk_qt.content.titles import Titles, titles
from kunstwerk_qt.installation import TRANSLATIONS
from kunstwerk_qt.message import CONTEXT, Message

T = TypeVar("T")

# lupdate finds calls by this name, though not inside f-strings. Inherited tr() loses its plurals.
translate = QCoreApplication.translate


class Translators(QObject):
    """Keeps the game's catalogue and Qt's own installed for as long as it lives."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._installed: list[QTranslator] = []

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


def current_language() -> str:
    return _code_of(QLocale().language())


@cache
def _code_of(language: QLocale.Language) -> str:
    """Returns the code of a language, or the fallback's. Each text and stamp that is drawn asks."""
    code = QLocale.languageToCode(language)
    return code if code in LANGUAGES else FALLBACK_LANGUAGE


def current_titles() -> Titles:
    return titles(current_language())


def in_current_language(texts: Mapping[str, str]) -> str:
    return texts.get(current_language()) or texts[FALLBACK_LANGUAGE]


def translated(message: Message, name: Callable[[object], object] = str) -> str:
    """Returns a message in the current language. `name` words the values that are filled in."""
    return message.render(lambda template: translate(CONTEXT, template), name)


def in_alphabet(things: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    """Sorts things by name as the language does: anna, Éva, Ömer, Zoe."""
    in_order = cmp_to_key(QCollator().compare)
    return sorted(things, key=lambda thing: in_order(name(thing)))


def listed(items: list[str]) -> str:
    """Joins items as the language does, as in “Anna, Ben and Cem”."""
    # Our English is British, which has no comma before “and”. Other languages ignore the country.
    return QLocale(f"{current_language()}_GB").createSeparatedList(items)
