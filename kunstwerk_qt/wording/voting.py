"""Words the vote for the audience award."""

from collections.abc import Sequence

from kunstwerk_qt.match.audience import Vote
from kunstwerk_qt.rules.state import PaintingPlace, State
from kunstwerk_qt.wording.language import listed, translate


def question(name: str) -> tuple[str, str]:
    """Returns what a voter is asked, and the line below it."""
    pattern = translate("Vote", "{name}, which picture do you like best?")
    return pattern.format(name=name), translate("Vote", "Your vote stays secret.")


def tie(vote: Vote) -> tuple[str, str]:
    """Returns the heading for pictures that no vote could tell apart, and the line below it."""
    together = translate("Vote", "Decide together which one gets the award.")
    if len(vote.people) == 2:
        return translate("Vote", "These are your two favourites"), together
    return translate("Vote", "It is a tie"), together


def still_to_vote(state: State, vote: Vote) -> str:
    names = [state.players[seat].name for seat in vote.waiting]
    return translate("Vote", "Still to vote: {names}").format(names=listed(names)) if names else ""


def share(winner: PaintingPlace, cast: Sequence[PaintingPlace]) -> str:
    """Words how many votes the winner has got. It is empty after a common choice."""
    pattern = translate("Vote", "{votes} of %n vote(s)", "", len(cast))
    return pattern.format(votes=cast.count(winner)) if cast else ""
