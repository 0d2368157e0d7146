"""Every screen of the game, reached as a player would."""

from functools import partial

from PySide6.QtCore import Qt

from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules.seats import Level, Rival
from kunstwerk_qt.rules.setup import Mode, Variant
from kunstwerk_qt.storage.records import details
from kunstwerk_qt.ui.export.paper import Sheet
from kunstwerk_qt.ui.services.records import RecordsService
from kunstwerk_qt.ui.table import layout
from tests.network.reports import report_of
from tests.own_pictures import stored
from tests.played import TODAY, daily, lost, proof
from tests.support import BOTH, best_played, new_game, take, with_computers, with_seat
from tests.ui.driver import CTRL, NOWHERE, RIGHT, until
from tests.ui.guest_driver import paste, prepare_hosting
from tests.ui.mock_server import host_at
from tests.ui.practice.practice_driver import (
    answer,
    next_best,
    number_of,
    open_practice,
    open_study,
)
from tests.ui.progress_driver import (
    enter_games,
    open_calendar,
    open_career,
    play_dailies,
    return_to_title,
    win_stages,
)
from tests.ui.studio import card_driver
from tests.ui.studio_driver import enter, hung, record

Key = Qt.Key
_assessments = {}
_VOTE = {"people": [0, 1, 2], "candidates": [[0, 0], [1, 0], [2, 0]], "waiting": [2]}
_VOTE |= {"cast": [], "run_off": False}


def five_at_the_table(ui):
    ui.lay(0, 1)
    ui.click(layout.market_slot(4))


def planning(ui):
    ui.lay(0)
    for position in (0, 2):
        ui.drag(layout.market_slot(position), layout.PAINTING)
    ui.click(layout.market_slot(4))


def with_a_turned_card(ui):
    ui.lay(0, 1, 2)
    ui.click(layout.mirror_button(1))


def in_a_lesson(variant):
    def way(ui):
        ui.window.menus.lessons[variant].trigger()
        ui.click(ui.coach.next)

    return way


def reviewed(ui):
    """The master goes through a game once, not for each test that looks at the result."""
    ui.key(Key.Key_R, CTRL)
    review = ui.scene.review
    if known := _assessments.get(review.game):
        review.cancel()
        review.assessments[:] = known
        review.resume()
    until(lambda: review.progress == 1 and not ui.engine.busy)
    _assessments[review.game] = list(review.assessments)


def replayed(ui):
    reviewed(ui)
    ui.click(ui.scene.step_through)


def trying_again(then=lambda ui: None):
    def way(ui):
        reviewed(ui)
        ui.click(ui.scene.decisions[0].again)
        then(ui)

    return way


def studying(kind, variant="-", answered=False):
    def way(ui):
        scene = open_study(ui, number_of(kind, variant))
        if answered:
            answer(ui, next_best(scene.assignment.study))

    return way


def practising(ui):
    record(ui, _puzzle())
    open_practice(ui)


def by_accuracy(ui):
    in_the_studio("records")(ui)
    for number, share in enumerate((0.62, 0.81, 0.77)):
        keep = partial(details.set_accuracy, game_id=f"game-{number}", seat=0, share=share)
        ui.window.findChild(RecordsService).write(keep)
    ui.click(ui.scene.records.by_accuracy)


def closing(chapter):
    def way(ui):
        last = 6 * (chapter + 1)
        enter_games(
            ui, [(proof(stage), TODAY) for stage in (1, *range(max(2, last - 5), last + 1))]
        )
        ui.click(open_career(ui).banners[chapter])

    return way


def solved(ui):
    until(lambda: ui.scene.watch.available)


def enlarged(ui):
    ui.key(Key.Key_E, CTRL)
    ui.click(ui.scene.paintings[0, 0], RIGHT)


def voting(*choices, ready=False):
    def way(ui):
        ui.click(ui.scene.buttons[2])
        for place in choices:
            ui.click(ui.scene.ready)
            ui.click(ui.scene.candidates[place])
        if ready:
            ui.click(ui.scene.ready)

    return way


def on_paper(ui):
    enlarged(ui)
    ui.click(ui.scene.tabs[Sheet.POSTCARD])


def taught(ui):
    ui.click(ui.scene.tutorial)
    ui.click(ui.coach.next)


def set_up(page=None):
    def way(ui):
        main = ui.set_up()
        ui.click(main.players.invite)
        ui.click(main.players.add)
        ui.type_into(main.players.cards[0].name, "Anna")
        ui.scene.settle()
        if page:
            ui.click(page(main))

    return way


