"""Starts the system's browsers so that they can reach nothing but loopback."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.server.serving import PATIENCE, eventually, free_port

# Unlike 127.0.0.1, this name is no secure context, just as a home network's address is none.
NAME = "kunstwerk.test"
DIRECT = Proxy({"proxyType": ProxyType.DIRECT})
SMALL, LARGE, TABLET, LAPTOP, TV = (360, 640), (412, 915), (820, 1180), (1280, 680), (1920, 1080)


def installed(*programs):
    """Returns a program's path. Without it, its tests are skipped, but they fail in .ci/run."""
    path = next(filter(None, map(shutil.which, programs)), None)
    if not path or sys.platform != "linux":
        needed = os.environ.get("KUNSTWERK_ALL_BROWSERS")
        (pytest.fail if needed else pytest.skip)(f"It needs {programs[0]}, on Linux.")
    return path


@contextmanager
def chromium(home):
    path = installed("chromium", "chromium-browser", "google-chrome")
    flags = [f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    flags += ["--no-proxy-server", "--disable-quic", "--disable-gpu", "--mute-audio"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=flags, env=environment(home)
        )
        yield browser
        browser.close()


@contextmanager
def firefox(home):
    path = installed("firefox-esr")
    preferences = {
        "marionette.port": (port := free_port()),
        "network.dns.forceResolve": "127.0.0.1",  # For every name, so nothing leaves the machine.
        "network.proxy.type": 0,
        "network.trr.mode": 5,
        "network.connectivity-service.enabled": False,
        "intl.accept_languages": "de",
        "ui.prefersReducedMotion": 1,
    }
    lines = (f"user_pref({json.dumps(own)[1:-1]});\n" for own in preferences.items())
    (profile := home / "profile").mkdir()
    (profile / "user.js").write_text("".join(lines))
    with (
        _running([path, "--headless", "--marionette", "--profile", profile], port, home),
        socket.create_connection(("127.0.0.1", port), PATIENCE) as connection,
        connection.makefile("rwb") as line,
    ):
        yield webdriver.Remote(_Marionette(line), options=ArgOptions())


class _Marionette:
    """Passes Selenium's commands to Firefox's own port, since Debian has no geckodriver."""

    def __init__(self, line):
        self._line = line
        self._receive()

    def execute(self, command, parameters):
        name = {
            "get": "Navigate",
            "w3cExecuteScript": "ExecuteScript",
            "clickElement": "ElementClick",
            "sendKeysToElement": "ElementSendKeys",
            "actions": "PerformActions",
        }.get(command, command[0].upper() + command[1:])
        sent = json.dumps([0, 1, f"WebDriver:{name}", {} if name == "NewSession" else parameters])
        self._line.write(f"{len(sent)}:{sent}".encode())
        self._line.flush()
        *_, error, result = self._receive()
        assert not error, error
        return result if isinstance(result, dict) and "value" in result else {"value": result}

    def _receive(self):
        length = b"".join(iter(lambda: self._line.read(1) or b":", b":"))
        return json.loads(self._line.read(int(length)))


@contextmanager
def webkit(home):
    """WebKitGTK's own small browser, on a screen of its own. It asks only for its page."""
    program = installed("WebKitWebDriver")
    port, screen = free_port(), [installed("xvfb-run"), "--auto-servernum"]
    plain = ["env", "GDK_BACKEND=x11", "WEBKIT_DISABLE_COMPOSITING_MODE=1"]
    with _running([*screen, *plain, program, f"--port={port}"], port, home):
        config = ClientConfig(f"http://127.0.0.1:{port}", proxy=DIRECT, timeout=PATIENCE)
        options = webdriver.WebKitGTKOptions()
        yield webdriver.Remote(RemoteConnection(client_config=config), options=options)


@contextmanager
def _running(command, port, home):
    """Runs a program that listens on the port, and ends it with all that it has started."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment(home), process_group=0, **quiet) as process:
        try:
            eventually(lambda: is_connectable(port, "127.0.0.1"))
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def environment(home):
    folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
    return os.environ | dict.fromkeys(folders, str(home))
