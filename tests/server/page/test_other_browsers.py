"""A whole game with both variants in Firefox and in WebKit, in a narrow window."""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.pointer_input import PointerInput

from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Paint
from tests.server.page import browsers
from tests.server.page.phone import CalmHand
from tests.server.serving import BEN, FREE, eventually

TEXT = "document.querySelector({!r})?.textContent ?? null"
NOTE_FAULTS = """window.faults = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, (event) => faults.push(`${kind} ${event.message ?? event.reason}`))"""


class Guest:
    def __init__(self, driver, pointer):
        self.driver, self.open, self._pointer = driver, driver.get, PointerInput(pointer, pointer)
        self._hand = CalmHand()
        driver.set_window_size(450, 800)

    def value(self, script):
        return self.driver.execute_script(f"return {script}")

    def element(self, selector):
        eventually(lambda: self.driver.find_elements("css selector", selector))
        return self.driver.find_element("css selector", selector)

    def click(self, selector):
        script = "const box = arguments[0].getBoundingClientRect(); return box.y + box.height / 2"
        element = self.element(selector)
        self._hand.prepare_for((0, self.driver.execute_script(script, element)))
        element.click()
        self._hand.lift()

    def type(self, selector, text):
        self.element(selector).send_keys(text)

    def drag(self, start, end):
        chain = ActionChains(self.driver, devices=[self._pointer])
        chain.drag_and_drop(self.element(start), self.element(end)).perform()


def play_a_whole_game(server, guest):
    def text(selector):
        eventually(lambda: guest.value(TEXT.format(selector)) is not None)
        return guest.value(TEXT.format(selector))

    table = server.open(FREE, BEN, commissions=True, mirror=True)
    guest.open(str(table.invitation))
    text(".sit")
    guest.value(f"(() => {{{NOTE_FAULTS}}})()")
    guest.type("input", "Zoë")
    guest.click(".sit")
    guest.click(".begin")
    while not (game := table.play(seats=[1]).game()).state.over:
        state, move = game.state, baseline.choose(game.state)
        text(f".awaited[data-moves='{len(game.steps)}']")
        eventually(
            lambda: guest.value(
                "!document.querySelector('main').getAnimations({subtree: true}).length"
            )
        )
        if isinstance(move, Paint):
            for card in move.cards:
                guest.drag(f".own[data-card={card}]", ".stand")
            if move.mirrored:
                guest.click(f".layer[data-card={move.mirrored}] .turn")
            text(".easel:not(.pending)")
            painted = Paint(move.cards, None, move.mirrored)
            assert int(text(".total b")) == turns.painting_of(state, painted).points
            guest.click(".finish")
            guest.click("dialog .done")
        else:
            guest.click(f".offer:nth-child({move.position + 1})")
            guest.click(".choice .take")
        eventually(lambda before=game.steps: table.game().steps[len(before) :])
    assert f"{game.state.points(0)}" in text("tr[data-colour=gold] .sum")
    guest.click(".to-vote")
    guest.click(".nominee")
    guest.click(".cast")
    eventually(lambda: table.report()["vote"]["waiting"] == [1])
    assert guest.value("window.faults") == []
    return text(".finale h1")


def test_in_firefox(named_server, tmp_path):
    with browsers.firefox(tmp_path) as browser:
        assert "Punkten" in play_a_whole_game(named_server, Guest(browser, "touch"))


def test_in_webkit(server, tmp_path, seeded_deals):
    with browsers.webkit(tmp_path) as driver:
        guest = Guest(driver, "mouse")
        guest.open(server.link.address)
        # Without a loudspeaker, WebKitGTK hangs as soon as a page prepares a sound.
        guest.value("""localStorage["kunstwerk-1-settings"] = '{"muted": true}'""")
        guest.open("about:blank")
        assert "points" in play_a_whole_game(server, guest)
