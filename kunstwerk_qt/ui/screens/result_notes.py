"""What stands under the final score: how it counts, and what it has brought."""

from collections.abc import Iterator

from kunstwerk_qt.content import stages
from kunstwerk_qt.rules import solo
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.wording import daily, play
from kunstwerk_qt.wording.language import listed, translate
from kunstwerk_qt.wording.solo import aided, occasion, scenario_medal


def notes(model: GameModel) -> Iterator[str]:
    state = model.state
    yield occasion(state.setup) if state.setup.daily else ""
    yield play.tie_break(state)
    if model.recorded and model.honours is None:
        yield translate("Results", "This game is already in the records, with its first ending.")
    elif model.aids and not stages.stage_of(state.setup):
        yield aided(model.aids)
    if model.awaiting_records:
        yield translate("Results", "It will be recorded as soon as the records can be reached.")
    honours, setup = model.honours or {}, state.setup
    if 0 in honours and honours[0].streak > 1:
        yield daily.streak(honours[0].streak)
    if setup.scenario and (goal := solo.goal(setup)) is not None and not model.aids:
        yield scenario_medal(state.points(0), goal)
    best = [state.players[s].name for s, h in honours.items() if h.new_best]
    if best and not stages.stage_of(setup):  # There, the stars measure the score.
        yield translate("Results", "New best score for {names}").format(names=listed(best))
