"""Attempts at a stage, against rivals who play just as they do at the table."""

import random
from collections.abc import Callable
from functools import partial
from itertools import chain

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players import levels
from kunstwerk_qt.players.rivals import styles
from kunstwerk_qt.players.shortlist.candidates import Shortlist, best_first
from kunstwerk_qt.players.simulation.viewpoint import Viewpoint
from kunstwerk_qt.progress import career
from kunstwerk_qt.progress.career import Stage, Star
from kunstwerk_qt.progress.feats import Measure
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.seats import Level, Seat

Player = Callable[[Game], Move]
WHIM, BOLD_WHIM = 0.4, 4  # In points: the spread of the noise on a move's worth.
WORTH_OF_FEAT = 12  # In points, while a proof is sought.


class Attempts:
    def __init__(self, stage: Stage) -> None:
        self.start = Game(career.setup_of(stage, Seat("Anna"), components()))
        self._chance = random.Random(stage.seed)
        # Noise alone rarely turns a card where that does not pay.
        self._worth_of_turning = 2 * (stage.feat.measure is Measure.TURNED)
        self._replies: dict[tuple[Move, ...], Move] = {}

    def skilled(self, count: int) -> list[Game]:
        """Plays the stage as the skilled painter. Only the first attempt has its real luck."""

        def move(purpose: str, game: Game) -> Move:
            return levels.ranking(Viewpoint(game, Level.SKILLED, purpose=purpose))[0]

        purposes = ["move", *map(str, range(1, count))]
        return [self._played(self.start, partial(move, purpose)) for purpose in purposes]

    def random(self, count: int) -> list[Game]:
        """Plays the stage with a full hand and any stack, which is the better random play."""

        def move(game: Game) -> Move:
            legal = list(turns.legal_moves(game.state))
            return self._chance.choice([own for own in legal if isinstance(own, Take)] or legal)

        return [self._played(self.start, move) for _ in range(count)]

    def expert(self, count: int) -> list[Game]:
        """The skilled painter's judgement of every move, with a little noise."""
        return [self._played(self.start, partial(self._judged, WHIM)) for _ in range(count)]

    def proof(self, stage: Stage, known: list[Game], tries: int) -> Game | None:
        """Changes one move of the best game so far and plays on, until all three stars are won."""

        def merit(game: Game) -> float:
            state, feat = game.state, stage.feat
            progress = min(1, feat.progress(state, career.SEAT) / feat.least)
            won = Star.GOAL in career.terms_met(stage, state)
            return min(state.points(career.SEAT), stage.score + 1) + WORTH_OF_FEAT * (
                progress + won
            )

        def is_proof(game: Game) -> bool:
            return career.stars(stage, game.state) == set(Star)

        best = max(known, key=lambda game: (is_proof(game), merit(game)))
        for _ in range(tries):
            if is_proof(best):
                break
            own = [number for number, step in enumerate(best.steps) if step.by_person]
            game = best.up_to(self._chance.choice(own))
            game = game.play(self._judged(BOLD_WHIM, game)).after_vincent()
            game = self._played(game, partial(self._judged, WHIM))
            best = max(game, best, key=lambda game: (is_proof(game), merit(game)))
        return best if is_proof(best) else None

    def _judged(self, whim: float, game: Game) -> Move:
        def liking(move: Move) -> float:
            turned = isinstance(move, Paint) and move.mirrored is not None
            return self._chance.gauss(0, whim) + self._worth_of_turning * turned

        shortlist = Shortlist(Viewpoint(game, Level.SKILLED), liking)
        candidates = shortlist.takes() or chain.from_iterable(shortlist.paintings())
        return best_first(candidates)[0].move

    def _played(self, game: Game, player: Player) -> Game:
        while not game.state.over:
            seat = game.setup.seats[game.state.seat]
            if seat.computer and game.moves not in self._replies:
                self._replies[game.moves] = styles.choose(game, seat.computer, seat.rival)
            move = self._replies[game.moves] if seat.computer else player(game)
            game = game.play(move).after_vincent()
        return game
