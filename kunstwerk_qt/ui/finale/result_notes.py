"""The notes under the final score: how the game counts, and what it has brought."""

from collections.abc import Iterator

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.models.record_status import RecordStatus
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import listed, translate
from kunstwerk_qt.wording.solo import aid_names, aided, scenario_medal
from kunstwerk_qt.wording.with_qt import daily, dates


def notes(state: State, status: RecordStatus) -> Iterator[str]:
    yield dates.occasion(state.setup) if state.setup.daily else ""
    yield play.tie_break(state)
    if status.recorded and status.honours is None and not state.setup.hosted:
        yield translate("Results", "This game is already in the records, with its first ending.")
    elif not state.setup.stage:
        yield _unranked(state.setup, status)
    if status.awaiting_records:
        yield translate("Results", "It will be recorded as soon as the records can be reached.")
    honours, setup = status.honours or {}, state.setup
    if 0 in honours and honours[0].streak > 1:
        yield daily.streak(honours[0].streak)
    if setup.scenario and (goal := solo.goal(setup)) is not None and not status.aids:
        yield scenario_medal(state.points(0), goal)
    best = [state.players[s].name for s, h in honours.items() if h.new_best]
    if best and not setup.stage:  # In the career, the stars measure the score.
        yield translate("Results", "New best score for {names}").format(names=listed(best))


def _unranked(setup: Setup, status: RecordStatus) -> str:
    """Mentions whose game does not count, and why."""
    used = {seat: aids for seat in setup.people if (aids := status.aids_of(seat))}
    if not used:
        return ""
    causes = frozenset[Aid]().union(*used.values())
    if len(used) == len(setup.people):
        return aided(causes)
    pattern = translate("Results", "No best scores or achievements for {names} ({aids})")
    return pattern.format(
        names=listed([setup.names[seat] for seat in used]), aids=aid_names(causes)
    )
