"""The page on a slow phone: what it loads, a drag's frames, and how soon a new total shows."""

import json
import tempfile
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

from tests.server.page.browsers import SMALL, chromium
from tests.server.page.phone import Phone
from tests.server.serving import Table, in_a_process
from tools.benchmarks.figures import Figure
from tools.benchmarks.phone.trace import work_by_frame

SLOWDOWN, DELAY, FRAME, BUDGET = 4, 100, 1000 / 60, 1000  # The budget is in kB.
DEALS, STEPS, REORDERINGS = 4, 20, 15
PLAYERS = [{"name": name} for name in ("Anna", "Ben", "Cem", "Dora", "Emil")]
# It notes the total in the first frame after each tap, and the time from the finger's lifting to
# that frame's end: whichever comes first of the next task and the next frame.
STOPWATCH = """window.taps = [];
addEventListener("pointerup", ({timeStamp}) => addEventListener("click", () =>
  requestAnimationFrame(() => {
    const tap = {total: document.querySelector(".total b").textContent};
    const stop = () => { tap.time ??= performance.now() - timeStamp; };
    taps.push(tap);
    setTimeout(stop);
    requestAnimationFrame(stop);
  }), {once: true, capture: true}))"""


def figures() -> Iterator[Figure]:
    loads, frames, totals = [], [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        in_a_process(Path(folder) / "data") as server,
        chromium(folder) as browser,
    ):
        for _ in range(DEALS):
            table = server.open(*PLAYERS, commissions=True, mirror=True).collect(5)
            phone, loaded = _arrive(browser, table)
            loads.append(loaded)
            frames += _drag_frames(browser, phone)
            totals += _reorderings(phone)
            phone.context.close()
    yield Figure("Loaded for a playable table, most", BUDGET, max(loads), "kB")
    yield Figure("Drag frame on a phone, median", FRAME, median(frames))
    yield Figure("Drag frame on a phone, 95th percentile", FRAME, _p95(frames))
    yield Figure("Drag frame on a phone, slowest", FRAME, max(frames))
    yield Figure("From a swap to the new total, median", DELAY, median(totals))
    yield Figure("From a swap to the new total, 95th percentile", DELAY, _p95(totals))
    yield Figure("From a swap to the new total, slowest", DELAY, max(totals))


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def _arrive(browser: Browser, table: Table) -> tuple[Phone, float]:
    """Returns a phone with three cards on its easel, and the kB that it has loaded for them."""
    phone, sizes = Phone(browser, SMALL, "de", motion=True, scale=3), []
    phone.devtools.on("Network.loadingFinished", lambda own: sizes.append(own["encodedDataLength"]))
    phone.devtools.send("Network.enable")
    line = {"offline": False, "latency": DELAY, "downloadThroughput": -1, "uploadThroughput": -1}
    phone.devtools.send("Network.emulateNetworkConditions", line)
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    phone.open(table.link(0)).begin()
    phone.lay(*phone.cards(".hand")[:3])
    phone.page.wait_for_timeout(3000)
    return phone, sum(sizes) / 1000


def _drag_frames(browser: Browser, phone: Phone) -> list[float]:
    """Carries cards across all layers, rests on one, and returns the page's work for each frame."""
    browser.start_tracing(page=phone.page, categories=["devtools.timeline", "toplevel"])
    stops = [phone.centre(".layer", row) for row in range(3)]
    for place, nth in [(".own", 3), (".own", 4), (".offer", 1), (".layer", 0), (".offer", 3)]:
        phone.finger("touchStart", start := phone.centre(place, nth))
        for (x0, y0), (x1, y1) in pairwise([start, stops[2], stops[0], stops[1]]):
            for step in range(1, STEPS + 1):
                began, share = time.perf_counter(), step / STEPS
                phone.finger("touchMove", (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
                time.sleep(max(0, began + FRAME / 1000 - time.perf_counter()))
        phone.page.wait_for_timeout(300)
        phone.finger("touchEnd")
        phone.page.wait_for_timeout(400)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return work_by_frame(sorted(events, key=lambda own: own["ts"]))


def _reorderings(phone: Phone) -> list[float]:
    phone.clear()
    phone.lay(*phone.cards(".hand")[2:])
    phone.page.evaluate(STOPWATCH)
    totals = []
    for number in range(REORDERINGS):
        phone.finger("touchStart", phone.centre(f".swap-{number % 2}"))
        phone.page.wait_for_timeout(60)
        phone.finger("touchEnd")
        phone.page.wait_for_timeout(500)
        totals.append(phone.total())
    taps = phone.page.evaluate("taps")
    assert [int(tap["total"]) for tap in taps] == totals
    return [tap["time"] for tap in taps]
