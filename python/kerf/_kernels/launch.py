"""Compiles programs, and puts the calls of their kernels on the tape."""

import functools
import math
import os
import threading
from collections.abc import Sequence
from typing import Any

import numpy as np

from .. import _native
from .._recording.history import remember
from .._recording.symbols import Int, get_word, is_surely, pin
from .._recording.tape import Op, Slot, Word, get_tape
from . import emit, graph
from .graph import Kind, Node
from .layout import Memory
from .patterns import Family, Pattern, Variable, fit
from .program import Formula, Program, Structure
from .schedule import schedule

MAX_KERNELS = 256

# Threads that need one kernel compile it once. A fork waits for the compiler, whose own
# locks the child would inherit.
_lock = threading.RLock()
os.register_at_fork(
    before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
)


@functools.lru_cache(MAX_KERNELS)
def _compile(structure: Structure, pattern: Pattern) -> object:
    return _native.compile(emit.emit("kernel", structure, pattern))


def _guard_extents(program: Program) -> None:
    """No kernel is given an empty tensor.

    One that would write nothing is not called. So a write that is empty in some calls
    needs no guard, and no plan of its own.
    """
    stores = [x for x in program.nodes if x.kind == Kind.STORE]
    spared = stores[0].shape if len(stores) == 1 else ()
    for n in (n for x in program.nodes for n in x.shape if isinstance(n, Int)):
        if not any(is_surely(n, m) for m in spared):
            get_tape().guard(Op.UNEQUAL, get_word(n), Word(0))


class _Launch:
    def __init__(self, program: Program, is_exact: bool) -> None:
        _guard_extents(program)
        tape, values = get_tape(), program.values
        formulas = tuple(x if isinstance(x, Formula) else None for x in values)
        families, key = tape.history.families, (program.structure, formulas)
        with _lock:
            family = remember(families, key, families.pop(key, None) or Family())
            pattern = fit([values]) if is_exact else family.choose(values)
            self._kernel = _compile(program.structure, pattern)
        self._program, self._pattern = program, pattern

        self.is_general = any(formulas) or pattern != fit([values])
        self.parameters = [tape.slots[i] for i in program.parameters]
        stores = [x for x in program.nodes if x.kind == Kind.STORE]
        self.size = sum(math.prod(x.shape) * x.dtype.itemsize for x in stores)

    def record(self) -> None:
        tape, program, pattern = get_tape(), self._program, self._pattern
        results = []
        for x, step in zip(program.nodes, program.structure, strict=True):
            if emit.is_argument(step, pattern):
                entries = [pattern[i] for i in (*step.shape, *step.numbers)]
                _pass(x, is_static=all(isinstance(e, int) for e in entries))
            elif x.kind == Kind.STORE:
                results.append(x)
        for number in emit.get_numbers(program.structure, pattern):
            if isinstance(number, Variable):
                word: Any = get_word(program.values[number.source])
            else:
                word = self.parameters[number.terms[0].factors[0]]
            tape.add(Op.NUMBER, None, word)
        for x in results:
            _pass(x, is_static=True)
        tape.add(Op.LAUNCH, None, self._kernel, get_word(self.size), Word(len(results)))


def _pass(x: Node, is_static: bool) -> None:
    if x.kind == Kind.CONSTANT:
        array, offset = x.data, 0
    else:
        array, offset = allocate(x.data.memory), x.data.offset
    numbers = [0] if is_static else [len(x.shape), *x.shape, *x.numbers]
    get_tape().add(Op.BUFFER, None, array, *map(get_word, [offset, *numbers]))


def allocate(memory: Memory) -> Any:
    """Returns the array of `memory`, which is made at its first use."""
    if memory.array is None:
        words = map(get_word, [memory.dtype.itemsize, *memory.shape])
        memory.array = get_tape().add(Op.ALLOCATE, None, memory.dtype, *words)
    return memory.array


def launch(outputs: Sequence[tuple[Node, Memory]], is_exact: bool) -> int:
    """Records what writes each node to its memory, and returns where that begins."""
    tape = get_tape()
    if is_exact:
        for x in graph.sort(y for y, _ in outputs):
            pin((x.shape, x.numbers))
        pin([(memory.shape, memory.strides) for _, memory in outputs])
    programs = schedule(outputs, splits=not is_exact)
    launches = [_Launch(program, is_exact) for program in programs]
    if any(x.is_general for x in launches):
        size = get_word(sum(x.size for x in launches))
        words = dict.fromkeys(word for x in launches for word in x.parameters)
        tape.guard(Op.IS_COLD, size, *words)
    start = len(tape.slots)
    for step in launches:
        step.record()
    return start


def get_memories(nodes: Sequence[Node]) -> list[Memory]:
    """Returns those that `nodes` read."""
    loads = (x for x in graph.sort(nodes) if x.kind == Kind.LOAD)
    return list(dict.fromkeys(x.data.memory for x in loads))


def evaluate(x: Node) -> Slot:
    """Computes a new array in the middle of a trace."""
    tape, memory = get_tape(), Memory.create(x)
    if x.kind == Kind.CONSTANT and not x.is_empty:
        return tape.compute(np.ndarray.copy, x.data)
    launches = [_Launch(p, False) for p in schedule([(x, memory)], splits=True)]
    start = len(tape.slots)
    for step in launches:
        step.record()
    slot: Slot = allocate(memory)
    slot.value = tape.run(start, slot)
    return slot
