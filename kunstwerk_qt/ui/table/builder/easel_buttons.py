"""The buttons that finish a painting and clear the easel."""

from kunstwerk_qt.rules.moves import Move, Take
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording.language import current_titles, translate


class EaselButtons:
    """“Finish painting” and “Clear”. The first also buys a card on trial or opens the results."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        self._snapshot = snapshot
        self.finish = Button(layout.FINISH, self._finish_label, True)
        self.clear = Button(layout.CLEAR, lambda: translate("Easel", "Clear"))

    def move(self) -> Move:
        """Returns the finish button's move: the painting, or taking a card that is on trial."""
        state, draft = self._snapshot.state, self._snapshot.draft
        trial = draft.on_trial(state)
        position = state.position_of(trial) if trial else None
        return draft.as_move() if position is None else Take(position)

    def display(self, snapshot: TableSnapshot) -> None:
        self._snapshot = snapshot
        if (
            rect := layout.finish_button(snapshot.state.setup.seats[snapshot.seat])
        ) != self.finish.rect:
            self.finish.set_rect(rect)
        legal = not snapshot.local_seats.objection(snapshot.state, self.move())
        self.finish.set_available(not snapshot.in_transit and (legal or snapshot.state.over))
        self.clear.set_available(bool(snapshot.draft.stack) and not snapshot.hands_off)

    def _finish_label(self) -> str:
        snapshot = self._snapshot
        if snapshot.state.over and not snapshot.in_transit:
            return translate("Easel", "Final scoring")
        if trial := snapshot.draft.on_trial(snapshot.state):
            price = snapshot.state.position_of(trial)
            pattern = translate("Easel", "Take “{title}” for free")
            if price:
                pattern = translate("Easel", "Take “{title}” for {price}")
            return pattern.format(title=current_titles().title([trial]), price=price)
        label = translate("Easel", "Finish painting")
        total = snapshot.points
        return f"{label}  {total:+}" if total else label
