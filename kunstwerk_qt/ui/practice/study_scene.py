"""A study on the table."""

from functools import partial

from kunstwerk_qt.players.advice import reasons
from kunstwerk_qt.players.advice.contrast import Contrast
from kunstwerk_qt.rules.moves import Move, Take
from kunstwerk_qt.ui.exercise.answer_sheet import Answer, Side
from kunstwerk_qt.ui.exercise.exercise_scene import Brief, ExerciseScene
from kunstwerk_qt.ui.practice.trainer import Trainer
from kunstwerk_qt.wording import advice
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.learning import studies as words


class StudyScene(ExerciseScene):
    """Sets the player's next study, takes one answer, and lays it beside the best."""

    def __init__(self, trainer: Trainer) -> None:
        self._trainer, self.assignment = trainer, trainer.next_assignment()
        self._study = study = self.assignment.study
        super().__init__(study.game, study.kind)
        self.exercise.answered.connect(self._mark)
        self.give_up.triggered.connect(partial(self._mark, None))

    def brief(self) -> Brief:
        own = self.assignment
        standing = words.standing(self._trainer.record, own.rating, own.returning)
        note = f"{words.how(own.study)}\n\n{standing}" if self.has_roomy_note else standing
        return Brief(words.task(own.study), words.title(own.id), note)

    def onward(self) -> str:
        return translate("Studies", "Next study")

    def _mark(self, move: Move | None) -> None:
        study, before = self._study, self._trainer.record.rating
        solved = move is not None and study.is_solved_by(move)
        self._trainer.note(self.assignment, solved)
        best = move if move and solved else study.best
        answer = partial(self._answer, move, best, before, self._trainer.record.rating)
        self.conclude(answer, study.painting(best))

    def _answer(self, given: Move | None, best: Move, before: float, now: float) -> Answer:
        study, solved, state = self._study, given == best, self._study.game.state
        richest, own = study.painting(best), study.painting(given) if given else None
        yours, why = translate("Studies", "Your answer"), ""
        if isinstance(best, Take):
            yours = translate("Studies", "The best with your card")
            why = translate("Studies", "“{title}” makes the best painting.")
            why = why.format(title=advice.title_of(state, best))
        sides = [Side(yours if solved else translate("Studies", "The best"), best, richest, True)]
        if given and own and not solved:
            sides.insert(0, Side(yours, given, own, False))
            reason = advice.with_symbols(reasons.of_contrast(state, Contrast(richest, own)))
            why = translate("Studies", "Look at the best. {reason}").format(reason=reason)
        heading = words.outcome(study, own.points if own else None)
        return Answer(heading, solved, why, sides, words.aftermath(before, now, solved))
