import json
import os
import subprocess
import sys

from tests.support import ROOT

RATIOS = [1, 1.25, 1.5, 2]


def test_the_table_is_sharp_at_each_scaling_and_after_a_resize_or_a_change_of_screen(tmp_path):
    screens = [
        {"name": str(ratio), "x": 4000 * n, "y": 0, "width": 4000, "height": 2400}
        | {"logicalDpi": round(96 * ratio), "logicalBaseDpi": 96}
        for n, ratio in enumerate(RATIOS)
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    tour = subprocess.run(
        [sys.executable, "-m", "tests.ui.scene.screen_tour", tmp_path],
        # A relative path, since a drive's colon would end the option.
        env=os.environ
        | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": str(ROOT)},
        cwd=tmp_path,
        capture_output=True,
    )
    assert tour.returncode == 0, tour.stderr
    found = json.loads(tour.stdout)
    assert sorted({ratio for ratio, _ in found}) == RATIOS
    assert all(0.95 < sharpness < 1.05 for _, sharpness in found), found
