"""The record of a trace, from which later calls are made without Python code.

A tape lists, in order, all that the function has read from or done to the world
outside it, the arithmetic on its numbers, and the calls of its kernels. Between those
stand guards, which check each assumption of the trace. If one fails in a later call,
that call goes on to another tape, or is traced.
"""

from __future__ import annotations

import contextlib
import dataclasses
import enum
import operator
import threading
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from .. import _native
from .history import History


class Op(enum.IntEnum):
    """`Plan.h` has the same. A word is a 64-bit integer, and no Python object."""

    # These call a function, given the names of its keywords and then all arguments.
    # A read looks at the world, and an act may change it, so is made once in a call.
    READ = 0
    ACT = enum.auto()
    # The result depends only on the arguments. An exception fails like a guard.
    COMPUTE = enum.auto()
    # No guard follows, so an exception reaches the caller.
    FINISH = enum.auto()
    TUPLE = enum.auto()
    # From a word to an `int`, and back.
    BOX = enum.auto()
    UNBOX = enum.auto()
    # Guards on an object. The last takes a dtype and a rank.
    HAS_TYPE = enum.auto()
    IS = enum.auto()
    IS_SAME = enum.auto()
    HAS_CODE = enum.auto()
    IS_ARRAY = enum.auto()
    # Words about an array. The last takes two, each with the size of an element.
    EXTENT = enum.auto()
    STRIDE = enum.auto()
    MISALIGNMENT = enum.auto()
    IS_WRITEABLE = enum.auto()
    OVERLAPS = enum.auto()
    # Arithmetic on words. An overflow fails like a guard.
    ADD = enum.auto()
    MULTIPLY = enum.auto()
    DIVIDE = enum.auto()
    MINIMUM = enum.auto()
    MAXIMUM = enum.auto()
    # Guards on words. The last takes the bytes written and what kernels are told, and
    # fails once those numbers deserve kernels of their own.
    EQUAL = enum.auto()
    UNEQUAL = enum.auto()
    LESS = enum.auto()
    AT_MOST = enum.auto()
    IS_COLD = enum.auto()
    # Takes a dtype, the size of an element, and the extents.
    ALLOCATE = enum.auto()
    # The operands of the next kernel: an array, an offset, a rank, extents and
    # strides; or a word.
    BUFFER = enum.auto()
    NUMBER = enum.auto()
    # Takes a kernel, the bytes that it writes, and how many operands are results. It
    # does nothing if there are no bytes.
    LAUNCH = enum.auto()


# These are left out if nothing uses their result.
_OPTIONAL = {Op.READ, Op.COMPUTE, Op.TUPLE, Op.BOX, Op.UNBOX, Op.EXTENT, Op.STRIDE}
_OPTIONAL.update(map(Op, range(Op.ADD, Op.EQUAL)))
# These give the same whenever they are repeated.
_TIMELESS = set(map(Op, range(Op.TUPLE, Op.IS_COLD)))


class Word(int):
    """A constant operand that is a word. Any other constant is an object."""


@dataclasses.dataclass(eq=False, slots=True)
class Slot:
    """An argument of the call, or an instruction, with its value in this call."""

    index: int
    value: Any
    op: Op | None = None
    operands: Sequence[Any] = ()


class Journal(NamedTuple):
    """What other tapes have done in this call, before they failed. See `Journal.h`."""

    acts: Sequence[tuple[Any, Any, bool]] = ()
    reads: Sequence[tuple[int, Any, Any, Any, Any]] = ()


class Place(Protocol):
    """Where a function that is being traced has got to."""

    def get_line(self) -> tuple[str, int]: ...
    def get_key(self) -> Hashable: ...


# Maps each product of slots, given by their indices, to its coefficient.
Terms: TypeAlias = dict[tuple[int, ...], int]


def get_value(operand: Any) -> Any:
    return operand.value if type(operand) is Slot else operand


def _identify(operand: Any) -> Hashable:
    return (operand,) if type(operand) in (Word, int, str) else id(operand)


