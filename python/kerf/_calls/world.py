"""The boundary between a trace and the objects that were there before it.

The function reads those, and calls code that Kerf does not follow, only through the
tape. What comes back is **observed**: a number is pinned or becomes a symbol, an array
gets a stand-in, and any other object is noted as being outside, with only its type
guarded. All that the function makes itself is local, and exists only in the trace.
"""

import dataclasses
import enum
import operator
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from .._arrays.inputs import copy_with_strides, describe, read_into, stand_in_for
from .._arrays.operands import CAPTURED
from .._arrays.traced import (
    Traced,
    is_writeable,
    overlaps,
    pin_elements,
)
from .._kernels.launch import get_memories
from .._kernels.layout import Memory
from .._kernels.program import MAX_INLINED_BYTES
from .._kernels.scalars import is_movable
from .._recording.errors import untraceable
from .._recording.symbols import (
    Symbol,
    from_object,
    get_operand,
    is_symbolic,
    pin,
    pin_object,
)
from .._recording.tape import Op, Slot, Tape
from .._recording.trees import get_items, is_record, rebuild
from .kinds import Missing, is_constant, is_data, is_fixed, is_tensor

# A longer tuple is read like a list, item by item as they are used.
_MAX_TUPLE = 64


class Source(enum.Enum):
    """Where an array comes from."""

    # The function may neither write to it nor look at its elements.
    ARGUMENT = enum.auto()
    # NumPy makes each write to it, at once.
    CAPTURED = enum.auto()
    # Others may hold it too, so writes to it are made at the end of the call.
    SHARED = enum.auto()
    # Nothing else holds it.
    FRESH = enum.auto()


class Origin(NamedTuple):
    """How a value has reached the trace."""

    # Names it in the history.
    key: Hashable
    source: Source
    # If it may share memory with other objects, what `get_writer` gives for those.
    writers: frozenset[Hashable] = frozenset()
    # The values of the symbols from which it was computed.
    symbols: Sequence[Any] = ()


def get_writer(value: Any) -> Hashable:
    """Two tensors may be views of each other, so an object counts for all of its type."""
    value = getattr(value, "__self__", value) if callable(value) else value
    return id(value) if callable(value) else type(value)


class Outsider(NamedTuple):
    operand: Any
    origin: Origin
    # What the function sees. It is the object itself, unless that is an array.
    seen: Any


class Deferred:
    """Stands for an outside object that is only made if it turns out to be needed."""

    def force(self) -> Any:
        raise NotImplementedError


