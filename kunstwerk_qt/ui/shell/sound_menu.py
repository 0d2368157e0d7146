"""The settings' entries for sound: two volumes, the mute key, and why it is silent."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from kunstwerk_qt.storage.settings import Settings
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.services.sound.wire import Silence
from kunstwerk_qt.ui.shell.shortcuts import keys_for
from kunstwerk_qt.wording.language import translate

VOLUMES = (0, 20, 40, 60, 80, 100)


class SoundMenu(QObject):
    """Adds the sound's entries to a menu. Choosing a volume above 0 also ends the muting."""

    changed = Signal(str, object)  # A field of Settings, and its value.

    def __init__(self, menu: QMenu) -> None:
        super().__init__(menu)
        self._menu = menu
        self._silence: Silence | None = None
        self.effects, self.music = menu.addMenu(""), menu.addMenu("")
        self.effects_volumes = self._volumes(self.effects, "effects_volume")
        self.music_volumes = self._volumes(self.music, "music_volume")
        self.mute, self.why_silent = menu.addAction(""), menu.addAction("")
        self.mute.setCheckable(True)
        self.mute.setShortcuts(keys_for("F8"))
        self.mute.triggered.connect(lambda muted: self.changed.emit("muted", muted))
        self.why_silent.setVisible(False)
        self.why_silent.triggered.connect(self._explain)

    def show(self, settings: Settings) -> None:
        """Ticks the entries that match the settings."""
        self.effects_volumes[_step_of(settings.effects_volume)].setChecked(True)
        self.music_volumes[_step_of(settings.music_volume)].setChecked(True)
        self.mute.setChecked(settings.muted)

    def show_silence(self, silence: Silence | None) -> None:
        """Shows the entry that says why there is no sound. None hides it."""
        self._silence = silence
        self.why_silent.setVisible(bool(silence))
        self.retranslate()

    def muting_in_words(self) -> str:
        if self.mute.isChecked():
            return translate("Sound", "The sound is muted.")
        return translate("Sound", "The sound is no longer muted.")

    def retranslate(self) -> None:
        self.effects.setTitle(translate("Sound", "Sound &effects"))
        self.music.setTitle(translate("Sound", "&Music"))
        self.mute.setText(translate("Sound", "Mute all soun&d"))
        for volume, action in (*self.effects_volumes.items(), *self.music_volumes.items()):
            share = translate("Sound", "{volume}%").format(volume=f"&{volume}")
            action.setText(share if volume else translate("Sound", "&Off"))
        if self._silence:
            self.why_silent.setText(_cause_and_remedy(self._silence)[0])

    def _volumes(self, menu: QMenu, field: str) -> dict[int, QAction]:
        group = QActionGroup(menu)
        actions = {volume: group.addAction("") for volume in VOLUMES}
        for volume, action in actions.items():
            action.setCheckable(True)
            action.triggered.connect(partial(self._choose, field, volume))
        menu.addActions(group.actions())
        return actions

    def _choose(self, field: str, volume: int, checked: bool = True) -> None:
        if volume and self.mute.isChecked():
            self.mute.trigger()
        self.changed.emit(field, volume)

    def _explain(self) -> None:
        if self._silence and (bar := self._menu.parentWidget()):
            common.warn(bar.window(), _cause_and_remedy(self._silence)[1])


def _step_of(volume: int) -> int:
    """Rounds a volume up to a step of the menu, as the settings file may hold one in between."""
    return next(step for step in VOLUMES if step >= volume)


def _cause_and_remedy(silence: Silence) -> tuple[str, str]:
    match silence:
        case Silence.NOT_INSTALLED:
            return translate("Sound", "No sound: it is not installed…"), translate(
                "Sound",
                "The game was installed without sound. Install it again with the extra “sound”:"
                " {command}",
            ).format(command='\n\npipx install --force ".[sound]"')
        case Silence.NO_LIBRARY:
            return translate("Sound", "No sound: a system library is missing…"), translate(
                "Sound",
                "Qt’s sound cannot be loaded. On Linux it needs these packages, as Debian names"
                " them: {packages}",
            ).format(packages="\n\nlibpulse0 libva2 libva-drm2 libgssapi-krb5-2")
        case Silence.NO_DEVICE:
            return translate("Sound", "No sound: there is no audio device…"), translate(
                "Sound",
                "No loudspeaker or headphones were found. On Linux, PulseAudio or PipeWire must be"
                " running. The sound comes back by itself.",
            )
