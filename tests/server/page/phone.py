"""A guest with a browser, who plays with real touches or a real mouse."""

import math
import re
import time

from playwright.sync_api import expect

from tests.server.page.browsers import SMALL
from tests.server.serving import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)
SETTLE, LONG_PRESS = 0.5, 0.4  # In seconds.


class CalmHand:
    """Waits before a tap that the page would take for the second half of a double tap."""

    def __init__(self):
        self._point, self._lifted = (0, 0), 0

    def prepare_for(self, point):
        if math.dist(point, self._point) < 60:
            time.sleep(max(0, self._lifted + SETTLE - time.time()))
        self._point = point

    def lift(self):
        self._lifted = time.time()


class Phone:
    def __init__(self, browser, size=SMALL, language="en", touch=True, motion=False, scale=1):
        self.touch, self.faults, self.servers = touch, [], set()
        self._hand = CalmHand()
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            is_mobile=touch,
            has_touch=touch,
            locale=language,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note)
        self.page.on(
            "request", lambda own: self.servers.update(re.findall("^http://[^/]*", own.url))
        )
        self.devtools = self.context.new_cdp_session(self.page)

    def _note(self, message):
        """Notes errors, a breach of the policy among them. A refused request is none."""
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, link):
        self.page.goto(str(link))
        return self

    def tap(self, selector, nth=0):
        """Taps, also what only looks unavailable."""
        target = self(selector).nth(nth)
        target.scroll_into_view_if_needed()
        self._hand.prepare_for(self.centre(selector, nth))
        unavailable = target.get_attribute("aria-disabled") == "true"
        (target.tap if self.touch else target.click)(force=unavailable)
        self._hand.lift()

    def double_tap(self, selector):
        """Taps twice, and lets the page draw what the first has brought under the finger."""
        self._hand.prepare_for(point := self.centre(selector))
        began = time.time()
        for late, kind in enumerate(["touchStart", "touchEnd"] * 2):
            touches = [{"x": point[0], "y": point[1]}] * (kind == "touchStart")
            event = {"type": kind, "touchPoints": touches, "timestamp": began + late * 0.06}
            self.devtools.send("Input.dispatchTouchEvent", event)
            self.page.wait_for_timeout(150)
        self._hand.lift()

    def centre(self, selector, nth=0):
        box = self(selector).nth(nth).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def finger(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def drag(self, start, end, hold=False, drop=True):
        """Drags between two points. Without `hold`, a finger is on its way at once."""
        way = [
            tuple(a + (b - a) * n / 8 for a, b in zip(start, end, strict=True)) for n in range(9)
        ]
        if not self.touch:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=8)
            return self.page.mouse.up() if drop else None
        # The touches carry their own times, so a busy machine makes no long press of a swipe.
        began = time.time()
        for step, (x, y) in enumerate(way):
            if hold and step == 1:
                self(".held").wait_for(state="attached")
            event = {
                "type": "touchMove" if step else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            late = step * 0.016 + LONG_PRESS * (hold and step > 0)
            self.devtools.send("Input.dispatchTouchEvent", event | {"timestamp": began + late})
        return self.finger("touchEnd") if drop else None

    def sit_down(self, link, name):
        self.open(link)
        self("input[name=name]").fill(name)
        self.tap(".sit")
        self(".lobby, .table").wait_for()
        return self

    def key(self, table):
        """Returns the seat's key that the page has stored."""
        return self.page.evaluate(f"JSON.parse(localStorage['kunstwerk-1-table-{table.id}']).seat")

    def begin(self):
        """Puts away the rules that a newcomer is shown."""
        self.tap(".begin")
        self(".easel:not(.pending)").wait_for()
        return self

    def sleep(self):
        """Locks the phone: its network goes, and then its page stands still."""
        self.context.set_offline(True)
        self.devtools.send("Page.setWebLifecycleState", {"state": "frozen"})

    def wake(self):
        self.devtools.send("Page.setWebLifecycleState", {"state": "active"})
        self.context.set_offline(False)

    def sees(self, moves):
        self(f"[data-moves='{moves}'], .finale").wait_for()

    def settle(self):
        """Waits for the frames over which a change of the easel is spread."""
        frames = "for (let n = 0; n < 7; n++) await new Promise(requestAnimationFrame)"
        self.page.evaluate(f"async () => {{ {frames} }}")

    def cards(self, place):
        self.settle()
        return self(f"{place} [data-card]").evaluate_all("all => all.map(own => own.dataset.card)")

    def easel(self):
        """Returns the cards on the easel, from bottom to top."""
        return self.cards(".layers")[::-1]

    def total(self):
        self(".easel:not(.pending)").wait_for()
        return int(self(".total b").inner_text())

    def take(self, position):
        self.tap(".offer", position)
        self.tap(".choice .take")

    def lay(self, *cards):
        for card in cards:
            self.tap(f".own[data-card={card}]")

    def clear(self):
        while self.easel():
            self.tap(".occupied .slot")

    def play(self, state, move, by_dragging=False):
        """Makes a move of the rules as a person would. A painting's preview is returned."""
        self(".table.awaited").wait_for()
        if not hasattr(move, "cards"):
            if by_dragging:
                self.drag(self.centre(".offer", move.position), self.centre(".hand"), hold=True)
            else:
                self.take(move.position)
            return None
        self.clear()
        for card in move.cards:
            if by_dragging:
                self.drag(self.centre(f".own[data-card={card}]"), self.centre(".stand"))
            else:
                self.lay(card)
        if move.mirrored:
            self.tap(f".layer[data-card={move.mirrored}] .turn")
        if move.background:
            self.tap(".on-stand")
            own = state.setup.backgrounds[3 * state.seat :][:3]
            used = [painting.background for painting in state.player.paintings]
            self.tap(
                ".background", [name for name in own if name not in used].index(move.background)
            )
            self.tap("dialog footer .primary")
        total = self.total()
        self.tap(".finish")
        self.tap("dialog .done")
        return total
