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

from .._arrays.inputs import read_into
from .._arrays.traced import Traced
from .._kernels.launch import evaluate
from .._kernels.layout import Memory, load
from .._recording.errors import untraceable
from .._recording.symbols import Symbol, get_operand
from .._recording.tape import Op, Slot, get_value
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
    # What has been put off must not see what this may write.
    while world.deferred and use is not Use.LOOKS:
        world.deferred.pop(0).force()
    operands = [handover.get_operand(x) for x in (function, *args)]
    named = {name: handover.get_operand(x) for name, x in kwargs.items()}
    if use is Use.WRITES:
        world.preserve(handover.writers, (loan.array for loan in handover.loans))
    world.check_tables()
    slot = tape.act(*operands, **named)
    world.check_tables()
    if use is Use.WRITES:
        world.pin_tables()
    for loan in handover.loans:
        loan.take_back()
    writers = frozenset(handover.writers if source is Source.SHARED else ())
    return world.observe(slot, Origin(tape.visit_site(), source, writers))


def _keep(world: World, slot: Slot) -> Slot:
    """If this call goes on with another plan, has that one get the same object."""
    packed = world.tape.add(Op.TUPLE, (slot.value,), slot)
    return world.tape.act(operator.getitem, packed, 0)


class _Handover:
    """Finds what gives the arguments of an act on the tape."""

    def __init__(self, world: World, use: Use) -> None:
        self._world, self._use = world, use
        self.loans: list[_Loan] = []
        self.writers: set[Hashable] = set()

    def get_operand(self, value: Any) -> Any:
        return get_operand(value, self._convert)

    def _convert(self, value: Any) -> Any:
        world, kind = self._world, type(value)
        if isinstance(value, Traced):
            self.loans.append(_Loan(world, value, self._use))
            return self.loans[-1].slot
        if world.is_outside(value) or world.is_table(value):
            operand = world.get_operand(value)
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
        return world.tape.hold(release(world, value))

    def _export(self, container: Any) -> Slot:
        """Has the tape make a local list or dict, which is outside from then on."""
        world, kind = self._world, type(container)
        items = self.get_operand(
            tuple(container.items() if kind is dict else container)
        )
        slot = _keep(world, world.tape.compute(kind, items))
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
        return _Loan(world, value, Use.KEEPS).slot.value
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


class _Loan:
    """A real array that an act is given for a stand-in."""

    def __init__(self, world: World, x: Traced, use: Use) -> None:
        self.array, self._tape = x, world.tape
        # For a view, whether writes go back to its base, or else its bytes before.
        self._is_written = False
        self._before: Slot | None = None
        if x.is_original() and x.origin:
            self.slot = x.origin
            return
        self.slot = evaluate(x.read())
        if x.is_scalar:
            self.slot = self._tape.compute(operator.getitem, self.slot, ())
        if x.is_scalar or use is Use.LOOKS:
            return

        self.slot = _keep(world, self.slot)
        *views, root = x.get_bases()
        if id(x) in world.shared:
            # Others hold the array already, so it gets its new elements now.
            world.preserve(set(), [x])
            memory = dataclasses.replace(world.shared[id(x)][1])
            self._tape.act(np.copyto, memory.array, self.slot)
            read_into(x, memory)
            self.slot = memory.array
            return
        world.note(self.slot.value, Outsider(self.slot, Origin(0, Source.SHARED), x))
        if not views and not root.protection:
            world.share(x, self.slot)
        elif use is Use.KEEPS:
            root.freeze("a view of it has been stored outside the function")
        elif root.protection:
            self._before = self._tape.compute(np.ndarray.tobytes, self.slot)
        else:
            self._is_written = not any(y.is_read_only for y in (*views, root))

    def take_back(self) -> None:
        x, tape = self.array, self._tape
        if self._is_written:
            x.write(load(Memory.create(x.read(), self.slot, x.is_known())))
        elif self._before:
            after = tape.compute(np.ndarray.tobytes, self.slot)
            if after.value != self._before.value:
                operation = "a write of another library to a view of an argument"
                raise untraceable(operation, "pass it a copy")
            tape.guard(Op.IS_SAME, self._before, after)
