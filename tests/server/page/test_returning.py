"""Getting to a seat in Chromium, and back to it after every kind of absence."""

import json

import pytest
from playwright.sync_api import expect

from kunstwerk_qt.server.page import display
from tests.server.serving import BEN, FREE, eventually, free_port, in_a_thread
from tests.support import ROOT

HEARING = """
window.calls = [];
navigator.vibrate = () => calls.push("buzz");
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { calls.push("chime"); start.call(this); };
"""


def seated(server, phone):
    """Returns a table at which the phone has the first seat, three cards, and two on its easel."""
    table = server.open(FREE, BEN, mirror=True)
    phone.sit_down(table.invitation, "Anna").begin()
    table.keys[0] = phone.key(table)
    table.collect(3)
    phone.sees(6)
    phone.lay(*phone.cards(".hand")[:0:-1])
    phone.tap(".turn", 1)
    return table


def easel_of(phone):
    phone(".easel:not(.pending)").wait_for()
    phone.settle()
    pictures = phone(".on-stand img").evaluate_all("all => all.map(own => own.src)")
    return phone.easel(), phone(".turn[aria-pressed=true]").count(), pictures, phone.total()


def test_a_name_and_one_tap_lead_to_a_seat_on_a_page_that_is_not_secure(named_server, new_phone):
    table = named_server.open(BEN, FREE, {"expects": "Mia"})
    anna = new_phone().open(table.invitation)
    assert anna.page.evaluate("isSecureContext") is False
    anna("input").fill(" ben ")
    anna.tap(".sit")
    expect(anna(".refusal")).to_have_text("Somebody at this table already has that name.")
    anna("input").fill("Anna")
    anna.tap(".sit")
    expect(anna(".lobby h1")).to_have_text("Waiting for 1 more guest")
    mia = new_phone(language="de-CH").open(table.invitation)
    mia.page.get_by_role("button", name="Ich bin Mia").tap()
    for phone in (anna, mia):
        phone.begin()
    assert table.game().setup.names == ("Ben", "Anna", "Mia")
    assert anna.page.url == str(table.invitation)
    late = new_phone().open(table.invitation)
    expect(late(".room h1")).to_have_text("Ben is away. The table is waiting.")


@pytest.mark.parametrize("other", [FREE, BEN])
def test_a_seat_is_found_although_its_answer_was_lost(named_server, new_phone, other):
    table, anna = named_server.open(FREE, other), new_phone()

    def lose_the_answer(route):
        table.sit_down(**route.request.post_data_json)
        route.abort()

    anna.page.route("**/seats", lose_the_answer, times=1)
    anna.sit_down(table.invitation, "Anna")
    assert anna.key(table) == table.keys[0]
    assert [seat["name"] for seat in table.report()["seats"]] == ["Anna", other.get("name")]


def test_a_reload_the_back_button_and_a_new_scan_keep_seat_and_easel(named_server, new_phone):
    table = seated(named_server, anna := new_phone())
    before = easel_of(anna)
    anna.page.reload()
    assert easel_of(anna) == before
    anna.page.go_back()
    assert anna.page.url == "about:blank"
    anna.page.go_forward()
    assert easel_of(anna) == before
    anna.page.close()
    anna.page = anna.context.new_page()
    assert easel_of(anna.open(table.invitation)) == before


def test_a_title_that_is_being_typed_outlasts_a_reload(named_server, new_phone):
    seated(named_server, anna := new_phone())
    anna.tap(".on-stand")
    anna("dialog input").press_sequentially("My dog")
    eventually(lambda: "My dog" in anna.page.evaluate("JSON.stringify(localStorage)"))
    anna.page.reload()
    expect(anna(".on-stand")).to_contain_text("My dog")


def test_two_tabs_share_one_seat_and_an_idle_one_leaves_the_easel_alone(named_server, new_phone):
    table, anna = named_server.open(FREE, FREE), new_phone()
    idle = anna.context.new_page()
    idle.goto(str(table.invitation))
    idle.fill("input", "Somebody else")
    anna.sit_down(table.invitation, "Anna")
    idle.tap(".sit")
    expect(idle.locator(".seat").first).to_contain_text("AnnaYou")
    table.sit_down("Ben")
    table.keys[0] = anna.key(table)
    anna.page.bring_to_front()
    anna.page.reload()
    table.collect(2)
    anna.sees(4)
    anna.page.keyboard.press("Escape")
    anna.lay(*(cards := anna.cards(".hand")))
    anna.settle()
    anna.open("about:blank")
    table.collect(1)
    idle.wait_for_selector("[data-moves='6']")
    anna.page.go_back()
    assert easel_of(anna)[0] == cards


