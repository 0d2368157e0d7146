import gc
import os
import random
import sys
from types import SimpleNamespace

import pytest
from hypothesis import settings

from kunstwerk_qt.content.own import shelf

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each core has a worker of its own.
if sys.platform == "win32":  # Its offscreen platform does not look for the system's fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

pytest.register_assert_rewrite("tests.server.serving", "tests.server.page.phone")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Hides the user's folders, sound server, desktop and language from every test."""
    for variable in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.setenv("QT_AUDIO_BACKEND", "pulseaudio")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-server")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    monkeypatch.setenv("LANGUAGE", "en")
    shelf.look_in(tmp_path / shelf.FOLDER)


@pytest.fixture
def server(tmp_path):
    from tests.server.serving import in_a_thread

    with in_a_thread(tmp_path / "data") as running:
        yield running


@pytest.fixture
def seeded_deals(monkeypatch):
    """Gives a server in this process the same deals each time."""
    dice = random.Random(1)
    same = SimpleNamespace(randbelow=dice.randrange, SystemRandom=lambda: dice)
    monkeypatch.setattr("kunstwerk_qt.rules.chance.secrets", same)


@pytest.fixture
def named_server(tmp_path, seeded_deals):
    """A server that browsers know by a name, as they would know one in a home network."""
    from tests.server.page.browsers import NAME
    from tests.server.serving import free_port, in_a_thread

    port = free_port()
    with in_a_thread(tmp_path / "data", port, url=f"http://{NAME}:{port}") as running:
        running.place = "127.0.0.1", port
        yield running


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    from tests.server.page.browsers import chromium

    with chromium(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def new_phone(browser):
    """Makes phones. None may have seen an error, or have asked another server for anything."""
    from tests.server.page.phone import Phone

    phones = []
    yield lambda *args, **options: phones.append(Phone(browser, *args, **options)) or phones[-1]
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []
    assert all(len(phone.servers) <= 1 for phone in phones)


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
