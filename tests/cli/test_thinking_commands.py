import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial

import pytest

from kunstwerk_qt.cli import workers
from kunstwerk_qt.cli.main import main
from kunstwerk_qt.players import levels
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.storage.schema import MoveEntry
from tests.support import GAMES, best_played, in_own_process, new_game, take


@pytest.fixture
def saved(tmp_path):
    def saved(game):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        game_file.save(path, SavedGame(game))
        return str(path)

    return saved


def lines_of(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("level", Level)
def test_hint_prints_each_files_move_as_the_file_would_have_it(saved, capsys, level):
    games = [best_played(2).up_to(count) for count in (4, 10)]
    assert main(["hint", "--json", "--level", level, *map(saved, games)]) == 0
    take_line, paint_line = lines_of(capsys)
    assert take_line["move"] == {"take": levels.choose(games[0], level).position}
    assert paint_line["move"] == {"paint": list(levels.choose(games[1], level).cards)}


def test_hint_lets_vincent_move_first_and_says_so(saved, capsys):
    game = take(new_game(1, vincent=True), 0)
    assert main(["hint", "--json", saved(game)]) == 0
    (line,) = lines_of(capsys)
    assert line["after"] == {"vincent": game.after_vincent().moves[-1].position}
    assert MoveEntry(**line["move"]).move() == levels.choose(game.after_vincent(), Level.MASTER)


def test_solve_prints_moves_that_reach_its_score(saved, capsys):
    game = take(new_game(1, mode=Mode.PUZZLE), 1, 0)
    assert main(["solve", "--json", saved(game)]) == 0
    (line,) = lines_of(capsys)
    assert main(["solve", saved(game)]) == 0
    assert f"the best possible score is {line['points']}\n  3. take" in capsys.readouterr().out
    for entry in line["moves"]:
        game = game.play(MoveEntry(**entry).move())
    assert (game.state.over, game.state.points(0)) == (True, line["points"])


@pytest.mark.parametrize(
    ("command", "unfit", "cause"),
    [("hint", "solo-puzzle", "The game is over."), ("solve", "five-players", "Only a Solo Puzzle")],
)
def test_an_unfit_file_stops_none_of_the_others(saved, capsys, command, unfit, cause):
    fit = saved(new_game(1, mode=Mode.PUZZLE))
    assert main([command, "--json", str(GAMES / f"{unfit}.json"), "missing.json", fit]) == 1
    first, second, third = lines_of(capsys)
    assert first["error"].startswith(cause)
    assert "does not exist" in second["error"]
    assert "error" not in third


def test_simulate_pairs_the_deals_and_gives_the_same_figures_with_any_number_of_jobs(capsys):
    reports = []
    for jobs in "12":
        arguments = ["--players", "skilled,baseline", "--deals", "3", "--jobs", jobs]
        assert main(["simulate", *arguments, "--json", "--balance"]) == 0
        out, err = capsys.readouterr()
        assert "3 of 3 deals" in err
        reports.append(json.loads(out))
        for player in reports[-1]["players"]:
            assert player.pop("seconds")["worst"] > 0
    assert reports[0] == reports[1]
    one, other = reports[0]["players"]
    assert one["lead"]["value"] == pytest.approx(one["points"]["value"] - other["points"]["value"])
    assert one["wins"]["value"] + other["wins"]["value"] == pytest.approx(1)
    assert one["wins"]["low"] < one["wins"]["high"]
    assert sum(card["games"] for card in reports[0]["balance"].values()) == 3 * 2 * 2 * 4


def test_a_player_is_level_with_itself_on_paired_deals():
    arguments = ["--players", "baseline,baseline", "--solo", "--deals", "2", "--seed", "4"]
    result = in_own_process("simulate", *arguments, "--scenario", "first-game", "--balance")
    mean = sum(best_played(1, seed, vincent=True).state.points(0) for seed in (4, 5)) / 2
    assert result.returncode == 0
    assert result.stdout.count(f"baseline  {mean:.1f} (") == 2
    assert result.stdout.count("+0.0 (+0.0 to +0.0)      50.0%") == 2
    assert "\nvariety " in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "master,wizard"], "“wizard” is not one of"),
        (["--deals", "0"], "not a whole number above 0"),
        (["--players", ",".join(["novice"] * 6)], "2 to 5 players"),
        (["--seed", "-3"], "The seed must lie between"),
    ],
)
def test_simulate_names_what_is_wrong(arguments, cause):
    result = in_own_process("simulate", *arguments)
    assert result.returncode
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_more_jobs_than_windows_can_wait_for_still_work():
    assert list(workers.results(abs, [-1, -2], 62)) == [1, 2]


@pytest.mark.parametrize("command", ["hint", "solve"])
def test_they_need_no_qt(saved, command):
    path = saved(new_game(1, mode=Mode.PUZZLE))
    result = in_own_process(command, path, options=["-X", "importtime"])
    assert (result.returncode, "PySide6" in result.stderr) == (0, False)


@pytest.mark.skipif(sys.platform != "win32", reason="other systems send signals")
def test_a_terminated_simulation_leaves_no_worker_behind():
    arguments = ["simulate", "--players", "baseline,baseline", "--deals", str(10**12)]
    # Not the environment's python.exe, which is only a launcher and would take all with it.
    command = [sys._base_executable, "-m", "kunstwerk_qt", *arguments, "--jobs", "2"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            assert [process.stderr.readline().split()[0] for _ in range(2)] == ["0", "1"]
        finally:
            process.terminate()
        assert "Traceback" not in process.communicate(timeout=60)[1]


@pytest.mark.skipif(sys.platform != "linux", reason="it sends Linux's signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_an_endless_simulation_reports_at_once_and_leaves_no_worker_behind(name):
    arguments = ["simulate", "--players", "baseline,baseline", "--deals", str(10**12)]
    command = [sys.executable, "-m", "kunstwerk_qt", *arguments, "--jobs", "2"]
    heed_hang_ups = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)  # Also under nohup.
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, process_group=0, preexec_fn=heed_hang_ups
    ) as process:
        try:
            assert [process.stderr.readline().split()[0] for _ in range(2)] == ["0", "1"]
            process.send_signal(getattr(signal, name))
            # The workers share this pipe, so it ends only when the last of them has.
            _, last_words = process.communicate(timeout=60)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert "Traceback" not in last_words
    assert name == "SIGKILL" or (process.returncode, "leaked" in last_words) == (
        128 + getattr(signal, name),
        False,
    )
