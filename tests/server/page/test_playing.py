"""A player's table in Chromium, with touches, the mouse and keys."""

import pytest
from playwright.sync_api import expect
from PySide6.QtCore import QRectF

from kunstwerk_qt.players import arrangement, baseline
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Paint, Take
from tests.server.page.browsers import LAPTOP, LARGE, SMALL
from tests.server.serving import ANNA, BEN, FREE, eventually

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def table(named_server):
    """Anna is to move, with four cards and four tokens."""
    return named_server.open(scenario="first-game").collect(4)


@pytest.fixture
def anna(table, new_phone):
    return new_phone().open(table.link(0)).begin()


def points(table, cards):
    state = table.game().state
    known = {own.id: own for own in (*state.players[0].hand, *(o.card for o in state.market))}
    return turns.preview(state, 0, tuple(known[card] for card in cards), None).points


def test_taps_build_and_reorder_a_painting_without_asking_the_server(table, anna):
    a, b, c, d = anna.cards(".hand")
    anna.page.route("**/previews*", lambda route: route.abort())
    anna.lay(a, b, c)
    for tapped, nth, expected in [
        (".swap-1", 0, [a, c, b]),
        (".swap-0", 0, [c, a, b]),
        (f".own[data-card={d}]", 0, [c, a, b]),
        (".slot", 1, [c, d, b]),
        (".slot", 2, [d, b]),
        (f".own[data-card={b}]", 0, [d]),
    ]:
        anna.tap(tapped, nth)
        assert (anna.easel(), anna.total()) == (expected, points(table, expected))


@pytest.mark.parametrize("touch", [True, False])
def test_drags_lay_reorder_and_put_back_with_a_live_total(table, new_phone, touch):
    anna = new_phone(touch=touch).open(table.link(0)).begin()
    a, b, c, _ = anna.cards(".hand")
    for card in (a, b, c):
        anna.drag(anna.centre(f".own[data-card={card}]"), anna.centre(".stand"))
    anna.drag(anna.centre(".layer", 0), anna.centre(".layer", 2), drop=False)
    expect(anna(".layer").nth(2)).to_have_attribute("data-card", c)
    landings = [points(table, own) for own in ([a, b, c], [a, c, b], [c, a, b])]
    assert [*map(int, anna(".landing-total").all_inner_texts())] == landings
    assert anna.total() == landings[2]
    anna.finger("touchEnd") if touch else anna.page.mouse.up()
    anna.drag(anna.centre(".layer", 1), anna.centre(".hand"))
    expect(anna(".occupied")).to_have_count(2)
    assert (anna.easel(), len(table.game().steps)) == ([c, b], 8)
    anna.tap(".swap-0")  # No fling is left over from the drag that would swallow it.
    expect(anna(".occupied").first).to_have_attribute("data-card", c)


def test_market_cards_are_tried_two_at_a_time_and_stay_when_they_are_taken(table, anna):
    market, own = anna.cards(".market"), anna.cards(".hand")[0]
    for position in (4, 3, 1):
        anna.tap(".offer", position)
        anna.tap(".try")
    anna.lay(own)
    laid = [market[3], market[1], own]
    assert (anna.easel(), anna.total()) == (laid, points(table, laid))
    anna.tap(".take")
    anna.sees(9)
    assert (table.game().moves[-1], anna.easel()) == (Take(1), laid)
    table.move(1, 10, {"take": 2})
    anna.sees(10)
    assert anna.easel() == [market[1], own]


def test_a_swipe_makes_no_move_but_a_card_that_was_held_is_taken(table, anna):
    way = anna.centre(".offer", 2), anna.centre(".hand")
    anna.drag(*way)
    expect(anna(".choice .take")).to_be_visible()
    anna.drag(anna.centre(".stand"), anna.centre(".choice .take"))
    anna.drag(anna.centre(".choice .take"), anna.centre(".stand"))
    anna.drag(*way, hold=True, drop=False)
    anna.finger("touchCancel")
    expect(anna(".held")).to_have_count(0)
    assert len(table.game().steps) == 8
    anna.drag(*way, hold=True)
    anna.sees(9)
    assert table.game().moves[-1] == Take(2)


