"""What every state of the page has to keep to, and that its pictures are the window's."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage

from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.rules.seats import Colour
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.export.poster import Exhibit, poster
from tests.server.page.browsers import LAPTOP, LARGE, SMALL, TABLET
from tests.server.page.every_state import states
from tools.art.page_pieces import paint_page_pieces
from tools.art.pixels import to_array

FAULTS = r"""() => {
  const top = document.querySelector("dialog[open]") ?? document.body, faults = [];
  const name = (own) => `${own.className || own.tagName} "${own.textContent.slice(0, 30)}"`;
  const shows = (own) => own.checkVisibility({ visibilityProperty: true });
  for (const own of top.querySelectorAll("button, a, input, select, summary")) {
    if (!shows(own)) continue;
    const { width, height } = (own.closest(".check") ?? own).getBoundingClientRect();
    if (Math.min(width, height) < 43.99) faults.push(`small: ${name(own)} ${width} ${height}`);
  }
  const colour = (value) => value.match(/[\d.]+/g).map(Number);
  const light = (rgb) => [0.2126, 0.7152, 0.0722].reduce((sum, share, n) =>
    sum + share * (rgb[n] <= 10 ? rgb[n] / 3294 : ((rgb[n] / 255 + 0.055) / 1.055) ** 2.4), 0.05);
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const own = walker.currentNode.parentElement, text = walker.currentNode.data;
    if (!text.trim() || !shows(own) || own.closest(".unseen, .explained .source")) continue;
    if (/undefined|\bnull\b|NaN|\{\w+\}|[\ue000-\ue0ff]/.test(text)) faults.push(`text: ${text}`);
    let under = own;
    while (colour(getComputedStyle(under).backgroundColor)[3] < 0.85) under = under.parentElement;
    const [ink, paper] = [getComputedStyle(own).color, getComputedStyle(under).backgroundColor];
    const [a, b] = [light(colour(ink)), light(colour(paper))];
    if (Math.max(a / b, b / a) < 4.5) faults.push(`faint: ${name(own)}`);
  }
  for (const own of top.querySelectorAll(".button, .help, .status, .price, .point-table, .body")) {
    const tall = !own.matches(".body") && own.scrollHeight > own.clientHeight + 2;
    if (tall || own.scrollWidth > own.clientWidth + 1) faults.push(`cut: ${name(own)}`);
  }
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("too wide");
  if (document.querySelector(".table") && scrollHeight > clientHeight) faults.push("too tall");
  const least = Math.min(clientWidth, clientHeight) / 5;
  for (const own of top.querySelectorAll(".on-stand, .score-pad tbody th")) {
    if (own.clientWidth < least) faults.push(`squeezed: ${name(own)}`);
  }
  if (document.getAnimations().some((own) => own.effect.getTiming().duration)) faults.push("moves");
  return faults;
}"""
NAMED = {"button", "link", "textbox", "combobox", "checkbox", "image", "dialog"}


def without_a_name(phone):
    nodes = phone.devtools.send("Accessibility.getFullAXTree")["nodes"]
    shown = (own for own in nodes if not own["ignored"] and own["role"]["value"] in NAMED)
    return [f"nameless {own['role']['value']}" for own in shown if not own["name"]["value"].strip()]


@pytest.mark.parametrize(
    ("size", "language", "text"),
    [
        (SMALL, "de", 16),
        (SMALL, "en", 24),
        (LARGE, "en", 16),
        (TABLET, "en", 16),
        (LAPTOP, "de", 16),
    ],
)
def test_every_state_fits_and_has_large_targets_names_and_contrast(
    named_server, new_phone, size, language, text
):
    host, phone = (new_phone(size, language, touch=size != LAPTOP) for _ in range(2))
    for each in (host, phone):
        each.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    seen = {
        name: sorted({*each.page.evaluate(FAULTS), *without_a_name(each)})
        for name, each in states(named_server, host, phone)
    }
    assert len(seen) >= 26
    assert [f"{name}: {faults}" for name, faults in seen.items() if faults] == []


def difference(one, other):
    """Returns the mean difference of two pictures' colours, from 0 to 255, at one small size."""
    smooth = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    first, second = (to_array(own.scaled(105, 180, *smooth))[..., :3] for own in (one, other))
    return np.abs(first - second).mean() * 255


def test_a_painting_is_the_windows_picture_on_the_screen_and_in_its_file(
    qapp, named_server, new_phone
):
    table = named_server.open(mirror=True, commissions=True).collect(3)
    cards = [card.id for card in table.game().state.player.hand]
    table.move(0, 7, {"paint": cards, "mirrored": cards[1], "title": "A/B: “C”"})
    table.move(1, 8, {"paint": [card.id for card in table.game().state.player.hand]})
    own, other = (Exhibit(each.paintings[0], each.name) for each in table.game().state.players)
    ben = new_phone(TABLET, scale=2).open(table.link(1)).begin()
    ben.tap(".chip")
    ben.tap("dialog .hung")
    expect(ben("dialog [src*=small]")).to_have_count(0)
    shown = QImage.fromData(ben("dialog .canvas").screenshot())
    inside = QRect(130, 130, 840, 1440)
    assert difference(shown, poster(own, True).copy(inside)) < 6
    assert difference(shown, poster(other, True).copy(inside)) > 12
    for swatches in (True, False):
        with ben.page.expect_download() as saving:
            ben.tap(".save")
        saved, wanted = QImage(str(saving.value.path())), poster(own, swatches)
        assert (saving.value.suggested_filename, saved.size()) == (
            f"{own.file_stem}.png",
            wanted.size(),
        )
        assert difference(saved, wanted) < 3
        ben.tap("dialog .check")


def test_the_styles_have_the_windows_colours():
    styles = (RESOURCES / "web" / "styles" / "base.css").read_text("utf-8")
    colours = {name.lower().replace("_", "-"): value for name, value in vars(theme).items()}
    colours |= {f"swatch-{number}": own for number, own in enumerate(theme.SWATCHES)}
    colours |= {f"ribbon-{number}": own for number, own in enumerate(theme.RIBBONS)}
    colours |= {f"seat-{name}": own for name, own in zip(Colour, theme.SEATS, strict=True)}
    found = dict(re.findall(r"--([\w-]+): (#\w+);", styles))
    assert len(found) > 25 and found == {name: colours[name].name() for name in found}


def test_the_baked_pieces_are_what_the_window_draws(qapp):
    for name, image in paint_page_pieces().items():
        baked = QImage(str(RESOURCES / "art" / f"{name}.webp"))
        assert baked.size() == image.size()
        assert difference(baked, image) < 4, f"run tools/bake-art for {name}"
