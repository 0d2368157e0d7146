"""The halves of titles, and how a language joins them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from kunstwerk_qt import FALLBACK_LANGUAGE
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

    def is_adjective(self, card: Card) -> bool:
        return card.id in self.adjectives

    def of(self, painting: Painting) -> str:
        """Returns a painting's title: its painter's own, or else that of its cards."""
        return painting.title or self.title(painting.stack)

    def title(self, stack: Sequence[Card]) -> str:
        """Returns the title of a stack, from its topmost adjective and its topmost noun.

        A card that is not installed counts as a noun, and its id serves as the word.
        """
        adjective, noun = title_cards(stack, self.is_adjective)
        first = self.adjectives[adjective.id].word if adjective else ""
        if not noun:
            return first
        second = self.nouns.get(noun.id) or _Word(word=noun.id)
        if not first:
            return second.word
        first += self.endings.get(second.gender, "")
        return self.pattern.format(adjective=first, noun=second.word)


@cache
def titles(language: str) -> Titles:
    """Returns a language's titles. A card that it has no word for keeps its English one."""
    fields = json.loads((RESOURCES / "titles" / f"{language}.json").read_bytes())
    for kind in ("adjectives", "nouns"):
        english = {} if language == FALLBACK_LANGUAGE else getattr(titles(FALLBACK_LANGUAGE), kind)
        fields[kind] = english | {card: _Word(**word) for card, word in fields[kind].items()}
    return Titles(**fields)
