import pytest
from PySide6.QtCore import Qt

from kunstwerk_qt import LANGUAGES
from kunstwerk_qt.content import stages
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.career.career_scene import CareerScene
from kunstwerk_qt.ui.career.chapter_close import ChapterCloseScene
from kunstwerk_qt.ui.review.report import ReportScene
from kunstwerk_qt.wording.language import speaking
from kunstwerk_qt.wording.scoring_cards import describe
from tests.played import TODAY, lost, proof
from tests.ui.driver import CTRL, finish_last_move
from tests.ui.progress_driver import enter_games, open_career, win_stages
from tests.ui.studio_driver import record


def to_the_map(ui):
    ui.click(next(own for own in ui.scene.buttons if own.label() == "On to the map"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_stage_has_two_endings_and_a_tip_about_its_own_scoring_cards(language):
    texts = [
        getattr(own, key)[language] for own in stages.installed().values() for key in stages.TEXTS
    ]
    assert len(set(texts)) == len(texts) == 24 * 5
    with speaking(language):
        everything = {card for own in stages.installed().values() for card in own.stage.scoring}
        for own in stages.installed().values():
            named = {card for card in everything if describe(card).name in own.tip[language]}
            assert named and named <= set(own.stage.scoring)


def test_a_lost_attempt_brings_a_tip_and_the_review_and_the_third_opens_the_next_stage(launch):
    ui = launch()
    verdicts = []
    for attempt in range(3):
        ui.begin(SavedGame(lost(1).undo(), game_id=f"attempt-{attempt}"))
        while not ui.state.over:
            ui.key(Qt.Key.Key_Y, CTRL)
        results = ui.scene
        ending, tip = results.epilogue.lines()
        assert ending.startswith("“Not better,” says Pippa.") and tip.startswith("Tip: Variety")
        verdicts.append(results.stars.verdict())
        ui.click(results.epilogue.review)
        assert isinstance(ui.scene, ReportScene)
        ui.key(Qt.Key.Key_Escape)
        to_the_map(ui)
        assert (ui.scene.markers[2].open, ui.scene.card.stage.number) == (
            attempt == 2,
            1 + (attempt == 2),
        )
        assert ui.scene.card.story().startswith("Tip:") == (attempt < 2)
    assert "After 2 more attempts" in verdicts[0] and "After 1 more attempt " in verdicts[1]
    assert verdicts[2] == "You have not given up, so the next stage is open."
    assert not ui.scene.markers[3].open and "0 of 72 stars" in " ".join(ui.words())


def test_pippa_keeps_her_word(launch):
    ui = finish_last_move(launch, proof(1))
    assert ui.scene.epilogue.lines()[0].endswith("You can stay.”")
    assert ui.scene.epilogue.lines()[1] == "" and not ui.scene.epilogue.review.isVisible()


def test_a_chapter_closes_with_the_players_paintings_and_its_banner_shows_that_again(launch):
    ui = launch()
    win_stages(ui, 5)
    ui.click(open_career(ui).banners[0])
    assert isinstance(ui.scene, CareerScene)
    ui.begin(SavedGame(proof(6).undo()))
    while not ui.state.over:
        ui.key(Qt.Key.Key_Y, CTRL)
    to_the_map(ui)
    best = [max(own.points for own in proof(n).state.players[0].paintings) for n in range(1, 7)]
    assert [own.points for own in ui.scene.entries] == best
    ui.click(ui.scene.onward)
    assert ui.scene.card.stage.number == 7
    ui.click(ui.scene.banners[0])
    assert isinstance(ui.scene, ChapterCloseScene)
    ui.begin(lost(6))
    to_the_map(ui)
    assert isinstance(ui.scene, CareerScene)


def test_the_third_lost_attempt_at_a_chapters_last_stage_closes_it_too(launch):
    ui = launch()
    win_stages(ui, 5)
    record(ui, lost(6), lost(6))
    ui.begin(SavedGame(lost(6).undo(), game_id="third"))
    while not ui.state.over:
        ui.key(Qt.Key.Key_Y, CTRL)
    to_the_map(ui)
    assert isinstance(ui.scene, ChapterCloseScene) and len(ui.scene.entries) == 6


def test_the_finale_hangs_the_last_and_the_very_first_painting_and_everybody_speaks(launch):
    ui = launch()
    enter_games(ui, [(proof(stage), TODAY) for stage in (1, *range(17, 25))])
    ui.click(open_career(ui).banners[3])
    centre, beside, *others = ui.scene.entries
    for entry, stage in ((centre, 24), (beside, 1)):
        assert entry.stack in [own.stack for own in proof(stage).state.players[0].paintings]
    assert len(others) == 5 and ui.scene.heading() == "The Great Museum presents: Anna"
    speakers = {line.split(":")[0] for line in ui.words()}
    assert speakers >= {"Pippa", "Otto", "Carmen", "Aurelio", "Mira", "Isamu", "Vincent"}
