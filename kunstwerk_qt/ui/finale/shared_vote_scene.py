"""The vote for the audience award, among people on several devices."""

from PySide6.QtCore import QObject

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.ui.finale.vote import VoteScene
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.remote.shared_vote import SharedVote
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.wording import voting
from kunstwerk_qt.wording.language import translate, translated


class SharedVoteScene(VoteScene):
    """Takes the votes of the people at this screen, and then waits for the others.

    Somebody who is alone at their screen needs no call to it.
    """

    def __init__(self, model: GameModel, shared: SharedVote, vote: Vote, parent: QObject) -> None:
        self._shared = shared
        self._shown: object = None
        super().__init__(model, vote, parent)
        shared.changed.connect(self._follow_server)
        self._follow_server()

    @property
    def _is_for_us(self) -> bool:
        """Whether somebody here has a vote to cast, or a tie to settle."""
        settling = not self.vote.waiting and bool(self._model.local_seats.numbers)
        return settling or self._shared.voter_here is not None

    def _follow_server(self) -> None:
        if not (vote := self._shared.vote):
            return
        self.vote = vote
        if vote.winner:
            self._shared.changed.disconnect(self._follow_server)
            self.decided.emit(vote)
            return
        # Another's vote must not take the pictures away from somebody who is looking at them.
        shown, self._shown = (
            self._shown,
            (vote.candidates, self._shared.voter_here, self._is_for_us),
        )
        if shown != self._shown:
            self._call_next()
            if self._is_for_us and (len(self._model.local_seats.numbers) == 1 or not vote.waiting):
                self._go_on()
        waiting = not self._is_for_us
        self.ready.setVisible(
            self._shared.waits_only_for_those_away if waiting else not self.candidates
        )
        self.retranslate()

    def _ready_label(self) -> str:
        return (
            super()._ready_label() if self._is_for_us else translate("Vote", "Count without them")
        )

    def _call_lines(self) -> tuple[str, str]:
        if self._is_for_us:
            return super()._call_lines()
        if held_up := self._model.local_seats.held_up:
            return translate("Vote", "The vote has to wait"), translated(held_up)
        if not self.vote.waiting:
            return voting.tie(self.vote)
        return translate("Vote", "One moment…"), voting.still_to_vote(self._model.state, self.vote)

    def _go_on(self) -> None:
        if self._is_for_us:
            super()._go_on()
        else:
            self._shared.count_without_those_away()

    def _choose(self, place: PaintingPlace) -> None:
        if self._shared.choose(place):
            self.animator.sound(Effect.CARD)
        else:
            self.announce(
                lambda: translate("Vote", "Only somebody else can choose your own picture.")
            )

    def _draw_lots(self) -> None:
        self._shared.draw_lots()

    def _go_back(self) -> None:
        self.closed.emit()
