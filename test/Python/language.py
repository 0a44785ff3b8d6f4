# Python's own constructs mean in a compiled function what they mean in a plain one.
# RUN: %python %s

import collections
import contextlib
import copy
import dataclasses
import enum
import functools
import itertools
import math
import operator
import random
import threading
import types
import typing
import unittest.mock
import warnings

import kerf
import numpy as np
from compare import SEED, assert_same, check_stream, numbers

rng = random.Random(SEED)
FUNCTIONS = []


def case(function):
    FUNCTIONS.append(function)
    return function


@case
def comprehensions(x, k):
    rows = [x[i] * (j + k) for i in range(2) for j in range(2) if i or j]
    named = {f"row{i:02d}{'!'!r}": row for i, row in enumerate(rows)}
    return named, sorted({i % 2 for i in range(5)}), [[k * i for i in (1, 2)]]


@case
def generators(x, k):
    def halves(y):
        sent = yield y[: len(y) // 2]
        yield from (y[i] + sent for i in range(2))
        return 5

    def outer():
        result = yield from halves(x)
        yield result

    made = outer()
    first = next(made)
    return first, made.send(k), *made, any(n > 9 for n in x.shape), next(iter([]), k)


@case
def closures(x, k):
    total = 0

    def add(n, /, scale=2, *more, shift=k, **named):
        nonlocal total
        total += n * scale + shift + len(more) + len(named)
        return lambda y=x: y + total

    later = add(1)
    add(*[2, 3, 4], **{"shift": 1}, other=None)
    return later(), total


@case
def unpacking(x, k):
    (rows, *others), [first, *_, last] = x.shape, list(x[:3])
    rows, k = k, rows
    merged = {**{"a": first}, "b": last} | dict(c=k)
    del merged["a"]
    return merged, (*others, rows), [*range(2), *others][::-1]


@case
def branches(x, k):
    while k > 3:
        k -= 2
        if k == 4:
            break
    else:
        x = -x
    mode = k and "some" or None
    if not 1 <= k < 3 and mode is not None and (n := k + 1) in (4, 5):
        x = x * n
    assert x.ndim == 2, "wrong"
    return x if mode else x.T, mode, +k, ~k, k**2, k << 1, divmod(k, 3), k / 2


@case
def exceptions(x, k):
    steps = []
    try:
        try:
            y = x[k * 3]
        except (KeyError, IndexError) as error:
            raise ValueError("too far") from error
        else:
            steps.append("else")
        finally:
            steps.append("finally")
    except ValueError as error:
        y = x[0] * len(str(error))
    try:
        return y * (6 // k), steps
    except ZeroDivisionError:
        return y, steps


LOCK = threading.Lock()


@contextlib.contextmanager
def doubled(x):
    yield x * 2


class Swallow:
    def __enter__(self):
        return 3

    def __exit__(self, kind, error, traceback):
        return kind is KeyError


@case
def managers(x, k):
    with LOCK, np.errstate(divide="ignore"), Swallow() as n:
        x = x / k + n
        {}[k]
    return x, LOCK.locked()


@case
def generated_manager(x, k):
    with doubled(x) as y:
        return y + k


Point = collections.namedtuple("Point", "row column", defaults=[1])


class Mode(enum.Enum):
    UP, DOWN = 1, 2


@case
def patterns(x, k):
    subject = [Point(k), {"axis": 0}, (1, 2, 3), "flip", Mode.UP, 2.5, None][k % 7]
    match subject:
        case Point(row, column=1):
            return x[row:]
        case {"axis": axis}:
            return np.flip(x, axis)
        case [first, *_]:
            return x + first
        case "flip" | Mode.UP:
            return x[::-1]
        case float(gain):
            return x * gain
    return x


@dataclasses.dataclass(frozen=True)
class Box:
    top: int
    height: int = 2

    @property
    def rows(self):
        return slice(self.top, self.top + self.height)

    @classmethod
    def around(cls, middle):
        return cls(middle - 1, 3)

    def __add__(self, shift):
        return Box(self.top + shift, self.height)


class Transform:
    gain = 2

    def __init__(self, offset):
        self.offset = offset

    def __call__(self, x):
        return self.twice(x) * self.gain + self.offset

    @staticmethod
    def twice(x):
        return np.tile(x, 2)


class Slotted:
    __slots__ = ("value",)


class Flip(Transform):
    def __init__(self):
        super().__init__(1)

    def __call__(self, x):
        return super().__call__(x[::-1])


class Compose:
    def __init__(self, *steps):
        self.steps = list(steps)

    def __iter__(self):
        yield from self.steps

    def __len__(self):
        return len(self.steps)

    def __getitem__(self, i):
        return self.steps[i]


PIPELINE = Compose(Flip(), np.transpose, functools.partial(np.roll, shift=1), abs)


@case
def objects(x, k):
    box, slotted = Box.around(k + 1) + 1, Slotted()
    slotted.value = x[box.rows]
    for step in Compose(Transform(k), *PIPELINE):
        x = step(x)
    return PIPELINE[0](x), slotted.value, len(PIPELINE), box


@case
def replaced(x, k):
    return x[dataclasses.replace(Box(k), height=1).rows], copy.deepcopy({"x": x})


class Sample(typing.NamedTuple):
    image: np.ndarray
    label: int

    def flipped(self):
        return self._replace(image=self.image[::-1])


@case
def records(x, k):
    groups = collections.defaultdict(list)
    groups[k % 2].append(x)
    ordered = collections.OrderedDict(b=x, a=k)
    return Sample(x, k).flipped(), groups, ordered, types.SimpleNamespace(n=k), None


@case
def builtins(x, k):
    parts = sorted([x[: k + 2], x[:1]], key=len)
    widest = max(parts, key=lambda part: part.shape[0])
    total = functools.reduce(operator.add, map(np.negative, [x, x]))
    chained = list(itertools.chain.from_iterable(zip(parts, reversed(parts))))
    sizes = list(filter(None, map(int, [k * 0.7, 0]))), math.prod(x.shape)
    rounded = round(k / 3), round(k / 7, 2), math.ceil(k / 2), float(k), abs(-k)
    exact = sum([0.1 * k, 1e16, 0.3, -1e16]), min(k, 2.5), k * (1 << 70), str(k)
    return widest, total, sum(x[:2]), chained, sizes, rounded, exact, type(k) is int


@case
def names(x, k):
    found = [NAMES[k], "c", NAMES[k - 1]]
    found.sort()
    found.remove("c")
    return found, x * (NAMES[k] in ("a", "b")), max(NAMES[k], "d"), NAMES[k].upper()


NAMES = list("abcdefg")


@case
def imports(x, k):
    import numpy
    from numpy.lib import stride_tricks as tricks

    return tricks.sliding_window_view(numpy.asarray(x), 2, 0), sorted(locals())


def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


@functools.singledispatch
def describe(value):
    return "other"


describe.register(np.ndarray, lambda value: "array")
shifted = logged(np.roll)


@case
@logged
@np.errstate(all="ignore")
def decorators(x, k):
    return shifted(x, k), describe(x), describe(k)


@case
def recursion(x, k):
    return x if k == 0 else recursion(x + 1, k - 1)


@case
def local_class(x, k):
    class Scale:
        factor = k

    return x * Scale.factor


# On a Python whose bytecode is unknown, NumPy runs the function.
with unittest.mock.patch("kerf._function.IS_SUPPORTED", False):
    x, out = numbers((8, 4), "f4"), np.empty((4, 8), "f4")
    with warnings.catch_warnings(record=True, action="always") as caught:
        assert kerf.jit(lambda x: [np.exp(x).T])(x, out=[out])[0] is out
    assert_same(out, np.exp(x).T)
    assert "NumPy runs the function" in str(caught[0].message)

# A trace cannot be kept if an object that it has made leaves it, or if it has caught an
# exception of code that is not followed.
RETRACED = {generated_manager, local_class, replaced}
for function in FUNCTIONS:
    count, _ = check_stream(
        function, lambda: (numbers((rng.choice([8, 9]), 4), "f4"), rng.randrange(7)), 60
    )
    assert count < 30 or function in RETRACED, (function, count)
