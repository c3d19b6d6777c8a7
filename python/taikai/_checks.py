"""Checks of arguments, with errors that name the argument."""

import operator
from typing import Any


def is_integer(value: object) -> bool:
    """Python's or NumPy's. True and False are not, and nor is an array that holds just one."""
    return hasattr(value, "__index__") and not isinstance(value, bool) and getattr(value, "ndim", 0) == 0 and \
        getattr(getattr(value, "dtype", None), "kind", "i") in "iu"


def whole_number(value: Any, name: str, least: int, most: int) -> int:
    if not is_integer(value):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not least <= operator.index(value) <= most:
        raise ValueError(f"{name} must be from {least:,} to {most:,}, not {value}")
    return operator.index(value)


def checked_seed(value: Any) -> int:
    return whole_number(value, "seed", 0, 2**64 - 1)
