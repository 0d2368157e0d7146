"""Opens the screens that show a player's progress: career, practice, calendar and studio.

They are imported when they are asked for, which keeps the start short.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.rules.setup import Setup
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.files import current_names
from kunstwerk_qt.ui.scene.view import SceneView
from kunstwerk_qt.ui.services import today
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.shell.overlay import Overlay

if TYPE_CHECKING:
    from kunstwerk_qt.ui.models.progress import PlayerProgress
    from kunstwerk_qt.ui.models.record_upkeep import RecordUpkeep
    from kunstwerk_qt.ui.services.engine import EngineProcess
    from kunstwerk_qt.ui.studio.card_editor.editor_scene import CardEditor
    from kunstwerk_qt.ui.studio.card_editor.workshop import Workshop
    from kunstwerk_qt.ui.studio.own_cards.page import OwnCardsPage
    from kunstwerk_qt.ui.studio.studio import StudioScene


@dataclass(frozen=True)
class Surroundings:
    """The parts of the application that the progress screens work with."""

    view: SceneView
    overlay: Overlay
    preferences: Preferences
    records: RecordsService
    engine: Callable[[], "EngineProcess"]
    is_under_way: Callable[[Setup], bool]
    drawings: Path


class ProgressScreens(QObject):
    """Opens each screen as an overlay, and passes on what the player asks for there.

    It owns the upkeep of the records, which these screens and the title screen need.
    """

    start_wanted = Signal(object)  # A Setup. If it is under way, that game goes on.
    restart_wanted = Signal(object)  # A Setup, to be begun afresh.
    game_wanted = Signal(object)  # A SavedGame from the records.
    new_game_wanted = Signal()
    tutorial_wanted = Signal()
    duel_wanted = Signal(object)  # A Rival, or None for an evenly matched computer.
    review_wanted = Signal(object, int)  # A SavedGame from the records, and a seat in it.
    advice_wanted = Signal()
    completed = Signal()  # The upkeep has filled in the details of all recorded games.

    def __init__(self, surroundings: Surroundings, parent: QObject) -> None:
        super().__init__(parent)
        self._around = surroundings

    @cached_property
    def _upkeep(self) -> "RecordUpkeep":
        from kunstwerk_qt.ui.models.record_upkeep import RecordUpkeep

        upkeep = RecordUpkeep(self._around.records, self._around.engine(), self)
        upkeep.completed.connect(self.completed)
        return upkeep

    @cached_property
    def _workshop(self) -> "Workshop":
        from kunstwerk_qt.ui.studio.card_editor.workshop import Workshop

        workshop = Workshop(self._around.drawings, self)
        self._around.overlay.changed.connect(workshop.stop)  # Whoever asked is gone then.
        return workshop

    @property
    def card_editor(self) -> "CardEditor | None":
        if "_workshop" not in vars(self):
            return None
        from kunstwerk_qt.ui.studio.card_editor.editor_scene import CardEditor

        shown = self._around.view.current()
        return shown if isinstance(shown, CardEditor) else None

    def may_leave(self) -> bool:
        """Whether another screen may come. It asks if an unfinished card would be lost."""
        return not self.card_editor or self.card_editor.leave()

    def progress(self) -> "PlayerProgress | None":
        """Returns the remembered painter's progress, or None if there is none to be read.

        Before the first game there is no painter: it returns None and loads nothing.
        """
        if not (name := self._around.preferences.values.painter):
            return None
        from kunstwerk_qt.ui.models import progress

        self._upkeep.complete_details()
        return self._around.records.read(lambda db: progress.read(db, name, today.current()))

    def stop_work(self) -> None:
        """Stops what these screens have running in the background."""
        if "_upkeep" in vars(self):
            self._upkeep.stop()
        if "_workshop" in vars(self):
            self._workshop.stop()

    def show_career(self, painter: str = "", played: int = 0, passed: bool = False) -> None:
        """Opens the career map. Without a `painter`, it is that of the remembered one.

        If the stage just `played` was `passed` and ends a chapter, its close comes first.
        """
        from kunstwerk_qt.ui.career.career_scene import CareerScene

        self._upkeep.complete_details()
        around, name = self._around, painter or self._around.preferences.values.painter
        scene = CareerScene(around.records, self._upkeep, name, around.is_under_way, played)
        scene.start_wanted.connect(self.start_wanted)
        scene.learn.triggered.connect(self.tutorial_wanted)
        scene.restart_wanted.connect(self.restart_wanted)
        scene.closed.connect(around.overlay.close)
        scene.visit_wanted.connect(around.view.present)
        around.overlay.open(scene)
        if passed:
            scene.close_chapter_of(played)

    def show_practice(self) -> None:
        from kunstwerk_qt.ui.practice.practice_scene import PracticeScene
        from kunstwerk_qt.ui.practice.sitting import StudySitting

        self._upkeep.complete_details()
        around = self._around
        scene = PracticeScene(around.records, around.preferences.values.painter)
        StudySitting(scene, around.view)
        for signal in (scene.studies_wanted, scene.match_wanted, scene.review_wanted):
            signal.connect(lambda: around.preferences.remember(last_painter=scene.painter.name))
        scene.match_wanted.connect(lambda: self.duel_wanted.emit(None))
        scene.review_wanted.connect(self._review_recorded)
        scene.habits.button.triggered.connect(self.advice_wanted)
        scene.tutorial.triggered.connect(self.tutorial_wanted)
        scene.closed.connect(around.overlay.close)
        around.overlay.open(scene)

    def show_calendar(self, day: date | None = None, painter: str = "") -> None:
        from kunstwerk_qt.ui.daily.calendar_scene import CalendarScene

        self._upkeep.complete_details()
        around, name = self._around, painter or self._around.preferences.values.painter
        scene = CalendarScene(around.records, self._upkeep, name, around.is_under_way, day)
        scene.start_wanted.connect(self.start_wanted)
        scene.game_wanted.connect(self._open_recorded)
        scene.closed.connect(around.overlay.close)
        around.overlay.open(scene)

    def show_studio(self) -> "StudioScene":
        from kunstwerk_qt.ui.studio.studio import StudioScene

        self._upkeep.complete_details()
        around = self._around
        studio = StudioScene(
            around.records, self._upkeep, around.preferences, around.view, self._workshop
        )
        studio.closed.connect(around.overlay.close)
        studio.game_wanted.connect(self._open_recorded)
        studio.new_game_wanted.connect(self.new_game_wanted)
        studio.rivals.duel_wanted.connect(self.duel_wanted)
        around.overlay.open(studio)
        return studio

    def show_free_painting(self) -> None:
        studio = self.show_studio()
        studio.turn_to(studio.free_painting)

    def show_own_cards(self) -> "OwnCardsPage":
        """Turns to the own cards. A card that is being made stays open."""
        from kunstwerk_qt.ui.studio.studio import StudioScene

        shown = self._around.overlay.scene
        studio = shown if isinstance(shown, StudioScene) else self.show_studio()
        studio.turn_to(studio.own_cards)
        if not studio.own_cards.editor:
            self._around.view.present(studio)
        return studio.own_cards

    def show_rivals(self) -> None:
        studio = self.show_studio()
        studio.turn_to(studio.rivals)

    def _open_recorded(self, game_id: str) -> None:
        if saved := self._recorded(game_id):
            self.game_wanted.emit(saved)

    def _review_recorded(self, game_id: str, seat: int) -> None:
        if saved := self._recorded(game_id):
            self.review_wanted.emit(saved, seat)

    def _recorded(self, game_id: str) -> SavedGame | None:
        from kunstwerk_qt.storage.records import games

        saved = self._around.records.read(lambda db: games.load(db, game_id))
        return saved and current_names.applied_to(saved, self._around.records)