class World:
    def __init__(self, tape: Tape, max_table_bytes: int = MAX_INLINED_BYTES) -> None:
        self.tape = tape
        # The stand-ins whose real arrays get their elements at the end.
        self.shared: dict[int, tuple[Traced, Memory]] = {}
        # What the function has been given for a parameter `out` of its own.
        self.own_out: Any = None
        self.has_tensor_argument = False
        self.deferred: list[Deferred] = []
        self._outsiders: dict[int, Outsider] = {}
        self._observed: dict[Slot, Any] = {}
        # A small captured array that has never changed is used as it is.
        self._max_table_bytes = max_table_bytes
        self._tables: dict[Slot, bytes] = {}
        # Each stand-in that reads a real array, and who may write to that.
        self._readers: list[tuple[Traced, frozenset[Hashable]]] = []

    # ---- What is outside

    def hold(self, value: Any) -> Any:
        """Notes an object that is the same in every call."""
        if id(value) not in self._outsiders and not is_fixed(value):
            self.note(value, Outsider(value, Origin(id(value), Source.CAPTURED), value))
        return value

    def note(self, value: Any, outsider: Outsider) -> None:
        self._outsiders[id(value)] = outsider

    def is_inert(self, value: Any) -> bool:
        """Returns true if the trace knows all about a value that could matter."""
        if isinstance(value, Traced | Symbol):
            return True
        return is_data(value) and not self.is_outside(value)

    def is_outside(self, value: Any) -> bool:
        """A table is not, since its elements are guarded."""
        if isinstance(value, Deferred):
            return True
        outsider = self._outsiders.get(id(value))
        return outsider is not None and not self._is_table(outsider.operand)

    def _is_table(self, operand: Any) -> bool:
        return type(operand) is Slot and operand in self._tables

    def is_table(self, value: Any) -> bool:
        return id(value) in self._outsiders and not self.is_outside(value)

    def get_operand(self, value: Any) -> Any:
        """Returns what gives an outside object on the tape, and any other as it is."""
        if isinstance(value, Deferred):
            return get_operand(value.force(), self.get_operand)
        outsider = self._outsiders.get(id(value))
        if outsider is None or outsider.operand is not value:
            return value if outsider is None else outsider.operand
        # As a constant, a list or a dict would be taken for one to be copied.
        return value if get_items(value) is None else self.tape.hold(value)

    # ---- Observing

    def observe(self, slot: Slot, origin: Origin) -> Any:
        if slot not in self._observed:
            self._observed[slot] = self._observe(slot, origin)
        return self._observed[slot]

    def _observe(self, slot: Slot, origin: Origin) -> Any:
        tape, value, kind = self.tape, slot.value, type(slot.value)
        if is_symbolic(value):
            if tape.history.varies(origin.key, (kind, value)) or origin.symbols:
                return from_object(slot)
        if is_constant(value):
            return pin_object(slot)
        if is_fixed(value):
            tape.guard(Op.IS, slot, value)
            return value
        if outsider := self._outsiders.get(id(value)):
            tape.guard(Op.IS, slot, outsider.operand)
            return outsider.seen

        tape.guard(Op.HAS_TYPE, slot, kind)
        if (
            kind is slice
            or is_record(kind)
            or (kind is tuple and len(value) <= _MAX_TUPLE)
            or (kind is list and origin.source is Source.FRESH)
        ):
            items = [
                self.observe(part, origin._replace(key=hash((origin.key, i))))
                for i, part in enumerate(self._take_apart(slot))
            ]
            return rebuild(value, items)
        check_plain(value)
        seen = value
        if kind in (np.ndarray, np.memmap) and is_movable(value.dtype):
            seen = self._observe_array(slot, origin)
        elif kind in (np.ndarray, np.memmap):
            tape.pin(tape.compute(getattr, slot, "dtype"))
        self.has_tensor_argument |= origin.source is Source.ARGUMENT and is_tensor(
            value
        )
        self.note(value, Outsider(slot, origin, seen))
        return seen

    def _take_apart(self, slot: Slot) -> list[Slot]:
        tape = self.tape
        if type(slot.value) is slice:
            return [tape.compute(getattr, slot, x) for x in ("start", "stop", "step")]
        count = tape.pin(tape.compute(len, slot))
        return [tape.compute(operator.getitem, slot, i) for i in range(count)]

    def _observe_array(self, slot: Slot, origin: Origin) -> Any:
        array, history = slot.value, self.tape.history
        key, source, writers, symbols = origin
        memory = describe(
            slot, lambda part, n: history.varies((key, part), n) or n in symbols
        )
        is_small = array.nbytes <= self._max_table_bytes
        if source is Source.CAPTURED and is_small and not writers:
            elements = array.tobytes()
            if not history.varies((key, "elements"), hash((array.shape, elements))):
                pin((memory.shape, memory.strides))
                self._tables[slot] = elements
                pin_elements(slot)
                return array

        memory.is_known = source is not Source.ARGUMENT
        x = stand_in_for(memory)
        x.kind = type(array)
        if source is Source.ARGUMENT:
            x.protection = "a write to an argument", "write to a copy of it"
        elif source is Source.CAPTURED:
            x.protection = CAPTURED
        elif source is Source.SHARED:
            self.shared[id(x)] = x, memory
        self._readers.append((x, writers))
        return x

    # ---- Reading

    def read(self, function: Any, owner: Any, *args: Any) -> Any:
        """Calls a function that only looks at an outside object, or at a fixed one."""
        owner = owner.force() if isinstance(owner, Deferred) else owner
        outsider = self._outsiders.get(id(owner))
        operands = [get_operand(x, self.get_operand) for x in args]
        operand = outsider.operand if outsider else owner
        slot = self.tape.read(function, operand, *operands)
        # An index that varies leads to items that do.
        name = args[0] if args and is_constant(args[0]) else function
        key, source = outsider.origin[:2] if outsider else (id(owner), Source.CAPTURED)
        source = Source.CAPTURED if function is getattr else source
        source = Source.SHARED if source is Source.FRESH else source
        return self.observe(slot, Origin(hash((key, name)), source))

    def view(self, function: Any, owner: Any) -> Any:
        """Reads an array that shares the memory of an outside object."""
        outsider = self._outsiders[id(owner)]
        slot = self.tape.read(function, outsider.operand)
        key, writers = hash((outsider.origin.key, function)), [get_writer(owner)]
        x = self.observe(slot, Origin(key, Source.CAPTURED, frozenset(writers)))
        if isinstance(x, Traced):
            x.freeze("it is part of another library's array")
        return x

    def is_container(self, value: Any) -> bool:
        return type(value) in (list, tuple, dict) and self.is_outside(value)

    def snapshot(self, value: Any) -> Any:
        """Returns a local copy of an outside container, and any other value as it is."""
        if not self.is_container(value):
            return value
        if type(value) is dict:
            keys = self.snapshot(self.read(tuple, value))
            return {key: self.read(dict.get, value, key, Missing) for key in pin(keys)}
        indices = range(self.read(len, value))
        return type(value)(self.read(operator.getitem, value, i) for i in indices)

    # ---- Arrays that change

    def preserve(self, writers: set[Hashable], lent: Iterable[Traced]) -> None:
        """Has what was computed so far read copies of the arrays that may now change.

        A copy that nothing reads is left out of the plan.
        """
        arrays = [x.origin for x in lent if x.origin]
        for x, own_writers in self._readers:
            if x.origin and (
                own_writers & writers or any(overlaps(x.origin, y) for y in arrays)
            ):
                for old in get_memories([x.original]):
                    if old.array is x.origin and x.origin.value.flags.writeable:
                        # A plan that failed after the act could not look back.
                        self.tape.is_reusable &= not old.is_inspected
                        if x.is_original():
                            read_into(x, dataclasses.replace(old))
                        old.array = self.tape.read(copy_with_strides, old.array)

    def add_writer(self, arrays: Sequence[Traced], writer: Hashable) -> None:
        """Notes that an object may have been made to share memory with some arrays."""
        given = set(map(id, arrays))
        self._readers = [
            (x, writers | {writer} if id(x) in given else writers)
            for x, writers in self._readers
        ]

    def add_table(self, array: Any, slot: Slot) -> None:
        self._tables[slot] = array.tobytes()
        self.note(array, Outsider(slot, Origin(None, Source.FRESH), array))

    def expose(self, value: Any) -> None:
        """Notes that an act may write to a value, which may be a captured table.

        A plan that failed after the act could not see what the table was before. So it
        gets a stand-in in later traces.
        """
        origin = self._outsiders[id(value)].origin if self.is_table(value) else None
        if origin and origin.source is Source.CAPTURED:
            self.tape.is_reusable = False
            self.tape.history.varies((origin.key, "elements"), None)

    def pin_tables(self) -> None:
        for table in self._tables:
            pin_elements(table)

    def check_tables(self) -> None:
        """Notices that the function has written to a table, as only a trace can."""
        for slot, elements in self._tables.items():
            if slot.value.tobytes() == elements:
                continue
            self._tables[slot], self.tape.is_reusable = slot.value.tobytes(), False
            arrays = (x.origin.value for x, _ in self._readers if x.origin)
            if any(np.may_share_memory(slot.value, array) for array in arrays):
                raise untraceable(*CAPTURED)

    def share(self, x: Traced, slot: Slot) -> None:
        """Has a stand-in stand for a real array that has been made of it."""
        memory = Memory(x.dtype, x.shape, x.strides, slot, x.is_known())
        read_into(x, memory)
        self.shared[id(x)] = x, dataclasses.replace(memory)
        self._readers.append((x, frozenset()))

    def get_written(self) -> Iterator[tuple[Traced, Memory]]:
        for x, memory in self.shared.values():
            if not x.is_original():
                if not is_writeable(memory.array):
                    raise ValueError("assignment destination is read-only")
                others = [y.origin for y, _ in self._readers if y is not x and y.origin]
                if any(overlaps(memory.array, y) for y in [*others, *self._tables]):
                    operation = "a write to an array that shares memory with another"
                    raise untraceable(operation, "write to a copy of it")
                yield x, memory


def check_plain(value: Any) -> None:
    """Refuses the arrays that would lose their meaning as a result."""
    if isinstance(value, np.matrix | np.ma.MaskedArray):
        raise untraceable(f"a {type(value).__name__}", "pass a plain array")
