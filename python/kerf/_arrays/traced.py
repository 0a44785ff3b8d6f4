"""The stand-in for an array, on which a function runs while it is traced."""

from __future__ import annotations

import dataclasses
import functools
import inspect
import math
import operator
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

from .._kernels.graph import DType, Node, Shape
from .._kernels.launch import evaluate, get_memories
from .._kernels.layout import get_dense_strides
from .._recording.errors import untraceable
from .._recording.symbols import from_object, pin
from .._recording.tape import Op, Slot, Word, get_tape
from .._recording.trees import holds

Handler: TypeAlias = Callable[..., Any]
H = TypeVar("H", bound=Handler)

# What stands for each of NumPy's functions, and for each attribute of `ndarray`.
HANDLERS: dict[Any, Handler] = {}


def _find(names: str) -> Iterator[Any]:
    """A name that begins with a dot is `ndarray`'s. Skips what this NumPy lacks."""
    for name in names.split():
        namespace = vars(np.ndarray if name.startswith(".") else np)
        if function := namespace.get(name.lstrip(".")):
            yield function
            # NumPy's own code calls these to skip the dispatch.
            if implementation := getattr(function, "__wrapped__", None):
                yield implementation


def implements(names: str) -> Callable[[H], H]:
    def register(handler: H) -> H:
        HANDLERS.update(dict.fromkeys(_find(names), handler))
        return handler

    return register


def implements_each(names: str) -> Callable[[H], H]:
    """The handler is given NumPy's own function first."""

    def register(handler: H) -> H:
        for function in _find(names):
            call = function if callable(function) else function.__get__
            HANDLERS[function] = functools.partial(handler, call)
        return handler

    return register


class Lens(NamedTuple):
    """How a view's elements follow from those of its parent, and the reverse."""

    get: Callable[[Node], Node]
    # Takes the parent's elements and the view's. It is None if elements repeat.
    put: Callable[[Node, Node], Node] | None = None
    # Is false if NumPy would have made a copy. It is only asked after a write.
    is_shared: Callable[[], bool] = lambda: True
    # Finds the bytes from the parent's first element to the view's.
    find_offset: Callable[[], int] = lambda: 0


class Layout(NamedTuple):
    """Finds the strides that NumPy's own result would have, from those of `inputs`.

    They seldom matter, and it takes guards to find them, so that waits until they do.
    """

    find: Callable[[], Shape]
    inputs: tuple[Traced, ...] = ()


# A larger array is not compared with its old self, but has the function traced again.
MAX_PINNED_BYTES = 1 << 20
UNKNOWN = "its elements are not known while the function is traced"


