"""Draws the pictures in docs/pictures from the real window, in a game played by fixed choices."""

import os
import tempfile
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.scenarios import FIRST_GAME, scenarios
from kunstwerk_qt.match.local_seats import LocalSeats
from kunstwerk_qt.network.requests import NewTable
from kunstwerk_qt.network.ticket import Ticket
from kunstwerk_qt.network.trust import read_report
from kunstwerk_qt.players import arrangement, levels
from kunstwerk_qt.progress.daily import daily_puzzle
from kunstwerk_qt.progress.practice import PracticeRecord
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.seats import Level, Seat
from kunstwerk_qt.rules.setup import Variant
from kunstwerk_qt.server import opening
from kunstwerk_qt.server.news import Bulletin
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.records import games
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art.drawing import SMOOTH
from kunstwerk_qt.ui.files.tickets import TicketFile
from kunstwerk_qt.ui.lobby.lobby_scene import LobbyScene
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.play.tutorial_game import TutorialGame
from kunstwerk_qt.ui.practice.practice_scene import PracticeScene
from kunstwerk_qt.ui.practice.study_scene import StudyScene
from kunstwerk_qt.ui.remote.addresses import Address, ranked
from kunstwerk_qt.ui.remote.visit import Visit
from kunstwerk_qt.ui.room.room_scene import RoomScene
from kunstwerk_qt.ui.services import today
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.setup.setup_scene import SetupScene
from kunstwerk_qt.ui.shell.application import configure
from kunstwerk_qt.ui.shell.window import MainWindow
from kunstwerk_qt.ui.studio.card_editor.doodle import draw_doodle
from kunstwerk_qt.ui.studio.card_editor.editor_scene import CardEditor
from kunstwerk_qt.ui.studio.studio import StudioScene
from tools.career.stage_file import proof_file

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
SEED = 12


def best_painting(game: Game) -> Game:
    stacks = (move for move in turns.legal_moves(game.state) if isinstance(move, Paint))
    return max(map(game.play, stacks), key=lambda after: after.state.points(game.state.seat))


def played(moves: int, seed: int = SEED, variants: frozenset[Variant] = frozenset()) -> Game:
    seats = tuple(map(Seat, ("Anna", "Ben", "Frida")))
    plan = Plan(seats, scenarios()[FIRST_GAME].scoring, variants=variants)
    game = Game(deal(plan, components(), seed))
    while len(game.steps) < moves and not game.state.over:
        take = Take(min(game.state.player.tokens, len(game.steps) % 4))
        game = best_painting(game) if turns.objection(game.state, take) else game.play(take)
    return game


def with_variants() -> SavedGame:
    """A position in which the best painting turns a card and wins a commission."""
    for seed in range(SEED, SEED + 100):
        game = played(24, seed, frozenset(Variant))
        state = game.state
        best = arrangement.best(state, state.seat, state.player.hand, state.player.tokens)
        draft = Draft.showing(best.stack, best.background) if best.stack else Draft()
        if draft.mirrored and draft.as_painting(state, state.seat).commission:
            drafts = (draft if seat == state.seat else Draft() for seat in range(3))
            return SavedGame(game, tuple(drafts))
    raise LookupError("None of these deals has such a position")


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    configure(application)
    midway = played(24)
    stack = best_painting(midway).state.players[midway.state.seat].paintings[-1].stack
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        paths = UserPaths(Path(folder), Path(folder))
        window = MainWindow(paths, "en")
        window.view.set_speed(0)
        window.resize(1600, 842)
        window.show()
        window.menus.new.trigger()
        set_up = window.view.current()
        assert isinstance(set_up, SetupScene)
        players = set_up.main.players
        for button in (players.invite, players.add):
            middle = window.view.mapFromScene(button.sceneBoundingRect().center())
            QTest.mouseClick(window.view.viewport(), Qt.MouseButton.LeftButton, pos=middle)
        save(window, "setup")
        QTest.keyClick(window.view, Qt.Key.Key_Escape)
        on_easel = SavedGame(midway, (Draft(stack), Draft(), Draft()))
        for name, saved in (("table", on_easel), ("results", SavedGame(played(99)))):
            window.document.begin(saved)
            save(window, name)
        window.menus.review.trigger()
        while window.controller.engine.busy:
            QTest.qWait(20)
        save(window, "review")
        window.document.begin(with_variants())
        save(window, "variants")
        window.controller.start_tutorial()
        follow_tutorial(window)
        save(window, "tutorial")
        window.menus.settings.languages["de"].trigger()
        window.document.begin(on_easel)
        save(window, "table-de")
        window.menus.settings.languages["en"].trigger()
        records = RecordsService(paths.records)
        for seed in range(SEED, SEED + 12):
            game, day = SavedGame(played(99, seed)), datetime(2026, 3, seed, 12, tzinfo=UTC)
            records.write(partial(games.record, saved=game, now=day))
        window.controller.screens.show_studio()
        studio = window.view.current()
        assert isinstance(studio, StudioScene)
        for _ in range(2):  # The wall is hung anew once the records' details are complete.
            QTest.qWait(500)
            window.grab()
            while not studio.gallery.wall.thumbnails.idle:
                application.processEvents()
        studio.free_painting.easel.set_draft(Draft(stack, "sea"))
        for name in ("gallery", "free_painting", "records"):
            studio.turn_to(getattr(studio, name))
            save(window, name.replace("_", "-"))
        show_card_editor(window, Path(folder))
        show_progress(window, records)
        show_practice(window)
        show_lobby(window, paths)
        show_room(window)
        records.close()
        window.close()


