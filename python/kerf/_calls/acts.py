"""Calls the code that Kerf does not follow, such as a random generator or another library.

Such a call is an **act**. The tape makes it again in each later call, with real values in
place of stand-ins and symbols, and observes what it returns.
"""

import dataclasses
import enum
import gc
import operator
import types
from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np

from .._arrays.inputs import create_view, read_into
from .._arrays.traced import Traced
from .._kernels import graph
from .._kernels.launch import evaluate
from .._recording.errors import untraceable
from .._recording.symbols import Symbol, get_operand
from .._recording.tape import Slot, get_value
from .._recording.trees import get_items, is_record, rebuild
from .kinds import is_constant, is_data, is_fixed, is_iterator
from .world import Deferred, Origin, Outsider, Source, World, get_writer


class Use(enum.Enum):
    """The most that an act may do with its arguments."""

    LOOKS = enum.auto()
    # It stores them somewhere, as `list.append` does.
    KEEPS = enum.auto()
    WRITES = enum.auto()


def act(
    world: World,
    function: Any,
    args: Sequence[Any],
    kwargs: dict[str, Any],
    use: Use,
    source: Source = Source.SHARED,
) -> Any:
    tape, handover = world.tape, _Handover(world, use)
    # What has been put off must not see what this may write, and the reverse.
    while world.deferred and use is not Use.LOOKS:
        world.deferred.pop(0).force()
    if source is not Source.FRESH:
        _write_back(world)
    operands = [handover.get_operand(x) for x in (function, *args)]
    named = {name: handover.get_operand(x) for name, x in kwargs.items()}
    if use is Use.WRITES:
        world.preserve(handover.writers, handover.lent)
    world.check_tables()
    if not tape.can_act(operands[0]):
        raise untraceable("this call", "the function has changed while it ran")
    slot = tape.act(*operands, **named)
    for array, given in handover.exported:
        # An earlier plan of this call has made the act, on an array of its own.
        if given.value is not array:
            array[...] = given.value
            given.value = array
    world.check_tables()
    if use is Use.WRITES:
        world.pin_tables()
    writers = frozenset(handover.writers if source is Source.SHARED else ())
    result = world.observe(slot, Origin(tape.visit_site(), source, writers))
    if world.is_outside(result):
        world.add_writer(handover.lent, get_writer(result))
    return result


def _write_back(world: World) -> None:
    """Gives the arrays that others hold the elements that the function has written."""
    for x, memory in list(world.get_written()):
        elements, memory = evaluate(x.read()), dataclasses.replace(memory)
        world.preserve(set(), [x])
        world.tape.act(np.copyto, memory.array, elements)
        read_into(x, memory)


class _Handover:
    """Finds what gives the arguments of an act on the tape."""

    def __init__(self, world: World, use: Use) -> None:
        self._world, self._use = world, use
        self.lent: list[Traced] = []
        self.exported: list[tuple[Any, Slot]] = []
        self.writers: set[Hashable] = set()
        # Numbers the arrays and containers, alike whether they are stand-ins or real.
        self._position = 0

    def get_operand(self, value: Any) -> Any:
        return get_operand(value, self._convert)

    def _convert(self, value: Any) -> Any:
        world, kind = self._world, type(value)
        self._position += isinstance(value, Traced | np.ndarray | list | dict)
        if isinstance(value, Traced):
            self.lent += value.get_bases()
            return _lend(world, value, self._use, self._position)
        if world.is_outside(value) or world.is_table(value):
            operand = world.get_operand(value)
            if self._use is Use.WRITES:
                world.expose(value)
            self.writers.add(get_writer(get_value(operand)))
            return operand
        if kind in (tuple, slice, bytes, frozenset) or is_record(kind):
            return value
        if is_constant(value) or is_fixed(value):
            return value
        if kind in (list, dict):
            return value if self._use is Use.LOOKS else self._export(value)
        if kind is np.ndarray and self._use is Use.LOOKS:
            return world.tape.compute(np.ndarray.copy, value.copy())
        if kind is np.ndarray and value.flags.owndata and not value.dtype.hasobject:
            return self._export_array(value)
        return world.tape.hold(release(world, value))

    def _export_array(self, array: Any) -> Slot:
        """Has the tape make a local array, which is a table from then on."""
        made = self._world.tape.compute(np.ndarray.copy, array.copy("K"), "K")
        made.value = array
        slot = self._world.tape.keep(made, self._position)
        self._world.add_table(array, slot)
        self.exported.append((array, slot))
        return slot

    def _export(self, container: Any) -> Slot:
        """Has the tape make a local list or dict, which is outside from then on."""
        world, kind, position = self._world, type(container), self._position
        items = self.get_operand(
            tuple(container.items() if kind is dict else container)
        )
        slot = world.tape.keep(world.tape.compute(kind, items), position)
        origin = Origin(world.tape.visit_site(), Source.SHARED)
        for value in container, slot.value:
            world.note(value, Outsider(slot, origin, container))
        return slot


