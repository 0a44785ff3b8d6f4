"""The rule for the built-in operations that hold or hand on items, but leave them alone."""

import collections
import functools
import itertools
import operator
import types
from typing import Any

import numpy as np

from .._arrays.traced import Flags, Traced
from .._recording.symbols import pin
from .._recording.trees import get_leaves, is_record
from .acts import Use
from .kinds import CONTAINERS, OPERATORS, Missing, is_fixed
from .tracer import Args, Kwargs, Tracer

_HOLDING = {slice, functools.partial, itertools.repeat, types.SimpleNamespace}
_ITERATING = {list, tuple, collections.deque, zip, enumerate, itertools.chain}
_ITERATING |= {itertools.product, itertools.islice, itertools.pairwise, itertools.cycle}
_ITERATING |= {itertools.zip_longest}

# The methods of containers. The first argument of these is an index or a key.
_KEYED = {"__getitem__", "__setitem__", "__delitem__", "get", "setdefault", "pop"}
_KEYED |= {"insert"}
_JOINING = {"__add__", "__iadd__", "__or__", "__ior__", "extend", "update"}
_OTHERS = {"append", "appendleft", "popleft", "popitem", "clear", "reverse", "copy"}
_OTHERS |= {"keys", "values", "items", "__mul__", "__imul__", "__len__", "__iter__"}
_LOOKING = {"__getitem__", "get", "__add__", "__or__", "__mul__", "copy", "keys"}
_LOOKING |= {"values", "items", "__len__", "__iter__"}


def apply(tracer: Tracer, function: Any, args: Args, kwargs: Kwargs) -> Any:
    if function in _HOLDING or function is object.__new__:
        return function(*args, **kwargs)
    if function in _ITERATING:
        return function(*map(tracer.get_iterable, args), **kwargs)
    if args and type(args[0]) in (type(np.s_), Flags) and function is operator.getitem:
        return function(*args)
    if getattr(function, "__objclass__", None) is types.GeneratorType:
        return Missing if tracer.world.is_outside(args[0]) else function(*args)
    return _call_method(tracer, function, args, kwargs) if args else Missing


def _is_plain_key(tracer: Tracer, key: Any) -> bool:
    """Any other runs its own code, and no guard can tell what that reads."""
    return all(tracer.world.is_inert(x) or is_fixed(x) for x in get_leaves(key))


def _call_method(tracer: Tracer, function: Any, args: Args, kwargs: Kwargs) -> Any:
    owner, *rest = args
    name = OPERATORS.get(function) or str(getattr(function, "__name__", ""))
    is_own = function in OPERATORS or hasattr(function, "__objclass__")
    if not is_own or not (type(owner) in CONTAINERS or is_record(type(owner))):
        return Missing
    world = tracer.world
    is_keyed = name in _KEYED or (name == "__contains__" and isinstance(owner, dict))
    if not is_keyed and name not in _JOINING | _OTHERS:
        if name in ("sort", "remove") and world.is_outside(owner):
            return tracer.act(function, args, kwargs, use=Use.KEEPS)
        return Missing
    if name in ("__add__", "__mul__") and isinstance(rest[0], Traced | np.ndarray):
        return Missing
    is_plain = not is_keyed or _is_plain_key(tracer, tuple(rest[:1]))

    if world.is_outside(owner):
        is_looking = name in _LOOKING or name == "__contains__"
        if not (is_looking and is_plain and world.is_container(owner)):
            if name in _JOINING:
                rest = [_get_items(tracer, x) for x in rest]
            return tracer.act(function, (owner, *rest), kwargs, use=Use.KEEPS)
        if is_keyed and type(rest[0]) is not slice:
            return _read_item(tracer, name, owner, *rest)
        if name == "__getitem__":
            indices: Any = range(world.read(len, owner))[rest[0]]
            return type(owner)(world.read(operator.getitem, owner, i) for i in indices)
        owner = world.snapshot(owner)

    tracer.tape.is_reusable &= is_plain
    if is_keyed and rest and type(rest[0]) is slice and name == "__setitem__":
        rest[1] = tracer.get_iterable(rest[1])
    elif is_keyed and rest:
        rest[0] = pin(rest[0]) if is_plain else rest[0]
    elif name in _JOINING:
        rest = [_get_items(tracer, x) for x in rest]
    elif name in ("__mul__", "__imul__"):
        rest = [tracer.call(operator.index, rest[0])]
    return function(owner, *rest, **kwargs)


def _read_item(
    tracer: Tracer, name: str, owner: Any, key: Any, default: Any = None
) -> Any:
    if isinstance(key, Traced):
        key = tracer.call(operator.index, key)
    if type(owner) is not dict:
        return tracer.world.read(operator.getitem, owner, key)
    if name == "__contains__":
        return tracer.world.read(operator.contains, owner, key)
    value = tracer.world.read(dict.get, owner, key, Missing)
    if value is Missing and name != "get":
        raise KeyError(pin(key))
    return default if value is Missing else value


def _get_items(tracer: Tracer, value: Any) -> Any:
    """Returns a local mapping or iterable with the same items."""
    value = tracer.world.snapshot(value)
    if tracer.world.is_outside(value) and hasattr(type(value), "keys"):
        keys = tracer.call(list, tracer.call(tracer.call(getattr, value, "keys")))
        return {key: tracer.call(operator.getitem, value, key) for key in keys}
    if type(value) in CONTAINERS:
        return value
    items = tracer.get_iterable(value)
    return tuple(items) if isinstance(value, tuple) else items


def create_mapping(tracer: Tracer, kind: type, /, *args: Any, **kwargs: Any) -> Any:
    mapping = kind(*(_get_items(tracer, x) for x in args), **kwargs)
    tracer.tape.is_reusable &= _is_plain_key(tracer, tuple(mapping))
    return kind((pin(key), value) for key, value in mapping.items())
