"""The settings, as a menu, so that each takes effect at once and is two keys away."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from kunstwerk_qt import LANGUAGES
from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.storage.settings import Settings
from kunstwerk_qt.ui.shell.appearance import SPEEDS
from kunstwerk_qt.ui.shell.shortcuts import keys_for
from kunstwerk_qt.ui.shell.sound_menu import SoundMenu
from kunstwerk_qt.wording.language import translate


class SettingsMenu(QObject):
    """Fills a menu with the settings, and reports each change without storing it."""

    changed = Signal(str, object)  # A field of Settings, and its value.

    def __init__(self, menu: QMenu) -> None:
        super().__init__(menu)
        self.menu = menu
        self.language, self.animation = menu.addMenu(""), menu.addMenu("")
        self.languages = self._choices(self.language, "language", [None, *LANGUAGES])
        self.speeds = self._choices(self.animation, "animation", list(SPEEDS))
        menu.addSeparator()
        self.sound = SoundMenu(menu)
        self.sound.changed.connect(self.changed)
        menu.addSeparator()
        self.larger_text, self.plain_titles, self.full_screen = map(
            self._switch, ("larger_text", "plain_titles", "full_screen")
        )
        self.full_screen.setShortcuts(keys_for("F11", QKeySequence.StandardKey.FullScreen))
        menu.addSeparator()
        self.rivals_talk = self._switch("rivals_talk")
        self.ask_before_unranked = self._switch("ask_before_unranked")

    def show(self, settings: Settings) -> None:
        """Ticks all but full screen and the language, which the command line can override."""
        self.ask_before_unranked.setChecked(settings.ask_before_unranked)
        self.rivals_talk.setChecked(settings.rivals_talk)
        self.speeds[settings.animation].setChecked(True)
        self.larger_text.setChecked(settings.larger_text)
        self.plain_titles.setChecked(settings.plain_titles)
        self.sound.show(settings)

    def retranslate(self) -> None:
        self.sound.retranslate()
        self.menu.setTitle(translate("Menu", "&Settings"))
        # The title is in both languages, for whoever cannot read the present one.
        self.language.setTitle(translate("Menu", "&Language (Sprache)"))
        self.animation.setTitle(translate("Menu", "&Animation"))
        for action, words in (
            (self.languages[None], translate("Menu", "&System language")),
            # Each language has its own name, so that it can be found from any other.
            *((self.languages[code], titles(code).language) for code in LANGUAGES),
            (self.speeds["slow"], translate("Menu", "&Slow")),
            (self.speeds["normal"], translate("Menu", "&Normal")),
            (self.speeds["fast"], translate("Menu", "&Fast")),
            (self.speeds["none"], translate("Menu", "N&one")),
            (self.larger_text, translate("Menu", "Larger &text")),
            (self.plain_titles, translate("Menu", "&Plain font for titles")),
            (self.full_screen, translate("Menu", "&Full screen")),
            (self.rivals_talk, translate("Menu", "&Rivals make remarks")),
            (
                self.ask_before_unranked,
                translate("Menu", "Ask before &help costs a medal or a record"),
            ),
        ):
            action.setText(words)

    def _choices(
        self, menu: QMenu, field: str, values: list[str | None]
    ) -> dict[str | None, QAction]:
        group = QActionGroup(menu)
        actions = {value: group.addAction("") for value in values}
        for value, action in actions.items():
            action.setCheckable(True)
            action.triggered.connect(partial(self._choose, field, value))
        menu.addActions(group.actions())
        return actions

    def _choose(self, field: str, value: object, checked: bool = True) -> None:
        self.changed.emit(field, value)

    def _switch(self, field: str) -> QAction:
        action = self.menu.addAction("")
        action.setCheckable(True)
        action.triggered.connect(lambda checked: self.changed.emit(field, checked))
        return action