def in_the_studio(page, furnished=True):
    def way(ui):
        record(ui, *([best_played(), _puzzle(), _alone()] if furnished else []))
        enter(ui, page)
        hung(ui)
        until(lambda: not ui.engine.busy)  # With the puzzle's optimum.

    return way


def by_scoring_card(ui):
    in_the_studio("records")(ui)
    ui.click(ui.scene.records.by_card)


def choosing_an_order(ui):
    in_the_studio("gallery")(ui)
    ui.click(ui.scene.gallery.filters.order)


def with_progress(way):
    def furnished(ui):
        win_stages(ui, 4)
        play_dailies(ui, 5, 3, 2, 1)
        way(ui)

    return furnished


def a_played_day(ui):
    play_dailies(ui, 0)
    open_calendar(ui)


def painting_freely(ui):
    page = enter(ui, "free_painting")
    for row in (0, 9, 12):
        ui.click(page.cards.tile_rect(row))


def choosing_a_frame(ui):
    enter(ui)
    ui.click(ui.scene.gallery.view_large)
    ui.click(ui.scene.frames.buttons[Frame.DELFT])


def seating_a_rival(ui):
    set_up(lambda main: main.players.cards[1].computer)(ui)
    ui.click(ui.scene.main.players.cards[1].rival)
    ui.click(ui.scene.rivals.cards[Rival.MIRA])
    ui.click(ui.scene.main.players.cards[2].computer)
    ui.click(ui.scene.main.players.cards[2].rival)


def moving_up(ui):
    game = with_seat(best_played(), 0, name="Frida", computer=Level.NOVICE, strength=2)
    ui.begin(with_seat(game, 1, head_start=20).undo())
    ui.key(Key.Key_Y, CTRL)
    ui.toast.dismiss()


def matching_evenly(ui):
    set_up(lambda main: main.players.cards[1].computer)(ui)
    ui.click(ui.scene.main.players.cards[1].matched)


def hosting(game, /, then=lambda ui: None, playing=True, **changes):
    """Somebody is away. With `game=None` among the changes it is the lobby, with a free seat."""

    def way(ui):
        report = report_of(game()) | changes
        report["seats"][2]["present"] = False
        if not report["game"]:
            report["seats"][3] |= {"name": None, "present": False}
        host_at(ui, report, playing)
        then(ui)

    return way


def voting_apart(ui):
    ui.click(ui.scene.buttons[2])


def joining(ui):
    ui.click(paste(ui, "Hello").enter)


def with_own_cards(way):
    def furnished(ui):
        stored()
        way(ui)

    return furnished


def making_a_card(ui):
    card_driver.drop_photo(ui)
    card_driver.name_it(ui, "Dragon")


def _five():
    return with_computers(best_played(5).up_to(35), None, Level.MASTER, None, None, None)


def _five_with_variants():
    return best_played(5, variants=BOTH).up_to(44)


def _alone():
    return best_played(1, vincent=True, scenario="light-and-grain", goal=33)


def _puzzle():
    return best_played(1, mode=Mode.PUZZLE, scoring=("variety", "composition"))


