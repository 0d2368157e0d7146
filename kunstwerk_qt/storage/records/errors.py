"""Why the records cannot be read or written."""

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError


class RecordsError(KunstwerkError):
    """A failure of the records' database, such as a lock, in words for the player."""

    NEWER = QT_TRANSLATE_NOOP("Message", "The records were written by a newer Kunstwerk.")
    UNAVAILABLE = QT_TRANSLATE_NOOP("Message", "The database reports: {reason}")
    LOCKED = QT_TRANSLATE_NOOP("Message", "Another program has locked the records.")
    BAD_ENTRY = QT_TRANSLATE_NOOP("Message", "An entry in the records is damaged.")
