"""File names that are valid everywhere, made from whatever people call themselves."""

import re
import sys
import unicodedata

MAX_BYTES = 120
CARD_SET_SUFFIX = ".kunstwerk-cards"
# The last few cannot be read, but their refusal says what to do.
PICTURE_SUFFIXES = (
    ".jpg",
    ".jpeg",
    ".jfif",
    ".png",
    ".webp",
    ".gif",
    ".bmp",
    ".heic",
    ".heif",
    ".avif",
    ".tif",
    ".tiff",
)
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³])( |$)", re.IGNORECASE)


def safe_stem(*parts: str) -> str:
    stem = " - ".join(filter(None, map(_words, parts)))
    encoding = sys.getfilesystemencoding()
    stem = stem.encode(encoding, "ignore")[:MAX_BYTES].decode(encoding, "ignore").strip(" -")
    return f"_{stem}" if _WINDOWS_DEVICES.match(stem) else stem or "Kunstwerk"


def with_suffix(name: str, suffix: str) -> str:
    """Adds the suffix unless the name ends in its last part, so that “evening.json” stays."""
    first, dot, last = suffix.rpartition(".")
    if name.lower().endswith(dot + last):
        return name
    return name.rstrip(". ").removesuffix(first) + suffix


def _words(text: str) -> str:
    kept = (
        letter if unicodedata.category(letter)[0] in "LMN" or letter in "-_" else " "
        for letter in unicodedata.normalize("NFC", text)
    )
    return " ".join("".join(kept).split())
