"""Makes the result and the vote of a finished game ready for the page."""

from collections.abc import Set

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.network.answers import VoteEntry
from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.server.page import pieces, shapes
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.wording import play, voting
from kunstwerk_qt.wording.direction import left_to_right
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.solo import head_start


def of(
    view: SavedGame, vote: VoteEntry | None, seat: int | None, away: Set[int]
) -> shapes.ShownFinale:
    state, setup = view.game.state, view.game.setup
    signs = [*pieces.ribbon_signs(setup), pieces.SEAL]
    scores = [_score(state, number, place) for number, place in enumerate(outcome.places(state))]
    return shapes.ShownFinale(
        headline=left_to_right(play.headline(state)),
        note=left_to_right(play.tie_break(state)),
        sources=[*zip(signs, play.source_names(setup), strict=False)],
        scores=sorted(scores, key=lambda own: own.place),
        vote=_vote(state, vote.vote(), seat, away) if vote else None,
    )


def _score(state: State, seat: int, place: int) -> shapes.ShownScore:
    start = state.setup.seats[seat].head_start
    words = head_start(start) if start else ""
    return shapes.ShownScore(seat, place, words, state.points_by_source(seat), state.points(seat))


def _vote(state: State, vote: Vote, seat: int | None, away: Set[int]) -> shapes.ShownVote:
    award = translate("Results", "Audience award")
    shown = shapes.ShownVote(
        stage="waiting",
        heading=award,
        line="",
        pictures=[],
        among=len(vote.candidates),
        under_way=vote.under_way,
        can_count=seat is not None and bool(vote.waiting) and away >= set(vote.waiting),
    )
    if vote.winner:
        shown.stage, shown.pictures = "decided", [vote.winner]
        shown.heading = translate("Vote", "The audience award goes to")
        shown.line = voting.share(vote.winner, vote.cast)
    elif not vote.waiting:
        shown.stage, shown.pictures = "tied", [*vote.candidates]
        shown.heading, shown.line = voting.tie(vote)
    elif seat in vote.waiting:
        shown.stage, shown.pictures = "choosing", [*vote.choices(seat)]
        question, shown.line = voting.question(state.players[seat].name)
        shown.heading = translate("Vote", "A run-off!") if vote.run_off else left_to_right(question)
    else:
        shown.line = left_to_right(voting.still_to_vote(state, vote))
    return shown
