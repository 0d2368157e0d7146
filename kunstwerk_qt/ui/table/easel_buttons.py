"""The buttons that finish a painting and clear the easel."""

from kunstwerk_qt.rules.moves import Move, Take
from kunstwerk_qt.rules.seating import objection_to_person
from kunstwerk_qt.ui.language import current_titles, translate
from kunstwerk_qt.ui.scene.button import Button
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.sight import Sight


class EaselButtons:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self.finish = Button(layout.finish_button(sight.state.setup), self._finish_label, True)
        self.clear = Button(layout.CLEAR, lambda: translate("Easel", "Clear"))

    def move(self) -> Move:
        """With a card on trial, the next step is to buy it."""
        state, draft = self._sight.state, self._sight.draft
        trial = draft.on_trial(state)
        position = state.position_of(trial) if trial else None
        return draft.as_move() if position is None else Take(position)

    def display(self, sight: Sight) -> None:
        self._sight = sight
        legal = not objection_to_person(sight.state, self.move())
        self.finish.set_available(not sight.in_transit and (legal or sight.state.over))
        self.clear.set_available(bool(sight.draft.stack) and not sight.hands_off)

    def _finish_label(self) -> str:
        sight = self._sight
        if sight.state.over and not sight.in_transit:
            return translate("Easel", "Final scoring")
        if trial := sight.draft.on_trial(sight.state):
            price = sight.state.position_of(trial)
            pattern = translate("Easel", "Take “{title}” for free")
            if price:
                pattern = translate("Easel", "Take “{title}” for {price}")
            return pattern.format(title=current_titles().title([trial]), price=price)
        label = translate("Easel", "Finish painting")
        total = sum(award.points for award in sight.awards)
        return f"{label}  {total:+}" if sight.easel.stack else label
