"""Takes the page's picture for the docs or, with --all, every state's for build/page."""

import argparse
import tempfile
from pathlib import Path

from PySide6.QtGui import QImage, QPainter

from tests.server.page import browsers
from tests.server.page.every_state import states
from tests.server.page.phone import Phone
from tests.server.serving import Server, in_a_thread

ROOT = Path(__file__).parents[2]
SIZES = {"small": browsers.SMALL, "large": browsers.LARGE, "tablet": browsers.TABLET}
SIZES |= {"laptop": browsers.LAPTOP}
IN_DOCS, GAP = ("door", "trial", "close-up", "vote"), 24


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--all", choices=["de", "en"], metavar="LANGUAGE")
    language = parser.parse_args().all
    with (
        tempfile.TemporaryDirectory() as folder,
        in_a_thread(Path(folder) / "data") as server,
        browsers.chromium(folder) as browser,
    ):
        if not language:
            shots = _shots(server, [Phone(browser, scale=1.5) for _ in range(2)])
            _side_by_side([shots[name] for name in IN_DOCS], ROOT / "docs/pictures/phones.webp")
            return
        (out := ROOT / "build" / "page").mkdir(parents=True, exist_ok=True)
        for device, size in SIZES.items():
            phones = [Phone(browser, size, language, touch=device != "laptop") for _ in range(2)]
            for number, (name, shot) in enumerate(_shots(server, phones).items()):
                shot.save(str(out / f"{device}-{language}-{number:02} {name}.png"))


def _shots(server: Server, phones: list[Phone]) -> dict[str, QImage]:
    shots = {}
    for name, phone in states(server, *phones):
        phone.page.wait_for_timeout(500)  # The large pictures arrive.
        shots[name] = QImage.fromData(phone.page.screenshot())
    for phone in phones:
        phone.context.close()
    return shots


def _side_by_side(shots: list[QImage], file: Path) -> None:
    step = shots[0].width() + GAP
    sheet = QImage(step * len(shots) - GAP, shots[0].height(), QImage.Format.Format_ARGB32)
    sheet.fill(0)
    with QPainter(sheet) as painter:
        for number, shot in enumerate(shots):
            painter.drawImage(step * number, 0, shot)
    sheet.save(str(file), quality=85)


if __name__ == "__main__":
    main()
