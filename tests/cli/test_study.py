import json

import pytest

from kunstwerk_qt.cli.main import main
from kunstwerk_qt.content import studies
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.schema import MoveEntry
from tests.support import in_own_process

ONE_OF_EACH = {(own.kind, own.variants): number for number, own in studies.installed().items()}


@pytest.mark.parametrize("number", ONE_OF_EACH.values())
def test_a_study_is_a_game_file_with_all_the_moves_that_solve_it(number, capsys):
    assert main(["study", str(number), "--json"]) == 0
    study = json.loads(capsys.readouterr().out)
    assert study.keys() >= {"number", "kind", "rating", "game", "points", "answers"}
    game = game_file.from_text(json.dumps(study["game"])).game
    assert study["number"] == number and study["answers"] and not game.state.vincents_turn
    for answer in study["answers"]:
        after = game.play(MoveEntry.model_validate(answer).move()).state
        added = after.points(0) - game.state.points(0)
        assert ("paint" in answer, added) == (
            (True, study["points"]) if study["kind"] == "stack" else (False, 0)
        )
    assert main(["study", str(number)]) == 0
    text = capsys.readouterr().out
    assert all(card.id in text for card in game.state.player.hand)
    assert text.split(f"for {study['points']} points:")[1].count("\n  ") == len(study["answers"])


@pytest.mark.parametrize("number", ["0", "-1", "99999"])
def test_a_number_without_a_study_is_an_error_that_names_the_range(number, capsys):
    words = f"There is no study {number}. They are numbered from 1 to {len(studies.installed())}."
    assert main(["study", number]) == 1
    assert words in capsys.readouterr().err
    assert main(["study", "--json", number]) == 1
    assert json.loads(capsys.readouterr().out) == {"error": words}


def test_it_needs_neither_qt_nor_numpy():
    done = in_own_process("study", 1, options=["-X", "importtime"])
    assert done.returncode == 0 and "PySide6" not in done.stderr and "numpy" not in done.stderr


def test_simulate_takes_the_steps(capsys):
    assert main(["simulate", "--players", "step1,Step2", "--deals", "1", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["players"]) == 2
