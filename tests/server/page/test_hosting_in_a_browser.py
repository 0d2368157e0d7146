"""A table that is opened, shown and played with browsers alone."""

from playwright.sync_api import expect

from kunstwerk_qt.network.links import KeyLink
from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules.seats import Assistance, Level
from kunstwerk_qt.rules.setup import Variant
from tests.server.page.browsers import LAPTOP, TV
from tests.server.serving import ANNA, BEN, Table, eventually


def table_in_lobby(server, host, seats):
    host(".code svg").wait_for()
    link = KeyLink.read(host(".address").inner_text())
    return Table(server, link.table, [None] * seats, link)


def test_a_whole_evening_needs_no_desktop_game(named_server, new_phone):
    screen = new_phone(TV, touch=False).open(named_server.link)
    screen.page.clock.install()
    screen.tap(".open")
    table = table_in_lobby(named_server, screen, 2)
    assert named_server.link.key not in screen.page.url
    phones = [new_phone().sit_down(table.invitation, name) for name in ("Anna", "Ben")]
    for phone in phones:
        phone.begin()

    while not (game := table.game()).state.over:
        state = game.state
        expect(screen(".room h1")).to_have_text(f"{state.player.name} is thinking…")
        assert screen(".room .heading b").all_inner_texts() == [
            f"{state.points(n)}" for n in (0, 1)
        ]
        phones[state.seat].sees(len(game.steps))
        if phones[state.seat].play(state, baseline.choose(state)) is not None:
            expect(screen(".unveiling")).to_contain_text(f"by {state.player.name}")
            screen.page.clock.fast_forward(6000)
        screen.sees(len(game.steps) + 1)

    for seat, phone in enumerate(phones):
        phone.tap(".to-vote")
        phone.tap(".nominee", 2)
        phone.tap(".cast")
        expect(screen("dialog")).to_contain_text(("Still to vote: Ben", "two favourites")[seat])
    phones[0].tap(".nominee", 0)
    expect(phones[0]("dialog .notices")).to_contain_text("Only somebody else")
    phones[0].tap(".nominee", 1)
    phones[0].tap(".cast")
    for each in (screen, *phones):
        expect(each("dialog.decided .by")).to_have_text("by Ben")
    assert table.report()["vote"]["candidates"] == [[1, 2]]

    for phone, label in zip(phones, ("Rematch", "Join the rematch"), strict=True):
        phone.tap("dialog .done")
        expect(phone(".rematch")).to_have_text(label)
        phone.tap(".rematch")
        phone(".table").wait_for()
    expect(screen(".room h1")).to_have_text("Ben is thinking…")
    screen.tap(".seats")
    expect(screen(".address")).to_contain_text(table.report()["rematch"])


def test_a_rematch_leaves_a_way_back_to_the_vote_and_the_room_does_not_wait_for_ever(
    named_server, new_phone
):
    table, screen = named_server.open().play(), new_phone(TV, touch=False)
    screen.page.clock.install()
    screen.open(table.invitation)(".finale").wait_for()
    ben = new_phone().open(table.link(1))
    ben(".finale").wait_for()
    table.vote(0, (1, 0))
    expect(ben("body > .notices")).to_contain_text("The others are voting")
    ben.tap(".rematch")
    ben.tap("dialog footer .primary")
    ben.begin()
    expect(screen(".rematch")).to_have_count(1)
    screen.page.clock.fast_forward(40_000)
    screen(".room").wait_for()
    ben.page.go_back()
    ben.tap(".hung")
    table.vote(1, (0, 0))
    table.vote(0, "lots")
    expect(ben("dialog .notices")).to_contain_text("The audience award is decided.")