def show_card_editor(window: MainWindow, folder: Path) -> None:
    """Shows the studio's dragon, as if it had been photographed on grey paper."""
    photo = QImage(1600, 1200, QImage.Format.Format_RGB32)
    photo.fill("white")
    with QPainter(photo) as painter:
        painter.setRenderHints(SMOOTH)
        draw_doodle(painter, QPointF(800, 620), 1300)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.fillRect(photo.rect(), "#d4ccbc")
    photo.save(str(file := folder / "photo.jpg"))
    window.controller.open(file)
    editor = window.view.current()
    assert isinstance(editor, CardEditor)
    editor.form.word.set_text("Dragon")
    while not editor.work.cutout:
        QTest.qWait(20)
    save(window, "card-editor")
    editor.closed.emit()


def show_progress(window: MainWindow, records: RecordsService) -> None:
    """Records eight stages, and most daily puzzles of a month."""
    for path in map(proof_file, range(1, 9)):
        records.write(partial(games.record, saved=game_file.load(path), now=datetime.now(UTC)))
    for number in sorted({*range(1, 32)} - {4, 9, 10, 22}):
        noon = datetime(2026, 3, number, 12, tzinfo=UTC)
        game = Game(daily_puzzle(Seat("Anna"), components(), noon.date()))
        while not game.state.over:
            game = game.play(levels.choose(game, Level.SKILLED))
        records.write(partial(games.record, saved=SavedGame(game), now=noon))
    screens = window.controller.screens
    screens.show_career(painter="Anna")
    save(window, "career")
    with patch.object(today, "current", lambda: noon.date()):
        screens.show_calendar(painter="Anna")
        while window.controller.engine.busy:
            QTest.qWait(20)
        save(window, "calendar")


def show_practice(window: MainWindow) -> None:
    """Shows the practice screen, and a study with its second best answer."""
    window.controller.screens.show_practice()
    home = window.view.current()
    assert isinstance(home, PracticeScene)
    home.painter.set_text("Anna")
    save(window, "practice")
    with patch.object(PracticeRecord, "next_study", return_value=53):
        home.start.triggered.emit()
    scene = window.view.current()
    assert isinstance(scene, StudyScene)
    choices, best = scene.assignment.study.choices, scene.assignment.study.points
    scene.exercise.play(max(choices, key=lambda move: choices[move] * (choices[move] < best)))
    save(window, "study")


def show_lobby(window: MainWindow, paths: UserPaths) -> None:
    """Shows the lobby of a table at home. It is given its news, so no server runs."""
    players = [
        {"name": "Anna"},
        {"name": "Ben"},
        {},
        {"name": "Otto", "computer": "novice", "rival": "otto"},
    ]
    table, _ = opening.opened(NewTable.model_validate({"players": players}))
    ticket = Ticket(
        address="http://192.168.1.20:8733",
        table="5f0c2a9be4d17a63",
        keys={"s" * 22: 0},
        invitation="ThisIsOnlyAnExampleKey",
        host_key="h" * 22,
        own_server=True,
    )
    visit = Visit(ticket, TicketFile(paths.tables / "example.json"), window)
    visit.report = read_report(Bulletin.of(table, {0, 1}, disk_full=False).report_for(0))
    visit.in_touch = True
    offered = ranked([Address("192.168.1.20", "Wi-Fi", True)])
    window.controller.overlay.open(LobbyScene(visit, offered))
    save(window, "lobby")


def show_room(window: MainWindow) -> None:
    model = GameModel(played(29), LocalSeats(()), (), window)
    window.controller.overlay.open(RoomScene(model, window))
    save(window, "room")


def follow_tutorial(window: MainWindow) -> None:
    """Plays the tutorial up to where the order of the layers matters."""
    game = window.controller.game
    assert isinstance(game, TutorialGame)
    while game.coach.task.heading() != "Change the order":
        QTest.keyClick(window.view, Qt.Key.Key_Return)
    QTest.mouseClick(window.view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(1, 1))


def save(widget: QWidget, name: str) -> None:
    QTest.qWait(20)
    widget.grab().save(str(PICTURES / f"{name}.webp"), quality=88)


if __name__ == "__main__":
    main()
