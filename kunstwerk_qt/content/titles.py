"""The halves of titles, and how a language joins them."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from kunstwerk_qt import FALLBACK_LANGUAGE
from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.content.own.picture import Label, Role
from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.rules.cards import Card, title_cards
from kunstwerk_qt.rules.state import Painting


class _Word(NamedTuple):
    word: str
    gender: str = ""


@dataclass(frozen=True)
class Titles:
    """One language's words for the cards, by id, and how it makes a title of two."""

    adjectives: dict[str, _Word]
    nouns: dict[str, _Word]
    language: str = ""  # The language's name for itself.
    pattern: str = "{adjective} {noun}"
    # What an adjective takes before a noun of each gender.
    endings: dict[str, str] = field(default_factory=dict)
    # For own adjectives: those that take no ending, and how the others change before one.
    without_ending: str = ""
    stems: dict[str, str] = field(default_factory=dict)
    code: str = FALLBACK_LANGUAGE

    def is_adjective(self, card: Card) -> bool:
        own = _own_label(card)
        return own.role is Role.ADJECTIVE if own else card.id in self.adjectives

    def of(self, painting: Painting) -> str:
        """Returns a painting's title: its painter's own, or else that of its cards."""
        return painting.title or self.title(painting.stack)

    def title(self, stack: Sequence[Card]) -> str:
        """Returns the title of a stack, from its topmost adjective and its topmost noun.

        A card that is not installed counts as a noun, and its id serves as the word.
        """
        adjective, noun = title_cards(stack, self.is_adjective)
        if not (adjective and noun):
            return self._word(alone).word if (alone := adjective or noun) else ""
        second = self._word(noun)
        first = self._inflected(adjective, self.endings.get(second.gender, ""))
        return self.pattern.format(adjective=first, noun=second.word)

    def _word(self, card: Card) -> _Word:
        if own := _own_label(card):
            return _Word(own.word, own.gender)
        return self.adjectives.get(card.id) or self.nouns.get(card.id) or _Word(card.id)

    def _inflected(self, adjective: Card, ending: str) -> str:
        word, own = self._word(adjective).word, _own_label(adjective)
        if not (own and ending):
            return word + ending
        if own.language != self.code or re.search(self.without_ending, word, re.IGNORECASE):
            return word
        for pattern, stem in self.stems.items():
            word = re.sub(pattern, stem, word)
        return word + ending


def _own_label(card: Card) -> Label | None:
    own = shelf.find(card.picture) if card.picture else None
    return own.label if own else None


@cache
def titles(language: str) -> Titles:
    """Returns a language's titles. A card that it has no word for keeps its English one."""
    fields = json.loads((RESOURCES / "titles" / f"{language}.json").read_bytes())
    for kind in ("adjectives", "nouns"):
        english = {} if language == FALLBACK_LANGUAGE else getattr(titles(FALLBACK_LANGUAGE), kind)
        fields[kind] = english | {card: _Word(**word) for card, word in fields[kind].items()}
    return Titles(**fields, code=language)
