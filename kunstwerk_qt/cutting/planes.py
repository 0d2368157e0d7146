"""The few array operations that Pillow lacks, or has only for small radii.

SciPy and OpenCV have them too, but either would take a download past 100 MB.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Plane = NDArray[Any]  # Rows, columns and perhaps channels.
Mask = NDArray[np.bool_]
Size = tuple[int, int]  # Width and height.


def spread(plane: Plane, radius: int, pick: np.ufunc = np.maximum) -> Plane:
    """Gives each pixel the greatest value in the square around it, or the one that `pick` takes."""
    for _ in range(2):
        reach = 0
        while reach < radius:
            step = min(reach + 1, radius - reach)
            wider = plane.copy()
            pick(wider[step:], plane[:-step], out=wider[step:])
            pick(wider[:-step], plane[step:], out=wider[:-step])
            plane, reach = wider, reach + step
        plane = plane.swapaxes(0, 1)
    return plane


def shrunk(plane: Plane, radius: int) -> Plane:
    return spread(plane, radius, np.minimum)


def strongest(colours: Plane) -> Plane:
    """Returns each pixel's greatest channel, many times faster than `max` along that axis."""
    greatest: Plane = np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2])
    return greatest


def parts(mask: Mask) -> NDArray[np.intp]:
    """Numbers the connected parts of a mask from 1. What lies outside it gets 0."""
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    runs = starts.cumsum().reshape(mask.shape) * mask
    touching = mask[1:] & mask[:-1] & (starts[1:] | starts[:-1])
    upper, lower = runs[:-1][touching], runs[1:][touching]
    root = np.arange(runs.max() + 1)
    while not np.array_equal(one := root[upper], other := root[lower]):
        np.minimum.at(root, np.maximum(one, other), np.minimum(one, other))
        while not np.array_equal(root, above := root[root]):
            root = above
    numbers: NDArray[np.intp] = np.unique(root, return_inverse=True)[1][runs]
    return numbers


def totals(numbers: NDArray[np.intp], values: Plane | None = None) -> Plane:
    """Returns each part's area or, with `values`, their sum within it."""
    return np.bincount(numbers.ravel(), None if values is None else values.ravel())


def touching(mask: Mask, seeds: Mask) -> Mask:
    """Returns the parts of a mask that hold a seed."""
    numbers = parts(mask)
    found: Mask = (totals(numbers, seeds) > 0)[numbers] & mask
    return found


def filled(mask: Mask) -> Mask:
    """Returns a mask with all that it encloses."""
    inside: Mask = parts(np.pad(~mask, 1, constant_values=True))[1:-1, 1:-1] != 1
    return inside


def rim_of(mask: Mask, width: int) -> Mask:
    """Returns the outermost pixels of a mask, also where it ends with the picture."""
    return mask & ~shrunk(np.pad(mask, 1), width)[1:-1, 1:-1]


def resized(
    plane: Plane, size: Size, box: tuple[float, float, float, float] | None = None
) -> Plane:
    """Returns a plane, or a box of it, smoothly in another size."""
    if plane.ndim == 3:
        return np.dstack([resized(plane[..., n], size, box) for n in range(plane.shape[2])])
    picture = Image.fromarray(plane.astype(np.float32))
    return np.asarray(picture.resize(size, Image.Resampling.BILINEAR, box))


def enlarged(plane: Plane, size: Size, box: tuple[int, int, int, int]) -> Plane:
    """Returns a box of what a plane would be at a larger size."""
    height, width = plane.shape[:2]
    x, y = width / size[0], height / size[1]
    within = box[0] * x, box[1] * y, min(width, box[2] * x), min(height, box[3] * y)
    return resized(plane, (box[2] - box[0], box[3] - box[1]), within)


def continued(colours: Plane, known: Plane) -> Plane:
    """Returns the colours where they are `known`, and a smooth blend of those everywhere else."""
    weights = known.astype(np.float32)[..., None]
    height, width = known.shape
    if weights.min() >= 1 or max(height, width) == 1:
        return colours
    half = (width + 1) // 2, (height + 1) // 2
    coarse_weights = resized(known, half)
    coarse = resized(colours * weights, half) / np.maximum(coarse_weights, 1e-6)[..., None]
    around = resized(continued(coarse, np.minimum(1, 4 * coarse_weights)), (width, height))
    blend: Plane = colours * weights + around * (1 - weights)
    return blend
