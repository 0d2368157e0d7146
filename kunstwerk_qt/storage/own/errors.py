"""Why a set of own cards cannot be read or stored."""

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError


class BadCardSet(KunstwerkError):
    """A fault in a set or in its file, in words for the player."""

    NOT_A_SET = QT_TRANSLATE_NOOP("Message", "This is not a Kunstwerk card set.")
    DAMAGED = QT_TRANSLATE_NOOP(
        "Message", "The card set is damaged or incomplete. Ask for another copy."
    )
    NEWER = QT_TRANSLATE_NOOP("Message", "The card set needs a newer Kunstwerk.")
    TOO_LARGE = QT_TRANSLATE_NOOP(
        "Message", "A card set can have at most 32 MiB, and its text 128 KiB."
    )
    TOO_MANY = QT_TRANSLATE_NOOP("Message", "A set holds at most 60 cards and 20 backgrounds.")
    NO_CARD = QT_TRANSLATE_NOOP("Message", "A set needs at least one card.")
    BAD_TEXT = QT_TRANSLATE_NOOP("Message", "The set’s cards.json cannot be read. {problem}")
    BAD_LABEL = QT_TRANSLATE_NOOP(
        "Message", "In the set’s cards.json, {field} is not as it should be."
    )
    BAD_PICTURE = QT_TRANSLATE_NOOP(
        "Message",
        "Picture {number} is not a WebP of at most 400 KiB and 1,440 pixels a side that shows"
        " something.",
    )
