"""Chance that means the same on every system and Python version."""

import hashlib
import secrets
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")
MAX_SEED = 2**53 - 1


def fresh_seed() -> int:
    """Returns a random seed that is short enough to tell a friend."""
    return secrets.randbelow(10**9)


def secret_seed() -> int:
    """Returns a seed that cannot be worked out from what it has brought about."""
    return secrets.randbelow(MAX_SEED + 1)


def secretly_shuffled(items: Iterable[T]) -> tuple[T, ...]:
    """Shuffles from the system's randomness, so that no seed tells the order."""
    pile = list(items)
    secrets.SystemRandom().shuffle(pile)
    return tuple(pile)


def draw(seed: int, purpose: str, limit: int) -> int:
    """Returns a number below `limit` that depends only on the seed and on what it is for."""
    digest = hashlib.sha256(f"{seed}/{purpose}".encode()).digest()
    return int.from_bytes(digest) % limit


def shuffled(items: Iterable[T], seed: int, purpose: str) -> tuple[T, ...]:
    pile = list(items)
    for top in range(len(pile) - 1, 0, -1):
        other = draw(seed, f"{purpose}/{top}", top + 1)
        pile[top], pile[other] = pile[other], pile[top]
    return tuple(pile)
