"""What stands for Python's built-in functions while a function is traced."""

import collections
import functools
import itertools
import operator
from collections.abc import Callable
from typing import Any, TypeVar

from .._arrays.traced import Traced
from .._recording.errors import untraceable
from .._recording.symbols import Int, Symbol, as_index, maximum, minimum
from .._recording.tape import Op
from .._recording.trees import get_leaves, is_record
from . import containers, tensors
from .acts import Use
from .kinds import Missing, get_module, is_fixed
from .tracer import MODELS, Tracer
from .world import Deferred

F = TypeVar("F", bound=Callable[..., Any])


def models(*functions: Any) -> Callable[[F], F]:
    def register(model: F) -> F:
        MODELS.update(dict.fromkeys(functions, model))
        return model

    return register


def models_each(*functions: Any) -> Callable[[F], F]:
    """The model is given the built-in function after the tracer."""

    def register(model: F) -> F:
        for f in functions:
            MODELS[f] = lambda tracer, /, *a, _f=f, **k: model(tracer, _f, *a, **k)
        return model

    return register


def _is_builtin(tracer: Tracer, value: Any) -> bool:
    """Returns true for a local object that runs none of the user's code."""
    kind = type(value)
    is_builtin = get_module(kind) in ("builtins", "collections") or is_record(kind)
    return not tracer.world.is_outside(value) and (
        is_builtin or tracer.world.is_inert(value)
    )


def _call_special(tracer: Tracer, function: Any, name: str, value: Any) -> Any:
    if method := tracer.find_method(value, name):
        return tracer.call(method, value)
    return tracer.act(function, [value], use=Use.LOOKS)


# ---- Types and identity


@models(type)
def get_type(tracer: Tracer, value: Any, *others: Any) -> Any:
    if others:
        return tracer.act(type, (value, *others))
    if isinstance(value, Traced):
        return value.get_type()
    if isinstance(value, tensors.Tensor):
        return value.kind
    return type(value.value if isinstance(value, Symbol) else value)


@models(isinstance)
def is_instance(tracer: Tracer, value: Any, kinds: Any) -> bool:
    for kind in get_leaves(kinds):
        if tracer.world.is_outside(kind):
            tracer.tape.guard(Op.IS, tracer.world.get_operand(kind), kind)
    if isinstance(value, Traced | Symbol | Deferred):
        return issubclass(get_type(tracer, value), kinds)
    if tracer.world.is_outside(value):
        # A protocol or an abstract class may look at more than the type.
        if any(type(kind) is not type for kind in get_leaves(kinds)):
            return bool(tracer.world.read(isinstance, value, kinds))
    return isinstance(value, kinds)


@models(callable)
def is_callable(tracer: Tracer, value: Any) -> bool:
    return callable(value)


@models(operator.is_)
def is_same(tracer: Tracer, x: Any, y: Any) -> bool:
    if x is y or get_type(tracer, x) is not get_type(tracer, y):
        return x is y
    operands = [
        z.origin or z if isinstance(z, Traced) else tracer.world.get_operand(z)
        for z in (w.pin() if isinstance(w, Symbol) else w for w in (x, y))
    ]
    if any(isinstance(z, Traced) for z in operands):
        return False
    if operands[0] is x and operands[1] is y:
        return False
    return bool(tracer.tape.pin(tracer.tape.compute(operator.is_, *operands)))


@models(operator.is_not)
def is_other(tracer: Tracer, x: Any, y: Any) -> bool:
    return not is_same(tracer, x, y)


@models(id)
def get_id(tracer: Tracer, value: Any) -> int:
    real = value.origin or value if isinstance(value, Traced) else value
    operand = tracer.world.get_operand(real)
    if operand is value:
        return id(value)
    return int(tracer.tape.pin(tracer.tape.compute(id, operand)))


# ---- Numbers


@models(bool, operator.truth)
def is_true(tracer: Tracer, value: Any = False) -> bool:
    if isinstance(value, Traced):
        return bool(tracer.apply(bool, [value], {}))
    kind = get_type(tracer, value)
    if _is_builtin(tracer, value) and not is_fixed(value):
        return bool(value)
    if hasattr(kind, "__bool__"):
        return bool(_call_special(tracer, bool, "__bool__", value))
    return not hasattr(kind, "__len__") or bool(get_length(tracer, value))


@models(operator.not_)
def is_false(tracer: Tracer, value: Any) -> bool:
    return not is_true(tracer, value)


@models(len)
def get_length(tracer: Tracer, value: Any) -> Any:
    if isinstance(value, tensors.Tensor) and value.is_pending():
        value = value.array
    if isinstance(value, Traced):
        return value.get_length()
    if _is_builtin(tracer, value):
        return len(value)
    if tracer.world.is_container(value) or type(value) is bytes:
        return tracer.world.read(len, value)
    return _call_special(tracer, len, "__len__", value)


