"""The page on a slow phone: what it loads, a drag's frames, and how soon a new total shows."""

import json
import tempfile
import time
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser

from tests.server.page.browsers import SMALL, chromium
from tests.server.page.phone import Phone
from tests.server.serving import Table, in_a_process
from tools.benchmarks.figures import Figure

SLOWDOWN, DELAY, FRAME, BUDGET = 4, 100, 1000 / 60, 1000  # The budget is in kB.
DEALS, STEPS, REORDERINGS = 4, 20, 15
PLAYERS = [{"name": name} for name in ("Anna", "Ben", "Cem", "Dora", "Emil")]
# It notes the time from each tap's end until the frame with the new layers has been painted.
STOPWATCH = """window.times = [];
addEventListener("pointerup", ({timeStamp}) => addEventListener("click", () => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () =>
    times.push(document.querySelector(".pending") ? Infinity : performance.now() - timeStamp);
  requestAnimationFrame(() => channel.port2.postMessage(0));
}, {once: true}))"""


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
    yield Figure("Drag frame on a phone, 95th percentile", FRAME, quantiles(frames, n=20)[-1])
    yield Figure("From a swap to the new total, median", DELAY, median(totals))
    yield Figure("From a swap to the new total, slowest", DELAY, max(totals))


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
    """Carries each card across all layers, and returns the page's work between two moves."""
    browser.start_tracing(page=phone.page, categories=["devtools.timeline", "toplevel"])
    stops = [phone.centre(".layer", row) for row in range(3)]
    for place, nth in [(".own", 3), (".own", 4), (".offer", 1), (".layer", 0), (".offer", 3)]:
        phone.finger("touchStart", start := phone.centre(place, nth))
        for (x0, y0), (x1, y1) in pairwise([start, stops[2], stops[0], stops[1]]):
            for step in range(1, STEPS + 1):
                began, share = time.perf_counter(), step / STEPS
                phone.finger("touchMove", (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
                time.sleep(max(0, began + FRAME / 1000 - time.perf_counter()))
        phone.finger("touchEnd")
        phone.page.wait_for_timeout(400)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return list(_work_between_moves(sorted(events, key=lambda own: own["ts"])))


def _work_between_moves(events: list[dict]) -> Iterator[float]:
    def kind(event: dict) -> str:
        return event["args"]["data"]["type"] if event["name"] == "EventDispatch" else ""

    inputs = [own for own in events if kind(own) in ("pointermove", "pointerup")]
    thread = inputs[0]["pid"], inputs[0]["tid"]
    tasks = [
        own
        for own in events
        if own["name"] == "ThreadControllerImpl::RunTask" and (own["pid"], own["tid"]) == thread
    ]
    starts = [own["ts"] for own in tasks]
    for event, following in pairwise(inputs):
        first, end = (bisect_right(starts, own["ts"]) - 1 for own in (event, following))
        if kind(event) == "pointermove" and end > first:
            yield sum(own.get("dur", 0) for own in tasks[first:end]) / 1000


def _reorderings(phone: Phone) -> list[float]:
    phone.clear()
    phone.lay(*phone.cards(".hand")[2:])
    phone.page.evaluate(STOPWATCH)
    for number in range(REORDERINGS):
        phone.page.wait_for_timeout(400)
        phone.finger("touchStart", phone.centre(f".swap-{number % 2}"))
        phone.page.wait_for_timeout(60)
        phone.finger("touchEnd")
    phone.page.wait_for_timeout(400)
    times = phone.page.evaluate("times")
    assert len(times) == REORDERINGS
    return times
