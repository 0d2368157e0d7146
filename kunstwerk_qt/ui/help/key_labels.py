"""Asks the system what the user's own keyboard has at a place, since Qt does not tell."""

import ctypes
import sys
from contextlib import suppress

from PySide6.QtGui import QGuiApplication

from kunstwerk_qt.ui.scene import key_places
from kunstwerk_qt.ui.scene.key_places import SCAN_CODES, X11_OFFSET


def labels(places: str) -> list[str]:
    """Returns the label of the key at each place, which is named by its US letter.

    Where the system does not answer, it is what the key has typed so far, or else the US letter.
    """
    found: dict[str, str] = {}
    with suppress(OSError):  # A library may be missing under Wayland.
        if QGuiApplication.platformName() != "offscreen":
            found = _from_system(places)
    letters = (found.get(place) or key_places.typed.get(place) or place for place in places)
    # Greek has its two small sigmas on two of the keys, and they share one capital.
    return [own.upper() if own.upper().lower() == own else own for own in letters]


if sys.platform == "win32":
    _SCAN_CODE_TO_VIRTUAL_KEY, _KEEP_DEAD_KEYS = 1, 4

    def _from_system(places: str) -> dict[str, str]:
        user, no_modifiers, found = ctypes.windll.user32, (ctypes.c_ubyte * 256)(), {}
        for place in places:
            code, letters = SCAN_CODES[place], ctypes.create_unicode_buffer(8)
            key = user.MapVirtualKeyW(code, _SCAN_CODE_TO_VIRTUAL_KEY)
            user.ToUnicode(key, code, no_modifiers, letters, len(letters), _KEEP_DEAD_KEYS)
            found[place] = letters.value
        return found

else:
    _CORE_KEYBOARD = 0x100

    def _from_system(places: str) -> dict[str, str]:
        """Asks the X server, which under Wayland has the same layout."""
        x11, xkb = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libxkbcommon.so.0")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        if not (display := ctypes.c_void_p(x11.XOpenDisplay(None))):
            return {}
        state = (ctypes.c_ubyte * 32)()  # An XkbStateRec, which begins with the active layout.
        x11.XkbGetState(display, _CORE_KEYBOARD, state)
        symbols = {
            place: x11.XkbKeycodeToKeysym(display, SCAN_CODES[place] + X11_OFFSET, state[0], 0)
            for place in places
        }
        x11.XCloseDisplay(display)
        return {p: chr(xkb.xkb_keysym_to_utf32(s)).strip("\0") for p, s in symbols.items()}
