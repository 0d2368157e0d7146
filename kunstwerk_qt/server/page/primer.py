"""What the page loads first: its words, the example of its rules, and a host's choices."""

from functools import cache

from pydantic_core import to_json

from kunstwerk_qt import __version__
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.scenarios import FIRST_GAME, easiest_first
from kunstwerk_qt.rules.cards import Element
from kunstwerk_qt.rules.draft import MOST_ON_TRIAL
from kunstwerk_qt.rules.moves import MAX_TITLE_LENGTH
from kunstwerk_qt.rules.seats import MAX_NAME_LENGTH
from kunstwerk_qt.rules.setup import MAX_PLAYERS
from kunstwerk_qt.server.page import pieces, shapes, words
from kunstwerk_qt.wording.language import in_current_language, speaking
from kunstwerk_qt.wording.verdicts import SYMBOL_MARKS

EXAMPLE = ("dandelion", "octopus", "snail")  # The second hides a swatch of the first.


@cache
def in_json(language: str) -> bytes:
    example = [card for name in EXAMPLE for card in components().cards if card.id == name]
    with speaking(language):
        offered = sorted(easiest_first(), key=lambda own: own.id != FIRST_GAME)
        scenarios = [shapes.ShownScenario(own.id, in_current_language(own.name)) for own in offered]
        primer = shapes.Primer(
            release=__version__,
            language=language,
            words=words.of_the_page(),
            marks={mark: symbol.value for symbol, mark in SYMBOL_MARKS.items()},
            elements=[*Element],
            longest_name=MAX_NAME_LENGTH,
            longest_title=MAX_TITLE_LENGTH,
            most_players=MAX_PLAYERS,
            most_on_trial=MOST_ON_TRIAL,
            example=[*map(pieces.card, example)],
            example_stack=pieces.stack(example),
            scenarios=scenarios,
        )
    return to_json(primer)
