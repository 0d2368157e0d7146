import gc
import os
import sys

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each core has a worker of its own.
if sys.platform == "win32":  # Its offscreen platform does not look for the system's fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

pytest.register_assert_rewrite("tests.server.serving")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Hides the user's folders, sound server and language from every test and its processes."""
    for variable in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.setenv("QT_AUDIO_BACKEND", "pulseaudio")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-server")
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture
def server(tmp_path):
    from tests.server.serving import in_a_thread

    with in_a_thread(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="session")
def qapp_cls():
    from kunstwerk_qt.ui.shell.file_open_events import Application  # Once the platform is set.

    return Application


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the endurance tests at full length")


def pytest_generate_tests(metafunc):
    """An endurance test is a row of short runs, each with its own seed."""
    if marker := metafunc.definition.get_closest_marker("endurance"):
        runs = marker.kwargs["long" if metafunc.config.getoption("long") else "short"]
        metafunc.parametrize("seed", range(runs))


def pytest_collection_modifyitems(items):
    """The longest first, so that no core is left alone with one at the end."""
    items.sort(key=lambda item: not item.get_closest_marker("endurance"))


def pytest_collection_finish(session):
    """Freezes all that is loaded by now, which the collector would go through again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
