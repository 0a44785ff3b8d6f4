"""Ends a trace: computes the arrays that the function returns, and builds its result."""

import collections
import itertools
import operator
import types
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from .._arrays.inputs import describe, is_addressable
from .._arrays.operands import lift
from .._arrays.traced import Traced, is_writeable, overlaps
from .._kernels.graph import Array, Node
from .._kernels.launch import allocate, get_memories, launch
from .._kernels.layout import Memory, may_overlap_itself
from .._kernels.scalars import is_movable
from .._recording.errors import untraceable
from .._recording.symbols import Symbol, get_hint, get_operand
from .._recording.tape import Op, Slot
from .._recording.trees import get_items, get_leaves, is_record, rebuild
from . import tensors
from .acts import release
from .kinds import is_data, is_immutable_type, is_iterator, is_tensor
from .tracer import Tracer
from .world import check_plain


class Built:
    """A call that makes a part of the result."""

    def __init__(self, function: Any, *args: Any) -> None:
        self.function, self.args = function, args


def _create_instance(kind: Any, fields: dict[str, Any]) -> Any:
    instance = kind.__new__(kind)
    for name, value in fields.items():
        object.__setattr__(instance, name, value)
    return instance


def _get_fields(instance: Any) -> dict[str, Any]:
    state = vars(object)["__getstate__"](instance)
    parts: Any = state if type(state) is tuple else [state]
    return {name: x for part in parts for name, x in (part or {}).items()}


def _settle_outsider(tracer: Tracer, value: Any, converts: bool) -> Any:
    world, array = tracer.world, None
    if is_tensor(value) and (converts or world.has_tensor_argument):
        array = tensors.as_array(tracer, value)
    elif isinstance(value, np.ndarray) and not is_movable(value.dtype):
        return Built(np.ndarray.copy, world.get_operand(value))
    elif isinstance(value, np.ndarray) and (converts or type(value) is np.recarray):
        array = world.view(np.asarray, value)
    return world.get_operand(value) if array is None else array


def settle(tracer: Tracer, value: Any, converts: bool) -> Any:
    """Returns the local parts of a result, with a stand-in for each array.

    If it `converts`, the arrays of other libraries count too.
    """
    kind: Any = type(value)
    if tracer.world.is_outside(value):
        return _settle_outsider(tracer, value, converts)
    plain = value.value if isinstance(value, Symbol) else value
    if isinstance(plain, np.ndarray | np.generic) and is_movable(plain.dtype):
        return lift(value)
    if kind is np.ndarray:
        return Built(np.ndarray.copy, value.copy())
    if (items := get_items(value)) is not None:
        return rebuild(value, [settle(tracer, item, converts) for item in items])
    if kind is set:
        return Built(set, settle(tracer, list(value), converts))
    if isinstance(value, Traced | Symbol) or is_data(value):
        return value
    if kind in (collections.OrderedDict, collections.defaultdict):
        factory = [value.default_factory] if kind is collections.defaultdict else []
        return Built(kind, *factory, settle(tracer, dict(value), converts))
    is_instance = kind.__new__ is object.__new__ and not is_immutable_type(kind)
    if is_instance or kind is types.SimpleNamespace:
        fields = settle(tracer, _get_fields(value), converts)
        return Built(_create_instance, kind, fields)
    if is_iterator(value):
        raise untraceable("an iterator as a result", "return a list")
    return tracer.tape.hold(release(tracer.world, value))


def _get_arrays(result: Any) -> Iterator[Traced]:
    for leaf in get_leaves(result):
        if isinstance(leaf, Built):
            yield from _get_arrays(leaf.args)
        elif isinstance(leaf, Traced):
            yield leaf


def match_outputs(out: Any, result: Any) -> list[Any]:
    """Returns the arrays of `out`, in the order of those of `result`."""
    if type(out) is dict and type(result) is dict:
        out = [out[key] for key in result if key in out]
    given = list(get_leaves(out))
    if len(given) != (count := len(list(_get_arrays(result)))):
        raise ValueError(f"expected {count} array(s) as out, but found {len(given)}")
    return given


def check_output(out: Any, y: Any) -> None:
    if out.dtype != y.dtype:
        raise TypeError(f"expected out of type {y.dtype}, but found {out.dtype}")
    if out.shape != y.shape:
        shapes = get_hint(y.shape), get_hint(out.shape)
        raise ValueError("expected out of shape {}, but found {}".format(*shapes))