def test_a_held_card_stays_under_the_finger(table, new_phone):
    anna = new_phone(motion=True).open(table.link(0)).begin()
    for nth, end in enumerate([(100, 300), (250, 120)]):
        anna.drag(anna.centre(".own", nth), end, drop=False)
        expect(anna(".held")).to_have_css("transform", "matrix(1, 0, 0, 1, {}, {})".format(*end))
        anna.finger("touchCancel")


def test_turning_the_phone_lets_go_of_a_card(table, anna):
    anna.drag(anna.centre(".offer", 2), anna.centre(".hand"), hold=True, drop=False)
    anna.page.set_viewport_size({"width": 640, "height": 360})
    expect(anna(".held")).to_have_count(0)
    anna.finger("touchEnd")
    anna.take(0)
    anna.sees(9)
    assert table.game().moves[-1] == Take(0)


def test_on_a_screen_that_is_too_low_a_swipe_scrolls_and_moves_no_card(table, new_phone):
    anna = new_phone((360, 480)).open(table.link(0)).begin()
    x, y = anna.centre(".offer", 1)
    anna.drag((x, y + 30), (x, y - 90))
    eventually(lambda: anna.page.evaluate("scrollY") > 30)
    anna.drag((x, 70), (x, 400))
    eventually(lambda: anna.page.evaluate("scrollY") == 0)
    assert (anna.easel(), anna(".chosen").count(), len(table.game().steps)) == ([], 0, 8)
    card = anna.cards(".market")[1]
    anna.drag(anna.centre(".offer", 1), anna.centre(".layer", 2), hold=True)
    expect(anna(".occupied")).to_have_attribute("data-card", card)


def test_the_second_half_of_a_double_tap_hits_nothing_new(table, anna):
    anna.tap(".offer", 1)
    anna.double_tap(".try")
    anna.tap(".on-stand")
    anna.double_tap("dialog footer .primary")
    expect(anna(".bar > .take")).to_be_visible()
    assert (len(anna.easel()), len(table.game().steps)) == (1, 8)
    anna.lay(anna.cards(".hand")[0])
    before = anna.easel()
    anna.double_tap(".swap-0")
    assert anna.easel() == before
    anna.tap(".swap-0")
    assert anna.easel() == before[::-1]


def test_what_cannot_be_taken_says_why(table, anna):
    table.move(0, 9, {"take": 4})
    anna.sees(9)
    anna.tap(".offer", 0)
    anna.tap(".choice .take")
    expect(anna("body > .notices")).to_contain_text("You hold five cards")
    assert len(table.game().steps) == 9


def test_a_notice_of_a_painting_leaves_the_scoring_cards_points_in_view(named_server, new_phone):
    table = named_server.open(mirror=True, commissions=True).collect(3)
    ben = new_phone(language="de").open(table.link(1)).begin()
    points_top = ben(".point-table").first.bounding_box()["y"]
    cards = [card.id for card in table.game().state.player.hand]
    table.move(0, 7, {"paint": cards, "mirrored": cards[0]})
    notice = ben("body > .notices .notice:has(.painting)").bounding_box()
    assert notice["y"] + notice["height"] < points_top


def test_the_seats_help_arranges_forecasts_and_hints(table, anna, new_phone, named_server):
    state = table.game().state
    anna.tap(".arrange")
    expect(anna(".occupied")).to_have_count(3)
    assert anna.total() == arrangement.best(state, 0, state.player.hand, 4).points
    anna.tap(".arrange")
    expect(anna("body > .notices")).to_contain_text("No arrangement earns more")
    anna.tap(".hint")
    expect(anna("body > .notices")).to_contain_text("“")
    assert anna(".chosen, .finish").count() == 1
    bare = named_server.open(ANNA | {"switched_off": ["hint", "arrangement"]}, BEN).collect(3)
    assert new_phone().open(bare.link(0)).begin()(".help").count() == 0