class Tape:
    def __init__(
        self,
        args: Sequence[Any],
        kwargs: dict[str, Any],
        history: History,
        journal: Journal,
    ) -> None:
        self.slots = [Slot(*pair) for pair in enumerate([*args, *kwargs.values()])]
        self.arguments = list(self.slots)
        self.history = history
        # Is false once the trace depends on something that no guard can check.
        self.is_reusable = True
        # Whether the trace is for the text of one function, which no guard precedes.
        self.is_exported = False
        # The calls that are being traced, and the first refusal among them.
        self.places: list[Place] = []
        self.refusal: Exception | None = None
        # What guards have shown some slots to be, in terms of earlier ones.
        self.equations: dict[int, Terms] = {}

        self._keywords = tuple(kwargs)
        self._known: dict[Hashable, Slot] = {}
        self._visits: Counter[Hashable] = Counter()
        self._epoch, self._past_acts = 0, journal.acts
        self._past_reads = {
            (epoch, id(function), id(owner), key): result
            for epoch, function, owner, key, result in journal.reads
        }

    def add(self, op: Op, value: Any, *operands: Any) -> Slot:
        slot = Slot(len(self.slots), value, op, operands)
        if op in _TIMELESS:
            known = self._known.setdefault((op, *map(_identify, operands)), slot)
            if known is not slot:
                return known
        self.slots.append(slot)
        return slot

    def guard(self, op: Op, *operands: Any) -> None:
        self.add(op, None, *operands)

    def pin(self, slot: Slot) -> Any:
        """Returns the value of an object, which must be the same in later calls."""
        self.guard(Op.IS_SAME, slot, slot.value)
        return slot.value

    def ask(self, op: Op, answer: int, *operands: Any) -> int:
        """Returns a word about arrays, which must be the same in later calls."""
        self.guard(Op.EQUAL, self.add(op, answer, *operands), Word(answer))
        return answer

    def compute(self, function: Any, /, *args: Any, **kwargs: Any) -> Slot:
        operands = function, tuple(kwargs), *args, *kwargs.values()
        return self.add(Op.COMPUTE, _call(function, args, kwargs), *operands)

    def hold(self, value: Any) -> Slot:
        """Returns a slot for a constant."""
        return self.compute(operator.getitem, (value,), 0)

    def finish(self, function: Any, *args: Any) -> Slot:
        """Adds a call that is made when the tape is run, and not now."""
        return self.add(Op.FINISH, None, function, (), *args)

    def read(self, function: Callable[..., Any], owner: Any, *args: Any) -> Slot:
        identity = (self._epoch, function, *map(_identify, (owner, *args)))
        if identity not in self._known:
            key = get_value(args[0]) if args else None
            past = self._epoch, id(function), id(get_value(owner)), key
            with self._watching():
                if self._epoch < len(self._past_acts) and past in self._past_reads:
                    value = self._past_reads[past]
                else:
                    value = _call(function, (owner, *args), {})
            self._known[identity] = self.add(Op.READ, value, function, (), owner, *args)
        return self._known[identity]

    def keep(self, slot: Slot, position: int) -> Slot:
        """Gives an object that is made for the next act, or the one that act has got.

        So a call that goes on with another tape sees what the act did to the object.
        """
        return self.read(_get_last, None, position, slot)

    def can_act(self, function: Any) -> bool:
        """Returns false if another tape has made another act in the next one's place."""
        past = self._past_acts[self._epoch : self._epoch + 1]
        return all(called == get_value(function) for called, _, _ in past)

    def act(self, function: Any, /, *args: Any, **kwargs: Any) -> Slot:
        self._epoch += 1
        with self._watching():
            if self._epoch > len(self._past_acts):
                value = _call(function, args, kwargs)
            else:
                _, value, has_raised = self._past_acts[self._epoch - 1]
                if has_raised:
                    raise value
        return self.add(Op.ACT, value, function, tuple(kwargs), *args, *kwargs.values())

    @contextlib.contextmanager
    def _watching(self) -> Iterator[None]:
        """The function may catch an exception that a later call would not meet."""
        try:
            yield
        except BaseException:
            self.is_reusable = False
            raise

    def get_site(self) -> Hashable:
        """Names the instruction that is being traced, the same in each trace."""
        return tuple(place.get_key() for place in self.places)

    def visit_site(self) -> int:
        """Also tells the rounds of a loop apart."""
        site = self.get_site()
        self._visits[site] += 1
        return hash((site, self._visits[site]))

    def run(self, start: int, result: Any) -> Any:
        """Runs the instructions from `start` on, which have only been recorded."""
        return _native.Plan(0, (), *self._encode(start, start, result)).run()

    def create_plan(self, result: Any) -> tuple[_native.Plan, Sequence[Any]]:
        """Returns the whole tape, and the objects that it holds."""
        count = len(self.arguments)
        code, words, objects = self._encode(0, count, result)
        return _native.Plan(count, self._keywords, code, words, objects), objects

    def _encode(
        self, first: int, start: int, result: Any
    ) -> tuple[tuple[int, ...], tuple[int, ...], tuple[Any, ...]]:
        """The slots before `first` become constants, and before `start` arguments."""
        kept, used = [Slot(-1, None, Op.TUPLE, [result])], {id(result)}
        for slot in reversed(self.slots[start:]):
            if slot.op not in _OPTIONAL or id(slot) in used:
                kept.append(slot)
                used.update(map(id, slot.operands))
        kept.reverse()
        registers = {id(x): i for i, x in enumerate(self.slots[first:start] + kept)}

        def get_constant(operand: Any) -> Any:
            is_word = type(operand) is Slot and _gives_word(operand)
            return Word(operand.value) if is_word else get_value(operand)

        constants = {
            id(x): get_constant(x)
            for slot in kept
            for x in slot.operands
            if id(x) not in registers
        }
        order = sorted(constants, key=lambda key: type(constants[key]) is not Word)
        registers.update((key, ~i) for i, key in enumerate(order))
        code: list[int] = []
        for slot in kept:
            code += (slot.op or 0, len(slot.operands))
            code += (registers[id(x)] for x in slot.operands)
        values = tuple(constants[key] for key in order)
        count = sum(type(x) is Word for x in values)
        return tuple(code), values[:count], values[count:]


def _get_last(*values: Any) -> Any:
    return values[-1]


def _gives_word(slot: Slot) -> bool:
    return slot.op is not None and Op.UNBOX <= slot.op < Op.EQUAL


def _call(function: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    named = {name: get_value(operand) for name, operand in kwargs.items()}
    return get_value(function)(*map(get_value, args), **named)


class _Thread(threading.local):
    tape: Tape | None = None


_thread = _Thread()


def is_tracing() -> bool:
    return _thread.tape is not None


def get_tape() -> Tape:
    """Returns the tape of the innermost trace in this thread."""
    if _thread.tape is None:
        raise RuntimeError("a value from a trace is used after that trace")
    return _thread.tape


@contextlib.contextmanager
def recording(tape: Tape) -> Iterator[None]:
    outer, _thread.tape = _thread.tape, tape
    try:
        yield
    finally:
        _thread.tape = outer
        # The trace's objects are in cycles, and must not keep the caller's alive.
        for slot in tape.slots:
            slot.value, slot.operands = None, ()
        vars(tape).clear()
