import io
import json
import random
import zipfile

import pytest
from PIL import Image

from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.storage.own import set_file
from kunstwerk_qt.storage.own.errors import BadCardSet
from kunstwerk_qt.storage.own.sets import CardSet, SetFolder
from tests.cutting.made_up import saved
from tests.garbling import garbled_bytes, garbled_value
from tests.own_pictures import RELEASED_SET, artwork, family, stored
from tests.support import CASES

WEBP = artwork().webp
LABEL = {"word": "Dragon", "role": "noun", "subjects": ["animal"]}


def index_of(count=1, file="a.webp", version=1, **label):
    pictures = [{"file": file, "label": LABEL | {"word": f"D{n}"} | label} for n in range(count)]
    return {"format": "kunstwerk-cards", "version": version, "name": "Ours", "pictures": pictures}


def zipped(index, files=None, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        archive.writestr("cards.json", index if isinstance(index, bytes) else json.dumps(index))
        for name, content in (files or {"a.webp": WEBP}).items():
            archive.writestr(name, content)
    return data.getvalue()


def webp(size, colour="red", **options):
    return {"a.webp": saved(Image.new("RGBA", size, colour), "WEBP", method=0, **options)}


def test_a_set_comes_out_of_its_file_as_it_went_in():
    own = stored()
    found = set_file.unpacked(set_file.packed(own.name, own.pictures, SetFolder(shelf.folder())))
    assert (found.set.name, found.set.pictures, found.artworks) == (
        "Familie",
        own.pictures,
        family(),
    )


def test_the_first_version_of_the_file_and_of_the_folder_open_with_the_same_ids():
    (kept,) = SetFolder(CASES / "card-sets" / "folder-v1").sets()
    found = set_file.load(RELEASED_SET).set
    assert (found.name, found.pictures) == (kept.name, kept.pictures)
    assert [own.label.word for own in kept.pictures] == [
        "Drache",
        "Müde",
        "<b>Oma</b> %s {0}",
        "Garten",
    ]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lambda: b"", BadCardSet.NOT_A_SET),
        (lambda: (CASES / "records/backup-v1.kunstwerk-backup").read_bytes(), BadCardSet.NOT_A_SET),
        (lambda: zipped(b"[" * 50_000), BadCardSet.BAD_TEXT),
        (lambda: zipped(b" " * 200_000), BadCardSet.TOO_LARGE),
        (lambda: zipped(index_of())[:-40], BadCardSet.DAMAGED),
        (lambda: zipped(index_of(file="b.webp")), BadCardSet.DAMAGED),
        (lambda: zipped(index_of(), method=zipfile.ZIP_BZIP2), BadCardSet.DAMAGED),
        (lambda: zipped(index_of(word="x" * 21)), BadCardSet.BAD_LABEL),
        (lambda: zipped(index_of(word=" ")), BadCardSet.BAD_LABEL),
        (lambda: zipped(index_of(subjects=[])), BadCardSet.BAD_LABEL),
        (lambda: zipped(index_of(version=2)), BadCardSet.NEWER),
        (lambda: zipped(index_of(0)), BadCardSet.NO_CARD),
        (lambda: zipped(index_of(61)), BadCardSet.TOO_MANY),
        (lambda: zipped(index_of(21, role="background")), BadCardSet.TOO_MANY),
        (lambda: zipped(index_of(), {str(n): b"" for n in range(300)}), BadCardSet.TOO_MANY),
        (lambda: b"PK" + bytes(set_file.MOST_BYTES), BadCardSet.TOO_LARGE),
        (lambda: zipped(index_of(), {"a.webp": WEBP + bytes(20_000_000)}), BadCardSet.BAD_PICTURE),
        (lambda: zipped(index_of(), {"a.webp": WEBP[:-200]}), BadCardSet.BAD_PICTURE),
        (lambda: zipped(index_of(), {"a.webp": b"<svg/>"}), BadCardSet.BAD_PICTURE),
        (lambda: zipped(index_of(), webp((1441, 9))), BadCardSet.BAD_PICTURE),
        (lambda: zipped(index_of(), webp((9, 16000), lossless=True)), BadCardSet.BAD_PICTURE),
        (lambda: zipped(index_of(), webp((50, 50), 0)), BadCardSet.BAD_PICTURE),
    ],
)
def test_a_file_past_a_limit_or_with_a_fault_is_refused_with_the_cause(tmp_path, content, reason):
    (file := tmp_path / "set").write_bytes(content())
    with pytest.raises(BadCardSet) as refusal:
        set_file.load(file)
    assert refusal.value.message.template == reason


