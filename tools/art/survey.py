"""Measures how well every triple of motifs composes, with the game's own choice of poses."""

from collections.abc import Iterable

import numpy as np

from kunstwerk_qt.content.composition import arrange
from tools.art.poses import Repertoire

MOST_HIDDEN = 0.15


def hidden_shares(
    repertoires: dict[str, Repertoire], triples: Iterable[tuple[str, ...]]
) -> dict[tuple[str, ...], float]:
    """Returns for each triple the largest share of a motif that is hidden at the bottom."""
    bits = {
        (name, pose): int.from_bytes(np.packbits(mask > 0).tobytes())
        for name, own in repertoires.items()
        for pose, mask in zip(own.poses, own.masks, strict=True)
    }
    shares = {}
    for triple in triples:
        a, b, c = (bits[posed] for posed in arrange(triple).items())
        shares[triple] = max(
            (own & others).bit_count() / own.bit_count()
            for own, others in ((a, b | c), (b, a | c), (c, a | b))
        )
    return shares


def report(shares: dict[tuple[str, ...], float]) -> str:
    good = sum(share <= MOST_HIDDEN for share in shares.values())
    worst = max(shares, key=shares.__getitem__)
    return (
        f"No motif is more than {MOST_HIDDEN:.0%} hidden in {good:,} of {len(shares):,} triples"
        f" ({good / len(shares):.2%}). Median {np.median(list(shares.values())):.1%};"
        f" worst {shares[worst]:.0%} ({', '.join(worst)})."
    )
