import shutil
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QGuiApplication

from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.players.solver.puzzle import solve
from kunstwerk_qt.progress import medals
from kunstwerk_qt.progress.medals import Medal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.ui.services import today
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.scoring_cards import describe
from kunstwerk_qt.wording.solo import rating_name
from tests.played import TODAY, daily
from tests.support import RECORDS
from tests.ui.driver import answering, finish_last_move, pressing, until
from tests.ui.progress_driver import open_calendar, play_dailies, return_to_title


@pytest.fixture
def set_date(monkeypatch):
    """Sets the date, so that whoever watches it notices at once."""

    def set_date(day):
        monkeypatch.setattr(today, "current", lambda: day)

    monkeypatch.setattr(today, "POLL_MILLISECONDS", 10)
    set_date(TODAY)
    return set_date


def click_day(ui, day):
    ui.click(ui.scene.sheet.cells()[day])


def test_the_calendar_shows_each_days_medal_and_the_streak(launch, set_date):
    ui = launch()
    play_dailies(ui, 5, 4, 3, 1)
    scene = open_calendar(ui)
    assert scene.streak_lines() == ("1 day in a row", "Your longest streak: 3 days")
    assert len(scene.month.results) == 4
    for day, result in scene.month.results.items():
        optimum = solve(daily(day).up_to(0).state).points
        assert result.medal == medals.medal(daily(day).state.points(0), optimum)
        assert result.optimum == optimum
    click_day(ui, TODAY + timedelta(1))
    assert (scene.month.chosen, scene.play.label()) == (TODAY, "Play today’s puzzle")
    ui.click(scene.play)
    assert ui.match.game.setup == daily(TODAY).setup


def test_an_earlier_day_is_caught_up_on_but_not_for_the_streak(launch, set_date):
    ui = launch()
    scene = open_calendar(ui)
    assert not scene.later.available
    ui.click(scene.earlier)
    click_day(ui, date(2026, 2, 3))
    ui.click(scene.play)
    setup = ui.match.game.setup
    assert (setup.seed, setup.kind, setup.catch_up) == (20260203, Kind.DAILY, True)


def test_a_begun_puzzle_is_continued_and_still_counts_after_midnight(launch, set_date):
    ui = launch()
    ui.click(open_calendar(ui).play)
    ui.keys("1")
    ui.key(Qt.Key.Key_Return)
    ui.close_game()
    set_date(TODAY + timedelta(1))
    scene = open_calendar(ui)
    click_day(ui, TODAY)
    assert scene.play.label() == "Continue"
    ui.click(scene.play)
    assert (ui.match.game.moves, ui.match.status.aids) == ((Take(0),), set())
    assert not ui.match.game.setup.catch_up


def test_at_midnight_every_screen_moves_on_to_the_new_day(launch, set_date):
    ui = launch()
    play_dailies(ui, 1, 0)
    title = return_to_title(ui)
    assert title.daily.label() == "✓ Daily puzzle"
    set_date(TODAY + timedelta(1))
    until(lambda: title.daily.label() == "Daily puzzle")
    assert title.next_step.lines()[0] == "Keep up your streak of 2 days"
    ui.click(title.next_step)
    set_date(TODAY + timedelta(2))
    until(lambda: ui.scene.month.chosen == TODAY + timedelta(2))
    assert ui.scene.streak_lines()[0] == "Begin a new streak"
    ui.click(ui.set_up().kinds[Kind.DAILY])
    set_date(TODAY + timedelta(3))
    until(lambda: ui.scene.choices.setup().daily == TODAY + timedelta(3))


@pytest.mark.parametrize(("region", "weekday"), [("en_GB", 0), ("en_US", 6)])
def test_the_week_begins_as_in_the_users_country(launch, monkeypatch, region, weekday):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    cells = open_calendar(launch()).sheet.cells()
    assert min(cells, key=lambda day: cells[day].left()).weekday() == weekday


def test_a_clock_that_is_set_back_loses_nothing_and_offers_no_second_try(launch, set_date):
    ui = launch()
    play_dailies(ui, 2, 1, 0)
    scene = open_calendar(ui)
    set_date(TODAY - timedelta(2))
    until(lambda: scene.month.chosen == TODAY - timedelta(2))
    assert (scene.streak_lines()[0], scene.play.label()) == ("3 days in a row", "Open this game")
    click_day(ui, TODAY)
    assert scene.result.points == daily(TODAY).state.points(0)


def test_the_result_says_that_it_was_the_daily_and_can_be_shared(launch):
    day = today.current()
    ui = finish_last_move(launch, game := daily(day))
    assert ui.scene.heading()[1].startswith("Daily puzzle, ")
    until(lambda: ui.scene.watch.available)
    points, optimum = game.state.points(0), ui.scene.rating.possible
    ui.click(ui.scene.buttons[-1])
    assert (ui.scene.result.optimum, ui.engine.busy) == (optimum, False)
    ui.click(ui.scene.copy_text)
    shared = QGuiApplication.clipboard().text()
    heading, score, *paintings = shared.splitlines()
    assert heading.startswith("Kunstwerk · Daily puzzle · ") and str(day.year) in heading
    assert score.endswith(f" {points} points · {100 * points // optimum}%")
    for line, painting in zip(paintings, game.state.player.paintings, strict=True):
        assert [*map(line.count, "🟥🟩🟦🟪⬜")] == [award.ribbons for award in painting.awards]
        assert int(line.split()[1]) == painting.points
    names = [describe(card.id).name for card in game.setup.scoring]
    names += [titles("en").title([card]) for card in game.setup.deck]
    assert not any(name in shared for name in names)
    ui.click(ui.scene.copy_picture)
    assert QGuiApplication.clipboard().image().width() > 1000


def test_a_daily_from_version_1_is_in_the_calendar(launch, paths, set_date):
    shutil.copy(RECORDS / "records-v1.sqlite3", paths.records)
    ui = launch()
    scene = open_calendar(ui)
    ui.type_into(scene.painter, "Anna")
    assert [result.points for result in scene.month.results.values()] == [35]


def test_the_medal_leads_on_the_table_and_on_the_result(launch):
    game = Game(daily(today.current()).setup)
    ui = launch(game)
    until(lambda: ui.parts.goal.lines())
    possible = ui.navigator.reference.points
    assert ui.parts.goal.lines() == [f"{medals.least_for(Medal.BRONZE, possible)} points to Bronze"]
    assert not any(words in ("Hint", "Best arrangement") for words in ui.words())
    for move in ui.navigator.reference.game.moves:
        ui.model.play(move)
    until(lambda: ui.scene is not ui.table)
    assert (ui.scene.heading()[0], ui.scene.rating.medal) == ("Gold for Anna", Medal.GOLD)
    assert not any(
        rating_name(own) in " ".join(ui.words())
        for own in ("doodler", "student", "talent", "artist", "genius")
    )
    ui.click(ui.scene.buttons[-1])
    assert (ui.scene.result.medal, ui.engine.busy) == (Medal.GOLD, False)


def test_an_undo_costs_the_medal_after_one_question(launch):
    ui, said = launch(daily(today.current()).up_to(2), asks=True), []
    until(lambda: ui.parts.goal.lines())
    with answering(ui.window, pressing("Undo the move", said)):
        ui.click(layout.UNDO)
    assert "no medal" in said[0]
    assert ui.parts.goal.lines() == [f"{ui.navigator.reference.points} points are possible"]
