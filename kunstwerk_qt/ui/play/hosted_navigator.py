"""The scenes above a hosted table, where the vote and the rematch are everybody's."""

from PySide6.QtCore import QObject

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.ui.export.exporter import Exporter
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.finale.shared_vote_scene import SharedVoteScene
from kunstwerk_qt.ui.finale.vote import VoteScene
from kunstwerk_qt.ui.play.context import Context
from kunstwerk_qt.ui.play.navigator import Navigator
from kunstwerk_qt.ui.remote.remote_match import RemoteMatch
from kunstwerk_qt.ui.remote.shared_vote import SharedVote
from kunstwerk_qt.ui.scene.game_scene import GameScene
from kunstwerk_qt.wording.language import translate, translated


class HostedNavigator(Navigator):
    """Votes through the server, and tells the player what the others begin after the game."""

    offers_another_vote = False

    def __init__(
        self,
        match: RemoteMatch,
        table: GameScene,
        exporter: Exporter,
        context: Context,
        parent: QObject,
    ) -> None:
        super().__init__(match, table, exporter, context, parent)
        self._visit, self.shared_vote = match.visit, SharedVote(match.visit, self)
        self._award_seen = match.audience.award is not None
        self._told: set[str] = set()
        match.visit.changed.connect(self._follow_others)

    @property
    def _rematch_waits(self) -> bool:
        return bool(self._visit.report and self._visit.report.rematch)

    def _follow_others(self) -> None:
        if not self._model.state.over:
            return
        for results in self.findChildren(ResultsScene):
            self._offer_rematch(results)
        scene = self._view.current()
        voting = isinstance(scene, VoteScene) or self._award_seen
        news = {
            translate("Tables", "The others are voting for the audience award."): not voting
            and self.shared_vote.under_way
            and self.shared_vote.voter_here is not None,
            translate("Tables", "The audience award is decided."): not voting
            and self._match.audience.award,
            translate("Tables", "A rematch has begun."): self._rematch_waits,
        }
        for words in (own for own, holds in news.items() if holds and own not in self._told):
            self._told.add(words)
            self._view.announce(words)

    def _offer_rematch(self, results: ResultsScene) -> None:
        button = results.buttons[-1]
        button.label = self._rematch_label
        button.set_available(self._rematch_waits or bool(self._model.local_seats.numbers))

    def _rematch_label(self) -> str:
        begun = translate("Tables", "Join the rematch")
        return begun if self._rematch_waits else translate("Results", "Rematch")

    def _new_results(self, talk: bool) -> ResultsScene:
        self._offer_rematch(results := super()._new_results(talk))
        return results

    def _show_audience_award(self) -> None:
        vote, award = self.shared_vote.vote, self._match.audience.award
        if award:
            scene = self._unveil(award, vote.cast if vote else ())
            if self._award_seen:
                scene.animator.finish()
            self._award_seen = True
        elif vote and not vote.winner:
            self._hold_vote()
        elif held_up := self._model.local_seats.held_up:
            self._view.announce(translated(held_up))

    def _new_vote(self) -> VoteScene:
        assert self.shared_vote.vote
        return SharedVoteScene(self._model, self.shared_vote, self.shared_vote.vote, self)

    def _give_award(self, vote: Vote) -> None:
        self._award_seen = True
        self._unveil(vote.candidates[0], vote.cast)