def test_the_host_sets_a_table_up_plays_along_and_hands_seats_on(named_server, new_phone):
    host = new_phone(LAPTOP, touch=False).open(named_server.link)
    for _ in range(3):
        host.tap(".add")
    host(".place-card select").nth(3).select_option("novice")
    host.tap(".remove", 1)
    host.tap("summary")
    host.tap("[name=mirror]")
    host("fieldset").nth(1).get_by_label("Hints").click()
    host("fieldset select").nth(1).select_option("5")
    host.tap(".open")
    expect(host(".refusal")).to_contain_text("whoever gets a head start")
    host(".place-card input").nth(1).fill("Mia")
    expect(host("legend")).to_have_text(["Player 1", "Mia", "Player 4"])
    host.tap(".open")
    table = table_in_lobby(named_server, host, 4)
    host.page.go_back()
    host.tap(".unfinished")
    host.tap(".play-here")
    host("dialog input").fill("Anna")
    host.tap(".sit")
    expect(host(".lobby h1")).to_have_text("Waiting for 2 more guests")
    host.tap(".seat:has-text('Free seat') .to-computer")
    host.tap("dialog footer .primary")
    expect(host(".lobby h1")).to_have_text("Waiting for 1 more guest")
    table.sit_down("mia")
    host.begin()

    setup = table.game().setup
    seats = {seat.name: seat for seat in setup.seats}
    assert (setup.variants, setup.scenario) == ({Variant.MIRROR}, "first-game")
    assert (seats["mia"].head_start, seats["mia"].switched_off) == (5, {Assistance.HINT})
    assert {seat.computer for seat in setup.seats} == {None, Level.NOVICE, Level.SKILLED}
    host.tap(".side .summary")
    host.tap("dialog .seats")
    host.tap(".to-link")
    host.tap("dialog footer .primary")
    expect(host("dialog .address")).to_contain_text("&seat=")
    mia = new_phone().open(host("dialog .address").inner_text()).begin()
    expect(mia(".chip.mine")).to_contain_text("mia")
    host.tap(".close")
    host.tap(".side .summary")
    host.tap("dialog .seats")
    host.tap("dialog .new-game")
    expect(host(".unfinished")).to_contain_text("mia")


def test_the_score_pad_adds_up_with_a_head_start(named_server, new_phone):
    table = named_server.open(ANNA | {"head_start": 10}, BEN).play()
    row = new_phone().open(table.link(0))("tr:has-text('Anna')")
    expect(row.locator("th")).to_contain_text("Head start +10")
    *parts, total = map(int, row.locator("td").all_inner_texts())
    assert total == 10 + sum(parts) == table.game().state.points(0)


def test_the_room_holds_a_computers_painting_up_more_briefly(named_server, new_phone):
    table = named_server.open().collect(5)
    screen = new_phone(TV, touch=False)
    screen.page.clock.install()
    screen.open(table.invitation).sees(10)
    screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 600)
    table.hand_over(0, computer="novice")
    table.play(1)
    for name, seconds in (("Anna", 3), ("Ben", 6)):
        eventually(lambda: screen.page.clock.run_for(1) or screen(".unveiling").count())
        screen.page.clock.run_for(seconds * 1000 - 100)
        assert screen(".unveiling .by").inner_text() == f"by {name}"
        screen.page.clock.run_for(100)
        assert screen(f".unveiling:has-text('by {name}')").count() == 0


def test_a_game_is_called_off_and_a_wrong_link_is_explained(named_server, new_phone):
    host = new_phone().open(named_server.link)
    host.tap(".open")
    guest = new_phone().sit_down(table_in_lobby(named_server, host, 2).invitation, "Anna")
    host.tap(".call-off")
    host.tap("dialog footer .primary")
    expect(guest("h2")).to_have_text("No longer open")
    host(".hosting").wait_for()
    host.open(f"{named_server.link.address}/#host={'x' * 22}").tap(".open")
    expect(host(".refusal")).to_contain_text("does not know this link")


def test_the_room_keeps_its_screen_on_where_a_browser_allows_that(server, new_phone):
    table, screen = server.open(), new_phone(TV, touch=False)
    counting = "async () => (window.locks = (window.locks ?? 0) + 1, {release: () => locks--})"
    screen.page.add_init_script(f"WakeLock.prototype.request = {counting}")
    screen.open(table.invitation).sees(0)
    assert screen.page.evaluate("locks") == 1
    table.play()
    screen.page.reload()
    screen(".finale").wait_for()
    assert screen.page.evaluate("window.locks ?? 0") == 0


def test_a_server_that_only_this_computer_reaches_says_so(server, new_phone):
    host = new_phone().open(server.link)
    host.tap(".open")
    expect(host(".invitation h2")).to_have_text("Other devices cannot reach this table")
