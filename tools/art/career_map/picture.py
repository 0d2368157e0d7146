"""Puts the map together. Everything in this package is drawn in the units of its stops."""

from kunstwerk_qt.ui.art.career_map import SIZE
from tools.art.career_map import harbour, hill, market, museum, road, sky
from tools.art.kit.sketch import WIDTH, Sketch

REGIONS = (museum, hill, market, harbour)  # Far to near.


def career(s: Sketch) -> None:
    with s.at(0, 0, WIDTH / SIZE[0]):
        sky.draw(s)
        for region in REGIONS:
            region.ground(s)
        road.draw(s)
        # What stands lower on the page is nearer, whichever region it belongs to.
        pieces = [piece for region in REGIONS for piece in region.pieces(s)]
        for x, y, scale, draw in sorted(pieces, key=lambda piece: piece[1]):
            with s.at(x, y, scale):
                draw(s)
        market.bunting(s)
        sky.travellers(s)
