"""Own cards at a hosted table."""

import os
import random

import pytest
from PIL import Image
from playwright.sync_api import expect

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.network.refusals import Refusal
from kunstwerk_qt.rules.own_cards import in_play
from kunstwerk_qt.server import pictures
from kunstwerk_qt.storage.own import pixels, set_file
from kunstwerk_qt.storage.own.errors import BadCardSet
from kunstwerk_qt.storage.own.sets import SetFolder
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.wording.own_cards import LACKING
from tests.own_pictures import RELEASED_SET, artwork, family, stored
from tests.server.page.browsers import NAME
from tests.server.serving import ANNA, BEN, in_a_thread
from tests.ui import guest_driver
from tests.ui.driver import until
from tests.ui.studio_driver import choose

FILE = RELEASED_SET.read_bytes()
IDS = [own.id for own in set_file.unpacked(FILE).set.pictures]


def upload(server, data=FILE, key=None):
    for start in range(0, len(data), 60_000):
        path = f"/api/sets/a/{start}/{len(data)}"
        answer = server.ask("PUT", path, key or server.link.key, data[start : start + 60_000])
    return answer


def test_a_host_sends_its_set_to_the_server_and_a_phone_shows_it(launch, named_server, new_phone):
    noise = Image.frombytes("RGBA", (300, 300), random.Random(1).randbytes(360_000))
    large = pixels.artwork(artwork("Rauschen").picture.label, pixels.encoded(noise))
    own, ui = stored([*family(), large]), launch()
    link = str(named_server.link).replace(NAME, "127.0.0.1")
    main = guest_driver.prepare_hosting(ui, 1, link)
    choose(ui, main.card_set, "Familie")
    ui.click(main.start)
    table = guest_driver.table_in_lobby(ui)
    phone = new_phone(language="de").sit_down(
        str(table.invitation).replace("127.0.0.1", NAME), "Ben"
    )
    phone.begin()
    shown = phone('.market img[src*="/own-"]').first
    expect(shown).to_have_js_property("complete", True)
    assert len(large.webp) > 2**16 and shown.evaluate("image => image.naturalWidth") > 100
    offered = [o.card.picture for o in guest_driver.arrive(ui).state.market if o.card.picture]
    for picture in own.cards:
        if picture.id in offered:
            expect(phone(".market")).to_contain_text(picture.label.word)


def test_a_desktop_guest_fetches_each_picture_as_it_comes_up_and_keeps_it(launch, server):
    upload(server)
    table = server.open(ANNA, BEN, pictures=IDS, commissions=True)
    ui = guest_driver.join(launch(), table.link(0))
    assert ui.notice != LACKING and not shelf.lacking(ui.state.setup)
    table.play()
    until(lambda: isinstance(ui.scene, ResultsScene))
    assert all(map(shelf.find, IDS)) and not SetFolder(shelf.folder()).sets()
    table.id = table.post(0, "/rematch").json["rematch"]
    table.path, table.keys = f"/api/tables/{table.id}", table.keys[::-1]
    assert {*in_play(table.play().game().setup).ids} == {*IDS}


def test_a_guest_who_cannot_get_a_picture_plays_with_the_standard_one(launch, server, tmp_path):
    upload(server)
    table = server.open(ANNA, BEN, pictures=IDS[:1])
    (tmp_path / "data" / pictures.FOLDER / f"{IDS[0]}.webp").write_bytes(family()[3].webp)
    ui = guest_driver.join(launch(), table.link(0))
    assert ui.notice == LACKING and not any(shelf.folder().glob("*"))
    guest_driver.move(ui)


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_page_is_told_of_no_card_that_is_still_in_the_box(server, language):
    upload(server)
    table = server.open(ANNA, BEN, pictures=IDS[:3])
    sent = table.ask("GET").body + table.for_page("GET", "/display", 0, language=language).body
    open_ = {offer.card.picture for offer in table.game().state.market}
    assert {name for name in IDS[:3] if name.encode() in sent} == open_ - {None}


def test_the_server_takes_only_a_whole_and_sound_set_from_its_host(server):
    assert server.post_table(ANNA, BEN, pictures=IDS).error == (409, Refusal.NO_PICTURES)
    assert upload(server, key="x" * 22).status == 401
    assert upload(server, FILE[:-9]).error == (400, BadCardSet.DAMAGED)
    for place in ("5/100", "0/2", "0/40000000"):
        assert server.ask("PUT", f"/api/sets/b/{place}", server.link.key, b"PK!").status == 400
    assert server.ask("GET", f"/art/motifs/{IDS[0]}.webp").status == 404
    assert upload(server).status == 204
    assert server.open().ask("GET", f"/pictures/{IDS[0]}").status == 404


def test_a_server_forgets_the_pictures_that_no_table_shows(tmp_path):
    with in_a_thread(data := tmp_path / "data") as server:
        upload(server)
        server.open(ANNA, BEN, pictures=IDS[:2])
    for file in (data / pictures.FOLDER).glob("*"):
        if IDS[3] not in file.name:
            os.utime(file, (0, 0))
    with in_a_thread(data):
        assert {file.stem for file in (data / pictures.FOLDER).glob("*")} == {*IDS[:2], IDS[3]}
