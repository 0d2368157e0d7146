"""A hosted table as an immutable value, and all that can happen at it."""

import secrets
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Self

from kunstwerk_qt.match.audience import Vote, has_audience
from kunstwerk_qt.match.match import Match
from kunstwerk_qt.match.seating import COMPUTER_NAMES, check_seats, computer_to_act
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.rules.moves import Move, untitled
from kunstwerk_qt.rules.seats import Level, Seat, check_new_names
from kunstwerk_qt.rules.state import PaintingPlace, State
from kunstwerk_qt.storage.records.folding import plain_name
from kunstwerk_qt.storage.saved_game import SavedGame


@dataclass(frozen=True)
class Chair:
    """What a table knows of a seat besides the game: who may move for it."""

    key: str | None = None
    free: bool = False
    claim: str | None = None  # What its guest sent along when taking it.
    stand_in: bool = False
    expects: str | None = None


@dataclass(frozen=True)
class Table:
    """A game with its keys and its vote. Each change gives a new Table, or raises and gives none.

    It is dealt when it is opened, but nobody sees the game while a seat is free.
    """

    id: str
    invitation: str
    chairs: tuple[Chair, ...]  # In turn order.
    saved: SavedGame
    vote: Vote | None = None
    rematch: str | None = None  # The id of the table that follows.

    @property
    def state(self) -> State:
        return self.saved.game.state

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.saved.game.setup.seats

    @property
    def begun(self) -> bool:
        return not any(chair.free for chair in self.chairs)

    @property
    def awaits_computer(self) -> bool:
        return self.begun and computer_to_act(self.state) is not None

    def seat_of(self, key: str) -> int | None:
        """Returns the seat that a key moves for, or None for the invitation. Raises Refusal."""
        for seat, chair in enumerate(self.chairs):
            if chair.key and secrets.compare_digest(chair.key, key):
                return seat
        if not secrets.compare_digest(self.invitation, key):
            raise Refusal(Refusal.WRONG_KEY)
        return None

    def claimed_with(self, claim: str) -> int | None:
        claims = (chair.claim or "" for chair in self.chairs)
        return next((n for n, own in enumerate(claims) if secrets.compare_digest(own, claim)), None)

    def with_guest(self, name: str, claim: str) -> Self:
        """Seats a guest, unless this claim has already got one."""
        if self.claimed_with(claim) is not None:
            return self
        if self.begun:
            raise Refusal(Refusal.NO_FREE_SEAT)
        if _folded(name) in map(_folded, self.state.setup.names):
            raise Refusal(Refusal.NAME_TAKEN)
        seat = self._seat_for(name)
        guest = replace(self.seats[seat], name=name.strip())
        try:
            chair = Chair(new_key(), claim=claim, expects=self.chairs[seat].expects)
            return self._reseated(seat, chair, guest)
        except InvalidSetup as error:
            if error.message.template == InvalidSetup.NAME_TWICE:
                raise Refusal(Refusal.NAME_TAKEN) from error
            raise

    def handed_over(self, seat: int, computer: Level | None) -> Self:
        """Gives a person's seat to a computer, or else to a new key or, in the lobby, to nobody."""
        if seat >= len(self.seats) or (
            self.seats[seat].computer and not self.chairs[seat].stand_in
        ):
            raise Refusal(Refusal.NO_PERSONS_SEAT)
        if computer and self.state.over:
            raise Refusal(Refusal.OVER)
        occupant = replace(self.seats[seat], computer=computer)
        if self.begun:
            chair = Chair(stand_in=True) if computer else Chair(new_key())
        elif computer:
            name = computer_name([*self.state.setup.names, *(own.expects for own in self.chairs)])
            chair, occupant = Chair(), replace(occupant, name=name, head_start=0)
        else:
            chair = Chair(free=True, expects=self.chairs[seat].expects)
            occupant = replace(occupant, name=nobody())
        return self._reseated(seat, chair, occupant)

    def after_move(self, seat: int, number: int, move: Move) -> Self:
        """Makes a move and Vincent's answer. A move that has been made before changes nothing."""
        steps = self.saved.game.steps
        if not self.begun:
            raise Refusal(Refusal.NOT_BEGUN)
        if number <= len(steps):
            made = steps[number - 1]
            if made.event.seat == seat and untitled(made.move) == untitled(move):
                return self
        if self.state.over:
            raise Refusal(Refusal.OVER)
        if number != len(steps) + 1:
            raise Refusal(Refusal.STALE)
        if seat != self.state.seat:
            raise Refusal(Refusal.OUT_OF_TURN)
        (match := Match(self.saved)).play(seat, move)
        state = match.saved.game.state
        vote = Vote.among(state.setup.people, state) if has_audience(state) else None
        return replace(self, saved=match.saved, vote=vote)

    def with_hint(self, seat: int) -> Self:
        if not self.begun:
            raise Refusal(Refusal.NOT_BEGUN)
        return replace(self, saved=self.saved.with_own_aids([(seat, Aid.HINT)]))

    def with_title(self, place: PaintingPlace, title: str | None) -> Self:
        if place not in self.state.exhibition:
            raise Refusal(Refusal.NO_SUCH_PAINTING)
        return replace(self, saved=self.saved.with_title(place, title))

    def after_choice(self, seat: int, place: PaintingPlace, among: int) -> Self:
        """Takes a vote, or settles a tie. Nobody can do either for a painting of their own."""
        vote = self._open_round(among)
        if not vote or (vote.waiting and seat not in vote.waiting):
            return self
        if place not in vote.choices(seat):
            raise Refusal(Refusal.NOT_ON_OFFER)
        return self._with_vote(vote.turning_to([seat]).choosing(place))

    def after_lots(self, among: int) -> Self:
        if not (vote := self._open_round(among)):
            return self
        if vote.waiting:
            raise Refusal(Refusal.NOT_ON_OFFER)
        return self._with_vote(vote.choosing(secrets.choice(vote.candidates)))

    def counted_without(self, away: Collection[int], among: int) -> Self:
        """Counts the votes, if only those who are away have yet to cast theirs."""
        if not (vote := self._open_round(among)) or not vote.waiting:
            return self
        if any(seat not in away for seat in vote.waiting):
            raise Refusal(Refusal.NOT_ON_OFFER)
        return self._with_vote(vote.without(*vote.waiting))

    def _seat_for(self, name: str) -> int:
        """Returns the free seat that expects this guest, or else one that expects nobody.

        Failing that, any will do, unless their head starts differ.
        """
        free = {n: _folded(own.expects or "") for n, own in enumerate(self.chairs) if own.free}
        for wanted in (_folded(name), ""):
            if fitting := [seat for seat, expected in free.items() if expected == wanted]:
                return fitting[0]
        if len({self.seats[seat].head_start for seat in free}) > 1:
            raise Refusal(Refusal.NOT_EXPECTED)
        return min(free)

    def _open_round(self, among: int) -> Vote | None:
        """Returns the vote, or None if it has left the round with so many candidates behind."""
        if not self.vote:
            raise Refusal(Refusal.NOT_ON_OFFER if self.state.over else Refusal.NOT_OVER)
        return None if self.vote.winner or among != len(self.vote.candidates) else self.vote

    def _with_vote(self, vote: Vote) -> Self:
        return replace(self, vote=vote, saved=replace(self.saved, audience_award=vote.winner))

    def _reseated(self, number: int, chair: Chair, seat: Seat) -> Self:
        game, chairs, seats = self.saved.game, list(self.chairs), list(self.seats)
        chairs[number], seats[number] = chair, seat
        check_new_names([each.name for each in seats])
        check_seats(seats, game.setup.kind, game.setup.vincent)
        game = game.with_setup(replace(game.setup, seats=tuple(seats)))
        return replace(self, chairs=tuple(chairs), saved=replace(self.saved, game=game))


def _folded(name: str) -> str:
    return plain_name(name).casefold()


def new_key() -> str:
    return secrets.token_urlsafe(16)


def nobody() -> str:
    """Returns a name for a free seat, which no guest would choose."""
    return secrets.token_hex(8)


def computer_name(taken: Iterable[str | None]) -> str:
    names = set(taken)
    return next((name for name in COMPUTER_NAMES if name not in names), "Computer")
