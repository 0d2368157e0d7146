"""Turns flat vector colour into watercolour."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from tools.art.kit.sketch import WIDTH
from tools.art.paper import paper
from tools.art.pixels import Pixels, blur, to_array, to_image

LUMINANCE = np.array([0.3, 0.55, 0.15], np.float32)
PAPER_TINT = np.array([1, 0.99, 0.965], np.float32)


@dataclass(frozen=True)
class Brushwork:
    wobble: float
    dab_shift: float
    dab_density: float


FINE = Brushwork(wobble=0.36, dab_shift=0.05, dab_density=0.05)
LOOSE = Brushwork(wobble=0.6, dab_shift=0.45, dab_density=0.07)


def watercolour(card: QImage, area: QRect, brushwork: Brushwork) -> QImage:
    """The given area of a whole card's image, painted."""
    scale = card.width() / WIDTH
    sheet = paper(scale)
    here = np.s_[area.top() : area.bottom() + 1, area.left() : area.right() + 1]
    dabs, grain = sheet.dabs[here], sheet.grain[here]

    pixels = _displace(
        to_array(card.copy(area)),
        scale * (brushwork.wobble * sheet.wobble_x[here] + brushwork.dab_shift * dabs[..., 0]),
        scale * (brushwork.wobble * sheet.wobble_y[here] + brushwork.dab_shift * dabs[..., 1]),
    )
    alpha = pixels[..., 3:]
    colour = (pixels[..., :3] / np.maximum(alpha, 1e-3)).clip(0, 1)

    darkness = alpha[..., 0] * (1.25 - colour @ LUMINANCE)
    edges = ((darkness - blur(darkness, 1.6 * scale)) * 4).clip(0, 0.7)
    pigment = 0.9 * edges + 0.1 * sheet.wash[here] + 0.3 * sheet.bloom[here] + 0.085 * grain
    pigment = (pigment + brushwork.dab_density * dabs[..., 2])[..., None]
    pigment = pigment + 0.055 * sheet.hue_drift[here]
    colour = (colour - (colour - colour * colour) * pigment).clip(0, 1)
    colour = (colour * (1 + 0.009 * sheet.relief[here][..., None]) * PAPER_TINT).clip(0, 1)

    # Glows go grainy, as thin paint does.
    alpha = (alpha + alpha * (1 - alpha) * 0.22 * grain[..., None]).clip(0, 1)
    return to_image(np.dstack([colour * alpha, alpha]))


def _displace(pixels: Pixels, dx: Pixels, dy: Pixels) -> Pixels:
    height, width = pixels.shape[:2]
    x = (np.arange(width, dtype=np.float32) + dx).clip(0, width - 1.001)
    y = (np.arange(height, dtype=np.float32)[:, None] + dy).clip(0, height - 1.001)
    right, down = (x % 1)[..., None], (y % 1)[..., None]
    corner = y.astype(int) * width + x.astype(int)
    flat = pixels.reshape(-1, 4)
    upper = flat[corner] * (1 - right) + flat[corner + 1] * right
    lower = flat[corner + width] * (1 - right) + flat[corner + width + 1] * right
    return upper * (1 - down) + lower * down
