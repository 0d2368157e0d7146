"""Damaged files give a game or our own error, and never anything else."""

import random
import re
import subprocess
import sys

import pytest

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage.game_file import from_bytes, to_bytes
from tests.support import GAME_CASES, GAMES, VARIANT_CASES

FILES = 2000
NAMES = (*GAME_CASES, *VARIANT_CASES, *(f"versions/all-fields-v{n}" for n in (1, 2, 3)))
SAMPLES = [(GAMES / f"{name}.json").read_bytes() for name in NAMES]
VALUE = re.compile(rb'"[^"\n]*"|\d+|true|false|null|\[[^][]*\]|\{[^{}]*\}')
ODDITIES = [
    *b"null true -1 0 4 5 1e400 NaN -0.0 2.5 9007199254740993".split(),
    *b'"" [] {} [[]] [null] "{0}" "%n"'.split(),
    *(rb'"\ud800"', rb'"\u0000"', b'"\xff"', b'"2026-02-30"', b'"0001-01-01"', b"```", b"\x00"),
    *(b"9" * 5000, b"[" * 40, b'"' + b"x" * 41 + b'"', b'{"take": 4}', b'{"paint": []}'),
]


def damaged(chance):
    data = chance.choice(SAMPLES)
    for _ in range(chance.choice([1, 1, 1, 2, 5])):
        values = list(VALUE.finditer(data))
        # The deck is most of a file, so its ends are chosen more often.
        start, end = chance.choice(
            chance.choice([values, values[:40], values[-90:], values[-250:]])
            or [re.match(b"", b"")]
        ).span()
        other = chance.choice(values)[0] if values else b""
        piece = chance.choice([chance.choice(ODDITIES), other, b"", chance.randbytes(2)])
        if chance.random() < 0.15:
            start = chance.randrange(len(data) + 1)
            end = start + chance.choice([0, 1, 60, len(data)])
        data = data[:start] + piece + data[end:]
    if chance.random() < 0.1:
        data = data.decode(errors="replace").encode(
            chance.choice(["utf-16", "utf-32-be", "cp1252"]), "replace"
        )
    return data


@pytest.mark.endurance(short=1, long=100)
def test_fuzzed_files_load_or_are_refused_with_our_own_error(seed):
    chance, loaded = random.Random(seed), 0
    for data in (damaged(chance) for _ in range(FILES)):
        try:
            saved = from_bytes(data)
        except KunstwerkError as error:
            assert str(error).encode()
        else:
            loaded += 1
            assert from_bytes(to_bytes(saved)) == saved
    assert 0 < loaded < FILES


WITHIN_A_LIMIT = """
import resource, sys
from kunstwerk_qt.cli.main import main
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 128 * 2**20,) * 2)
main(["show", "--json", *sys.argv[1:]])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it limits memory as Linux does")
def test_the_worst_files_are_refused_within_128_mb(tmp_path):
    swatches = b",".join(b'"%d":0' % number for number in range(90_000))
    worst = {
        "faults": SAMPLES[0].replace(b'"moves": [', b'"moves": [' + b"0," * 500_000),
        "objects": SAMPLES[0].replace(b'"deck": [', b'"deck": [' + b"{}," * 340_000),
        "keys": SAMPLES[0].replace(b'"swatches": {', b'"swatches": {' + swatches + b",", 1),
        "subjects": SAMPLES[-1].replace(b'_subjects": {', b'_subjects": {' + swatches + b",", 1),
        "deep": b"[" * 2**20,
    }
    for name, data in worst.items():
        (tmp_path / name).write_bytes(data)
    command = [sys.executable, "-c", WITHIN_A_LIMIT, *worst, "/dev/zero"]
    lines = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True
    ).stdout.splitlines()
    causes = (
        "Move 1",
        "deck[0].id",
        "deck[0].swatches.0",
        "background_subjects.0",
        "32 levels",
        "1 MiB",
    )
    assert [cause in line for cause, line in zip(causes, lines, strict=True)] == [True] * 6
