"""Makes an own card with a download, from a photo that is sent as a phone would send it."""

import base64
import subprocess
from urllib.request import ProxyHandler, Request, build_opener

from PIL import Image

from kunstwerk_qt.installation import PHOTO_FLAG
from tests.cutting import made_up
from tools.bundling.trial import PATIENCE, Installation, expect, press, until

PHOTO = "Zoës Drache.jpg"


def try_own_cards(download: Installation) -> None:
    photo = made_up.saved(made_up.photo(made_up.CASES["wooden table"])[0])
    (download.home / PHOTO).write_bytes(photo)
    download.run("cutout", PHOTO, "--out", "Drache.png")
    with Image.open(download.home / "Drache.png") as cutout:
        expect("`cutout` takes the paper away", cutout.getextrema()[3] == (0, 255))
    _send_as_a_phone(download, photo)

    def has_card() -> bool:
        press("x", "ctrl+Return", "ctrl+Return")  # The first ends the word.
        return any(download.home.rglob("set-*.json"))

    with download.opened("Kunstwerk", PHOTO):
        until("the card", has_card)
    expect("the window makes a card", not any(download.home.rglob("errors.log")))


def _send_as_a_phone(download: Installation, photo: bytes) -> None:
    command = [*download.command_line, PHOTO_FLAG, "127.0.0.1", "0"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=download.home, env=download.environment, **pipes) as server:
        address, key = server.stdout.readline().decode().strip().split("/#photo=")
        upload = Request(f"{address}/photo", photo, {"Authorization": f"Bearer {key}"})
        for request in (address, upload):
            build_opener(ProxyHandler({})).open(request, timeout=PATIENCE).close()
        expect("it takes a photo from a phone", base64.b64decode(server.stdout.readline()) == photo)
