"""Finds the studies in a game that the computer plays."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from kunstwerk_qt.content import studies
from kunstwerk_qt.players import strengths
from kunstwerk_qt.players.advice.study import LEAST_LEAD, Study, StudyKind
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.backgrounds import dealt_backgrounds
from kunstwerk_qt.rules.game import Game, Step
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, HAND_LIMIT
from tools.studies import difficulty
from tools.studies.stacks import Try, tries

VARIANTS_IN_TURN = "--mc"
STRENGTHS = 4, 5, 6, 7, 7
FEWEST_CARDS_TO_CHOOSE = 3


class Find(NamedTuple):
    """A study as its line in the file has it."""

    rating: int
    card: str
    kind: str
    seed: int
    variant: str
    moves: str


def finds(seed: int) -> list[Find]:
    """Plays a deal, and returns each of its positions that makes a study."""
    variant = _variant_of(seed)
    return [
        Find(difficulty.rating(study, stacks), card, study.kind, seed, variant, _codes(study.game))
        for study in positions(seed)
        if (card := deciding_card(study, stacks := tries(study)))
    ]


def positions(seed: int) -> Iterator[Study]:
    """Yields the questions of a played deal whose answers lead clearly."""
    variants = studies.VARIANTS[_variant_of(seed)]
    game = studies.fresh_game(Seat("A"), seed, variants)
    while not game.state.over:
        state, kinds = game.state, []
        if turns.may_paint(state):
            kinds.append(StudyKind.STACK)
        if CARDS_PER_PAINTING - 1 <= len(state.player.hand) < HAND_LIMIT:
            kinds += [StudyKind.TAKE] * (state.player.tokens + 1 >= FEWEST_CARDS_TO_CHOOSE)
        yield from (own for kind in kinds if (own := Study(game, kind)).lead >= LEAST_LEAD)
        game = game.play(strengths.choose(game, STRENGTHS[seed % len(STRENGTHS)])).after_vincent()


def deciding_card(study: Study, stacks: Sequence[Try]) -> str | None:
    """Returns the scoring card with which the answers most outdo the next best stacks.

    There is none if the study's variant plays no part in its answer.
    """
    setup = study.game.setup
    best = [own for own in stacks if own.points == study.points]
    close = [own for own in stacks if not own.solves and own.points == study.points - study.lead]
    if not (best and close) or (setup.commissions and not all(own.earned[-1] for own in best)):
        return None
    if setup.mirror and not all(any(card.mirrored for card in own.stack) for own in best):
        return None
    gains = [
        (min(own.earned[at] for own in best) - fmean(own.earned[at] for own in close), card.id)
        for at, card in enumerate(setup.scoring)
    ]
    return max(gains)[1] if max(gains)[0] >= 1 else None


def _variant_of(seed: int) -> str:
    return VARIANTS_IN_TURN[seed % len(VARIANTS_IN_TURN)]


def _codes(game: Game) -> str:
    return "".join(_code(step) for step in game.steps if step.by_person)


def _code(step: Step) -> str:
    move, hand = step.move, [card.id for card in step.before.player.hand]
    if not isinstance(move, Paint):
        return str(move.position)
    letters = (studies.HAND[hand.index(card)] for card in move.cards)
    pairs = zip(letters, move.cards, strict=True)
    code = "".join(letter.upper() if card == move.mirrored else letter for letter, card in pairs)
    left = dealt_backgrounds(step.before, 0)
    return code + (studies.BACKGROUNDS[left.index(move.background)] if move.background else "")