@pytest.mark.parametrize("options", [{}, {"lossless": True}])
@pytest.mark.parametrize("colour", ["red", "#ff000080"])
def test_a_picture_of_the_largest_size_is_taken_in_each_kind_of_webp(options, colour):
    found = set_file.unpacked(zipped(index_of(), webp((1440, 1440), colour, **options)))
    assert found.set.pictures[0].size == (1440, 1440)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_index_that_was_edited_as_people_do_gives_the_same_set(encoding):
    typed = index_of(word=" Mu\u0308de\t", role="Adjective ", subjects=["Animal"])
    edited = json.dumps(typed, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    clean = set_file.unpacked(zipped(index_of(word="Müde", role="adjective")))
    assert set_file.unpacked(zipped(edited)).artworks == clean.artworks


def test_no_name_in_the_file_becomes_a_path(tmp_path):
    name = "../../outside.webp"
    found = set_file.unpacked(zipped(index_of(file=name) | {"name": "../x"}, {name: WEBP}))
    SetFolder(folder := tmp_path / "a" / "b" / "c").save(*found)
    written = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path.parent for path in written] == [folder] * 3


@pytest.mark.parametrize("writes", [0, 3, 6])
def test_a_set_that_cannot_be_stored_in_full_changes_nothing(monkeypatch, writes):
    earlier, folder, write = stored(family()[:1]), SetFolder(shelf.folder()), disk.write_atomically
    before, left = {file: file.read_bytes() for file in folder.path.iterdir()}, [writes]

    def until_the_disk_is_full(path, data):
        if not left[0]:
            raise FileError(FileError.DISK_FULL)
        left[0] -= 1
        write(path, data)

    monkeypatch.setattr(disk, "write_atomically", until_the_disk_is_full)
    with pytest.raises(FileError):
        folder.save(CardSet("New", tuple(own.picture for own in family())), family())
    assert {file: file.read_bytes() for file in folder.path.iterdir()} == before
    assert folder.sets() == [earlier]


@pytest.mark.endurance(short=1, long=100)
def test_fuzzed_sets_load_or_are_refused_with_our_own_error(seed):
    chance, outcomes = random.Random(seed), set()
    for _ in range(500):
        index, picture = index_of(2, gender="f", home="sky", language="de"), WEBP
        layer = chance.randrange(5)
        if layer == 0:
            index = garbled_value(index, chance)
        elif layer == 1:
            index = garbled_bytes(json.dumps(index).encode(), chance)
        elif layer == 2:
            cut = chance.choice([40, len(picture)])  # The header decides most.
            picture = garbled_bytes(picture[:cut], chance) + picture[cut:]
        data = bytearray(zipped(index, {"a.webp": picture}, chance.choice([0, 8])))
        if layer == 3:
            data = garbled_bytes(bytes(data), chance)
        elif layer == 4:  # In the list of files, at its end.
            data[-chance.randint(1, 140)] = chance.randrange(256)
        try:
            outcomes.add(bool(set_file.unpacked(bytes(data)).artworks))
        except BadCardSet as error:
            outcomes.add(error.message.template)
            assert str(error)
    assert {True, BadCardSet.DAMAGED, BadCardSet.NOT_A_SET, BadCardSet.BAD_PICTURE} <= outcomes