def release(world: World, value: Any) -> Any:
    """Lets a local object out of the trace, with real values in it.

    A plan could not make the object again, so the next call is traced too.
    """
    world.tape.is_reusable, kind = False, type(value)

    def release_all(values: Any) -> list[Any]:
        return [release(world, x) for x in values]

    if isinstance(value, Symbol):
        return value.pin()
    if isinstance(value, Traced):
        return _lend(world, value, Use.KEEPS, -1).value
    if isinstance(value, Deferred) or world.is_outside(value):
        return get_value(world.get_operand(value))
    if is_data(value):
        return value
    if kind in (tuple, slice) or is_record(kind):
        return rebuild(value, release_all(get_items(value)))
    if kind is types.MethodType:
        return types.MethodType(*release_all([value.__func__, value.__self__]))
    if is_iterator(value):
        return world.hold(iter(release_all(value)))

    world.hold(value)
    if isinstance(value, list):
        value[:] = release_all(value)
    elif isinstance(value, dict):
        value.update(zip(value, release_all(value.values()), strict=True))
    elif kind is types.CellType and gc.get_referents(value):
        value.cell_contents = release(world, value.cell_contents)
    elif kind is types.FunctionType:
        release_all([*(value.__closure__ or ()), value.__kwdefaults__])
        value.__defaults__ = release(world, value.__defaults__)
    elif hasattr(value, "__dict__"):
        release(world, vars(value))
    if any(isinstance(x, Traced | Symbol) for x in gc.get_referents(value)):
        raise untraceable(f"a {kind.__name__} that leaves the function")
    return value


def _lend(world: World, x: Traced, use: Use, position: int) -> Slot:
    """Returns a real array for a stand-in. If that is a view, so is the array."""
    tape, (*views, root) = world.tape, x.get_bases()
    if x.is_scalar:
        return tape.compute(operator.getitem, evaluate(x.read()), ())
    if use is Use.LOOKS and not root.is_original():
        return evaluate(x.read())
    is_outside = root.protection or id(root) in world.shared
    if root.origin and root.is_original() and (is_outside or use is Use.LOOKS):
        slot = root.origin
    else:
        slot = _realize(world, root, position)
    if views:
        is_read_only = any(y.is_read_only for y in (*views, root))
        layout = x.dtype, x.get_offset(), x.shape, x.strides, is_read_only
        slot = tape.compute(create_view, slot, *map(get_operand, layout))
        world.note(slot.value, Outsider(slot, Origin(0, Source.SHARED), x))
    return slot


def _realize(world: World, x: Traced, position: int) -> Slot:
    """Makes a real array of a stand-in that is no view, which then stands for that."""
    tape = world.tape
    order = sorted(range(x.ndim), key=lambda axis: -x.strides[axis])
    if not x.transpose(order).is_dense("C"):
        raise untraceable("handing on a view of a constant with gaps", "copy it first")
    slot = evaluate(graph.transpose(x.read(), order))
    if order != sorted(order):
        slot = tape.compute(np.transpose, slot, tuple(graph.invert(order)))
    slot = tape.keep(slot, position)
    world.note(slot.value, Outsider(slot, Origin(0, Source.SHARED), x))
    world.share(x, slot)
    return slot
