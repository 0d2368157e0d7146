"""The halves of titles, and how a language joins them."""

from collections.abc import Sequence
from functools import cache

from pydantic import BaseModel

from kunstwerk_qt import FALLBACK_LANGUAGE
from kunstwerk_qt.rules.cards import Card, title_cards
from kunstwerk_qt.storage.folders import RESOURCES


class _Word(BaseModel):
    word: str
    gender: str = ""


class Titles(BaseModel):
    language: str = ""  # Its own name for itself.
    pattern: str = "{adjective} {noun}"
    endings: dict[str, str] = {}  # What an adjective takes before a noun of each gender.
    adjectives: dict[str, _Word]
    nouns: dict[str, _Word]

    def is_adjective(self, card: Card) -> bool:
        return card.id in self.adjectives

    def title(self, stack: Sequence[Card]) -> str:
        """A card that is not installed counts as a noun, and its id serves as the word."""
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
    """A card that the language has no word for keeps its English one."""
    own = Titles.model_validate_json((RESOURCES / "titles" / f"{language}.json").read_bytes())
    if language != FALLBACK_LANGUAGE:
        english = titles(FALLBACK_LANGUAGE)
        own.adjectives, own.nouns = english.adjectives | own.adjectives, english.nouns | own.nouns
    return own
