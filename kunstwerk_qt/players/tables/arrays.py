"""The type of all arrays.

An array that is "by holding and outcome" has those two axes, in that order.
"""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