class Traced:
    """Has a node for its elements, and all else that NumPy's own array would have."""

    # Is new after each write, so that a view can tell quickly that it is up to date.
    _clock = object()

    def __init__(
        self, node: Node, layout: Layout | None = None, *, is_scalar: bool = False
    ) -> None:
        self.is_scalar = is_scalar
        self.is_read_only = False
        self.kind: type = np.ndarray
        # The operation and the advice, if Kerf refuses to write to it.
        self.protection: tuple[str, str] | None = None
        # The real array that it stands for, if any, and the node of that.
        self.origin: Slot | None = None
        self.original = self._node = node
        self._layout = layout or Layout(
            lambda: get_dense_strides(node.shape, node.dtype.itemsize)
        )
        self._strides: Shape | None = None
        # For a view, with the parent's node from which its own was derived.
        self._parent: Traced | None = None
        self._lens, self._source = Lens(lambda x: x), node
        self._read_at = Traced._clock

    def derive(self, lens: Lens, find_strides: Callable[[], Shape]) -> Traced:
        """Returns a view, which shares its elements with this array."""
        source = self.read()
        view = Traced(lens.get(source), Layout(find_strides, (self,)))
        # A NumPy scalar shares its element with nothing.
        if not self.is_scalar:
            view._parent, view._lens, view._source = self, lens, source
        return view

    def get_bases(self) -> Iterator[Traced]:
        """Yields the array, and then each whose elements it shares."""
        x = self
        yield x
        while x._parent is not None and x._lens.is_shared():
            yield (x := x._parent)

    def read(self) -> Node:
        stale, x = [], self
        while x._parent is not None and x._read_at is not Traced._clock:
            stale.append((x, x._parent))
            x = x._parent
        for x, parent in reversed(stale):
            if parent._node is not x._source and x._lens.is_shared():
                x._source, x._node = parent._node, x._lens.get(parent._node)
            x._read_at = Traced._clock
        return self._node

    def write(self, node: Node) -> None:
        *views, root = self.get_bases()
        if root.protection:
            raise untraceable(*root.protection)
        if any(x.is_read_only for x in (*views, root)):
            raise ValueError("assignment destination is read-only")
        for x, parent in zip(views, [*views, root][1:], strict=True):
            if not x._lens.put:
                raise untraceable(
                    "a write to a view whose elements may repeat or have gaps"
                )
            node = x._lens.put(parent.read(), node)
        root.replace(node)

    def replace(self, node: Node) -> None:
        """Gives new elements to an array that is no view."""
        self._node, self._parent = node, None
        Traced._clock = object()

    @property
    def shape(self) -> Shape:
        return self._node.shape

    @property
    def dtype(self) -> DType:
        return self._node.dtype

    @property
    def strides(self) -> Shape:
        pending = [self]
        while self._strides is None:
            x = pending[-1]
            if missing := [y for y in x._layout.inputs if y._strides is None]:
                pending += missing
            elif pending.pop()._strides is None:
                x._strides = tuple(x._layout.find())
        return self._strides

    def is_dense(self, order: str) -> bool:
        stride, axes = self.dtype.itemsize, zip(self.shape, self.strides, strict=True)
        for n, found in list(axes)[:: -1 if order == "C" else 1]:
            if found != stride and n != 1:
                return 0 in self.shape
            stride *= n
        return True

    def is_column_major(self) -> bool:
        return self.is_dense("F") and not self.is_dense("C")

    def is_known(self) -> bool:
        """Returns true unless it needs an argument's elements, but for a coordinate."""
        return all(
            memory.is_known or (not self.shape and memory.holds_coordinates())
            for memory in get_memories([self.read()])
        )

    def freeze(self, reason: str) -> None:
        """Refuses further writes to its elements."""
        *_, root = self.get_bases()
        root.protection = "a write to this array", reason

    def get_offset(self) -> int:
        """Returns the bytes from the first element of its last base to its own."""
        return sum(x._lens.find_offset() for x in list(self.get_bases())[:-1])

    def is_original(self) -> bool:
        return self.origin is not None and self._node is self.original

    def evaluate(self, operation: str = "an array") -> Slot:
        """Returns the slot of a real array or scalar with these elements."""
        if not self.is_known():
            raise untraceable(operation, UNKNOWN)
        return self.compute()

    def compute(self) -> Slot:
        """Is `evaluate` even for an argument's elements, on which no trace may branch."""
        for memory in get_memories([self.read()]):
            memory.is_inspected = True
        array = self.origin if self.is_original() else None
        array = array or evaluate(self.read())
        if self.is_scalar:
            return get_tape().compute(operator.getitem, array, ())
        return array

    def reveal(self, operation: str = "an array", slot: Slot | None = None) -> Any:
        """Returns a copy of its elements, which must be the same in later calls."""
        slot = slot or self.evaluate(operation)
        pin(self.shape)
        pin_elements(slot)
        return slot.value.copy()

    def get_type(self) -> type:
        if self.is_scalar:
            return self.dtype.type
        x = self
        while x._parent is not None:
            x = x._parent
        return self.kind if x.kind is np.ndarray else list(self.get_bases())[-1].kind

    def get_numbers(
        self, operation: str = "an array that is used as an integer"
    ) -> Any:
        """Returns its elements as symbols, in nested lists."""
        tape, array = get_tape(), self.evaluate(operation)
        flat = tape.compute(np.ndarray.tolist, tape.compute(np.ravel, array))
        shape = pin(self.shape)
        numbers = np.empty(math.prod(shape), object)
        for i in range(len(numbers)):
            numbers[i] = from_object(tape.compute(operator.getitem, flat, i))
        return numbers.reshape(shape).tolist()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return get_attribute(self, name)

    def __array_ufunc__(
        self, ufunc: Any, method: str, *inputs: Any, **kwargs: Any
    ) -> Any:
        if method != "__call__":
            raise untraceable(f"numpy.{ufunc.__name__}.{method}")
        return HANDLERS[np.ufunc](ufunc, *inputs, **kwargs)

    def __array_function__(
        self, function: Any, types: Any, args: Any, kwargs: Any
    ) -> Any:
        if function not in HANDLERS:
            raise untraceable(f"{function.__module__}.{function.__name__}")
        return dispatch(function, args, kwargs)

    def get_length(self) -> int:
        if not self.shape:
            raise TypeError("len() of unsized object")
        return self.shape[0]

    def __len__(self) -> int:
        return operator.index(self.get_length())

    def __iter__(self) -> Iterator[Traced]:
        return (self[i] for i in range(len(self)))

    def __getitem__(self, key: Any) -> Traced:
        item: Traced = HANDLERS[np.ndarray.__getitem__](self, key)
        return item

    def __setitem__(self, key: Any, value: Any) -> None:
        HANDLERS[np.ndarray.__setitem__](self, key, value)


