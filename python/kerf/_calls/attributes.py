"""Gets and sets attributes while a function is traced."""

import types
from typing import Any, NamedTuple

import numpy as np

from .._arrays.traced import Flags, Traced, get_attribute
from .._recording.errors import untraceable
from .._recording.symbols import Symbol, pin
from . import tensors
from .acts import Use
from .builtins import get_frame, get_type, models, models_each
from .kinds import (
    METHOD_DESCRIPTORS,
    Missing,
    find_in_class,
    is_fixed,
    is_immutable_type,
    is_tensor,
)
from .tracer import Direct, Tracer


class _Super(NamedTuple):
    after: type
    owner: Any


@models(super)
def get_super(tracer: Tracer, *args: Any) -> _Super:
    if args:
        return _Super(*args)
    frame = get_frame(tracer)
    variables = frame.get_locals()
    return _Super(variables["__class__"], variables[frame.code.co_varnames[0]])


def _runs_code(kind: type, name: str) -> bool:
    """Returns true if getting an attribute may do more than look it up."""
    descriptor = type(find_in_class(kind, name)[1])
    if issubclass(descriptor, property):
        return True
    hooks = (descriptor, "__get__"), (kind, "__getattr__"), (kind, "__getattribute__")
    return any(type(find_in_class(*hook)[1]) is types.FunctionType for hook in hooks)


def _get_accessor(tracer: Tracer, kind: type, name: str, which: str) -> Any:
    """Returns the getter or the setter of a property, if it is to be interpreted."""
    if type(find_in_class(kind, name)[1]) is not property or issubclass(kind, type):
        return None
    accessor = tracer.get_part(tracer.get_part(kind, name), which)
    return accessor if tracer.follows(accessor) else None


def _get_inherited(
    tracer: Tracer, owner: Any, kind: type, name: str, after: Any
) -> Any:
    """Returns what the class gives to an instance that has no such attribute itself."""
    home, found = find_in_class(kind, name, after)
    if found is Missing:
        # The class may gain it later.
        tracer.tape.pin(tracer.tape.read(hasattr, kind, name))
        return Missing
    if type(found) in METHOD_DESCRIPTORS:
        return types.MethodType(found, owner)
    if getattr(type(found), "__set__", None) and type(found) is not property:
        return getattr(super(after, owner) if after else owner, name, Missing)
    member = tracer.get_part(home, name) if after else tracer.get_part(kind, name)
    if type(found) is property:
        return tracer.call(tracer.get_part(member, "fget"), owner)
    if type(found) is classmethod:
        return types.MethodType(tracer.get_part(member, "__func__"), kind)
    is_method = callable(found) and hasattr(type(found), "__get__")
    if is_method and type(found) is not staticmethod:
        return types.MethodType(member, owner)
    return member


def _find(tracer: Tracer, owner: Any, name: str) -> Any:
    world, kind = tracer.world, get_type(tracer, owner)
    if name == "__class__":
        return kind
    if type(owner) is _Super:
        kind = owner.owner if isinstance(owner.owner, type) else type(owner.owner)
        return _get_inherited(tracer, owner.owner, kind, name, owner.after)
    if isinstance(owner, Flags):
        return owner[name]
    if is_tensor(owner) and world.is_outside(owner):
        if (found := tensors.get_attribute(tracer, owner, name)) is not Missing:
            return Direct(found) if callable(found) else found
        if isinstance(owner, tensors.Tensor):
            owner = owner.force()
    if isinstance(owner, Traced):
        if name in ("flat", "data", "ctypes") and owner.is_known():
            return tracer.act(getattr, [owner, name], use=Use.KEEPS)
        return _find_in_stand_in(owner, kind, name)

    member = find_in_class(kind, name)[1]
    if kind is np.ufunc:
        return getattr(owner, name, Missing)
    is_builtin = is_immutable_type(kind) and not kind.__dictoffset__
    if is_builtin and type(member) in METHOD_DESCRIPTORS:
        return types.MethodType(member, owner)
    if isinstance(owner, Symbol):
        if name in ("dtype", "shape", "ndim") or member is Missing:
            return getattr(owner.value, name, Missing)
        return getattr(owner.pin(), name)
    if getter := _get_accessor(tracer, kind, name, "fget"):
        return tracer.call(getter, owner)
    if world.is_outside(owner) or is_fixed(owner):
        if _runs_code(kind, name) and not is_fixed(owner):
            return tracer.act(getattr, [owner, name, Missing], use=Use.LOOKS)
        return world.read(getattr, owner, name, Missing)
    if tracer.world.is_inert(owner) or is_immutable_type(kind):
        return getattr(owner, name, Missing)
    if name in getattr(owner, "__dict__", ()):
        return vars(owner)[name]
    if _runs_code(kind, name) and not callable(member) and type(member) is not property:
        return tracer.act(getattr, [owner, name, Missing])
    return _get_inherited(tracer, owner, kind, name, None)


def _find_in_stand_in(x: Traced, kind: type, name: str) -> Any:
    member: Any = vars(np.ndarray).get(name)
    if not hasattr(kind, name) and name not in ("filename", "offset", "mode"):
        return Missing
    if type(member) in METHOD_DESCRIPTORS:
        return types.MethodType(member, x)
    if member is None:
        raise untraceable(f"{kind.__name__}.{name}")
    return get_attribute(x, name)


@models(getattr)
def get(tracer: Tracer, owner: Any, name: str, *default: Any) -> Any:
    if (value := _find(tracer, owner, name := pin(name))) is not Missing:
        return value
    if default:
        return default[0]
    if isinstance(owner, types.ModuleType | type):
        return getattr(owner, name)
    kind = get_type(tracer, owner).__name__
    raise AttributeError(f"'{kind}' object has no attribute '{name}'")


@models(hasattr)
def has(tracer: Tracer, owner: Any, name: str) -> bool:
    name = pin(name)
    if isinstance(owner, Traced) or is_tensor(owner):
        if hasattr(get_type(tracer, owner), name):
            return True
        if tracer.world.is_outside(owner):
            return bool(tracer.world.read(hasattr, owner, name))
    return _find(tracer, owner, name) is not Missing


@models_each(setattr, delattr, object.__setattr__)
def change(tracer: Tracer, function: Any, owner: Any, name: str, *value: Any) -> None:
    kind, name = type(owner), pin(name)
    if isinstance(owner, Flags) and name == "writeable" and not owner.array.origin:
        owner.array.is_read_only = not tracer.call(bool, *value)
    elif isinstance(owner, Traced) and name in ("real", "imag") and value:
        get_attribute(owner, name)[...] = value[0]
    elif isinstance(owner, Traced | Flags):
        raise untraceable(f"an assignment to ndarray.{name}")
    elif function is setattr and (method := tracer.find_method(owner, "__setattr__")):
        tracer.call(method, owner, name, *value)
    elif value and (setter := _get_accessor(tracer, kind, name, "fset")):
        tracer.call(setter, owner, *value)
    elif tracer.world.is_outside(owner) or is_fixed(owner):
        tracer.act(function, [owner, name, *value], use=Use.KEEPS)
    elif tracer.world.is_inert(owner):
        tracer.tape.is_reusable &= not tracer.world.is_table(owner)
        function(owner, name, *pin(value))
    elif type(find_in_class(kind, name)[1]) is property:
        tracer.act(function, [owner, name, *value])
    else:
        function(owner, name, *value)


@models(object.__init__)
def initialize(tracer: Tracer, owner: Any) -> None:
    pass
