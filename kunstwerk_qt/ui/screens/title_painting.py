"""The title screen's painting, which chance makes anew for each start."""

from functools import cache

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.rules.chance import fresh_seed, shuffled
from kunstwerk_qt.rules.state import Painting


@cache
def title_painting() -> Painting:
    """Returns this run's random painting, with an adjective and a noun for a whole title."""
    seed = fresh_seed()
    cards = shuffled(components().cards, seed, "title")
    adjective = next(card for card in cards if titles("en").is_adjective(card))
    nouns = [card for card in cards if not titles("en").is_adjective(card)]
    background = shuffled(components().backgrounds, seed, "title")[0]
    return Painting((adjective, *nouns[:2]), background, awards=())
