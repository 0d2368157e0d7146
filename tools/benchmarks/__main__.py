import argparse
import importlib
import os
import sys
from contextlib import ExitStack

from tools.sound.null_sink import null_sink

# Linux counts this process's memory in the peak of each child, so `limits` must come first.
SUBJECTS = ("limits", "thinking", "start", "table", "memory", "gallery", "pages", "server")
SUBJECTS += ("phone", "drawings", "strength", "optimum", "losses", "rivals")
PRACTICE = ("steps", "matches", "studies", "habits")
SUBJECTS += PRACTICE


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/benchmark")
    parser.add_argument("--only", choices=SUBJECTS, action="extend", nargs="+")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    subjects = sorted(parser.parse_args().only or SUBJECTS, key=SUBJECTS.index)
    with ExitStack() as stack:
        if sys.platform == "linux":  # Elsewhere the sound goes to the loudspeakers.
            os.environ |= stack.enter_context(null_sink()).environment
        for subject in subjects:
            module = f"practice.{subject}" if subject in PRACTICE else subject
            for figure in importlib.import_module(f"{__package__}.{module}").figures():
                print(figure.as_row(), flush=True)


if __name__ == "__main__":
    main()
