"""Statistics of many groups at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def medians(groups: Array, values: Array, count: int) -> Array:
    """The median of each of the groups 0 to `count` - 1. NaN is no value, and is what a group without any gets."""
    known = ~np.isnan(values)
    groups, values = groups[known], values[known]
    by_value = np.argsort(values)
    # NumPy sorts 16-bit numbers by radix, which is much quicker.
    keys = groups[by_value].astype(np.uint16 if count <= 2**16 else np.int64)
    ordered = np.append(values[by_value][np.argsort(keys, kind="stable")], np.nan)
    sizes = np.bincount(groups, minlength=count)
    starts = np.cumsum(sizes) - sizes
    middle = (ordered[starts + (sizes - 1) // 2] + ordered[starts + sizes // 2]) / 2
    return np.where(sizes > 0, middle, np.nan)


def means(groups: Array, values: Array, count: int) -> Array:
    known = ~np.isnan(values)
    sizes = np.bincount(groups[known], minlength=count)
    return np.bincount(groups[known], values[known], minlength=count) / np.where(sizes > 0, sizes, np.nan)


def median(values: Array) -> float | None:
    known = values[~np.isnan(values)]
    return float(np.median(known)) if len(known) else None
