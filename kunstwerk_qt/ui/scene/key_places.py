"""Keys by their place. A place is named by what a US keyboard has there, such as "A" or "1"."""

import sys

from PySide6.QtGui import QGuiApplication, QKeyEvent

# These are the scan codes of PC keyboards and Windows. X11 and Wayland add 8.
SCAN_CODES = {
    place: code
    for first, row in ((2, "1234567890"), (16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM"))
    for code, place in enumerate(row, first)
}
X11_OFFSET = 8
_PLACES = {code: place for place, code in SCAN_CODES.items()}
_MAIN_BLOCK, _MAC_MAIN_BLOCK = range(2, 54), range(51)
# A Mac's places go by virtual key code. The game needs no others than these.
_MAC_PLACES = dict(enumerate("ASDFHGZXCV BQWERYT123465"))

typed: dict[str, str] = {}  # The letter that each place was last seen to type.


def place_of(event: QKeyEvent) -> str | None:
    """Returns a key's place, if any. Number pad and on-screen keyboards go by what they type."""
    code = event.nativeScanCode() - (X11_OFFSET if sys.platform == "linux" else 0)
    if QGuiApplication.platformName() == "cocoa" and event.nativeVirtualKey() in _MAC_MAIN_BLOCK:
        place = _MAC_PLACES.get(event.nativeVirtualKey())
    elif code in _MAIN_BLOCK:
        place = _PLACES.get(code)
    else:
        return next((place for place in SCAN_CODES if ord(place) == event.key()), None)
    if place and event.text().isalpha():
        typed[place] = event.text().lower()
    return place
