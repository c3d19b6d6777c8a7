"""How to take apart and rebuild what pickle does not know: classes, and the parts of functions."""

from __future__ import annotations

import dataclasses
import enum
import functools
import importlib
import inspect
import marshal
import os
import random
import sys
import types
import typing
from typing import Any

from ._location import is_library
from ._modules import can_be_imported, is_findable

Reduction = tuple[Any, ...]
CACHED_FUNCTION = type(functools.cache(len))
# dataclasses tells these by identity.
MARKERS = {id(value): name for name, value in vars(dataclasses).items()
           if name == "MISSING" or name.startswith("_FIELD") and not isinstance(value, str)}
# Python makes these anew for each class, or they may name what does not exist.
NOT_COPIED = {"__dict__", "__weakref__", "__slots__", "_abc_impl", "__annotations__", "__annotate__",
              "__annotate_func__", "__annotations_cache__", "__type_params__"}


def set_attributes(target: Any, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        setattr(target, name, value)


def reduce_class(kind: type) -> Reduction:
    """Its methods may refer to it, so it is made empty and filled afterwards."""
    own = vars(kind)
    body = {name: own[name] for name in ("__module__", "__slots__", "__orig_bases__") if name in own}
    later = {name: value for name, value in own.items()
             if name not in NOT_COPIED and not isinstance(value, types.MemberDescriptorType)}
    arguments = type(kind), kind.__name__, kind.__bases__, body
    if not issubclass(kind, enum.Enum):
        return _new_class, arguments, later, None, None, set_attributes
    body.update({name: member.value for name, member in kind.__members__.items()})
    later = {name: value for name, value in later.items() if name not in body and _is_users_part_of_enum(name, value)}
    members = {name: {key: value for key, value in vars(member).items() if not key.endswith("_")}
               for name, member in kind.__members__.items()}
    return _new_class, arguments, (later, members), None, None, _fill_enum


def _is_users_part_of_enum(name: str, value: Any) -> bool:
    return not name.endswith("_") or isinstance(value, types.FunctionType) and not can_be_imported(value)


def _fill_enum(kind: type[enum.Enum], state: tuple[dict[str, Any], dict[str, dict[str, Any]]]) -> None:
    attributes, members = state
    set_attributes(kind, attributes)
    for name, own in members.items():
        vars(kind[name]).update(own)


def _new_class(metaclass: type, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> type:
    def fill(namespace: dict[str, Any]) -> None:
        for key, value in body.items():
            namespace[key] = value  # one by one, since an Enum's namespace watches that

    return types.new_class(name, bases, {"metaclass": metaclass}, fill)


def reduce_part(value: Any) -> Reduction | None:
    """What functions and classes are made of, where pickle does not know it."""
    if isinstance(value, types.ModuleType):
        if not is_findable(value.__name__):
            raise TypeError(f"the module {value.__name__!r} cannot be imported by its name")
        return importlib.import_module, (value.__name__,)
    if isinstance(value, types.CodeType):
        # Later versions of the format give other bytes from one run to the next.
        return marshal.loads, (marshal.dumps(_without_cells_name(value), 2),)
    if module := _module_that_shares(value):
        return getattr, (module, value.__name__)
    if type(value).__name__ == "cell":
        return _new_cell, (), _contents_of(value), None, None, set_attributes
    if isinstance(value, (classmethod, staticmethod)):
        return type(value), (value.__func__,)
    if type(value) is property:
        return property, (value.fget, value.fset, value.fdel, value.__doc__)
    if isinstance(value, functools.cached_property):
        return type(value), (value.func,), {"attrname": value.attrname}
    if isinstance(value, CACHED_FUNCTION) and not can_be_imported(value):
        return _new_cached_function, (value.__wrapped__, getattr(value, "cache_parameters")())
    if isinstance(value, types.MappingProxyType):
        return _new_mapping_proxy, (dict(value),)
    if type(value) is typing.TypeVar:
        return _new_type_variable, (getattr(value, "__name__"),)
    return (getattr, (dataclasses, MARKERS[id(value)])) if id(value) in MARKERS else None


def _module_that_shares(value: Any) -> types.ModuleType | None:
    """After `from random import choice`, a copy would bring its own generator, which no game would seed."""
    if not inspect.isroutine(value) or getattr(value, "__self__", None) is None:
        return None
    modules = (random, sys.modules.get("numpy.random"))
    return next((each for each in modules if each and vars(each).get(value.__name__) == value), None)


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


def _without_cells_name(code: types.CodeType) -> types.CodeType:
    """A cell's name is that of no file, and changes with each start of the notebook."""
    if os.path.exists(code.co_filename) or is_library(code.co_filename):
        return code
    constants = [_without_cells_name(each) if isinstance(each, types.CodeType) else each for each in code.co_consts]
    return code.replace(co_filename="<cell>", co_consts=tuple(constants))
