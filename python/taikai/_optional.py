"""Libraries that are needed only once something uses them."""

import importlib
from typing import Any


def need(library: str, purpose: str) -> Any:
    try:
        return importlib.import_module(library)
    except ModuleNotFoundError as error:
        if error.name != library:
            raise
        raise ModuleNotFoundError(f"{purpose} needs {library}: try `pip install {library}`, or Debian's "
                                  f"python3-{library}", name=library) from None
