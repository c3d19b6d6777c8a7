"""Where the rest of Taikai is: the package lies inside an installation, or a wheel has put one inside the package."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent
PREFIX = PACKAGE / "_prefix" if (PACKAGE / "_prefix").is_dir() else PACKAGE.resolve() / "../../../.."
PREFIX = PREFIX.resolve()
PROGRAM = PREFIX / "bin/taikai"
BUNDLED_AIS = PREFIX / "lib/taikai/ais"
FOR_SCRIPTS = PREFIX / "lib/taikai/python"
LAUNCHER = FOR_SCRIPTS / "taikai_function.py"

if not (FOR_SCRIPTS / "taikai/_native.abi3.so").exists():
    raise ImportError(f"{PACKAGE} is not a built Taikai. Install it with pip, or run `./dev build` and put "
                      "build/python on PYTHONPATH")
sys.modules["taikai"].__path__.append(str(FOR_SCRIPTS / "taikai"))


def is_library(file: str) -> bool:
    """Whether it is Python's, Taikai's or an installed package's, rather than the user's own."""
    folders = (os.path.dirname(os.__file__), str(PACKAGE), str(FOR_SCRIPTS))
    return file.startswith("<frozen") or "-packages/" in file or any(file.startswith(each + "/") for each in folders)
