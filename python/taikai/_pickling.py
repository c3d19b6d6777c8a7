"""Carrying a player to its own process.

pickle stores a function or a class by its name, and no other process can import one from a notebook or from the main
script. So those are stored whole, with the variables that they use. It is our own, since the package needs no other.
"""

from __future__ import annotations

import dis
import io
import os
import pickle
import sys
import types
import typing
from collections.abc import Iterator
from typing import Any, NamedTuple

from ._location import is_library
from ._modules import can_be_imported, is_findable, own_files_of
from ._reductions import Reduction, reduce_class, reduce_part, set_attributes

HEAP_TYPE = 1 << 9


class Pickled(NamedTuple):
    contents: bytes
    imports: list[str]  # the user's files that its functions import as they run


def pickled(player: Any, name: str) -> Pickled:
    """The settings that it needs in order to load and run, and then the player."""
    stream = io.BytesIO()
    pickle.dump(([os.path.abspath(folder) for folder in sys.path], sys.getrecursionlimit()), stream)
    pickler = _WholePickler(stream)
    try:
        pickler.dump(player)
    except (pickle.PicklingError, TypeError, AttributeError, ValueError, RecursionError) as error:
        raise TypeError(f"the player {name!r} cannot be sent to a process of its own{pickler.culprit()}: {error}. "
                        "Make that inside the player, or put the player in a file and enter \"bot.py:function=NAME\""
                        ) from error
    return Pickled(stream.getvalue(), [file for module in pickler.imports for file in own_files_of(module)])


def unpickled(file: str) -> Any:
    with open(file, "rb") as stream:
        sys.path[:], recursion_limit = pickle.load(stream)
        sys.setrecursionlimit(recursion_limit)
        return _Unpickler(stream).load()


class _WholePickler(pickle.Pickler):
    def __init__(self, stream: typing.IO[bytes]) -> None:
        super().__init__(stream)
        self._namespaces: dict[int, dict[str, Any]] = {}  # functions that shared their globals go on doing so
        self._variables: list[tuple[str, str, Any]] = []
        self._sets: dict[int, _InOrder] = {}
        self.imports: set[str] = set()

    def culprit(self) -> str:
        """The variable that failed; the last one, since the earlier ones may only have led to it."""
        for function, name, value in reversed(self._variables):
            try:
                _WholePickler(io.BytesIO()).dump(value)
            except Exception:
                return f", because {function} uses the variable {name!r}"
        return ""

    def persistent_id(self, value: Any) -> _InOrder | None:
        """The only hook that pickle calls for a set."""
        if type(value) not in (set, frozenset) or not all(type(item) is str for item in value):
            return None
        return self._sets.setdefault(id(value), _InOrder(value))

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, types.FunctionType) and not can_be_imported(value):
            return self._reduce_function(value)
        if isinstance(value, type) and value.__flags__ & HEAP_TYPE and not can_be_imported(value):
            return reduce_class(value)
        return reduce_part(value) or NotImplemented

    def _reduce_function(self, function: types.FunctionType) -> Reduction:
        theirs = function.__globals__
        module = sys.modules.get(theirs.get("__name__", ""))
        namespace: Any = self._namespaces.setdefault(id(theirs), {"__name__": theirs.get("__name__")})
        named = _names_in(function.__code__, "LOAD_GLOBAL", "LOAD_NAME")
        used = {name: theirs[name] for name in named if name in theirs}
        if "display" in named:
            used.setdefault("display", print)  # a notebook has it built in
        self.imports.update(_names_in(function.__code__, "IMPORT_NAME"))
        # Such as the wrapper that a library's decorator has made.
        is_of_library = is_library(theirs.get("__file__") or "")
        if is_of_library and module and vars(module) is theirs and is_findable(module.__name__):
            namespace, used = module, {}
        self._variables += [(function.__qualname__, name, value) for name, value in used.items()]
        names = ("__defaults__", "__kwdefaults__", "__qualname__", "__module__", "__doc__", "__dict__")
        state = used, {name: getattr(function, name) for name in names}, _submodules(function, used)
        arguments = function.__code__, namespace, function.__name__, function.__closure__
        return _new_function, arguments, state, None, None, _fill_function


class _InOrder:
    """A set of texts lists them in another order in each run of Python, and the same player needs the same bytes."""

    def __init__(self, items: set[Any] | frozenset[Any]) -> None:
        self._items = items

    def __reduce__(self) -> Reduction:
        return type(self._items), (sorted(self._items),)


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, rebuilt_set: Any) -> Any:
        return rebuilt_set


def _codes_in(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _codes_in(constant)


def _names_in(code: types.CodeType, *operations: str) -> list[str]:
    steps = (step for each in _codes_in(code) for step in dis.get_instructions(each))
    return sorted({step.argval for step in steps if step.opname in operations})


def _submodules(function: types.FunctionType, used: dict[str, Any]) -> list[types.ModuleType]:
    """After `import a.b` the variable is just `a`, and importing that again would not bring `b`."""
    words = sorted({word for code in _codes_in(function.__code__) for word in code.co_names})
    modules = [value for value in used.values() if isinstance(value, types.ModuleType)]
    for module in modules:
        modules += [sys.modules[name] for word in words if sys.modules.get(name := f"{module.__name__}.{word}")
                    and sys.modules[name] not in modules]
    return modules


def _new_function(code: types.CodeType, namespace: Any, name: str, closure: Any) -> types.FunctionType:
    return types.FunctionType(code, namespace if isinstance(namespace, dict) else vars(namespace), name, None, closure)


def _fill_function(function: types.FunctionType, state: tuple[dict[str, Any], dict[str, Any], object]) -> None:
    used, attributes, _ = state
    function.__globals__.update(used)
    set_attributes(function, attributes)
