"""The type of all arrays. Each docstring says by which axes its array goes."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
