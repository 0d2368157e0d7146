"""The keys of menu entries, on each system."""

import sys

from PySide6.QtGui import QKeySequence

StandardKey = QKeySequence.StandardKey
SYSTEM_FIRST = sys.platform == "darwin"  # There F11 shows the desktop, and redo is ⇧⌘Z.


def keys_for(
    usual: str, standard: StandardKey = StandardKey.UnknownKey, *others: str
) -> list[QKeySequence]:
    """Returns an entry's keys. The first is the one that the menu and the manual show.

    Some desktops define no standard key, so the usual ones always work too.
    """
    ours, systems = [*map(QKeySequence, (usual, *others))], QKeySequence.keyBindings(standard)
    keys = [*systems, *ours] if SYSTEM_FIRST else [*ours, *systems]
    return list({key.toString(): key for key in keys}.values())
