"""Every stack that somebody could try out in a study."""

from itertools import permutations
from typing import NamedTuple

from kunstwerk_qt.players import arrangement
from kunstwerk_qt.players.advice.contrast import points_by_source
from kunstwerk_qt.players.advice.study import Study, StudyKind
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING


class Try(NamedTuple):
    """A stack on its best background, and whether answering with it solves the study."""

    stack: tuple[Card, ...]
    earned: list[int]  # By source.
    solves: bool  # For a take, any stack with the right card does.

    @property
    def points(self) -> int:
        return sum(self.earned)


def tries(study: Study) -> list[Try]:
    """Returns the hand's stacks or, for a take, those that hold an affordable card."""
    state, found = study.game.state, []
    hand, tokens = state.player.hand, state.player.tokens
    for take in [None] if study.kind is StudyKind.STACK else study.choices:
        stacks, left = list(permutations(hand, CARDS_PER_PAINTING)), tokens
        if isinstance(take, Take):
            offer = state.market[take.position]
            every = permutations((*hand, offer.card), CARDS_PER_PAINTING)
            stacks = [own for own in every if offer.card in own]
            left = tokens - take.position + offer.tokens
        for points, stack, background in arrangement.each(state, state.seat, stacks, left):
            earned = points_by_source(turns.preview(state, state.seat, stack, background))
            solves = (study.choices[take] if take else points) == study.points
            found.append(Try(stack, earned, solves))
    return found
