import pytest

from kunstwerk_qt import LANGUAGES
from kunstwerk_qt.storage.catalogue import components
from kunstwerk_qt.storage.titles import titles
from tests.support import card


@pytest.mark.parametrize(
    ("stack", "english", "german"),
    [
        ("moon teacup", "Drowsy Tempest", "Schläfriger Sturm"),
        ("whale boat", "Brave Voyage", "Tapfere Reise"),
        ("fox crane", "Wishful Secret", "Verträumtes Geheimnis"),
        ("fox whale moon", "Drowsy Voyage", "Schläfrige Reise"),
        ("crane fox whale", "Wishful Voyage", "Verträumte Reise"),
        ("moon boat fox", "Wishful", "Verträumt"),
        ("tree crane whale", "Voyage", "Reise"),
        ("card-7", "card-7", "card-7"),
        ("", "", ""),
    ],
)
def test_the_topmost_adjective_agrees_with_the_topmost_noun(stack, english, german):
    cards = [card(name, "h s - - -") for name in stack.split()]
    assert (titles("en").title(cards), titles("de").title(cards)) == (english, german)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_word_of_its_own(language):
    words, cards = titles(language), components().cards
    assert {*words.adjectives, *words.nouns} == {card.id for card in cards}
    assert words.adjectives.keys() == titles("en").adjectives.keys()
    assert len({words.title([card]) for card in cards}) == 60


def test_german_adjectives_take_their_ending_without_changing_their_stem():
    german = titles("de")
    assert all(noun.gender in german.endings for noun in german.nouns.values())
    assert not [a.word for a in german.adjectives.values() if a.word.endswith(("e", "el", "uer"))]
