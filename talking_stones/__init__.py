"""Talking Stones, and three more party games for one laptop.

docs/architecture.md shows the public API. Everything else is private.
"""

import os

__version__ = "2.0.0"

# Left alone, numpy multiplies on every core, and the computer's looks would then cost frames.
# It reads these as it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")
