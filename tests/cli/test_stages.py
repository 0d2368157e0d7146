import json

import pytest

from kunstwerk_qt.cli.main import main
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.played import proof


def shown(capsys, path):
    assert main(["show", "--json", str(path)]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("stage", [1, 2, 3, 24])
def test_a_stage_is_dealt_and_its_end_has_stars(stage, capsys, tmp_path):
    path = tmp_path / "stage.json"
    assert main(["new", "--stage", str(stage), "--out", str(path)]) == 0
    assert (shown(capsys, path)["stage"], "stars" in shown(capsys, path)) == (stage, False)
    moves = json.loads(game_file.to_bytes(SavedGame(proof(stage))))["moves"]
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"moves": moves}))
    assert shown(capsys, path)["stars"] == 3
    game_file.save(path, SavedGame(proof(stage), aids=frozenset([Aid.HINT])))
    assert shown(capsys, path)["stars"] == 0


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--stage 0", "invalid choice"),
        ("--stage 25", "invalid choice"),
        ("--stage 1 --seed 0", "cannot go with --seed"),
        ("--stage 1 --mirror", "cannot go with --mirror"),
        ("--stage 1 --players A,B", "takes one name"),
    ],
)
def test_a_stage_cannot_be_changed(arguments, complaint, capsys):
    with pytest.raises(SystemExit) as ending:
        main(["new", *arguments.split()])
    assert (ending.value.code, complaint in capsys.readouterr().err) == (2, True)
