"""Each rival's style and strength, beside the plain level's, against the skilled painter."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean

from kunstwerk_qt.players.rivals import remarks
from kunstwerk_qt.players.tournament import intervals
from kunstwerk_qt.players.tournament.games import move_of
from kunstwerk_qt.progress import rivals
from kunstwerk_qt.rules.game import Game, Step
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.seats import Level, Rival
from kunstwerk_qt.rules.setup import Setup
from tools.benchmarks.deals import DUEL, Row, played, span

DEALS = 60


def _own(game: Game, kind: type) -> list[Step]:
    return [step for step in game.steps if isinstance(step.move, kind) and not step.before.seat]


def _paid(game: Game) -> float:
    return sum(step.move.position for step in _own(game, Take) if isinstance(step.move, Take))


# Of the first seat's game.
MEASURES: dict[Rival, tuple[str, Callable[[Game], float]]] = {
    Rival.PIPPA: (
        "Cards in hand when painting",
        lambda game: fmean(len(step.before.player.hand) for step in _own(game, Paint)),
    ),
    Rival.OTTO: ("Tokens at the end", lambda game: game.state.players[0].tokens),
    Rival.CARMEN: ("Red ribbons", lambda game: game.state.players[0].ribbons[0]),
    Rival.AURELIO: ("Tokens paid", _paid),
    Rival.MIRA: (
        "Cards taken that would earn the next player most",
        lambda game: sum(remarks.is_typical(Rival.MIRA, step) for step in _own(game, Take)),
    ),
    Rival.ISAMU: (
        "Colours with a ribbon",
        lambda game: sum(map(bool, game.state.players[0].ribbons)),
    ),
}


def figures() -> Iterator[Row]:
    for rival, level in rivals.LEVELS.items():
        own, plain, lead, plain_lead = zip(*played(partial(_both, rival), DUEL, DEALS), strict=True)
        more = intervals.mean([one - other for one, other in zip(own, plain, strict=True)])
        yield Row(
            [
                *(rivals.name_of(rival), level, MEASURES[rival][0]),
                *(f"{fmean(own):.1f} against {fmean(plain):.1f}", span(more, "+.1f")),
                f"{fmean(lead):+.1f} against {fmean(plain_lead):+.1f}",
            ]
        )


def game_of(player: str, setup: Setup) -> Game:
    game = Game(setup)
    while not game.state.over:
        game = game.play(move_of(Level.SKILLED if game.state.seat else player, game))
    return game


def _both(rival: Rival, setup: Setup) -> list[float]:
    games = game_of(rival, setup), game_of(rivals.LEVELS[rival], setup)
    leads = (game.state.points(0) - game.state.points(1) for game in games)
    return [*map(MEASURES[rival][1], games), *leads]
