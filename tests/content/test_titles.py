import json
import shutil

import pytest

from kunstwerk_qt import LANGUAGES
from kunstwerk_qt.content import titles as titles_module
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.installation import RESOURCES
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
    own = json.loads((RESOURCES / "titles" / f"{language}.json").read_bytes())
    cards = components().cards
    assert {*own["adjectives"], *own["nouns"]} == {card.id for card in cards}
    assert own["adjectives"].keys() == titles("en").adjectives.keys()
    assert len({titles(language).title([card]) for card in cards}) == 60


def test_german_adjectives_take_their_ending_without_changing_their_stem():
    german = titles("de")
    assert all(noun.gender in german.endings for noun in german.nouns.values())
    assert not [a.word for a in german.adjectives.values() if a.word.endswith(("e", "el", "uer"))]


def test_a_language_sets_its_own_word_order_and_falls_back_to_english(tmp_path, monkeypatch):
    french = {
        "pattern": "{noun} {adjective}",
        "endings": {"f": "e"},
        "adjectives": {"moon": {"word": "endormi"}},
        "nouns": {"teacup": {"word": "Tempête", "gender": "f"}},
    }
    shutil.copytree(RESOURCES / "titles", tmp_path / "titles")
    (tmp_path / "titles" / "fr.json").write_text(json.dumps(french))
    monkeypatch.setattr(titles_module, "RESOURCES", tmp_path)
    words = titles.__wrapped__("fr")
    for noun, title in (("teacup", "Tempête endormie"), ("whale", "Voyage endormi")):
        assert words.title([card(name, "h s - - -") for name in ("moon", noun)]) == title
