import io
import random
import sys

import numpy as np
import pytest
from PIL import Image, ImageCms

from kunstwerk_qt.cli.main import main
from kunstwerk_qt.cutting import photos, planes
from kunstwerk_qt.cutting.cutter import Cutter
from kunstwerk_qt.cutting.orders import Recipe, Stroke, ToCut
from kunstwerk_qt.cutting.photos import BadPhoto
from kunstwerk_qt.cutting.worker import Workbench
from kunstwerk_qt.message import Message
from tests.cutting import made_up
from tests.cutting.made_up import CASES, RED, Case, saved
from tests.garbling import garbled_bytes
from tests.support import in_own_process

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(500)


@pytest.fixture
def cut_out(tmp_path, capsys):
    def run(photo, *flags):
        (file := tmp_path / "Föto 1.jpg").write_bytes(photo)
        status = main(["cutout", str(file), "--out", str(out := tmp_path / "out.png"), *flags])
        assert out.exists() == (status == 0)
        return capsys.readouterr().err if status else Image.open(io.BytesIO(out.read_bytes()))

    return run


def overlap(picture, mask):
    own, true = np.asarray(picture)[..., 3] > 127, np.asarray(mask) > 127
    return (own & true).sum() / (own | true).sum()


@pytest.mark.parametrize("name", CASES)
def test_the_figure_is_found_without_any_help(name):
    photo, mask = made_up.photo(CASES[name])
    assert overlap(Cutter(photo).in_full(photo), mask) >= 0.95


def test_a_line_keeps_its_colour_to_its_very_edge_and_the_inside_is_white():
    photo, _ = made_up.photo(Case(pen=RED, shadow=(0.6, 0.66, 0.8)))
    pixels = np.asarray(Cutter(photo).cut(Recipe())[0]).astype(int)
    edge = pixels[(pixels[..., 3] > 40) & (pixels[..., 3] < 220)]
    assert len(edge) > 1000
    assert (edge[:, 0] - edge[:, 1] > 80).mean() > 0.95
    assert [*np.median(pixels[pixels[..., 3] == 255], axis=0)] == [255] * 4


def test_a_hard_shadow_leaves_the_inside_white():
    photo, _ = made_up.photo(Case(shadow=(0.6, 0.6, 0.6), softness=4))
    pixels = np.asarray(Cutter(photo).cut(Recipe())[0])
    solid = pixels[pixels[..., 3] == 255][:, 0]
    assert ((solid > 120) & (solid < 235)).mean() < 0.04


def test_faint_lines_that_fill_a_small_sheet_are_not_taken_for_its_pattern():
    sheet, mask = (own.crop((250, 140, 950, 730)) for own in made_up.photo(Case(made_up.PENCIL, 3)))
    photo, whole = Image.new("RGB", (1300, 1100), (120, 80, 50)), Image.new("L", (1300, 1100))
    photo.paste(sheet, (300, 250)), whole.paste(mask, (300, 250))
    assert overlap(Cutter(photo).in_full(photo), whole) >= 0.95


def test_without_the_white_inside_only_the_lines_are_left():
    cutter = Cutter(made_up.photo(CASES["blue squares"])[0])
    white, clear = (cutter.cut(Recipe(white_inside=own))[0] for own in (True, False))
    solid = [(np.asarray(own)[..., 3] > 127).mean() for own in (white, clear)]
    assert solid[0] > 0.35 and 0.03 < solid[1] < 0.12


def test_the_slider_decides_how_faint_a_line_may_be():
    cutter = Cutter(made_up.photo(CASES["faint pencil"])[0])
    assert cutter.cut(Recipe(slider=0)) is None
    assert cutter.cut(Recipe(slider=0.6))


def test_two_drawings_on_one_sheet_both_stay_until_one_is_cropped_away():
    one = made_up.photo()[0]
    both = Image.new("RGB", (2400, 900))
    both.paste(one), both.paste(one.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (1200, 0))
    whole, half = (Cutter(both).cut(Recipe(crop=(0, 0, right, 1)))[1] for right in (1, 0.5))
    assert whole[2] > 0.85 and half[2] < 0.45


def test_what_is_erased_is_gone_from_the_file_and_turning_swaps_the_sides():
    cutter, head = Cutter(made_up.transparent()), Stroke(0.13, ((0.7, 0.2), (0.7, 0.3)))
    whole, erased = cutter.cut(Recipe())[0], cutter.cut(Recipe(strokes=(head,)))[0]
    pixels = np.asarray(erased)
    assert erased.width < whole.width - 100
    assert not pixels[pixels[..., 3] == 0].any()
    assert cutter.cut(Recipe(turns=1))[0].size == whole.size[::-1]


def test_a_transparent_picture_is_left_as_it_is(cut_out):
    picture = made_up.transparent()
    assert cut_out(saved(picture, "PNG"), "--keep-size").tobytes() == picture.tobytes()
    assert cut_out(saved(picture, "PNG")).tobytes() == picture.crop(picture.getbbox()).tobytes()