def test_a_browser_that_stores_nothing_keeps_its_seat_in_the_address(named_server, new_phone):
    table, anna = named_server.open(FREE, BEN), new_phone()
    blocked = "{get() { throw new DOMException('', 'SecurityError'); }}"
    anna.page.add_init_script(f"Object.defineProperty(window, 'localStorage', {blocked})")
    anna.sit_down(table.invitation, "Anna").page.reload()
    anna.begin().take(0)
    anna.sees(1)
    assert "&seat=" in anna.page.url


def test_what_version_1_has_stored_opens_whole(named_server, new_phone):
    table = named_server.open(mirror=True).collect(2)
    (first, second), setup = table.game().state.player.hand, table.game().setup
    stored = (ROOT / "tests/cases/tables/browser-1.json").read_text("utf-8")
    values = {"TABLE": table.id, "INVITATION": table.invitation.key, "SEAT": table.keys[0]}
    values |= {"FIRST": first.id, "SECOND": second.id, "BACKGROUND": setup.backgrounds[2]}
    for name, value in values.items():
        stored = stored.replace(f'{name}"', f'{value}"')
    anna = new_phone().open(named_server.link.address)
    script = (
        "all => Object.keys(all).forEach(name => localStorage[name] = JSON.stringify(all[name]))"
    )
    anna.page.evaluate(script, json.loads(stored))
    anna.open("about:blank").open(table.invitation)
    expect(anna(".on-stand .title")).to_have_text("Dusk")
    assert (anna.easel(), anna("dialog[open]").count()) == ([first.id, second.id], 0)
    expect(anna(f"[data-card={first.id}] .turn")).to_have_attribute("aria-pressed", "true")
    assert setup.backgrounds[2] in anna(".on-stand img").first.get_attribute("src")


def test_it_says_when_it_is_out_of_touch_and_a_move_on_its_way_is_made_once(
    named_server, new_phone
):
    table = seated(named_server, anna := new_phone())
    anna.context.set_offline(True)
    expect(anna("body > .notices .warning")).to_have_text(
        "No contact with the table. Trying again…"
    )
    anna.tap(".swap-0")
    before = easel_of(anna)
    anna.take(0)
    anna.context.set_offline(False)
    expect(anna(".warning")).to_have_count(0)
    assert (easel_of(anna), len(table.game().steps)) == (before, 6)

    anna.page.route("**/moves", lambda route: route.abort(), times=2)
    anna.tap(".offer", 1)
    anna.tap(".choice .take")
    expect(anna(".status")).to_have_text("Your move is on its way…")
    anna.sees(7)
    assert len(table.game().steps) == 7


def test_a_closed_table_is_waited_for_and_another_release_is_loaded(
    tmp_path, new_phone, monkeypatch
):
    port, anna = free_port(), new_phone()
    with in_a_thread(tmp_path / "data", port) as server:
        seated(server, anna)
        before = easel_of(anna)
    expect(anna("body > .notices .warning")).to_have_text("The host has closed the table for now.")
    monkeypatch.setattr(display, "__version__", "99")
    with in_a_thread(tmp_path / "data", port), anna.page.expect_event("load"):
        anna.page.wait_for_event("framenavigated")
        monkeypatch.undo()
        assert easel_of(anna) == before


def test_it_calls_to_a_turn_with_title_notice_buzz_and_chime(named_server, new_phone):
    table, ben = named_server.open(), new_phone()
    ben.page.add_init_script(HEARING)
    ben.open(table.link(1)).begin()
    assert ben.page.title() == "Kunstwerk"
    table.move(0, 1, {"take": 0})
    expect(ben("body > .notices")).to_contain_text("Your turn")
    eventually(lambda: ben.page.evaluate("calls") == ["buzz", "chime"])
    assert ben.page.title() == "● Your turn · Kunstwerk"
    ben.tap(".chip")
    ben.tap("dialog .check")
    table.collect(1)
    ben.sees(3)
    assert ben.page.evaluate("calls") == ["buzz", "chime", "buzz"]


def test_a_seat_that_is_handed_on_says_so_and_watches(named_server, new_phone):
    table = seated(named_server, anna := new_phone())
    ben = new_phone().open(table.link(1)).begin()
    anna.drag(anna.centre(".offer", 1), anna.centre(".hand"), hold=True, drop=False)
    for seat in (0, 1):
        table.keys[seat] = table.hand_over(seat).json["key"]
    expect(ben("h2")).to_have_text("No longer open")
    expect(anna("body > .notices")).to_contain_text("Your link no longer works")
    anna(".room").wait_for()
    anna.finger("touchEnd")
    expect(anna("body > .notices")).to_contain_text("Your link no longer works")
    anna.open(table.link(0))(".table").wait_for()
    anna.open(table.invitation)(".table").wait_for()


@pytest.mark.parametrize("fragment", ["", "#table=abc", "#table=../x&seat=" + "a" * 22, "#host=a"])
def test_a_link_that_is_cut_off_says_what_to_do(named_server, new_phone, fragment):
    phone = new_phone().open(f"{named_server.link.address}/{fragment}")
    expect(phone(".paper")).to_contain_text("Scan the host’s QR code")
