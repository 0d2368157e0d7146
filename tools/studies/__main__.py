"""Mines studies from played games, and appends them to resources/studies.txt."""

import argparse
import os
from collections.abc import Iterator, Sequence
from itertools import chain

from kunstwerk_qt.cli import workers
from kunstwerk_qt.content import studies
from kunstwerk_qt.rules import chance
from kunstwerk_qt.rules.conditions import BASE_CARDS
from tools.studies.mining import Find, finds

FIRST_SEED = 100_000
# So many for each scoring card, by variant and kind.
QUOTAS = {
    **{("m", "stack"): 7, ("m", "take"): 6, ("c", "stack"): 7, ("c", "take"): 6},
    **{("-", "take"): 26, ("-", "stack"): 32},
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/calibrate studies", description=__doc__)
    parser.add_argument("--deals", type=int, default=2400)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    first = max((own.seed + 1 for own in studies.installed().values()), default=FIRST_SEED)
    pool = [*chain(*workers.results(finds, range(first, first + options.deals), options.jobs))]
    chosen = chance.shuffled(_chosen(pool), first, "studies")
    with studies.FILE.open(
        "a", encoding="ascii", newline="\n"
    ) as file:  # A number keeps its study.
        file.writelines(" ".join(map(str, own)) + "\n" for own in chosen)
    print(f"{len(chosen)} studies from {len(pool)} positions")


def _chosen(pool: Sequence[Find]) -> Iterator[Find]:
    """Fills the quotas, the rarest card's first. A deal gives only one study."""
    used: set[int] = set()
    for card in sorted(BASE_CARDS, key=lambda card: sum(own.card == card for own in pool)):
        for (variant, kind), count in QUOTAS.items():
            fit = [
                own for own in pool if (own.card, own.variant, own.kind) == (card, variant, kind)
            ]
            ratings = [own.rating for own in fit] or [0]
            for place in range(count):
                wanted = min(ratings) + (max(ratings) - min(ratings)) * (place + 0.5) / count
                free = [(abs(own.rating - wanted), own) for own in fit if own.seed not in used]
                if free:
                    used.add((nearest := min(free)[1]).seed)
                    yield nearest


if __name__ == "__main__":
    main()
