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

Point = tuple[float, float]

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

# The baseline: a box that follows the finger, and a number that a tap changes.
BARE = """<meta name="viewport" content="width=device-width">
<body style="margin: 0; height: 100vh; touch-action: none">
<p class="total"><b>0</b></p>
<div style="position: fixed; top: 0; width: 70px; height: 110px; background: gold;
  will-change: transform"></div>
<script>
const [box, total] = ["div", "b"].map((own) => document.querySelector(own));
onpointermove = ({x, y}) => box.style.transform = `translate(${x}px, ${y}px)`;
document.body.onclick = () => total.textContent++;
</script>"""


def figures() -> Iterator[Figure]:
    loads: list[float] = []
    frames: tuple[list[float], list[float]] = [], []  # The bare page's, and the game's.
    totals: tuple[list[float], list[float]] = [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        in_a_process(Path(folder) / "data") as server,
        chromium(folder) as browser,
    ):
        for _ in range(DEALS):
            table = server.open(*PLAYERS, commissions=True, mirror=True).collect(5)
            phone, loaded = _arrive(browser, table)
            loads.append(loaded)
            ways, swaps = _ways(phone), [phone.centre(f".swap-{lower}") for lower in (0, 1)]
            frames[1].extend(_drag_frames(browser, phone, ways))
            phone.clear()
            phone.lay(*phone.cards(".hand")[2:])
            totals[1].extend(_reorderings(phone, swaps))
            phone.context.close()
            (bare := _slow_phone(browser)).page.set_content(BARE)
            frames[0].extend(_drag_frames(browser, bare, ways))
            totals[0].extend(_reorderings(bare, swaps))
            bare.context.close()
    yield Figure("Loaded for a playable table, most", BUDGET, max(loads), "kB")
    for what, times in (
        ("Drag frame on a phone", frames),
        ("From a swap to the new total", totals),
    ):
        for name, measure in (("median", median), ("95th percentile", _p95), ("slowest", max)):
            yield Figure(f"{what}, {name}", *map(measure, times))


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def _slow_phone(browser: Browser) -> Phone:
    phone = Phone(browser, SMALL, "de", motion=True, scale=3)
    phone.devtools.send("Network.enable")
    line = {"offline": False, "latency": DELAY, "downloadThroughput": -1, "uploadThroughput": -1}
    phone.devtools.send("Network.emulateNetworkConditions", line)
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return phone


def _arrive(browser: Browser, table: Table) -> tuple[Phone, float]:
    """Returns a phone with three cards on its easel, and the kB that it has loaded for them."""
    phone, sizes = _slow_phone(browser), []
    phone.devtools.on("Network.loadingFinished", lambda own: sizes.append(own["encodedDataLength"]))
    phone.open(table.link(0)).begin()
    phone.lay(*phone.cards(".hand")[:3])
    phone.page.wait_for_timeout(3000)
    return phone, sum(sizes) / 1000


def _ways(phone: Phone) -> list[list[Point]]:
    """Returns the ways of five cards across all layers, and back to the middle one."""
    stops = [phone.centre(".layer", row) for row in (2, 0, 1)]
    cards = [(".own", 3), (".own", 4), (".offer", 1), (".layer", 0), (".offer", 3)]
    return [[phone.centre(*card), *stops] for card in cards]


def _drag_frames(browser: Browser, phone: Phone, ways: list[list[Point]]) -> list[float]:
    """Drags along each way, rests at its end, and returns the page's work for each frame."""
    browser.start_tracing(page=phone.page, categories=["devtools.timeline", "toplevel"])
    for way in ways:
        phone.finger("touchStart", way[0])
        for (x0, y0), (x1, y1) in pairwise(way):
            for step in range(1, STEPS + 1):
                began, share = time.perf_counter(), step / STEPS
                phone.finger("touchMove", (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
                time.sleep(max(0, began + FRAME / 1000 - time.perf_counter()))
        phone.page.wait_for_timeout(300)
        phone.finger("touchEnd")
        phone.page.wait_for_timeout(400)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return work_by_frame(sorted(events, key=lambda own: own["ts"]))


def _reorderings(phone: Phone, swaps: list[Point]) -> list[float]:
    phone.page.evaluate(STOPWATCH)
    totals = []
    for number in range(REORDERINGS):
        phone.finger("touchStart", swaps[number % 2])
        phone.page.wait_for_timeout(60)
        phone.finger("touchEnd")
        phone.page.wait_for_timeout(500)
        totals.append(phone(".total b").inner_text())
    taps = phone.page.evaluate("taps")
    assert [tap["total"] for tap in taps] == totals and "…" not in totals
    return [tap["time"] for tap in taps]
