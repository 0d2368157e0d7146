"""Chooses each stage's deal, goal and score, and stores a game that earns all three stars."""

import argparse
import os

from kunstwerk_qt.cli import workers
from kunstwerk_qt.content import stages
from kunstwerk_qt.storage import game_file, saved_game
from tools.career import stage_file
from tools.career.calibration import calibrated


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/calibrate career", description=__doc__)
    parser.add_argument("stages", nargs="*", type=int, metavar="N", help="(default: all)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    chosen = [stages.installed()[number].stage for number in options.stages or stages.installed()]
    for stage, proof, shares, skilled_stars in workers.results(calibrated, chosen, options.jobs):
        entries = stage_file.read()
        written = entries[stage.number - 1]["stage"]
        written |= {key: getattr(stage, key) for key in written.keys() & {"seed", "goal", "score"}}
        stage_file.write(entries)
        game_file.save(stage_file.proof_file(stage.number), saved_game.SavedGame(proof))
        figures = stage.number, stage.goal or "win", stage.score, skilled_stars
        print(*figures, *(f"{share:.0%}" for share in shares), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
