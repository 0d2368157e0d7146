"""Rooftops and chimneys at dusk, seen from a terrace as the windows light up."""

from tools.art.kit.palette import CREAM, GOLD, INDIGO, mix
from tools.art.kit.props import dust
from tools.art.kit.scenery import band, streaks
from tools.art.kit.sketch import WIDTH, Sketch

HAZE, LAMPLIGHT = "#e4b8a0", "#ffd988"
WALLS = ["#7c7098", "#a87c88", "#64789c", "#b88c84"]
ROOFS = ["#474a86", "#6f4470", "#4a5a8c"]
DOME = "M-17,60V0H-14C-18,-20 -4,-26 -2,-32L0,-48L2,-32C4,-26 18,-20 14,0H17V60Z"
SPIRE = "M-8,90V0L-6,-8L-5,0L0,-50L5,0L6,-8L8,0V90Z"
PARAPET = 408


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, 320, "#3c6490", "#6890a8", "#d4b4a0", "#fcd090"))
    streaks(s, 90, 270, 34, ["#f6b49c", "#7890b0"], 0.35, 8)
    dust(s, "0,30 210,40 420,30", 60, 34, [CREAM], 1)
    for x, y, outline in [(128, 262, DOME), (286, 256, SPIRE), (92, 240, SPIRE), (322, 270, DOME)]:
        with s.at(x, y):
            s.shape(outline, "#b49ca4")
    for level, rise, size, near in [
        (306, 30, 0.45, 0.3),
        (334, 64, 0.65, 0.52),
        (376, 110, 0.95, 0.76),
    ]:
        _street(s, level, rise, size, near)
        s.glow(210, level + 30, 260, HAZE, 0.45, ry=44)
    for x, eaves, size in [(50, 290, 1.2), (0, 196, 1.45), (372, 306, 1.15), (424, 176, 1.5)]:
        _house(s, x, eaves, size, 1)
    _terrace(s)


def _street(s: Sketch, level: float, rise: float, size: float, near: float) -> None:
    for x in range(0, 440, int(42 * size)):
        eaves = level - rise * (x / 210 - 1) ** 2 + s.between(-14, 14) * size
        _house(s, x, eaves, size, near)


def _house(s: Sketch, x: float, eaves: float, size: float, near: float) -> None:
    wall, roof = mix(HAZE, s.pick(WALLS), near), mix(HAZE, s.pick(ROOFS), near)
    peak, ridge = s.between(20, 32), s.pick([0, 0, 13, 16])
    with s.at(x, eaves, size, mirror=x > WIDTH / 2):
        stack = s.between(8, 14)
        s.shape(f"M{stack},0V{-peak - 5}h-1v-2h2v-5h2v5h2v-5h2v5h2v2h-1V0Z", mix(wall, roof, 0.5))
        if near > 0.5 and s.between(0, 1) < 0.6:
            with s.at(stack + 3, -peak - 13):
                s.brush("0,0 3,-10 -1,-20 9,-33 24,-40", [1, 4, 7, 0], "#f6d6d0", 0.25)
        s.shape("M-22,0H22V180H-22Z", s.linear(-22, 0, 22, 0, mix(wall, roof, 0.4), wall))
        tiles = f"M-25,1Q-19,-8 {-ridge},{-peak}H{ridge}Q19,-8 25,1Z"
        s.shape(tiles, s.linear(-20, 0, 24, -10, roof, mix(roof, HAZE, 0.22)))
        s.line("M-25,1H25", mix(wall, HAZE, 0.6), 1)
        if near > 0.5:
            for course in range(1, 5):
                half = 21 - (23 - ridge) * course / 5
                s.line(f"M{-half},{-peak * course / 5}H{half}", HAZE, 0.5, 0.25)
        _window(s, 0, -13, wall, near)
        for storey in range(8):
            for column in (-12, 0, 12):
                _window(s, column, 9 + storey * 18, roof, near)


def _window(s: Sketch, x: float, y: float, unlit: str, near: float) -> None:
    pane = f"M{x - 2.8},{y + 9}v-7a2.8,2.4 0 0 1 5.6,0v7Z"
    if s.between(0, 1) < 0.36:
        s.glow(x, y + 4, 11, GOLD, 0.4 * near)
        s.shape(pane, LAMPLIGHT, 0.45 + near / 2)
        s.line(f"M{x},{y}v9M{x - 3},{y + 4}h6", unlit, 0.5, 0.7)
    else:
        s.shape(pane, unlit, 0.55)


def _terrace(s: Sketch) -> None:
    for x in range(-4, 430, 13):
        s.brush([(x, PARAPET - 24), (x, PARAPET)], [5, 3, 7, 8, 4], "#6c6c94")
    band(
        s,
        PARAPET - 29,
        PARAPET - 23,
        s.linear(0, PARAPET - 29, 0, PARAPET - 23, "#d6a2a4", "#6c6c94"),
    )
    band(s, PARAPET, 510, s.linear(0, PARAPET, 0, 505, "#c0a0a0", "#8884a4", "#4f6090"))
    band(s, PARAPET - 3, PARAPET + 3, "#6c6c94")
    s.glow(210, 424, 170, "#fbc488", 0.4, ry=36)
    for joint in range(-9, 10):
        s.line(f"M{210 + joint * 27},{PARAPET + 3}L{210 + joint * 62},510", INDIGO, 0.8, 0.22)
    for y in (420, 434, 453, 479):
        s.line(f"M-9,{y}H429", INDIGO, 0.8, 0.22)
