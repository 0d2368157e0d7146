"""Gets people to a table: the title screen, new games, the tutorial, and games from the studio.

What lies behind the title screen is imported when it is asked for, which keeps the start short.
"""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Rival
from kunstwerk_qt.rules.setup import Kind, Setup, Variant
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.files import deleting
from kunstwerk_qt.ui.files.autosave_folder import AutosaveFolder
from kunstwerk_qt.ui.files.document import Document
from kunstwerk_qt.ui.files.fixed_deals import FixedDeals
from kunstwerk_qt.ui.files.recent import RecentGame, recent_games
from kunstwerk_qt.ui.play.commands import Command
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.view import SceneView
from kunstwerk_qt.ui.screens.title import TitleScene
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.shell.overlay import Overlay
from kunstwerk_qt.ui.shell.profile_changes import ProfileChanges
from kunstwerk_qt.ui.shell.progress_screens import ProgressScreens, Surroundings
from kunstwerk_qt.ui.shell.tables.front import Front
from kunstwerk_qt.ui.shell.tables.gateway import Gateway
from kunstwerk_qt.wording.language import translate

if TYPE_CHECKING:
    from kunstwerk_qt.ui.finale.ways_on import Way
    from kunstwerk_qt.ui.models.local_match import LocalMatch
    from kunstwerk_qt.ui.play.context import Context
    from kunstwerk_qt.ui.play.open_game import OpenGame
    from kunstwerk_qt.ui.services.engine import EngineProcess
    from kunstwerk_qt.ui.setup.choices import Choices
    from kunstwerk_qt.ui.shell.backups import Backups
    from kunstwerk_qt.ui.shell.follow_ups import FollowUps
    from kunstwerk_qt.ui.tutorial.script import Course


