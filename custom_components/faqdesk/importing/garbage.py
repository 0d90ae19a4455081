"""Python's garbage collector, set for a process that loads much and frees little."""

import atexit
import gc
from functools import cache

# Objects made between two collections. At Python's 700, the collector walks TensorFlow, torch and
# every question again and again: a tenth of a small bot's training, and more of a large one's.
_YOUNG_OBJECTS = 100_000


@cache
def collect_less_often() -> None:
    gc.set_threshold(_YOUNG_OBJECTS)
    # Python would walk them several times more on its way out.
    atexit.register(gc.freeze)
