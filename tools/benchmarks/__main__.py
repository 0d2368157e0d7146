import argparse
import importlib
import os

SUBJECTS = ("thinking", "limits", "start", "table", "memory", "gallery", "strength")

parser = argparse.ArgumentParser(prog="tools/benchmark")
parser.add_argument("--only", choices=SUBJECTS, action="extend", nargs="+")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
for subject in parser.parse_args().only or SUBJECTS:
    for figure in importlib.import_module(f"{__package__}.{subject}").figures():
        print(figure.as_row(), flush=True)
