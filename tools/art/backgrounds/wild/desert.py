"""Sweeping dunes under an apricot haze of heat."""

from tools.art.kit.geometry import parse, polygon, spline
from tools.art.kit.palette import CREAM, mix
from tools.art.kit.props import dust, grass
from tools.art.kit.scenery import band, streaks
from tools.art.kit.sketch import Sketch

HAZE = "#fbd9ac"
# Far to near: the windward slope, the lee slope, and the crest that snakes down between them.
DUNES = [
    ("60,345 170,322 236,298", "290,318 400,345", "244,310 226,324 250,350"),
    ("150,350 260,300 326,270 372,262", "410,272 470,296", "368,280 330,304 366,334 340,370"),
    ("-60,290 0,258 60,246", "104,262 180,314 290,352", "72,266 40,296 98,332 70,380"),
    ("90,400 210,356 280,334 322,330", "380,346 470,360", "330,344 296,366 346,392 320,430"),
    ("-60,376 0,350 48,344", "100,356 190,398 330,430", "66,366 48,392 130,424 120,460"),
]
NEAR_CREST = "-20,462 90,458 220,436 340,408 440,402"


def draw(s: Sketch) -> None:
    _sky(s)
    for index, dune in enumerate(DUNES):
        _dune(s, *dune, near=(index + 1) / len(DUNES))
    _rippled_sand(s)


def _sky(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, 330, "#c99cac", "#f4b898", "#fdd8a8", "#fff0c8"))
    s.glow(300, 110, 190, "#fff2c8", 0.8)
    for radius in (38, 66, 104, 152):
        s.dot(300, 110, radius, CREAM, 0.15)
    streaks(s, 10, 280, 30, [CREAM, "#ee9a8c"], 0.22, 8)
    band(s, 338, 510, HAZE)


def _dune(s: Sketch, windward: str, lee: str, crest: str, near: float) -> None:
    rise = spline(windward)
    summit = rise[-1]
    fall, spine = spline([summit, *parse(lee)]), spline([summit, *parse(crest)])
    top, foot = summit[1], spine[-1][1]
    lit, shade = mix(HAZE, "#f4b06c", near * 0.6 + 0.3), mix(HAZE, "#b0627e", near * 0.5 + 0.4)
    body = polygon([*rise, *fall, (fall[-1][0], 510), (rise[0][0], 510)])
    s.shape(body, s.linear(0, top, 0, foot, lit, mix(lit, HAZE, 0.7)))
    shadow = s.linear(0, top, 0, foot, shade, (mix(shade, lit, 0.3), 0.9), (lit, 0))
    s.shape(polygon([*fall, (fall[-1][0], foot), *spine[::-1]]), shadow)
    s.brush(spine[::2], 1.8, CREAM, 0.6)
    with s.inside(body):
        for step in range(1, 9):
            ripple = [(x - step * 9, y + step * 3) for x, y in spine[::4]]
            s.brush(ripple, 1.1, shade, 0.2)
    dust(s, [summit, (summit[0] + 20, top - 2), (summit[0] + 48, top + 3)], 50, 2.5, [CREAM], 0.8)


def _rippled_sand(s: Sketch) -> None:
    crest = spline(NEAR_CREST)
    slope = polygon([*crest, (440, 510), (-20, 510)])
    s.shape(slope, s.linear(200, 420, 215, 510, "#fddca4", "#f2b884", "#d8947c"))
    s.brush(NEAR_CREST, 2.4, CREAM, 0.55)
    with s.inside(slope):
        for left in range(-130, 430, 15):
            ripple = [
                (left + step * 22 + step % 2 * 9 + s.between(-3, 3), 404 + step * 17)
                for step in range(8)
            ]
            s.brush(ripple, [0.3, 1, 2, 3], "#b8667a", 0.22)
            s.brush([(x + 3, y - 1) for x, y in ripple], [0.3, 1, 2], CREAM, 0.25)
    for x, y, height in [(18, 488, 44), (52, 498, 24), (404, 470, 30)]:
        s.glow(x + 10, y + 5, 26, "#a05a76", 0.4, ry=6)
        grass(s, x, y, 9, 26, height, ["#a8686e", "#b98a62", "#f8dca0"])