# By name: the game to start with, and the way from there.
SCREENS = {
    "title": (lambda: None, lambda ui: None),
    "recent games": (lambda: take(new_game(), 1), lambda ui: ui.key(Key.Key_W, CTRL)),
    "set-up": (lambda: None, set_up()),
    "scenarios": (lambda: None, set_up(lambda main: main.scenarios)),
    "scoring cards": (lambda: None, set_up(lambda main: main.mat.fields[1])),
    "options": (lambda: None, set_up(lambda main: main.options)),
    "variants": (lambda: None, set_up(lambda main: main.variants)),
    "tutorial": (lambda: None, taught),
    "table": (_five, five_at_the_table),
    "lesson": (lambda: None, in_a_lesson(Variant.COMMISSIONS)),
    "table with variants": (_five_with_variants, with_a_turned_card),
    "letter": (_five_with_variants, lambda ui: ui.click(layout.letter(0), RIGHT)),
    "results with variants": (lambda: best_played(3, variants=BOTH), lambda ui: None),
    "vincent": (lambda: _alone().up_to(10), lambda ui: ui.lay(0, 1, 2)),
    "trial": (lambda: take(new_game(), 0, 0, 3, 0), planning),
    "explanation": (new_game, lambda ui: ui.click(layout.scoring_field(1))),
    "backgrounds": (new_game, lambda ui: ui.click(ui.parts.backgrounds.more)),
    "card": (new_game, lambda ui: ui.click(layout.market_slot(0), RIGHT)),
    "results": (lambda: best_played(5), lambda ui: None),
    "rating": (_alone, solved),
    "medals": (lambda: best_played(1, mode=Mode.PUZZLE), solved),
    "puzzle result": (_puzzle, solved),
    "exhibition": (lambda: best_played(3), lambda ui: ui.key(Key.Key_E, CTRL)),
    "call to vote": (lambda: best_played(3), voting()),
    "vote": (lambda: best_played(5), voting((1, 1), ready=True)),
    "two favourites": (best_played, voting((1, 1), (0, 2), ready=True)),
    "all votes in": (best_played, voting((1, 1), (0, 2))),
    "award": (lambda: best_played(3), voting((1, 1), (0, 2), (1, 1), ready=True)),
    "postcard": (best_played, on_paper),
    "head start": (lambda: with_seat(best_played(4), 1, head_start=10), lambda ui: None),
    "daily table": (lambda: daily(TODAY).up_to(6), lambda ui: until(ui.parts.goal.lines)),
    "daily medal": (lambda: daily(TODAY), solved),
    "painting": (best_played, enlarged),
    "review": (_puzzle, reviewed),
    "replay": (_puzzle, replayed),
    "second try": (_puzzle, trying_again()),
    "master's answer": (_puzzle, trying_again(lambda ui: ui.click(ui.scene.give_up))),
    "practice": (lambda: None, practising),
    "stack study": (lambda: None, studying("stack", "m")),
    "take study": (lambda: None, studying("take", "c")),
    "wrong answer": (lambda: None, studying("take", "c", answered=True)),
    "even match": (lambda: None, matching_evenly),
    "moving up": (lambda: None, moving_up),
    "accuracy": (lambda: None, by_accuracy),
    "lost stage": (lambda: lost(18), lambda ui: None),
    "chapter's close": (lambda: None, closing(0)),
    "finale": (lambda: None, closing(3)),
    "gallery": (lambda: None, in_the_studio("gallery")),
    "gallery's order": (lambda: None, choosing_an_order),
    "empty gallery": (lambda: None, in_the_studio("gallery", furnished=False)),
    "records": (lambda: None, in_the_studio("records")),
    "empty records": (lambda: None, in_the_studio("records", furnished=False)),
    "achievements": (lambda: None, in_the_studio("achievements")),
    "title with progress": (lambda: None, with_progress(return_to_title)),
    "career": (lambda: None, with_progress(open_career)),
    "frames": (lambda: None, with_progress(lambda ui: ui.click(open_career(ui).frames))),
    "stage": (lambda: proof(18).up_to(0), lambda ui: None),
    "stars": (lambda: proof(6), lambda ui: None),
    "stars alone": (lambda: proof(3), lambda ui: None),
    "calendar": (lambda: None, with_progress(open_calendar)),
    "daily result": (lambda: None, with_progress(a_played_day)),
    "free painting": (lambda: None, with_progress(painting_freely)),
    "scoring card averages": (lambda: None, by_scoring_card),
    "frame picker": (lambda: None, with_progress(choosing_a_frame)),
    "rivals": (lambda: None, with_progress(lambda ui: enter(ui, "rivals"))),
    "server": (lambda: None, lambda ui: ui.click(prepare_hosting(ui, 2, "link").options)),
    "set-up with guests": (lambda: None, lambda ui: prepare_hosting(ui, 2)),
    "join": (lambda: None, joining),
    "lobby": (lambda: None, hosting(_five, game=None, turn=None)),
    "hosted table": (lambda: None, hosting(_five_with_variants)),
    "room": (lambda: None, hosting(lambda: best_played(3, vincent=True).up_to(32), playing=False)),
    "full room": (lambda: None, hosting(_five_with_variants, playing=False)),
    "seats": (lambda: None, hosting(_five, lambda ui: ui.click(ui.open_game.guests))),
    "waiting table": (lambda: None, hosting(_five, lambda ui: ui.close_game())),
    "vote apart": (lambda: None, hosting(lambda: best_played(3), voting_apart, vote=_VOTE)),
    "no own cards": (lambda: None, lambda ui: enter(ui, "own_cards")),
    "own cards": (lambda: None, with_own_cards(lambda ui: enter(ui, "own_cards"))),
    "set-up with own cards": (lambda: None, with_own_cards(set_up())),
    "ways for a photo": (lambda: None, card_driver.open_editor),
    "card editor": (lambda: None, making_a_card),
    "choice of rival": (lambda: None, seating_a_rival),
}


def visit(launch, name, **options):
    game, way = SCREENS[name]
    ui = launch(game(), **options)
    way(ui)
    ui.move(NOWHERE)
    return ui
