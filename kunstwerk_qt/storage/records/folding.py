"""Simplifies text as people sort it and search for it, without Qt."""

import unicodedata

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def folded(words: str) -> str:
    """Returns the words without case and accents, so that Ü sorts and is found with U."""
    letters = unicodedata.normalize("NFD", words.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def contains(text: str, words: str) -> bool:
    """Whether the text holds the words, loosely: “Rätsel” contains “ratsel” and “raetsel”."""
    return folded(words) in folded(text) or _spelt_out(words) in _spelt_out(text)


def _spelt_out(words: str) -> str:
    return folded(unicodedata.normalize("NFC", words.casefold()).translate(_SPELT_OUT))


def plain_name(name: str) -> str:
    """Returns a name as its profile stores it."""
    return unicodedata.normalize("NFC", name.strip())
