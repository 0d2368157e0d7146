"""Computer players, without Qt."""

import os

# The matrices are small: more threads only fight the window and each other for the cores.
for _library in ("OPENBLAS", "OMP", "MKL"):
    os.environ.setdefault(f"{_library}_NUM_THREADS", "1")