@models_each(int, operator.index)
def to_integer(tracer: Tracer, function: Any, *args: Any, **kwargs: Any) -> Any:
    if len(args) == 1 and isinstance(args[0], Int):
        return as_index(args[0])
    return tracer.apply(function, args, kwargs)


@models_each(min, max, sorted, list.sort)
def order(
    tracer: Tracer, function: Any, *args: Any, key: Any = None, **kwargs: Any
) -> Any:
    if function is list.sort and tracer.world.is_outside(args[0]):
        return tracer.act(function, args, {"key": key, **kwargs}, use=Use.KEEPS)
    items = args[0] if function is list.sort else args
    if len(args) == 1 and function is not list.sort:
        items = tracer.call(list, args[0])
    if key is not None:

        def get_key(item: Any) -> Any:
            value = tracer.call(key, item)
            tracer.tape.is_reusable &= all(
                map(tracer.world.is_inert, get_leaves(value))
            )
            return value

        return function(items, key=get_key, **kwargs)
    is_numeric = all(isinstance(x, Symbol | int | float) for x in items)
    if function in (min, max) and items and is_numeric:
        return functools.reduce(minimum if function is min else maximum, items)
    return tracer.apply(function, [items], kwargs)


# ---- Iteration


@models(iter)
def get_iterator(tracer: Tracer, value: Any, *sentinel: Any) -> Any:
    if sentinel:
        return tracer.act(iter, [value, *sentinel])
    return iter(tracer.get_iterable(value))


@models(next)
def get_next(tracer: Tracer, iterator: Any, default: Any = StopIteration) -> Any:
    if method := tracer.find_method(iterator, "__next__"):
        try:
            item = tracer.call(method, iterator)
        except StopIteration:
            item = Missing
    elif tracer.world.is_outside(iterator):
        item = tracer.act(next, [iterator, Missing])
    else:
        item = next(iterator, Missing)
    if item is Missing and default is StopIteration:
        raise StopIteration
    return default if item is Missing else item


@models(reversed)
def reverse(tracer: Tracer, value: Any) -> Any:
    value = tracer.world.snapshot(value)
    if _is_builtin(tracer, value):
        return reversed(value)
    return tracer.act(reversed, [value], use=Use.LOOKS)


@models_each(any, all)
def test_items(tracer: Tracer, function: Any, items: Any) -> Any:
    return function(is_true(tracer, x) for x in tracer.get_iterable(items))


@models_each(map, itertools.starmap)
def map_items(
    tracer: Tracer, function: Any, f: Any, *iterables: Any, **kwargs: Any
) -> Any:
    return function(
        functools.partial(tracer.call, f),
        *map(tracer.get_iterable, iterables),
        **kwargs,
    )


@models(filter)
def filter_items(tracer: Tracer, test: Any, items: Any) -> Any:
    return filter(
        lambda x: is_true(tracer, x if test is None else tracer.call(test, x)),
        tracer.get_iterable(items),
    )


@models(functools.reduce)
def reduce_items(tracer: Tracer, function: Any, items: Any, *initial: Any) -> Any:
    callback = functools.partial(tracer.call, function)
    return functools.reduce(callback, tracer.get_iterable(items), *initial)


@models(itertools.chain.from_iterable)
def chain_items(tracer: Tracer, iterables: Any) -> Any:
    parts = map(tracer.get_iterable, tracer.get_iterable(iterables))
    return itertools.chain.from_iterable(parts)


@models_each(dict, collections.OrderedDict)
def create_mapping(tracer: Tracer, kind: Any, /, *args: Any, **kwargs: Any) -> Any:
    return containers.create_mapping(tracer, kind, *args, **kwargs)


@models(collections.defaultdict)
def create_default_mapping(tracer: Tracer, *args: Any, **kwargs: Any) -> Any:
    if args and args[0] not in (None, list, dict, set, int, float):
        return tracer.act(collections.defaultdict, args, kwargs)
    items = containers.create_mapping(tracer, dict, *args[1:], **kwargs)
    return collections.defaultdict(args[0] if args else None, items)


@models(tuple.__new__)
def create_tuple(tracer: Tracer, kind: Any, items: Any = ()) -> Any:
    return tuple.__new__(kind, tracer.get_iterable(items))


# ---- Namespaces


def get_frame(tracer: Tracer) -> Any:
    return tracer.tape.places[-1]


@models(globals)
def get_globals(tracer: Tracer) -> Any:
    return get_frame(tracer).globals


@models(locals, vars)
def get_locals(tracer: Tracer, *owner: Any) -> Any:
    if owner:
        return tracer.call(getattr, owner[0], "__dict__")
    return get_frame(tracer).get_locals()


@models_each(eval, exec)
def run_source(tracer: Tracer, function: Any, *args: Any) -> Any:
    if len(args) < 2:
        raise untraceable(f"{function.__name__}() without a namespace")
    return tracer.act(function, args)
