"""Carrying a player to its own process.

pickle stores a function or a class by its name, and no other process can import one from a notebook or from the main
script. So those are stored whole, with the variables that they use. It is our own, since the package needs no other.
"""

from __future__ import annotations

import dataclasses
import dis
import enum
import functools
import importlib
import io
import marshal
import os
import pickle
import sys
import types
import typing
from collections.abc import Iterator
from typing import Any

from ._location import is_library

Reduction = tuple[Any, ...]
HEAP_TYPE = 1 << 9
CACHED_FUNCTION = type(functools.cache(len))
# dataclasses tells these by identity.
MARKERS = {id(value): name for name, value in vars(dataclasses).items()
           if name == "MISSING" or name.startswith("_FIELD") and not isinstance(value, str)}
# Python makes these anew for each class, or they may name what does not exist.
NOT_COPIED = {"__dict__", "__weakref__", "__slots__", "_abc_impl", "__annotations__", "__annotate__",
              "__annotate_func__", "__annotations_cache__", "__type_params__"}


def pickled(player: Any, name: str) -> bytes:
    """The path on which its modules are found, and then the player."""
    stream = io.BytesIO()
    pickle.dump([os.path.abspath(folder) for folder in sys.path], stream)
    pickler = _WholePickler(stream)
    try:
        pickler.dump(player)
    except (pickle.PicklingError, TypeError, AttributeError, ValueError) as error:
        raise TypeError(f"the player {name!r} cannot be sent to a process of its own{pickler.culprit()}: {error}. "
                        "Make that inside the player, or put the player in a file and enter \"bot.py:function=NAME\""
                        ) from error
    return stream.getvalue()


class _WholePickler(pickle.Pickler):
    def __init__(self, stream: typing.IO[bytes]) -> None:
        super().__init__(stream)
        self._namespaces: dict[int, dict[str, Any]] = {}  # functions that shared their globals go on doing so
        self._variables: list[tuple[str, str, Any]] = []

    def culprit(self) -> str:
        """The variable that failed; the last one, since the earlier ones may only have led to it."""
        for function, name, value in reversed(self._variables):
            try:
                _WholePickler(io.BytesIO()).dump(value)
            except Exception:
                return f", because {function} uses the variable {name!r}"
        return ""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, types.FunctionType) and not _can_be_imported(value):
            return self._reduce_function(value)
        if isinstance(value, type) and value.__flags__ & HEAP_TYPE and not _can_be_imported(value):
            return _reduce_class(value)
        return _reduce_part(value) or NotImplemented

    def _reduce_function(self, function: types.FunctionType) -> Reduction:
        theirs = function.__globals__
        module = sys.modules.get(theirs.get("__name__", ""))
        namespace: Any = self._namespaces.setdefault(id(theirs), {"__name__": theirs.get("__name__")})
        used = {name: theirs[name] for name in sorted(set(_global_names(function.__code__))) if name in theirs}
        # Such as the wrapper that a library's decorator has made.
        is_of_library = is_library(theirs.get("__file__") or "")
        if is_of_library and module and vars(module) is theirs and _is_findable(module.__name__):
            namespace, used = module, {}
        self._variables += [(function.__qualname__, name, value) for name, value in used.items()]
        names = ("__defaults__", "__kwdefaults__", "__qualname__", "__module__", "__doc__", "__dict__")
        state = used, {name: getattr(function, name) for name in names}, _submodules(function, used)
        arguments = function.__code__, namespace, function.__name__, function.__closure__
        return _new_function, arguments, state, None, None, _fill_function


def _can_be_imported(value: Any) -> bool:
    module = sys.modules.get(getattr(value, "__module__", None) or "")
    if module is None or not _is_findable(module.__name__):
        return False
    return functools.reduce(lambda owner, name: getattr(owner, name, None), value.__qualname__.split("."),
                            typing.cast(Any, module)) is value


def _is_findable(module: str) -> bool:
    top = module.partition(".")[0]
    return top != "__main__" and any(finder.find_spec(top, None) for finder in sys.meta_path
                                     if hasattr(finder, "find_spec"))


def _codes_in(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _codes_in(constant)


def _global_names(code: types.CodeType) -> Iterator[str]:
    for each in _codes_in(code):
        yield from (step.argval for step in dis.get_instructions(each) if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"))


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
    _set_attributes(function, attributes)


def _set_attributes(target: Any, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        setattr(target, name, value)


def _reduce_class(kind: type) -> Reduction:
    """Its methods may refer to it, so it is made empty and filled afterwards."""
    own = vars(kind)
    body = {name: own[name] for name in ("__module__", "__slots__", "__orig_bases__") if name in own}
    later = {name: value for name, value in own.items()
             if name not in NOT_COPIED and not isinstance(value, types.MemberDescriptorType)}
    if issubclass(kind, enum.Enum):
        body.update({name: member.value for name, member in kind.__members__.items()})
        later = {name: value for name, value in later.items() if not name.startswith("_") and name not in body}
    return _new_class, (type(kind), kind.__name__, kind.__bases__, body), later, None, None, _set_attributes


def _new_class(metaclass: type, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> type:
    def fill(namespace: dict[str, Any]) -> None:
        for key, value in body.items():
            namespace[key] = value  # one by one, since an Enum's namespace watches that

    return types.new_class(name, bases, {"metaclass": metaclass}, fill)


def _reduce_part(value: Any) -> Reduction | None:
    """What functions and classes are made of, where pickle does not know it."""
    if isinstance(value, types.ModuleType):
        if not _is_findable(value.__name__):
            raise TypeError(f"the module {value.__name__!r} cannot be imported by its name")
        return importlib.import_module, (value.__name__,)
    if isinstance(value, types.CodeType):
        return marshal.loads, (marshal.dumps(value, 2),)  # later versions give other bytes from one run to the next
    if type(value).__name__ == "cell":
        return _new_cell, (), _contents_of(value), None, None, _set_attributes
    if isinstance(value, (classmethod, staticmethod)):
        return type(value), (value.__func__,)
    if type(value) is property:
        return property, (value.fget, value.fset, value.fdel, value.__doc__)
    if isinstance(value, functools.cached_property):
        return type(value), (value.func,), {"attrname": value.attrname}
    if isinstance(value, CACHED_FUNCTION) and not _can_be_imported(value):
        return _new_cached_function, (value.__wrapped__, getattr(value, "cache_parameters")())
    if isinstance(value, types.MappingProxyType):
        return _new_mapping_proxy, (dict(value),)
    if type(value) is typing.TypeVar:
        return _new_type_variable, (getattr(value, "__name__"),)
    return (getattr, (dataclasses, MARKERS[id(value)])) if id(value) in MARKERS else None


def _contents_of(cell: Any) -> dict[str, Any]:
    try:
        return {"cell_contents": cell.cell_contents}
    except ValueError:
        return {}


def _new_cell() -> Any:
    return getattr(types, "CellType")()


def _new_cached_function(function: Any, settings: dict[str, Any]) -> Any:
    return functools.lru_cache(**settings)(function)


def _new_mapping_proxy(items: dict[Any, Any]) -> Any:
    return types.MappingProxyType(items)


def _new_type_variable(name: str) -> Any:
    return getattr(typing, "TypeVar")(name)