class AppController(QObject):
    """Switches between the title screen and a game, and owns what outlasts a game."""

    changed = Signal()  # What the menus can do has changed.

    def __init__(
        self, paths: UserPaths, preferences: Preferences, view: SceneView, window: QWidget
    ) -> None:
        super().__init__(window)
        self._preferences, self._view, self._window = preferences, view, window
        self._autosaves = AutosaveFolder(paths.autosaves)
        self._records = RecordsService(paths.records, self)
        self._paths = paths
        shelf.look_in(paths.drawings)
        self._title: TitleScene | None = None
        self._lobby: BaseScene | None = None  # Or another scene that leads to a hosted table.
        self.overlay = Overlay(view, self)
        self.document = Document(self._autosaves, preferences, self._records, window)
        self.game: OpenGame | None = None
        front = Front(
            self._context, self.overlay, self._vacate, self._show_hosted, self._show_title
        )
        self.tables = Gateway(paths.tables, front, self._records, self)
        self.document.others_agree = lambda: self.screens.may_leave() and self.tables.may_leave()
        self._fixed = FixedDeals(self.document, self._autosaves, self._records)
        self.screens = screens = ProgressScreens(
            Surroundings(
                *(view, self.overlay, preferences, self._records),
                *(lambda: self.engine, self._fixed.is_under_way, paths.drawings),
            ),
            self,
        )

        screens.start_wanted.connect(self._start_or_continue)
        screens.restart_wanted.connect(self._start_over)
        screens.game_wanted.connect(self.document.switch_to)
        screens.new_game_wanted.connect(self.new_game)
        screens.tutorial_wanted.connect(self.start_tutorial)
        screens.duel_wanted.connect(self._challenge)
        screens.review_wanted.connect(self._review)
        screens.completed.connect(self._show_progress)
        self.overlay.changed.connect(self._follow_overlay)
        self.document.opened.connect(self._play)
        self.document.changed.connect(self.changed)
        self.overlay.changed.connect(self.changed)
        # Queued, as trouble may come up while a view paints or a move is under way.
        self._records.troubled.connect(self._warn, Qt.ConnectionType.QueuedConnection)
        self._records.changed.connect(self._show_progress)
        self._records.entered.connect(self._show_progress)
        changes = ProfileChanges(self._records, preferences, self._autosaves, self.overlay)
        changes.to_be_shown.connect(self._show_changed_profiles)
        self._records.take_up_backlog()
        self._autosaves.tidy()
        self._show_title()

    @cached_property
    def engine(self) -> "EngineProcess":
        from kunstwerk_qt.ui.services.engine import EngineProcess

        return EngineProcess(self)

    @property
    def can_close(self) -> bool:
        return self._title is None

    def recent(self) -> list[RecentGame]:
        return self.tables.among(recent_games(self._autosaves, self._preferences, self._records))

    def choose_and_open(self) -> None:
        if path := self.document.choose_file():
            self.open(path)

    def open(self, path: Path) -> None:
        """Opens a game, a card set or a photo, by the file's name."""
        from kunstwerk_qt.ui.shell import dropped_files

        dropped_files.open_by_name(path, self.document, self.screens)

    def resume(self, recent: RecentGame) -> None:
        if recent.hosted:
            self.tables.hosted.resume(recent.path)
        else:
            self.document.resume(recent)

    def available_commands(self) -> set[Command]:
        return self.game.available_commands() if self.game and not self.overlay.scene else set()

    def run(self, command: Command) -> None:
        if self.game:
            self.game.run(command)

    def new_game(self) -> None:
        self._set_up(self.game.next_kind if self.game else self._preferences.values.kind)

    def start_tutorial(self) -> None:
        from kunstwerk_qt.ui.tutorial import script

        if self._teach(script.course()):
            self._preferences.remember(tutorial_seen=True)

    def start_lesson(self, variant: Variant, onward: Callable[[], None] | None = None) -> None:
        """Starts a variant's lesson. `onward` is called when it ends, however it ends."""
        from kunstwerk_qt.ui.tutorial import offer, variant_lessons

        if self._teach(variant_lessons.course(variant), onward):
            offer.note_as_offered(variant, self._preferences)

    def close_game(self) -> bool:
        """Goes to the title screen. Returns False if an unsaved game has to stay open."""
        if free := self.document.may_close():
            self.document.close()
            self._show_title()
        return free

    def list_unfinished(self) -> None:
        from kunstwerk_qt.ui.files.unfinished_games import UnfinishedGames

        if games := [game for game in self.recent() if game.autosaved]:
            dialog = UnfinishedGames(games, self._delete, self._window)
            if common.run(dialog):
                self.resume(dialog.chosen())

    def back_up(self) -> None:
        self.document.autosave_now()
        if self._backups().back_up():
            self._view.announce(translate("Backup", "The backup is saved."))

    def restore(self) -> None:
        self._backups().restore(self.close_game, self._show_title)

    def shut_down(self) -> None:
        self.screens.stop_work()
        self.tables.shut_down()
        self.engine.stop()
        self.document.close()
        self._records.close()

    def _backups(self) -> "Backups":
        from kunstwerk_qt.ui.shell.backups import Backups

        return Backups(self._paths, self._preferences, self._records, self._autosaves, self._window)

    def _set_up(self, kind: Kind, back: Callable[[], None] | None = None) -> "Choices":
        from kunstwerk_qt.storage.own.sets import SetFolder
        from kunstwerk_qt.ui.setup.setup_scene import SetupScene

        def start() -> None:
            self._preferences.remember(**scene.choices.to_remember())
            if scene.choices.seating.has_guests:
                self._host(scene.choices)
            else:
                self._start_or_continue(scene.choices.setup())

        values, sets = self._preferences.values, SetFolder(self._paths.drawings).sets()
        scene = SetupScene(values, kind, self._records, self._fixed.is_under_way, sets)
        scene.options.server.set_text(self.tables.folder.server_link())
        if self.game and self.game.first_opponent and not self._preferences.values.names:
            scene.choices.seating.set_rival(1, self.game.first_opponent)
        scene.start_wanted.connect(start)
        scene.closed.connect(back or self.overlay.close)
        self.overlay.open(scene)
        return scene.choices

    def _challenge(self, rival: Rival | None) -> None:
        back = self.screens.show_rivals if rival else self.screens.show_practice
        self._set_up(Kind.GROUP, back).seating.challenge(rival, self._preferences.values.painter)

    def _review(self, saved: SavedGame, seat: int) -> None:
        """Opens the review of a recorded game, from which the way back leads to the practice."""
        self.document.switch_to(saved)
        if self.game and Command.REVIEW in self.available_commands():
            self.game.navigator.review_closed.connect(self._return_to_practice)
            self.game.navigator.show_review(seat)

    def _return_to_practice(self) -> None:
        if self.close_game():
            self.screens.show_practice()

    def _teach(self, course: "Course", onward: Callable[[], None] | None = None) -> bool:
        from kunstwerk_qt.ui.play.tutorial_game import TutorialGame

        if free := self._vacate():
            self._enter(TutorialGame(course, onward, self._context(), self))
        return free

    def _vacate(self) -> bool:
        """Closes whatever is open, unless an unsaved game has to stay."""
        if free := self.document.may_close():
            self.document.close()
            self._leave()
        return free

    def _note_painter(self, setup: Setup) -> None:
        people = [seat.name for seat in setup.seats if not (seat.computer or seat.elsewhere)]
        if people and self._preferences.values.last_painter not in people:
            self._preferences.remember(last_painter=people[0])

    def _host(self, choices: "Choices") -> None:
        self._note_painter(setup := choices.setup())
        wish = choices.plan_for_table(), choices.own_cards.ids
        host = partial(self.tables.hosted.host, *wish, choices.server_link)
        self._after_lessons(setup, host)

    def _start_or_continue(self, setup: Setup) -> None:
        self._note_painter(setup)
        if self._fixed.is_on_the_table(setup):
            self.overlay.close()
        elif attempt := self._fixed.attempt(setup):
            self.document.resume(attempt)
        else:
            self._after_lessons(setup, lambda: self._start(SavedGame(Game(setup))))

    def _start_over(self, setup: Setup) -> None:
        if self._fixed.give_up(setup, self._window):
            self._start(SavedGame(Game(setup)))

    def _after_lessons(self, setup: Setup, start: Callable[[], None]) -> None:
        from kunstwerk_qt.ui.tutorial.offer import NoLesson, offer_lesson

        wanted = offer_lesson(setup, self._preferences, self._window)
        if isinstance(wanted, Variant):
            self.start_lesson(wanted, lambda: self._after_lessons(setup, start))
        elif wanted is NoLesson.PLAY:
            start()

    def _start(self, saved: SavedGame) -> None:
        self.document.switch_to(replace(saved, game_id=secrets.token_hex(12)))

    def _play(self, match: "LocalMatch") -> None:
        from kunstwerk_qt.ui.play.regular_game import RegularGame

        self._leave()
        self._enter(RegularGame(match, self._context(), self))

    def _context(self) -> "Context":
        from kunstwerk_qt.ui.play.context import Context

        return Context(self._window, self._view, self._preferences, self._records, self.engine)

    def _enter(self, game: "OpenGame") -> None:
        self.game = game
        game.changed.connect(self.changed)
        game.close_wanted.connect(self.close_game)
        game.new_game_wanted.connect(self.new_game)
        game.way_chosen.connect(self._go_on)
        game.play_on_wanted.connect(self._play_on)
        game.start()
        self.changed.emit()

    def _show_hosted(self, shown: "OpenGame | BaseScene") -> None:
        self._clear()
        if isinstance(shown, BaseScene):
            shown.setParent(self)
            self._lobby = shown
            self._view.present(shown)
            self.changed.emit()
        else:
            self._enter(shown)

    def _leave(self) -> None:
        self.tables.leave()
        self._clear()

    def _clear(self) -> None:
        self.overlay.discard()
        self.screens.stop_work()
        if self.game:
            self.game.close()
        for scene in filter(None, (self._title, self._lobby)):
            scene.deleteLater()
        self.game = self._title = self._lobby = None

    def _show_title(self) -> None:
        self._leave()
        values, recent = self._preferences.values, self.recent()
        newcomer = not (values.tutorial_seen or values.names or values.painter)
        title = self._title = TitleScene(recent, newcomer, bool(values.painter), self)
        title.progress_wanted.connect(self._show_progress)
        title.career.triggered.connect(self.screens.show_career)
        title.free_painting_wanted.connect(self.screens.show_free_painting)
        title.new.triggered.connect(self.new_game)
        title.tutorial_wanted.connect(self.start_tutorial)
        title.practice.triggered.connect(self.screens.show_practice)
        title.daily.triggered.connect(self.screens.show_calendar)
        title.open.triggered.connect(self.choose_and_open)
        title.studio.triggered.connect(self.screens.show_studio)
        title.resume_wanted.connect(self.resume)
        title.join.triggered.connect(self.tables.join)
        title.deletion_wanted.connect(lambda game: self._delete(game, self._window))
        self.tables.look_out_from(title, recent)
        self._view.present(title)
        self.changed.emit()

    def _show_progress(self) -> None:
        if self._title and self._view.current() is self._title:
            self._title.show_progress(self.screens.progress())

    def _follow_overlay(self) -> None:
        if not self.overlay.scene:
            self.screens.stop_work()

    def _show_changed_profiles(self, abandoned_games: set[str]) -> None:
        match = self.document.match
        if abandoned := match and match.saved().identity in abandoned_games:
            self.document.discard()
        if abandoned or self._title:
            self._show_title()

    def _delete(self, recent: RecentGame, parent: QWidget) -> bool:
        if (deleted := deleting.ask_and_delete(recent, parent)) and self._title:
            self._show_title()
        return deleted

    def _go_on(self, way: "Way") -> None:
        from kunstwerk_qt.ui.finale.ways_on import Way

        if not (follow_ups := self._follow_ups()):
            return
        setup, passes = follow_ups.setup, bool(self.game and self.game.match.status.passes_stage)
        if way is Way.NEXT_SCENARIO:
            setup = follow_ups.next_scenario()
            self._preferences.remember(scenario=setup.scenario)
            self._start(SavedGame(Game(setup)))
        elif way in (Way.RETRY, Way.REMATCH):
            self._start(follow_ups.retry() if way is Way.RETRY else follow_ups.rematch())
        elif self.close_game():
            if way is Way.MAP:
                self.screens.show_career(setup.names[0], setup.stage or 0, passes)
            else:
                self.screens.show_calendar(setup.daily, setup.names[0])

    def _play_on(self, steps: int) -> None:
        """Plays on after `steps` moves under a new id, so the original's file and record stay."""
        if (original := self.game) and (follow_ups := self._follow_ups()):
            self._start(follow_ups.play_on(steps))
            if self.game and self.game is not original:
                self.game.tell_of_playing_on(steps)

    def _follow_ups(self) -> "FollowUps | None":
        from kunstwerk_qt.ui.shell.follow_ups import FollowUps

        match = self.game and self.game.match
        return FollowUps(match.saved(), self._records, self._preferences.values) if match else None

    def _warn(self, words: str) -> None:
        common.warn(QApplication.activeModalWidget() or self._window, words)
