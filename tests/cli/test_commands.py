import json
import subprocess
import sys

import pytest

from kunstwerk_qt import __version__
from kunstwerk_qt.cli.main import main
from kunstwerk_qt.content.scenarios import scenarios
from kunstwerk_qt.storage.game_file import from_bytes
from tests.support import CASES, FIRST_GAME, GAME_CASES, GAMES, VARIANT_CASES, in_own_process


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", GAME_CASES + VARIANT_CASES)
def test_show_gives_the_expected_standing(run, name):
    status, out, _ = run("show", "--json", GAMES / f"{name}.json")
    rating = {"rating": "doodler"} if name.startswith("solo") else {}
    expected = json.loads((CASES / "expected" / f"{name}.json").read_bytes()) | rating
    assert (status, json.loads(out)) == (0, expected)


def test_show_goes_on_after_a_bad_file(run, tmp_path):
    files = tmp_path / "none.json", GAMES / "five-players.json", tmp_path
    status, out, err = run("show", "--json", *files)
    first, second, third = map(json.loads, out.splitlines())
    assert (status, err) == (1, "")
    assert first == {"error": "The file or its folder does not exist."}
    assert second["winners"] == [1]
    assert third == {"error": "This is a folder, not a file."}

    status, out, err = run("show", *files)
    assert status == 1
    assert "won by Zoë" in out
    assert "Zoë: points 27, tokens 6" in out
    assert "none.json: The file or its folder does not exist." in err


@pytest.mark.parametrize(
    ("arguments", "players", "vincent"),
    [
        ([], ["Player 1", "Player 2"], False),
        (["--mode", "puzzle"], ["Player 1"], False),
        (["--players", "Jörg", "--vincent"], ["Jörg"], True),
        (["--players", "A, B,C"], ["A", "B", "C"], False),
    ],
)
def test_new_prints_a_game_that_loads(run, arguments, players, vincent):
    setup = from_bytes(run("new", *arguments)[1].encode()).game.setup
    assert ([seat.name for seat in setup.seats], setup.vincent) == (players, vincent)
    assert len(setup.scoring) == 4


def test_the_seed_decides_the_deal(run):
    assert run("new", "--seed", 0) == run("new", "--seed", 0) != run("new", "--seed", 1)


def test_new_deals_every_scenario(run):
    dealt = {
        name: tuple(
            entry["card"] for entry in json.loads(run("new", "--scenario", name)[1])["scoring"]
        )
        for name in scenarios()
    }
    assert [len(cards) for cards in dealt.values()] == [2, 3, 3, *[4] * 6, 2, 3, *[4] * 4]
    assert sum("uniformity" in each.scoring for each in scenarios().values()) == 3
    assert dealt["first-game"] == FIRST_GAME


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [(["--players", "A"], "2 to 5 players"), (["--seed", "-1"], "The seed must lie between")],
)
def test_new_refuses_with_a_reason(run, arguments, reason):
    status, out, err = run("new", *arguments)
    assert (status, out) == (1, "")
    assert reason in err


@pytest.mark.parametrize("arguments", [["new"], ["show", GAMES / "solo-puzzle.json"], ["--help"]])
def test_commands_run_without_qt(arguments):
    result = in_own_process(*arguments, options=["-X", "importtime"])
    assert result.returncode == 0
    assert "kunstwerk_qt.cli.main" in result.stderr  # So the imports are indeed listed.
    assert "PySide6" not in result.stderr


def test_version():
    assert in_own_process("--version").stdout == f"kunstwerk {__version__}\n"


def test_an_ascii_locale_still_gives_utf8():
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    result = in_own_process("new", "--players", "Jörg,Łukasz", **ascii_only)
    assert json.loads(result.stdout)["players"] == [{"name": "Jörg"}, {"name": "Łukasz"}]


def test_new_writes_its_file_in_utf8_and_prints_nothing(run, tmp_path):
    arguments = "new", "--players", "Jörg,Zoë", "--seed", 7
    assert run(*arguments, "--out", tmp_path / "Jörg.json") == (0, "", "")
    assert (tmp_path / "Jörg.json").read_bytes().decode() == run(*arguments)[1]


def test_new_names_a_file_that_it_cannot_write(run, tmp_path):
    assert run("new", "--out", tmp_path) == (1, "", f"{tmp_path}: This is a folder, not a file.\n")


def test_a_pattern_that_the_shell_left_alone_is_expanded(run, tmp_path):
    (folder := tmp_path / "games [2]").mkdir()
    for name in ("b.json", "a.json", "c.txt"):
        run("new", "--players", f"{name},Ben", "--out", folder / name)
    status, out, _ = run("show", "--json", folder / "*.json", folder / "?.txt", folder / "*.none")
    *games, none = map(json.loads, out.splitlines())
    assert [game["players"][0]["name"] for game in games] == ["a.json", "b.json", "c.txt"]
    assert (status, none) == (1, {"error": "The file or its folder does not exist."})


def test_a_closed_pipe_ends_it_without_a_word():
    command = [sys.executable, "-m", "kunstwerk_qt", "show", *["five-players.json"] * 900]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=GAMES, **pipes) as process:
        assert process.stdout.read(4) == b"five"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


def test_it_runs_without_a_console(monkeypatch, tmp_path):
    for stream in ("stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    assert main(["new", "--out", str(tmp_path / "game.json")]) == 0
    assert main(["show", str(tmp_path / "game.json")]) == 0


@pytest.mark.parametrize("flags", [["--commissions"], ["--mirror"], ["--commissions", "--mirror"]])
def test_a_new_game_with_variants_is_solved_hinted_and_shown(run, tmp_path, flags):
    path = tmp_path / "game.json"
    run("new", "--mode", "puzzle", "--seed", 3, "--out", path, *flags)
    document, solution = json.loads(path.read_bytes()), json.loads(run("solve", "--json", path)[1])
    assert [f"--{name}" for name in ("commissions", "mirror") if name in document] == flags
    *earlier, _ = solution["moves"]
    path.write_text(json.dumps(document | {"moves": earlier}))
    hint = json.loads(run("hint", "--json", path)[1])["move"]
    path.write_text(json.dumps(document | {"moves": [*earlier, hint]}))
    assert run("show", path)[0] == 0
    path.write_text(json.dumps(document | {"moves": solution["moves"]}))
    standing = json.loads(run("show", "--json", path)[1])
    assert (standing["over"], standing["players"][0]["points"]) == (True, solution["points"])
    assert ("rating" in standing, "commissions" in standing) == (False, "--commissions" in flags)


def test_simulate_reports_the_balance_of_the_variants(run):
    match = "simulate", "--players", "skilled,baseline", "--deals", 2, "--jobs", 1, "--balance"
    report = json.loads(run(*match, "--commissions", "--mirror", "--json")[1])["variants"]
    won, paintings = sum(report["commissions"].values()), 2 * 2 * 2 * 3
    assert won == round(report["with_commission"]["value"] * paintings) > 0
    assert len(report["commissions"]) == 15
    assert 0 < report["with_turned_card"]["value"] < 1
    lines = run(*match, "--mirror")[1]
    assert ("start player" in lines, "turned card" in lines, "Commission" in lines) == (
        True,
        True,
        False,
    )
