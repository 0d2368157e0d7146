import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.content.own.picture import Gender, Home, Label, Role
from kunstwerk_qt.cutting.orders import Recipe
from kunstwerk_qt.cutting.photos import BadPhoto
from kunstwerk_qt.network.links import KeyLink, Right
from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.ui.studio.card_editor import photo_ways
from tests.cutting import made_up
from tests.own_pictures import family, stored
from tests.server.serving import Server, eventually
from tests.ui.driver import CTRL, answering, breathe, choosing, pressing, until
from tests.ui.studio.card_driver import (
    cut,
    draw_along,
    drop_photo,
    in_photo,
    name_it,
    open_editor,
    photo,
    sets,
)
from tests.ui.studio_driver import enter

Key, Answer = Qt.Key, QMessageBox.StandardButton
HEIC = b"\0\0\0\x18ftypheic" + bytes(99)


def test_a_chosen_photo_becomes_a_card_that_lies_in_the_next_games_market(launch, tmp_path):
    ui = launch(language="de")
    (file := tmp_path / "Drache.jpg").write_bytes(photo())
    editor = open_editor(ui)
    with answering(ui.window, choosing(file)):
        ui.click(editor.ways.choose)
    form = cut(ui).form
    assert not editor.done.available and editor.note() == "Jetzt fehlt nur noch ein Wort."
    name_it(ui, " echse ")
    for pill in (
        form.genders["f"],
        form.homes["sky"],
        form.subjects["wings"],
        form.subjects["sky"],
    ):
        ui.click(pill)
    assert "Vorschau des Gemäldes „Verträumte Echse“" in ui.words()
    ui.click(editor.done)

    ((picture,),) = (own.pictures for own in sets())
    subjects = Subject.WINGS, Subject.SKY
    assert picture.label == Label("Echse", Role.NOUN, subjects, "de", Gender.FEMININE, Home.SKY)
    assert len([*shelf.folder().iterdir()]) == 3  # The photo is not among them.
    ui.click(ui.scene.own_cards.play)
    assert ui.scene.main.card_set.label() == "Unsere Karten"
    ui.click(ui.scene.main.start)
    assert [offer.card.picture for offer in ui.state.market].count(picture.id) == 1
    assert any("Echse" in words for words in ui.words())


def test_each_tool_changes_the_picture_and_undo_takes_it_back(launch):
    ui = launch()
    editor = drop_photo(ui)
    tools, work = editor.tools, editor.work
    steps = [
        lambda: draw_along(ui, *(in_photo(editor, *at) for at in ((1, 1), (0.9, 0.9), (0.6, 0.9)))),
        lambda: ui.click(tools.turn),
        lambda: ui.click(tools.inside),
        lambda: ui.drag(tools.slider.rect.center(), tools.slider.rect.topRight()),
        lambda: (ui.click(tools.eraser), ui.drag(*(in_photo(editor, x, 0.5) for x in (0.2, 0.5)))),
    ]
    seen = [work.cutout.webp]
    for step in steps:
        step()
        seen.append(cut(ui).work.cutout.webp)
    assert len(set(seen)) == len(seen)
    assert work.recipe.crop == pytest.approx((0, 0, 0.6, 0.9), abs=0.01)
    assert (work.recipe.turns, work.recipe.slider, work.recipe.white_inside) == (1, 1, False)
    for earlier in seen[-2::-1]:
        ui.key(Key.Key_Z, CTRL)
        assert cut(ui).work.cutout.webp == earlier
    assert work.recipe == Recipe() and not tools.undo.available


def test_a_card_is_made_by_keyboard(launch):
    ui = launch()
    editor = drop_photo(ui)
    editor.focus.go_to(editor.tools.view.rect.center())
    ui.key(Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    ui.key(Key.Key_Up, CTRL)
    while editor.focus.stop.item is not editor.tools.slider:
        ui.key(Key.Key_Tab)
    ui.key(Key.Key_Left)
    ui.key(Key.Key_Return)
    left, top, right, bottom = editor.work.recipe.crop
    assert (left > 0, top, right, bottom < 1, editor.work.recipe.slider) == (True, 0, 1, True, 0.45)
    ui.stroke(Key.Key_X, text="x")
    ui.scene.settle()
    ui.key(Key.Key_Return, CTRL)
    until(sets)
    assert sets()[0].cards[0].label.word == "X"


def test_done_waits_for_the_last_change_and_a_process_that_dies_loses_nothing(launch):
    ui = launch()
    editor = drop_photo(ui)
    width, height = editor.work.picture.size().toTuple()
    name_it(ui, "Dragon")
    ui.window.controller.screens._workshop.cutter.stop()
    ui.click(editor.tools.turn)
    ui.click(editor.done)
    until(sets)
    assert sets()[0].pictures[0].size == (height, width)


def test_a_picture_or_a_file_on_the_clipboard_is_pasted(launch, tmp_path):
    ui, clipboard, texts = launch(), QGuiApplication.clipboard(), []
    editor = open_editor(ui)
    clipboard.setText("Hello")
    with answering(ui.window, pressing(Answer.Ok, texts)):
        ui.click(editor.ways.paste)
    assert texts == [photo_ways.NOTHING_TO_PASTE]
    clipboard.setImage(QImage.fromData(photo()))
    ui.key(Key.Key_V, CTRL)
    assert cut(ui).work.cutout and editor.tools.slider.isVisible()
    made_up.transparent().save(file := tmp_path / "clear.png")
    (files := QMimeData()).setUrls([QUrl.fromLocalFile(str(file))])
    clipboard.setMimeData(files)
    ui.key(Key.Key_V, CTRL)
    assert not cut(ui).tools.slider.isVisible()
    assert "This picture has no paper, so it is left as it is." in ui.words()
    clipboard.clear()


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [("a.heic", lambda: HEIC, BadPhoto.HEIC), ("a.jpg", lambda: photo()[:3000], BadPhoto.DAMAGED)],
)
def test_an_unusable_picture_is_refused_and_the_work_stays(launch, name, content, reason):
    ui, texts = launch(), []
    editor = drop_photo(ui)
    ui.click(editor.tools.turn)
    with answering(ui.window, pressing(Answer.Ok, texts)):
        drop_photo(ui, content(), name)
        until(lambda: texts)
    ui.click(editor.tools.turn)
    assert texts == [reason] and cut(ui).work.cut_by.turns == 2


