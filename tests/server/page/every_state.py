"""Leads a browser through every state of the page."""

from kunstwerk_qt.network.links import KeyLink
from tests.server.serving import Table

NAMES = ("Großmutter Wilhelmine-Theresia", "Mia", "Cem", "Dora")


def states(server, host, phone):
    """Yields each state's name with the browser that shows it, at the fullest of tables."""
    host.open(server.link)(".open").wait_for()
    yield "new game", host
    for _ in range(3):
        host.tap(".add")
    host(".place-card input").nth(1).fill("Mia")
    for control in ("summary", "[name=commissions]", "[name=mirror]"):
        host.tap(control)
    yield "more options", host
    host.tap(".open")
    host(".code svg").wait_for()
    yield "host's lobby", host
    link = KeyLink.read(host(".address").inner_text())
    table = Table(server, link.table, [None] * 5, link)
    phone.open(link)(".sit").wait_for()
    yield "door", phone
    yield "lobby", phone.sit_down(link, "Anna")
    for name in NAMES:
        table.sit_down(name)
    table.keys[seat := table.keys.index(None)] = phone.key(table)
    phone(".begin").wait_for()
    yield "rules", phone
    yield "empty table", phone.begin()
    table.collect(4).play(seats=set(range(5)) - {seat})
    phone.sees(len(table.game().steps))
    yield from _at_the_table(phone)
    host.page.reload()
    host(".room").wait_for()
    yield "room", host
    phone.tap(".finish")
    phone(".close-up").wait_for()
    yield "close-up", phone
    host(".unveiling").wait_for()
    yield "unveiling", host
    phone.tap("dialog .done")
    phone.tap(".chip:visible, .side .summary:visible")
    yield "players", phone
    phone.tap("dialog .seats")
    phone(".code svg").wait_for()
    yield "seats", phone
    phone.tap(".close")
    phone.context.set_offline(True)
    phone("body > .notices .warning").wait_for()
    yield "out of touch", phone
    table.play()
    phone.context.set_offline(False)
    yield from _at_the_end(table, seat, phone)


def _at_the_table(phone):
    phone.lay(*phone.cards(".hand")[:2])
    phone.tap(".offer", 0)
    yield "chosen card", phone
    phone.tap(".try")
    phone.total()
    yield "trial", phone
    sheets = {"scoring card": ".scoring", "commissions": ".letters", "earnings": ".awards"}
    for name, opener in (sheets | {"backgrounds": ".on-stand"}).items():
        phone.tap(opener)
        yield name, phone
        phone.tap(".close")
    phone.lay(phone.cards(".hand")[2])
    yield "choice of layer", phone
    phone.tap(".slot", 0)
    phone.tap(".turn", 1)
    yield "full easel", phone


def _at_the_end(table, seat, phone):
    phone(".finale").wait_for()
    yield "finale", phone
    phone.tap(".to-vote")
    phone.tap(".nominee")
    yield "vote", phone
    phone.tap(".cast")
    phone(".count-without").wait_for()
    yield "waiting for votes", phone
    table.vote(seat - 1 if seat else 1, (seat, 0))
    phone.tap(".count-without")
    while len((vote := table.report()["vote"])["candidates"]) > 1:
        if not vote["waiting"]:
            phone(".lots").wait_for()
            yield "tie", phone
        table.vote(seat, "count" if vote["waiting"] else "lots")
    phone(".decided").wait_for()
    yield "award", phone
    table.server.ask("DELETE", table.path, table.server.link.key)
    phone(".porch").wait_for()
    yield "gone", phone