@pytest.mark.parametrize("size", [SMALL, SMALL[::-1], LARGE[::-1], LAPTOP])
def test_a_hint_hides_nothing_that_it_speaks_of_and_a_tap_only_puts_it_away(
    named_server, new_phone, size
):
    anna = new_phone(size, "de").open(named_server.open().collect(5).link(0)).begin()
    anna.tap(".hint")
    expect(anna(".occupied")).to_have_count(3)
    shown = "body > .notices .advice"
    assert len(anna(shown).inner_text()) > 100
    hint = QRectF(*anna(shown).bounding_box().values())
    for part in (".goals", ".market", ".easel", ".bar"):
        assert not hint.intersects(QRectF(*anna(part).bounding_box().values())), part
    anna.tap(shown)
    expect(anna(shown)).to_have_count(0)
    assert anna(".occupied").count() == 3


def test_a_whole_game_needs_only_keys(named_server, new_phone):
    table = named_server.open(ANNA, vincent=True)
    anna = new_phone(LAPTOP, touch=False).open(table.link(0)).begin()
    keys = anna.page.keyboard

    def press_on(selector):
        anna(selector).wait_for()
        for _ in range(60):
            if anna(f"{selector}:focus").count():
                return keys.press("Enter")
            keys.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    while not (game := table.game()).state.over:
        anna.sees(len(game.steps))
        if isinstance(move := baseline.choose(game.state), Paint):
            for card in move.cards:
                press_on(f".own[data-card={card}]")
            press_on(".finish")
            anna("dialog .done").wait_for()
            keys.press("Escape")
        else:
            press_on(f".offer:nth-child({move.position + 1})")
            keys.press("Enter")
        anna.sees(len(game.steps) + 2)
        assert table.game().steps[len(game.steps)].event == turns.apply(game.state, move)[1]
    expect(anna(".finale h1")).to_have_text(f"Anna scores {game.state.points(0)} points")


def test_names_and_titles_stay_text(named_server, new_phone):
    table = named_server.open(FREE, {"name": "{name} $& \ue000 שלום"})
    anna = new_phone().sit_down(table.invitation, MARKUP).begin()
    table.keys[0] = anna.key(table)
    table.collect(3)
    anna.sees(6)
    anna.lay(*anna.cards(".hand"))
    anna.tap(".on-stand")
    anna("dialog input").fill("  <b>Dusk</b>\u2028&amp; ")
    anna.tap("dialog footer .primary")
    anna.tap(".finish")
    expect(anna("dialog h2")).to_have_text("<b>Dusk</b> &amp;")
    expect(anna("dialog .by")).to_have_text(f"by {MARKUP}")
    for part in (".own-title input", "dialog .sum"):
        expect(anna(part)).to_be_in_viewport(ratio=0.99)
    anna(".own-title input").fill("</h2>")
    with anna.page.expect_download() as saving:
        anna.tap(".save")
    assert saving.value.suggested_filename.endswith(" - h2.png")
    expect(anna("dialog h2")).to_have_text("</h2>")
    anna.tap("dialog .done")
    assert anna(".chip .name").all_inner_texts() == list(table.game().setup.names)
    assert anna("img[src=x]").count() == 0
    assert table.game().state.players[0].paintings[0].title == "</h2>"


def test_names_that_begin_alike_show_where_they_differ(named_server, new_phone):
    names = ("Alexander", "Alexandra", "Grandmother Ada", "Grandmother Bea", "Alex")
    table = named_server.open(*({"name": name} for name in names))
    phone = new_phone().open(table.link(0)).begin()
    assert phone(".chip .name").all_text_contents() == list(names)
    ends = phone(".chip .name > :last-child")
    assert ends.all_text_contents() == ["er", "ra", "Ada", "Bea"]
    for end in ends.all():
        expect(end).to_be_in_viewport(ratio=0.95)
        assert end.evaluate("own => own.scrollWidth <= own.clientWidth")
