"""The desktop game and phones at one table, for a whole game."""

from dataclasses import replace

from playwright.sync_api import expect

from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.scene import durations
from tests.server.page.browsers import LARGE, NAME, SMALL, TABLET
from tests.ui import guest_driver
from tests.ui.driver import answering, pressing, until

GUESTS = {
    "Ben": (SMALL, "de"),
    "Cem": (LARGE, "en"),
    "Dora": (SMALL, "en"),
    "Émile": (TABLET, "de"),
}


def test_four_phones_and_the_desktop_play_a_game_while_one_phone_sleeps(
    launch, named_server, new_phone
):
    ui = launch(language="de")
    by_number = replace(named_server.link, address="http://{}:{}".format(*named_server.place))
    main = guest_driver.prepare_hosting(ui, 4, by_number)
    ui.click(main.variants)
    for control in (*ui.scene.variants.cards.values(), ui.scene.variants.back):
        ui.click(control)
    with answering(ui.window, *[pressing("Gleich spielen")] * 2):
        ui.click(main.start)
    table = guest_driver.table_in_lobby(ui)
    link = str(table.invitation).replace("127.0.0.1", NAME)
    phones = {name: new_phone(*own).sit_down(link, name) for name, own in GUESTS.items()}
    for phone in phones.values():
        assert phone.begin().page.evaluate("isSecureContext") is False
    guest_driver.arrive(ui)
    sleeper = phones["Dora"]

    while not (game := table.game()).state.over:
        state, moves = game.state, len(game.steps)
        if moves == 14:  # Dora has just moved, and has three cards.
            sleeper.sees(moves)
            sleeper.lay(*(easel := sleeper.cards(".hand")[:0:-1]))
            sleeper.sleep()
        elif moves == 18:
            until(lambda: ui.model.local_seats.away == {3})
            expect(phones["Cem"](".status")).to_have_text("Dora is away. The table is waiting.")
            sleeper.wake()
            sleeper.sees(moves)
            assert sleeper.easel() == easel
        if phone := phones.get(state.player.name):
            move = baseline.choose(state)
            phone.sees(moves)
            previewed = phone.play(state, move, by_dragging=state.seat % 2)
            phone.sees(moves + 1)
            after, event = turns.apply(state, move)
            assert table.game().steps[moves].event == event
            if isinstance(move, Paint):
                assert previewed == after.points(state.seat) - state.points(state.seat)
        else:
            until(lambda made=moves: len(ui.match.game.steps) == made)
            guest_driver.move(ui)

    until(lambda: isinstance(ui.scene, ResultsScene))
    assert ui.state.players == game.state.players
    best = max(map(game.state.points, range(5)))
    expect(phones["Ben"](".finale h1")).to_contain_text(f"mit {best} Punkten")
    expect(phones["Cem"](".finale h1")).to_contain_text(f"with {best} points")
    assert sleeper(".exhibition .hung").count() == 15


def test_the_lobbys_link_seats_a_phone_at_the_windows_own_server(launch, new_phone, monkeypatch):
    monkeypatch.setattr(durations, "FLIGHT", 1)
    table = guest_driver.host_for_the_room(ui := launch(), 2)
    phones = [new_phone().sit_down(table.invitation, name) for name in ("Anna", "Ben")]
    first = phones[table.game().state.player.name == "Ben"].begin()
    first.take(1)
    until(lambda: ui.match and ui.match.game.steps)
    assert "for 1 token" in ui.scene.last_move()