def pin_elements(slot: Slot) -> None:
    tape = get_tape()
    if slot.value.nbytes > MAX_PINNED_BYTES:
        tape.is_reusable = False
    else:
        tape.pin(tape.compute(type(slot.value).tobytes, slot))


def _define_conversions() -> None:
    def revealing(function: Handler, operation: str) -> Handler:
        return lambda x, *args, **_: function(x.reveal(operation), *args)

    for name, function, operation in [
        ("bool", bool, "the truth value of an array"),
        ("contains", operator.contains, "a search in an array"),
        ("index", operator.index, "an array that is used as an integer"),
        ("int", int, "int() of an array"),
        ("float", float, "float() of an array"),
        ("complex", complex, "complex() of an array"),
        ("round", round, "round() of an array"),
        ("hash", hash, "hash() of an array"),
        ("repr", repr, "the text of an array"),
        ("str", str, "the text of an array"),
        ("format", format, "the text of an array"),
        ("array", np.asarray, "the conversion to a NumPy array or scalar"),
    ]:
        setattr(Traced, f"__{name}__", revealing(function, operation))  # type: ignore[arg-type]


_define_conversions()


@dataclasses.dataclass(eq=False)
class Flags:
    """What `ndarray.flags` gives."""

    array: Traced

    def __getitem__(self, name: str) -> bool:
        x, name = self.array, name.upper()
        if name in ("C", "F", "C_CONTIGUOUS", "F_CONTIGUOUS", "CONTIGUOUS"):
            return x.is_dense(name[0])
        if name in ("FNC", "FORC"):
            return x.is_column_major() or (name == "FORC" and x.is_dense("C"))
        if name not in ("W", "WRITEABLE"):
            raise untraceable(f"the flag {name}")
        *_, root = bases = list(x.get_bases())
        if any(y.is_read_only for y in bases):
            return False
        return not root.origin or is_writeable(root.origin)


def is_writeable(array: Slot) -> bool:
    return bool(get_tape().ask(Op.IS_WRITEABLE, array.value.flags.writeable, array))


def overlaps(first: Slot, second: Slot) -> bool:
    x, y = first.value, second.value
    operands = first, Word(x.itemsize), second, Word(y.itemsize)
    return bool(get_tape().ask(Op.OVERLAPS, np.may_share_memory(x, y), *operands))


_PROPERTIES: dict[str, Callable[[Traced], Any]] = {
    "shape": lambda x: x.shape,
    "dtype": lambda x: x.dtype,
    "strides": lambda x: x.strides,
    "ndim": lambda x: len(x.shape),
    "size": lambda x: math.prod(x.shape),
    "itemsize": lambda x: x.dtype.itemsize,
    "nbytes": lambda x: x.size * x.itemsize,
    "device": lambda x: "cpu",
    "flags": Flags,
}


def get_attribute(x: Traced, name: str) -> Any:
    if name not in vars(np.ndarray):
        raise AttributeError(f"'numpy.ndarray' object has no attribute '{name}'")
    if name in _PROPERTIES:
        return _PROPERTIES[name](x)
    attribute = vars(np.ndarray)[name]
    if attribute not in HANDLERS:
        raise untraceable(f"ndarray.{name}")
    bound = functools.partial(HANDLERS[attribute], x)
    return bound if callable(attribute) else bound()


def dispatch(function: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    """Calls a handler, whose first parameter may have another name than NumPy's."""
    kwargs = {name: x for name, x in kwargs.items() if x is not vars(np)["_NoValue"]}
    if not args and hasattr(function, "__wrapped__"):
        first = next(iter(inspect.signature(function).parameters))
        args = (kwargs.pop(first),)
    return HANDLERS[function](*args, **kwargs)


def holds_traced(value: Any) -> bool:
    return holds(value, Traced)