def test_a_photo_can_become_a_background(launch):
    ui = launch()
    editor = drop_photo(ui)
    for tab, usual in ((editor.as_background, "sky"), (editor.as_card, "animal")):
        ui.click(tab)
        assert cut(ui).form.label.subjects == (usual,)
    ui.click(editor.as_background)
    cut(ui)
    name_it(ui, "Table")
    ui.click(editor.form.subjects["plant"])
    ui.click(editor.done)
    (background,) = sets()[0].backgrounds
    assert (background.size, background.label.subjects) == ((840, 1440), (Subject.PLANT,))
    assert not ui.scene.own_cards.play.isVisible()


@pytest.mark.parametrize("row", [0, 3])
def test_a_new_word_keeps_the_pixels_and_the_place_and_the_earlier_picture(launch, row):
    before, ui = stored(), launch()
    page = enter(ui, "own_cards")
    ui.double_click(page.pictures.tile_rect(row))
    cut(ui)
    name_it(ui, "Other")
    ui.click(ui.scene.done)
    after = sets()[0].pictures
    assert [a != b for a, b in zip(before.pictures, after, strict=True)].count(True) == 1
    assert after[row].label.word == "Other" and shelf.find(before.pictures[row].id)
    assert shelf.pixels_file(after[row].id).read_bytes() == family()[row].webp


def test_work_is_never_lost_unasked_nor_to_a_full_disk(launch, monkeypatch):
    ui, texts = launch(), []
    editor = drop_photo(ui)
    with answering(ui.window, *[pressing(Answer.Cancel)] * 5):
        ui.key(Key.Key_Escape)
        for action in ("new", "studio", "tutorial", "quit"):
            getattr(ui.window.menus, action).trigger()
    name_it(ui, "Dragon")

    def full(path, data):
        raise FileError(FileError.DISK_FULL)

    monkeypatch.setattr(disk, "write_atomically", full)
    with answering(ui.window, pressing(Answer.Ok, texts)):
        ui.click(editor.done)
    assert ui.scene is editor and texts == ["The set was not saved.\n\nThe disk is full."]
    with answering(ui.window, pressing("Discard it")):
        ui.click(editor.back)
    assert ui.scene is not editor and not sets()


def test_leaving_by_the_menu_while_a_photo_is_being_cut_harms_nothing(launch, tmp_path):
    ui = launch()
    (file := tmp_path / "a.jpg").write_bytes(photo())
    ui.drop_file(file)
    ui.window.controller.new_game()
    assert not ui.window.controller.screens._workshop.cutter.busy
    assert drop_photo(ui).work.cutout


def show_code(ui):
    ui.click(open_editor(ui).ways.phone)
    door = ui.window.controller.screens._workshop.door
    until(lambda: door.link)
    return door.link


def is_open(link):
    with socket.socket() as probe:
        return probe.connect_ex((urlsplit(link).hostname, urlsplit(link).port)) == 0


def test_a_phone_sends_a_photo_and_the_page_closes_after_it(launch, new_phone):
    ui = launch()
    phone = new_phone(language="de").open(link := show_code(ui))

    def send(name, content):
        file = {"name": name, "mimeType": "image/jpeg", "buffer": content}
        with phone.page.expect_file_chooser() as chooser:
            phone.tap("label.first")
        chooser.value.set_files(file)

    send("a.heic", HEIC)
    expect(phone("p")).to_contain_text("kann HEIC nicht lesen")
    send("a.jpg", photo() + bytes(3_000_000))
    expect(phone("p")).to_contain_text("Das Foto ist angekommen")
    until(lambda: ui.scene.work.cutout)
    eventually(lambda: not is_open(link))


def test_the_page_takes_a_photo_only_with_its_key_and_only_while_the_code_shows(launch):
    ui = launch()
    address, key = (link := show_code(ui)).split("/#photo=")
    server = Server(KeyLink(address, Right.HOST, key))
    answers = [
        server.ask("POST", "/photo", "x" * 22, photo()),
        server.ask("POST", "/photo", key, photo(), Origin="http://other.test"),
        server.ask("POST", "/photo", key, photo(), Host="other.test"),
        server.ask("POST", "/photo", key, Content_Length="99000000"),
        server.ask("POST", "/api/tables", key, {}),
    ]
    assert [answer.status for answer in answers] == [401, 403, 403, 413, 404]
    breathe()
    assert not ui.scene.work.busy and not ui.scene.work.has_photo
    ui.set_up()
    eventually(lambda: not is_open(link))
