from PySide6.QtCore import Qt

from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.finale.results import ResultsScene
from tests.support import best_played, with_computers
from tests.ui.driver import NOWHERE, until


def open_vote(ui):
    ui.click(NOWHERE)
    ui.click(ui.scene.buttons[2])


def vote(ui, *choices):
    for place in choices:
        ui.click(ui.scene.ready)
        ui.click(ui.scene.candidates[place])
    if ui.scene.vote.voter is None:
        assert ("All votes are in" in ui.words()[0], ui.scene.candidates) == (True, {})
        ui.click(ui.scene.ready)


def test_each_person_votes_for_the_others_and_the_winner_is_unveiled_large(launch):
    ui = launch(with_computers(best_played(4), None, Level.NOVICE, None, None))
    open_vote(ui)
    for seat, name, place in ((0, "Anna", (1, 2)), (2, "Cem", (0, 0)), (3, "Dora", (1, 2))):
        assert (f"Your turn, {name}" in ui.words()[0], ui.match.audience.award) == (True, None)
        ui.double_click(ui.scene.ready)
        assert {own.seat for own in ui.scene.candidates} == {0, 1, 2, 3} - {seat}
        ui.double_click(ui.scene.candidates[place])
    ui.click(ui.scene.ready)
    assert ui.match.audience.award == (1, 2)
    assert ui.scene.lines()[2:] == ("by Ben", "2 of 3 votes")
    assert ui.scene.picture.rect.height() > 500


def test_the_next_person_sees_the_same_whatever_was_chosen(launch):
    seen = []
    for place in ((1, 0), (2, 2)):
        open_vote(ui := launch(best_played(3, seed=1)))
        vote(ui, place)
        ui.move(NOWHERE)
        seen.append([ui.words(), ui.viewport.grab().toImage()])
        ui.click(ui.scene.ready)
        ui.move(NOWHERE)
        seen[-1] += [ui.words(), ui.viewport.grab().toImage()]
        ui.close_game()
    assert seen[0] == seen[1]


def test_a_tie_is_said_and_goes_to_a_run_off(launch):
    open_vote(ui := launch(best_played(3)))
    vote(ui, (1, 0), (2, 0), (0, 0))
    assert ui.scene.heading() == ("A run-off!", "3 pictures are level.")
    vote(ui, (1, 0), (2, 0), (0, 0))
    assert ui.scene.heading()[0] == "It is a tie"
    ui.click(ui.scene.lots)
    assert ui.match.audience.award in ((0, 0), (1, 0), (2, 0))


def test_two_people_decide_between_their_favourites(launch):
    open_vote(ui := launch(best_played(), speed=4))
    vote(ui, (1, 2), (0, 1))
    assert ui.scene.heading()[0] == "These are your two favourites"
    assert [*ui.scene.candidates] == [(0, 1), (1, 2)]
    ui.click(ui.scene.candidates[0, 1])
    until(lambda: ui.scene.unveiled)
    assert (ui.match.audience.award, ui.scene.lines()[2:]) == ((0, 1), ("by Anna", ""))
    ui.click(ui.scene.done)
    assert isinstance(ui.scene, ResultsScene)


def test_the_curtain_hides_the_winner_and_a_click_only_opens_it(launch):
    open_vote(ui := launch(best_played(3), speed=0.01))
    vote(ui, (1, 2), (0, 0), (1, 2))
    assert "Ben" not in " ".join(ui.words())
    ui.click(ui.scene.picture)
    assert ui.scene.unveiled


def test_a_new_vote_that_is_broken_off_changes_nothing(launch):
    open_vote(ui := launch(SavedGame(best_played(), audience_award=PaintingPlace(0, 1))))
    ui.click(ui.scene.again)
    vote(ui, (1, 1))
    ui.key(Qt.Key.Key_Escape)
    ui.key(Qt.Key.Key_Escape)
    assert (ui.match.audience.award, type(ui.scene)) == ((0, 1), ResultsScene)


def test_going_back_takes_back_only_the_last_vote(launch):
    open_vote(ui := launch(best_played(3)))
    vote(ui, (2, 1), (0, 0))
    ui.click(ui.scene.ready)
    for name in ("Cem", "Ben"):
        ui.click(ui.scene.back)
        assert f"Your turn, {name}" in ui.words()[0]
    vote(ui, (2, 1), (0, 0))
    assert ui.scene.lines()[2:] == ("by Cem", "2 of 3 votes")
