"""Limited solvers, which stand in for people when the studies' ratings are checked."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import ne
from random import Random

from kunstwerk_qt.rules.variants.mirror import upright
from tools.studies.stacks import Try

Solver = Callable[[Sequence[Try], Random], bool]  # Returns whether it has found an answer.


def tinkerer(looks: int, tries: Sequence[Try], chance: Random) -> bool:
    """Changes one thing at a time, keeps what earns no less, and stops after so many looks."""
    unseen = chance.sample(tries, len(tries))
    best = current = unseen.pop()
    while unseen and (looks := looks - 1):
        near = (at for at, own in enumerate(unseen) if _is_one_change(current, own))
        at = next(near, None)
        tried = unseen.pop(at or 0)
        current = tried if at is None or tried.points >= current.points else current
        best = max(best, tried, key=lambda own: own.points)
    return best.solves


def skimmer(attention: float, tries: Sequence[Try], chance: Random) -> bool:
    """Minds only some scoring cards and sees only some stacks, each with this likelihood."""
    minded = [chance.random() < attention for _ in tries[0].earned]
    seen = [own for own in chance.sample(tries, len(tries)) if chance.random() < attention]
    return max(
        seen or [chance.choice(tries)],
        key=lambda own: sum(points * mind for points, mind in zip(own.earned, minded, strict=True)),
    ).solves


SOLVERS: dict[str, Solver] = {
    **{f"Tinkerer, {looks} looks": partial(tinkerer, looks) for looks in (6, 15, 40)},
    **{f"Skimmer, {share:.0%} attention": partial(skimmer, share) for share in (0.6, 0.8)},
}


def _is_one_change(one: Try, other: Try) -> bool:
    """Whether one card is replaced or turned, or two are swapped."""
    differing = sum(map(ne, one.stack, other.stack))
    same_cards = {*map(upright, one.stack)} == {*map(upright, other.stack)}
    return differing == 1 or (differing == 2 and same_cards)
