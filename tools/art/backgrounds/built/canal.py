"""Pastel facades and a bridge lie mirrored in a canal in the morning."""

from tools.art.kit.geometry import spline
from tools.art.kit.palette import CREAM, PLUM, WHITE, mix
from tools.art.kit.props import cloud, dust
from tools.art.kit.scenery import band, streaks
from tools.art.kit.sketch import WIDTH, Sketch

HAZE, GLASS, WATER = "#f0e2dc", "#8898b4", "#8cbcc4"
WATERLINE = 352
PASTELS = ["#dcacb0", "#e8cca8", "#acc4c0", "#bcb0d0", "#e4bca8", "#acbcd4"]
# Gables are 40 wide, and rise from their eaves at y=0.
GABLES = [
    "M0,1V-5h5v-6h5v-6h5v-7h10v7h5v6h5v6h5V1Z",
    "M0,1V-2Q11,-3 12,-18Q20,-30 28,-18Q29,-3 40,-2V1Z",
    "M-1,1L20,-24L41,1Z",
]
# Far to near along one bank: distance from the edge, size, storeys and clarity.
HOUSES = [
    (178, 0.5, 4, 0.22),
    (152, 0.66, 4, 0.34),
    (120, 0.82, 5, 0.48),
    (82, 1, 5, 0.64),
    (38, 1.15, 6, 0.82),
    (-14, 1.35, 7, 1),
]
BRIDGE = "M112,0V-22Q160,-30 210,-52Q260,-30 308,-22V0H268C256,-46 164,-46 152,0Z"
RAILING = "112,-33 160,-44 210,-60 260,-44 308,-33"


def draw(s: Sketch) -> None:
    band(s, -9, 510, s.linear(0, 0, 0, 320, "#a0c8e0", "#d0e2e4", "#fce8d4", "#ffe4bc"))
    cloud(s, 250, 110, 90, 22, WHITE, "#ecd0d8", 0.5)
    cloud(s, 150, 190, 70, 16, WHITE, "#ecd0d8", 0.4)
    band(s, WATERLINE, 510, s.linear(0, WATERLINE, 0, 500, "#fcecd0", "#c0dcd8"))
    with s.at(0, WATERLINE, turn=180, mirror=True):
        _town(s)
    band(
        s,
        WATERLINE,
        510,
        s.linear(0, WATERLINE, 0, 505, (WATER, 0.35), (WATER, 0.6), ("#6c9cb4", 0.92)),
    )
    streaks(s, WATERLINE + 4, 500, 110, [CREAM, WATER, "#b8dcd8", "#f4d0c4"], 0.4, 3.6)
    with s.at(0, WATERLINE):
        _town(s)
    s.glow(210, 290, 150, "#fff4dc", 0.5)
    for x, foot, height in [(14, 412, 64), (30, 402, 48), (402, 404, 56)]:
        _mooring_pole(s, x, foot, height)
    band(s, 150, 470, s.linear(0, 150, 0, 470, (HAZE, 0), (HAZE, 0.2, 0.6), (HAZE, 0)))


def _town(s: Sketch) -> None:
    """Leaves nothing large to chance, so that the reflection matches."""
    s.shape("M188,0V-86h5C192,-106 207,-108 210,-122C213,-108 228,-106 227,-86h5V0Z", "#e4d4dc")
    for bank, edge in enumerate((0, WIDTH)):
        with s.at(edge, 0, mirror=edge > 0):
            for index, (x, size, storeys, near) in enumerate(HOUSES):
                wall = PASTELS[(index * 5 + bank * 2 + 5) % len(PASTELS)]
                with s.at(x, 0, size):
                    _facade(s, storeys - bank * (index % 2), GABLES[(index + bank) % 3], wall, near)
    _bridge(s)


def _facade(s: Sketch, storeys: int, gable: str, colour: str, near: float) -> None:
    wall, glass = mix(HAZE, colour, near * 0.8 + 0.2), mix(HAZE, mix(colour, GLASS, 0.6), near)
    eaves, edge = -storeys * 24 - 10, mix(wall, PLUM, 0.18 * near)
    s.shape(f"M0,0V{eaves}H40V0Z", s.linear(0, eaves, 0, 0, wall, wall, edge), outline=edge)
    with s.at(0, eaves):
        s.shape(gable, wall, outline=edge)
        s.dot(20, -9, 3, glass)
        s.line("M0,1H40", CREAM, 1.6, 0.45)
    for storey in range(storeys):
        sill = -14 - storey * 24
        for x in (8, 20, 32):
            s.shape(f"M{x - 3.3},{sill}v-10a3.3,3.6 0 0 1 6.6,0v10Z", glass, 0.75)
        if storey % 3 == 1 and near > 0.6:
            s.line(f"M3,{sill + 2}H37", edge, 2.4)
            dust(s, [(5, sill), (35, sill)], 36, 1.3, ["#9cb4a8", "#9cb4a8", "#d89cac"], 1.6)
    s.shape("M0,0v-5H40v5Z", mix(HAZE, "#8c94a4", near))


def _bridge(s: Sketch) -> None:
    stone, joint = "#f0d8c4", "#bc9ca8"
    for x, y in spline(RAILING, 7):
        s.line(f"M{x},{y}v14", joint, 1.6)
    s.brush(RAILING, [3, 3], stone, outline=joint)
    s.shape(BRIDGE, s.linear(0, -50, 0, 0, stone, "#d4b4b4"), outline=joint)
    s.line("M268,0C256,-46 164,-46 152,0", joint, 3.4, 0.7)


def _mooring_pole(s: Sketch, x: float, foot: float, height: float) -> None:
    wavering = [(x + step % 2 * 4 - 2, foot + step * 8) for step in range(6)]
    s.brush(wavering, [6, 4, 0], GLASS, 0.25)
    with s.at(x, foot, turn=s.between(-3, 3)):
        s.shape(f"M-2.5,0V{-height}h5V0Z", "#d4ccd0")
        for y in range(4, int(height) - 10, 16):
            s.shape(f"M-2.5,{-y}l5,-4v-7l-5,4Z", "#c4a4b4")
        s.dot(0, -height - 2, 3.2, "#dcc4a4")
