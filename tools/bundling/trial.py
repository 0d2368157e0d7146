"""Uses a download as a player would: by its programs, its window and the files that they write.

The window gets real keys from xdotool, so this needs an X server with a window manager.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from itertools import count
from pathlib import Path
from typing import IO

from kunstwerk_qt import __version__
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.players import baseline, levels
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.dealing import Plan, deal
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.seats import Level, Seat
from kunstwerk_qt.storage import game_file, saved_game

PATIENCE = 180  # In seconds. It only ends a check that hangs.
GAME = "Spiel für Zoë.kunstwerk.json"


@dataclass
class Installation:
    window: Sequence[str | Path]  # The commands that start its two programs.
    command_line: Sequence[str | Path]
    home: Path  # Where its user's files end up. The programs start there.
    environment: dict[str, str] = field(default_factory=lambda: dict(os.environ))

    def run(self, *arguments: str) -> str:
        return _output([*self.command_line, *arguments], self.home, self.environment)

    @contextmanager
    def opened(
        self, title: str, *arguments: str, output: IO[bytes] | None = None
    ) -> Iterator[None]:
        command = [*self.window, *arguments]
        with subprocess.Popen(
            command, cwd=self.home, env=self.environment, stdout=output, stderr=output
        ) as process:
            try:
                until(f"a window called {title}", lambda: process.poll() or is_active(title))
                expect("the program runs", process.poll() is None)
                _wait_until_it_listens(title)
                yield
                press("ctrl+q")
                expect("Ctrl+Q ends the program", process.wait(PATIENCE) == 0)
            finally:
                process.kill()


def try_command_line(download: Installation) -> None:
    def from_source(*arguments: str) -> str:
        return _output([sys.executable, "-m", "kunstwerk_qt", *arguments], download.home, None)

    expect("it knows its version", download.run("--version").split()[-1] == __version__)
    download.run("new", "--players", "Jörg,Zoë", "--seed", "7", "--out", "neu.json")
    names = game_file.load(download.home / "neu.json").game.setup.names
    expect("`new --out` keeps the names", names == ("Jörg", "Zoë"))
    game_file.save(download.home / GAME, saved_game.SavedGame(_two_rounds()[-1]))
    for command in (["show", "--json", "*.json"], ["hint", "--json", GAME]):
        expect(f"`{command[0]}` is as from source", download.run(*command) == from_source(*command))
    match = ["simulate", "--json", "--players", "skilled,novice", "--deals", "2", "--jobs", "2"]
    own, source = (json.loads(run(*match))["players"][0] for run in (download.run, from_source))
    expect("`simulate` is as from source", own["points"] == source["points"])
    download.run("export", GAME, "--out", "Bilder", "--lang", "de")
    pictures = list(download.home.glob("Bilder/*.png"))
    paintings = len(_two_rounds()[-1].state.exhibition)
    expect("`export` writes each painting", sum(map(_is_picture, pictures)) == paintings)


def try_window(download: Installation) -> None:
    start, first_round, second_round = _two_rounds()
    file, earlier = download.home / GAME, set(download.home.rglob("*.png"))
    game_file.save(file, saved_game.SavedGame(start))

    def play_and_save(expected: Game) -> None:
        def saved() -> bool:
            press("ctrl+s")
            return len(game_file.load(file).game.moves) >= len(expected.moves)

        press("1", "Return")
        until("the saved round", saved)
        expect("the master moves as from source", game_file.load(file).game.moves == expected.moves)

    with download.opened(GAME, GAME):
        play_and_save(first_round)
    with download.opened("Kunstwerk"):
        press("Return", "Return")  # The first shows the focus, on “Continue”.
        until("the resumed game", lambda: is_active(GAME))
        play_and_save(second_round)
        press("ctrl+e", "Left", "Left", "Return")
        until("the export's dialog", lambda: is_active("Export"))
        press("Return")
        until(
            "the picture", lambda: any(map(_is_picture, {*download.home.rglob("*.png")} - earlier))
        )
        until("the window", lambda: _activate(GAME))
        expect("the window saves, resumes and exports", not any(download.home.rglob("errors.log")))


def expect(what: str, holds: object) -> None:
    print(f"{'ok' if holds else 'FAILED'}: {what}", flush=True)
    if not holds:
        sys.exit(1)


def until(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: it has waited in vain for {what}")
        time.sleep(0.3)


def press(*keys: str) -> None:
    subprocess.run(["xdotool", "key", "--delay", "150", *keys], check=True)


@cache
def _two_rounds() -> list[Game]:
    """Returns positions in which a person twice takes the free card, and the master answers.

    Each time the baseline player would answer otherwise, so it cannot stand in unnoticed.
    """
    for seed in count(1):
        setup = deal(Plan((Seat("Jörg"), Seat("Frida"))), components(), seed)
        moves = baseline.play_out(Game(setup)).moves[:12]
        setup = replace(setup, seats=(Seat("Jörg"), Seat("Frida", Level.MASTER)))
        games = [reduce(Game.play, moves, Game(setup))]
        while games[0].state.exhibition and not turns.objection(games[-1].state, Take(0)):
            taken = games[-1].play(Take(0))
            if (answer := levels.choose(taken, Level.MASTER)) == baseline.choose(taken.state):
                break
            games.append(taken.play(answer))
            if len(games) == 3:
                return games
    raise AssertionError


def _wait_until_it_listens(title: str) -> None:
    """The window is there a moment before it gets keys. The rules are harmless to ask for twice."""

    def answers(key: str, window: str) -> bool:
        press(key)
        time.sleep(1)
        return is_active(window)

    until("the rules", lambda: answers("F1", "Rules"))
    until("the rules to close", lambda: answers("Escape", title))


def _activate(title: str) -> bool:
    """Gives a window the focus, which none has after Wine's own file dialog."""
    first_word = title.split()[0]
    search = ["xdotool", "search", "--onlyvisible", "--name", f"^{first_word}", "windowactivate"]
    subprocess.run(search, capture_output=True)
    return is_active(title)


def is_active(title: str) -> bool:
    asked = subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True)
    return asked.stdout.startswith(title.encode())


def _is_picture(file: Path) -> bool:
    return file.stat().st_size > 100_000 and file.read_bytes().startswith(b"\x89PNG")


def _output(command: Sequence[str | Path], folder: Path, environment: dict[str, str] | None) -> str:
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=PATIENCE,
    )
    if done.returncode:
        sys.exit(f"FAILED: {' '.join(map(str, command))}\n{done.stderr.decode(errors='replace')}")
    return done.stdout.decode().replace("\r\n", "\n")