def _take_apart(tracer: Tracer, slot: Slot) -> Any:
    """Returns the containers of `out`, with a slot for each thing in them."""
    tape, value = tracer.tape, slot.value
    tape.guard(Op.HAS_TYPE, slot, type(value))
    if type(value) is dict:
        keys = tape.pin(tape.compute(tuple, slot))
    elif type(value) in (tuple, list) or is_record(type(value)):
        keys = range(tape.pin(tape.compute(len, slot)))
    else:
        return slot
    parts = (tape.compute(operator.getitem, slot, key) for key in keys)
    return rebuild(value, [_take_apart(tracer, part) for part in parts])


def _describe_output(tracer: Tracer, slot: Slot, position: int) -> Memory:
    tape, given = tracer.tape, slot.value
    if is_tensor(given):
        slot = tape.compute(tensors.share_memory, slot)
    check_plain(given)
    if not isinstance(slot.value, np.ndarray):
        raise TypeError(f"expected an array as out, but found {type(given)}")
    tape.guard(Op.HAS_TYPE, slot, type(slot.value))
    if not is_writeable(slot):
        raise ValueError("out is read-only")
    return describe(slot, lambda part, n: tape.history.varies((position, part), n))


def _copy_into(outputs: Sequence[Array], results: Sequence[Array]) -> None:
    if any(np.shares_memory(*pair) for pair in itertools.combinations(outputs, 2)):
        raise ValueError("the arrays of out overlap each other")
    for out, y in zip(outputs, results, strict=True):
        np.copyto(np.asarray(out), y)


def _are_storable(targets: Sequence[Memory], inputs: Sequence[Memory]) -> bool:
    """Returns true if kernels can write to arrays of the caller's where they are."""
    others = [memory.array for memory in inputs if memory.array]
    for memory in targets:
        if not is_addressable(memory) or may_overlap_itself(memory):
            return False
        if any(overlaps(memory.array, other) for other in others):
            return False
        others.append(memory.array)
    return True


class Ending:
    def __init__(self, tracer: Tracer, returned: Any, out: Slot | None) -> None:
        self._tape, world = tracer.tape, tracer.world
        result = settle(tracer, returned, converts=out is not None)
        self._result = tuple(result) if type(result) is list else result
        arrays = list(_get_arrays(result))
        # What the kernels compute, and where they write it.
        self.outputs: list[tuple[Node, Memory]] = []
        # For each array of the result, its new memory or the slot of the caller's.
        self._returned: list[Any] = []
        # What is to end up in the caller's arrays.
        given: list[tuple[Node, Memory]] = []
        if out is not None:
            self._returned = match_outputs(_take_apart(tracer, out), result)
            for i, (slot, y) in enumerate(zip(self._returned, arrays, strict=True)):
                check_output(memory := _describe_output(tracer, slot, i), y)
                given.append((y.read(), memory))
        else:
            self._returned = [
                y.origin if y is world.own_out else self._add(y.read()) for y in arrays
            ]
        given += ((x.read(), memory) for x, memory in world.get_written())

        inputs = get_memories([node for node, _ in self.outputs + given])
        self._copied: list[tuple[Slot, Memory]] = []
        if _are_storable([memory for _, memory in given], inputs):
            self.outputs += given
        else:
            self._copied = [(memory.array, self._add(node)) for node, memory in given]

    def _add(self, node: Node) -> Memory:
        self.outputs.append((node, Memory.create(node)))
        return self.outputs[-1][1]

    def record(self, is_exact: bool) -> tuple[int, Any]:
        """Returns where the last instructions begin, and what gives the result."""
        tape, returned = self._tape, iter(self._returned)
        start = launch(self.outputs, is_exact)
        if self._copied:
            targets = tuple(target for target, _ in self._copied)
            sources = tuple(allocate(memory) for _, memory in self._copied)
            packed = (tape.add(Op.TUPLE, None, *x) for x in (targets, sources))
            tape.finish(_copy_into, *packed)

        def convert(x: Any) -> Any:
            if isinstance(x, Built):
                return tape.finish(
                    x.function, *(get_operand(y, convert) for y in x.args)
                )
            if not isinstance(x, Traced):
                return x
            array = next(returned)
            return allocate(array) if isinstance(array, Memory) else array

        return start, get_operand(self._result, convert)
