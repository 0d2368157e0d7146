"""Why a file cannot be read or written."""

import errno
import os
import sys

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError


class FileError(KunstwerkError):
    """A failure of the file system, such as a full disk, in words for the player."""

    NOT_FOUND = QT_TRANSLATE_NOOP("Message", "The file or its folder does not exist.")
    IS_FOLDER = QT_TRANSLATE_NOOP("Message", "This is a folder, not a file.")
    NOT_A_FOLDER = QT_TRANSLATE_NOOP("Message", "A file stands where a folder is needed.")
    DENIED = QT_TRANSLATE_NOOP("Message", "You do not have permission for this file or folder.")
    IN_USE = QT_TRANSLATE_NOOP("Message", "Another program is using this file, or it is protected.")
    BAD_NAME = QT_TRANSLATE_NOOP("Message", "This system does not allow such a file name.")
    DISK_FULL = QT_TRANSLATE_NOOP("Message", "The disk is full.")
    SYSTEM = QT_TRANSLATE_NOOP("Message", "The system reports: {reason}")

    @classmethod
    def caused_by(cls, error: OSError) -> "FileError":
        known: dict[int | None, str] = {
            errno.ENOENT: cls.NOT_FOUND,
            errno.EISDIR: cls.IS_FOLDER,
            errno.ENOTDIR: cls.NOT_A_FOLDER,
            errno.EEXIST: cls.NOT_A_FOLDER,
            errno.EACCES: cls.DENIED,
            errno.EPERM: cls.DENIED,
            errno.EROFS: cls.DENIED,
            errno.ENOSPC: cls.DISK_FULL,
            errno.EDQUOT: cls.DISK_FULL,
            errno.ENAMETOOLONG: cls.BAD_NAME,
        }
        if sys.platform == "win32":
            known[errno.EINVAL] = cls.BAD_NAME
            if os.path.isdir(error.filename2 or error.filename or ""):  # noqa: PTH112 (never raises)
                known[errno.EACCES] = cls.IS_FOLDER
        return cls(known.get(error.errno, cls.SYSTEM), reason=error.strerror or error)


class BadGameFile(KunstwerkError):
    """A fault in a game file's content, in words for whoever wrote the file."""

    EMPTY = QT_TRANSLATE_NOOP("Message", "The file is empty.")
    TOO_LARGE = QT_TRANSLATE_NOOP("Message", "The file is larger than 1 MiB.")
    TOO_DEEP = QT_TRANSLATE_NOOP("Message", "The file is nested more than 32 levels deep.")
    NOT_TEXT = QT_TRANSLATE_NOOP("Message", "The file is not text in a known encoding.")
    NOT_JSON = QT_TRANSLATE_NOOP("Message", "Line {line}, column {column}: this is not valid JSON.")
    TRAILING_COMMA = QT_TRANSLATE_NOOP(
        "Message", "Line {line}, column {column}: JSON allows no comma after the last entry."
    )
    COMMENT = QT_TRANSLATE_NOOP(
        "Message",
        "Line {line}, column {column}: JSON allows no comments. Use a field such as “note”.",
    )
    CUT_OFF = QT_TRANSLATE_NOOP("Message", "Line {line}: the file ends too early.")
    NOT_A_GAME = QT_TRANSLATE_NOOP(
        "Message", "This is not a Kunstwerk game: its “format” is not “kunstwerk-game”."
    )
    NEWER = QT_TRANSLATE_NOOP(
        "Message", "The file has version {version} and needs a newer Kunstwerk."
    )

    IN_FIELD = QT_TRANSLATE_NOOP("Message", "Field {field}: {problem}")
    IN_MOVE = QT_TRANSLATE_NOOP("Message", "Move {number}: {problem}")

    MISSING = QT_TRANSLATE_NOOP("Message", "It is missing.")
    GIVEN_TWICE = QT_TRANSLATE_NOOP("Message", "It is given twice, with different values.")
    UNKNOWN_WORD = QT_TRANSLATE_NOOP("Message", "{value} is unknown. Allowed are: {allowed}.")
    NOT_A_NUMBER = QT_TRANSLATE_NOOP("Message", "{value} is not a whole number.")
    NOT_A_STRING = QT_TRANSLATE_NOOP("Message", "{value} is not a text.")
    NOT_A_BOOLEAN = QT_TRANSLATE_NOOP("Message", "{value} is neither true nor false.")
    NOT_A_LIST = QT_TRANSLATE_NOOP("Message", "{value} is not a list.")
    NOT_AN_OBJECT = QT_TRANSLATE_NOOP("Message", "{value} is not an object.")
    NOT_AN_ID = QT_TRANSLATE_NOOP(
        "Message", "{value} is not an id of 1 to 40 lower-case letters, digits and hyphens."
    )
    GARBLED = QT_TRANSLATE_NOOP(
        "Message", "{value} is garbled. Correct it, and save the file as UTF-8."
    )
    NOT_A_DATE = QT_TRANSLATE_NOOP("Message", "{value} is not a date such as 2026-01-31.")
    BELOW = QT_TRANSLATE_NOOP("Message", "{value} is less than {ge}.")
    ABOVE = QT_TRANSLATE_NOOP("Message", "{value} is more than {le}.")
    TOO_SHORT = QT_TRANSLATE_NOOP("Message", "Its length must be at least {min_length}.")
    TOO_LONG = QT_TRANSLATE_NOOP("Message", "Its length must be at most {max_length}.")
    KIND_OF_MOVE = QT_TRANSLATE_NOOP(
        "Message", "A move needs exactly one of “take”, “paint” and “vincent”."
    )
    TURNED_IN_TAKE = QT_TRANSLATE_NOOP("Message", "Only a move with “paint” can turn a card over.")
    NOT_ALLOWED = QT_TRANSLATE_NOOP("Message", "{value} is not allowed here.")
