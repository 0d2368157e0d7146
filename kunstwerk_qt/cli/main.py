"""Reads the arguments, then opens the window or runs a subcommand."""

import argparse
import errno
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from kunstwerk_qt import LANGUAGES, __version__
from kunstwerk_qt.cli.qt_check import load_pyside, missing_for_qt, restart_in_utf8
from kunstwerk_qt.message import KunstwerkError, Message
from kunstwerk_qt.wording import startup

# Each has a module of its name, which is imported only when it runs.
COMMANDS = {
    "new": "Print or write a fresh game file.",
    "show": "Replay game files and print the standing.",
    "hint": "Print the computer's move for the player to act.",
    "solve": "Print the best possible finish of a Solo Puzzle.",
    "study": "Print a numbered study with its answers.",
    "export": "Write one PNG for each finished painting.",
    "cutout": "Write the drawing in a photo as a PNG, without its paper.",
    "simulate": "Play computer matches, and print scores and win rates.",
    "records": "Check and mend this user's records, and print each profile.",
    "serve": "Keep tables for people who play on several devices.",
    "install-desktop": "Add the game to this user's application menu (Linux).",
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _prepare_streams()
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except (KunstwerkError, OSError) as error:
        if _is_closed_pipe(error):
            # The reader has had enough. Python flushes once more on exit, so that must go nowhere.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        else:
            startup.tell(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        language = "en" if arguments and arguments[0] in COMMANDS else None
        startup.tell(startup.worded(_logged(error), language))
        return 1
    return status


def _run(arguments: Sequence[str]) -> int:
    if arguments and (summary := COMMANDS.get(arguments[0])):
        command = importlib.import_module(f"{__package__}.{arguments[0].replace('-', '_')}")
        parser = argparse.ArgumentParser(
            prog=f"kunstwerk {arguments[0]}", description=summary, allow_abbrev=False
        )
        command.add_arguments(parser)
        return int(command.run(parser.parse_intermixed_args(arguments[1:])))
    options = _window_parser().parse_args(arguments)
    restart_in_utf8()
    if problem := missing_for_qt(window=True, language=options.lang):
        startup.tell(problem)
        return 1
    gc.disable()  # What is loaded now stays. Later the window collects garbage itself.
    load_pyside()
    from kunstwerk_qt.ui.shell.application import run_window  # The subcommands do without Qt.

    return run_window(options.file, options.lang)


def _logged(error: Exception) -> Message:
    import tempfile  # Slow to import, and rarely needed.

    from kunstwerk_qt.storage import error_log

    try:
        path = Path(tempfile.mkdtemp(prefix="kunstwerk-"), "errors.log")
        error_log.append(path, error)
    except (OSError, KunstwerkError):
        return Message(startup.UNEXPECTED, {"error": repr(error)})
    return Message(startup.LOGGED, {"path": path})


def _window_parser() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:17}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="kunstwerk",
        usage=f"kunstwerk [FILE] [--lang {'|'.join(LANGUAGES)}]\n       kunstwerk COMMAND ...",
        description="A board game of transparent art cards. With no command, opens the window.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game to open")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language for this run")
    parser.add_argument("--version", action="version", version=f"kunstwerk {__version__}")
    return parser


def _is_closed_pipe(error: Exception) -> bool:
    """Whether the output's reader has gone. Windows calls that an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _prepare_streams() -> None:
    """Makes the output UTF-8 in any locale, and gives streams to a program without a console."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
