"""Starts the system's browsers so that they can reach nothing but loopback."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

# Unlike 127.0.0.1, this name is no secure context, just as a home network's address is none.
NAME = "kunstwerk.test"
SMALL, LARGE, TABLET, LAPTOP, TV = (360, 640), (412, 915), (820, 1180), (1280, 680), (1920, 1080)


def installed(variable, *programs):
    """Returns a browser's path. CI has to have them all, and elsewhere its tests are skipped."""
    path = os.environ.get(variable) or next(filter(None, map(shutil.which, programs)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"It needs {programs[0]}.")
    return path


@contextmanager
def chromium(home):
    path = installed("KUNSTWERK_CHROMIUM", "chromium", "chromium-browser", "google-chrome")
    flags = [f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    flags += ["--no-proxy-server", "--disable-quic", "--disable-gpu", "--mute-audio"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=flags, env=environment(home)
        )
        yield browser
        browser.close()


def environment(home):
    folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
    return os.environ | dict.fromkeys(folders, str(home))
