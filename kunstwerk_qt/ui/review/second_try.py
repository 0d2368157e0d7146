"""A mistake of a reviewed game, to be tried again on the table."""

from functools import partial

from PySide6.QtCore import QObject

from kunstwerk_qt.players.advice.advantages import Advantage
from kunstwerk_qt.players.advice.contrast import painting_for
from kunstwerk_qt.players.advice.findings import SecondTry
from kunstwerk_qt.players.advice.review import Decision
from kunstwerk_qt.players.process.questions import ForSecondTry
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.exercise.answer_sheet import Answer, Side
from kunstwerk_qt.ui.exercise.exercise_scene import Brief, ExerciseScene
from kunstwerk_qt.ui.services.engine import EngineProcess, EngineRequest
from kunstwerk_qt.wording import advice
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.learning import review


class SecondTryScene(ExerciseScene):
    """Asks for a better move than the one played, and has the master judge each try."""

    def __init__(
        self,
        game: Game,
        mistakes: list[Decision],
        index: int,
        engine: EngineProcess,
        parent: QObject,
    ) -> None:
        self._mistakes, self._index, self.mistake = mistakes, index, mistakes[index]
        assert self.mistake.advantage
        self._masters: Advantage = self.mistake.advantage
        self._position, self._tried = game.up_to(self.mistake.number), self._masters.worse
        super().__init__(self._position, None, parent)
        self.request = EngineRequest(engine, self)
        self.request.answered.connect(self._tell)
        self.request.failed.connect(lambda: self.announce(advice.trouble))
        self.exercise.answered.connect(self._judge)
        self.give_up.triggered.connect(lambda: self._conclude(self._masters, found=False))

    def brief(self) -> Brief:
        heading = translate("Review", "Try it again")
        if len(self._mistakes) > 1:
            heading = translate("Review", "Mistake {number} of {all}")
        task = translate("Review", "Find a better move than taking “{title}”.")
        if isinstance(self.mistake.step.move, Paint):
            task = translate("Review", "Find a better move than painting “{title}”.")
        return Brief(
            task.format(title=advice.title_of(self.mistake.step.before, self.mistake.step.move)),
            heading.format(number=self._index + 1, all=len(self._mistakes)),
            f"{review.cost(self.mistake)}.",
        )

    def onward(self) -> str:
        if self._index + 1 < len(self._mistakes):
            return translate("Review", "Next mistake")
        return translate("Review", "Back to the review")

    def _judge(self, move: Move) -> None:
        self.put_cards_back()
        self.request.cancel()
        self._tried = move
        if move == self._masters.better:
            self._tell(SecondTry(0, self._masters))
        elif move == self._masters.worse:
            self.announce(lambda: translate("Review", "That is the move that was played."), True)
        else:
            self.request.ask(ForSecondTry(self._position, self._masters, move))
            self.announce(lambda: translate("Review", "The master is looking at it…"), True)

    def _tell(self, verdict: SecondTry) -> None:
        if verdict.cost:
            self.announce(partial(review.second_try, verdict.cost, self.mistake), lasting=True)
        else:
            self._conclude(verdict.gain, found=True)

    def _conclude(self, advantage: Advantage | None, found: bool) -> None:
        self.request.cancel()
        better = advantage.better if advantage else self._tried
        shown = painting_for(self._position.state, better)
        self.conclude(partial(self._answer, better, advantage, found), shown)

    def _answer(self, better: Move, advantage: Advantage | None, found: bool) -> Answer:
        heading, caption = translate("Review", "The master’s move"), translate("Review", "Master")
        if found:
            heading, caption = (
                translate("Review", "Right: as good as the master!"),
                translate("Review", "Your new move"),
            )
        state, played = self._position.state, self._masters.worse
        painted = isinstance(better, Paint) and isinstance(played, Paint)
        exact = painted or (advantage and advantage.contrast)
        paintings = [painting_for(state, move) if exact else None for move in (better, played)]
        sides = [
            _side(translate("Review", "Played"), played, paintings[1], False),
            _side(caption, better, paintings[0], True),
        ]
        why = translate(
            "Review", "It is so close to the master’s move that no difference can be told."
        )
        if advantage:
            why = review.reason(self._position.state, advantage)
        return Answer(heading, found, why, sides)


def _side(caption: str, move: Move, painting: Painting | None, good: bool) -> Side:
    """Returns a move's side of the sheet. A take's painting is only the best that could follow."""
    if painting and not isinstance(move, Paint):
        caption = translate("Review", "{move}, then at best").format(move=caption)
    return Side(caption, move, painting, good)