def test_a_photo_is_turned_upright_and_nothing_but_pixels_is_kept(cut_out):
    photo, mask = made_up.photo()
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x0110: "Secret camera", 0x0132: "2026:03:01 12:00:00"})
    notes.get_ifd(0x8825)[2] = (52.0, 31.0, 12.0)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    taken = saved(photo.rotate(90, expand=True), exif=notes, icc_profile=profile, comment="Secret")
    picture = cut_out(taken, "--keep-size")
    assert overlap(picture, mask) > 0.95
    assert (picture.info, dict(picture.getexif())) == ({}, {})
    cutting = Workbench().answer(ToCut(1, Recipe(), taken))
    for webp in (cutting.cutout.webp, cutting.source.webp):
        assert not {"exif", "xmp", "icc_profile"} & Image.open(io.BytesIO(webp)).info.keys()


@pytest.mark.parametrize(
    ("mode", "kind"),
    [
        ("L", "JPEG"),
        ("CMYK", "JPEG"),
        ("RGBA", "PNG"),
        ("I;16", "PNG"),
        ("P", "GIF"),
        ("RGB", "WEBP"),
    ],
)
def test_a_scan_gives_the_same_figure_however_it_is_saved(cut_out, mode, kind):
    photo, mask = made_up.photo(scale=0.5)
    deep = Image.fromarray(np.asarray(photo.convert("L"), np.uint16) * 257)
    scan = deep if mode == "I;16" else photo.quantize() if mode == "P" else photo.convert(mode)
    assert overlap(cut_out(saved(scan, kind), "--keep-size"), mask) > 0.93


@pytest.mark.parametrize(
    ("photo", "reason"),
    [
        (lambda: HEIC, BadPhoto.HEIC),
        (lambda: b"", BadPhoto.UNREADABLE),
        (lambda: b"%!PS-Adobe-3.0 EPSF-3.0", BadPhoto.UNREADABLE),
        (lambda: saved(made_up.photo(scale=0.3)[0])[:-1500], BadPhoto.DAMAGED),
        (lambda: saved(Image.new("1", (9000, 8000)), "PNG"), BadPhoto.TOO_LARGE),
        (lambda: saved(Image.new("1", (20000, 20000)), "PNG"), BadPhoto.TOO_LARGE),
        (lambda: bytes(photos.MOST_BYTES + 1), BadPhoto.TOO_LARGE),
        (lambda: saved(Image.new("RGB", (900, 8))), BadPhoto.TOO_SMALL),
        (lambda: saved(Image.new("RGB", (300, 200), "white")), BadPhoto.BLANK),
        (lambda: saved(Image.new("RGB", (300, 200), "black")), BadPhoto.BLANK),
        (lambda: saved(Image.new("RGBA", (300, 200)), "PNG"), BadPhoto.BLANK),
    ],
)
def test_an_unusable_picture_gets_a_message_that_says_what_to_do(cut_out, photo, reason):
    assert cut_out(photo()).endswith(f"Föto 1.jpg: {reason}\n")


def test_the_command_needs_no_qt_and_never_replaces_the_photo(tmp_path):
    (photo := tmp_path / "a.png").write_bytes(before := saved(made_up.photo(scale=0.3)[0], "PNG"))
    done = in_own_process("cutout", photo, "--out", photo, options=["-X", "importtime"])
    assert (done.returncode, photo.read_bytes()) == (1, before)
    assert "This is the photo itself" in done.stderr and "PySide6" not in done.stderr


def test_parts_are_numbered_as_a_flood_would_find_them():
    mask = np.random.default_rng(1).random((40, 50)) < 0.55
    flood = np.arange(1, mask.size + 1).reshape(mask.shape) * mask
    for _ in range(mask.size):
        padded = np.pad(flood, 1)
        around = [flood, padded[2:, 1:-1], padded[:-2, 1:-1], padded[1:-1, 2:], padded[1:-1, :-2]]
        flood = np.max(around, axis=0) * mask
    pairs = set(zip(flood.ravel(), planes.parts(mask).ravel(), strict=True))
    assert len(pairs) == len(np.unique(flood)) == planes.parts(mask).max() + 1


@pytest.mark.endurance(short=1, long=30)
def test_fuzzed_photos_and_recipes_give_a_cutting_or_our_own_message(seed):
    chance, photo, kinds = random.Random(seed), made_up.photo(scale=0.1)[0], set()
    for number in range(1, 41):
        size = chance.choice([photo.size, (16, 700), (900, 17), (16, 16)])
        noise = Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))
        data = saved(chance.choice([photo.resize(size), noise]), chance.choice(photos.FORMATS))
        left, top = chance.choice([(0, 0), (chance.random() * 0.97, chance.random() * 0.97)])
        recipe = Recipe(
            (left, top, chance.uniform(left + 0.02, 1), chance.uniform(top + 0.02, 1)),
            *(chance.randrange(4), chance.random(), chance.random() < 0.5),
            (Stroke(0.05, ((chance.random(), 1.2), (0.5, -3))),) * chance.randrange(2),
            background=chance.random() < 0.1,
        )
        damaged = garbled_bytes(data, chance)[: chance.choice([60, sys.maxsize])]
        answer = Workbench().answer(ToCut(number, recipe, chance.choice([data, damaged])))
        kinds.add(answer.template if isinstance(answer, Message) else bool(answer.cutout))
    assert {True, False} < kinds
