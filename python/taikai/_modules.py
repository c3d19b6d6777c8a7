"""What another process can import, and which of the user's files that is."""

from __future__ import annotations

import functools
import importlib.util
import os
import sys
import typing
from pathlib import Path
from typing import Any

from ._location import is_library


def can_be_imported(value: Any) -> bool:
    module = sys.modules.get(getattr(value, "__module__", None) or "")
    if module is None or not is_findable(module.__name__):
        return False
    return functools.reduce(lambda owner, name: getattr(owner, name, None), value.__qualname__.split("."),
                            typing.cast(Any, module)) is value


def is_findable(module: str) -> bool:
    top = module.partition(".")[0]
    return top != "__main__" and any(finder.find_spec(top, None) for finder in sys.meta_path
                                     if hasattr(finder, "find_spec"))


def own_files_of(module: str) -> list[str]:
    top = module.partition(".")[0]
    spec = importlib.util.find_spec(top) if top and is_findable(top) else None
    if spec is None or is_library(spec.origin or ""):
        return []
    in_package = [str(file) for folder in spec.submodule_search_locations or () for file in Path(folder).rglob("*.py")]
    return [file for file in in_package or [spec.origin or ""] if os.path.isfile(file) and not is_library(file)]


def own_modules() -> list[str]:
    """A player may call any of the user's modules, which its process imports anew."""
    files = {getattr(module, "__dict__", {}).get("__file__") for name, module in list(sys.modules.items())
             if name not in ("__main__", "__mp_main__")}
    return [file for file in files if isinstance(file, str) and os.path.isfile(file) and not is_library(file)]
