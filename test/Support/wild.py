"""Random programs whose indices may be anything, in every kind of region.

A program is written together with closures that run it on NumPy arrays, and
that raise `Fault` where Kerf has to return a status. It reads the tensor `%x`,
the memref `%m` and the table of indices `%t`. It updates a tensor that it
carries along, and the buffer `%s`, and returns both.
"""

import contextlib
import itertools
import operator

import numpy as np
from kerf_ir import Function, Tensor, listed, random_bits

WILD = [-(2**63), -(2**62), -(2**32), -9, -1, 11, 2**32, 2**32 + 1, 2**62, 2**63 - 1]
MATRIX = "tensor<?x?xi32>"
VIEW = "memref<?x?xi32, strided<[?, ?], offset: ?>>"
LANES = "vector<4xi32>"
MAX_TRIPS = 40


class Fault(Exception):
    pass


class TooLong(Exception):
    """A loop would run for too long to be of use."""


def require(holds):
    if not holds:
        raise Fault


def wrap(n, bits=64):
    return (int(n) + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def at(array, *indices):
    require(all(0 <= i < n for i, n in zip(indices, array.shape)))
    return indices


def box(array, numbers, may_repeat=False):
    """Returns the subscripts of starts, counts and steps."""
    axes = []
    for n, start, count, step in zip(
        array.shape, *np.reshape(numbers, (3, 2)).tolist()
    ):
        require(count >= 0 and (step != 0 or count <= 1 or may_repeat))
        if count > 0:
            require(0 <= start < n and 0 <= start + (count - 1) * step < n)
        if count > MAX_TRIPS:
            raise TooLong
        axes.append(np.array([start + i * step for i in range(count)], np.int64))
    return np.ix_(*axes)


def updated(array, where, value):
    array = array.copy()
    array[where] = value
    return array


def trips(begin, end, step):
    require(step > 0)
    if (end - begin) // step > MAX_TRIPS:
        raise TooLong
    counters = range(begin, end, step)
    require(not counters or counters[-1] + step < 2**63)
    return counters


def divide(a, b):
    require(b != 0 and (a, b) != (-(2**63), -1))
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def remainder(a, b):
    require(b != 0)
    return a % 2**64 % (b % 2**64)


def run(steps, values):
    for step in steps:
        step(values)


class Program(Function):
    def __init__(self, rng, name):
        super().__init__(name)
        self.rng, self.steps, self.counters, self.callees = rng, [], [], []
        self.values, self.types, self.serial = {}, {}, itertools.count()
        self.wildness = rng.choice([0.03, 0.1, 0.3])
        for name in "%x", "%m", "%y":
            shape = [rng.choice([1, 4, 5, 6, 9]) for _ in range(2)]
            self.given_array(name, random_bits(shape, "i32", rng.randrange(99)), "i32")
        table = np.array([self.number() for _ in range(9)])
        self.given_array("%t", table, "index")
        for i in range(4):
            self.given_array(f"%n{i}", np.array(self.number()), "index")

        self.carried = self.types["%y"]
        self.buffer = self.carried.replace("tensor", "memref")
        sizes = [self.extent("%y", axis) for axis in self.dynamic_axes("%y")]
        self.text(f"%s = memref.alloc({', '.join(sizes)}) : {self.buffer}")
        self.text("bufferization.materialize_in_destination %y in writable %s")
        self.text(f": ({self.carried}, {self.buffer}) -> ()")
        self.types["%s"], self.values["%s"] = self.buffer, self.values["%y"].copy()
        y = self.statements("%y", depth=3)
        self.outputs = [y, self.snapshot()]

    def given_array(self, name, array, element):
        dynamic = [axis for axis in range(array.ndim) if self.rng.random() < 0.5]
        type = self.argument(array, element, dynamic).type if array.ndim else "index"
        if not array.ndim:
            self.argument(array, element)
        self.types[name] = type.replace("tensor", "memref") if name == "%m" else type
        self.values[name] = array if array.ndim else array.item()
        self._parameters[-1] = f"{name}: {self.types[name]}"

    def dynamic_axes(self, name):
        extents = self.types[name].split("<")[1].split("x")[:2]
        return [axis for axis, extent in enumerate(extents) if extent == "?"]

    def evaluate(self):
        """Sets the results, and returns false if the program faults."""
        y = self.arguments[2]
        self.results = [Tensor(self, n, y.array, y.shape, "i32") for n in self.outputs]
        try:
            run(self.steps, self.values)
        except Fault:
            return False
        for result in self.results:
            result.array = self.values[result.name]
        return True

    def __str__(self):
        return super().__str__() + "".join(self.callees)

    # Ops and regions.

    def text(self, line):
        self._lines.append(line)

    def fresh(self, type):
        name = f"%v{next(self.serial)}"
        self.types[name] = type
        return name

    def does(self, name, operands, compute):
        def step(values):
            values[name] = compute(*(values[operand] for operand in operands))

        self.steps.append(step)
        return name

    def op(self, text, type, operands, compute):
        """`text` has `{0}` for an operand, and `{t[0]}` for its type."""
        name = self.fresh(type) if type else None
        line = text.format(*operands, t=[self.types[x] for x in operands], r=type)
        self.text(f"{name} = {line}" if name else line)
        return self.does(name, operands, compute)

    @contextlib.contextmanager
    def region(self, *counters):
        outer, self.steps = (self.steps, self.counters), []
        self.counters = self.counters + list(counters)
        yield self.steps
        self.steps, self.counters = outer

    # Indices.

    def number(self):
        is_wild = self.rng.random() < self.wildness
        return self.rng.choice(WILD) if is_wild else self.rng.randint(0, 3)

    def constant(self, n):
        return self.op(f"arith.constant {n} : index", "index", [], lambda: n)

    def extent(self, name, axis):
        dialect = self.types[name].split("<")[0]
        operands = [name, self.constant(axis)]
        text = dialect + ".dim {0}, {1} : {t[0]}"
        return self.op(text, "index", operands, lambda a, i: a.shape[i])

    def binary(self, name, a, b, compute, flags=""):
        text = f"arith.{name} {{0}}, {{1}} {flags} : index"
        return self.op(text, "index", [a, b], lambda a, b: wrap(compute(a, b)))

    def leaf(self):
        kind = self.rng.random()
        if self.counters and kind < 0.55:
            return self.rng.choice(self.counters)
        return (
            f"%n{self.rng.randrange(4)}" if kind < 0.8 else self.constant(self.number())
        )

    def expression(self, y, depth=2):
        kind = self.rng.randrange(16) if depth else None
        if kind is None or kind >= 9:
            return self.leaf()
        a = self.expression(y, depth - 1)
        if kind == 0:
            text = "tensor.extract {0}[{1}] : {t[0]}"
            return self.op(text, "index", ["%t", a], lambda t, i: int(t[at(t, i)]))
        if kind == 1:
            element = self.element(self.rng.choice([y, "%s"]), y, depth - 1)
            text = "arith.index_cast {0} : i32 to index"
            a = self.op(text, "index", [element], int)
            return self.binary("andi", a, self.constant(3), operator.and_)
        if kind == 2:
            a = self.op("arith.index_cast {0} : index to i8", "i8", [a], lambda n: n)
            text = "arith.index_cast {0} : i8 to index"
            return self.op(text, "index", [a], lambda n: wrap(n, 8))
        if kind == 3:
            text = "affine.apply affine_map<(i) -> (i * 2 + 1)>({0})"
            return self.op(text, "index", [a], lambda n: wrap(2 * n + 1))
        name, *rest = self.rng.choice(
            [("addi", operator.add)] * 3
            + [("muli", operator.mul), ("muli", operator.mul, "overflow<nsw>")]
            + [("subi", operator.sub), ("minsi", min), ("maxsi", max)]
            + [("divsi", divide), ("remui", remainder)]
        )
        return self.binary(name, a, self.expression(y, depth - 1), *rest)

    def position(self, name, y, depth=2):
        """Returns indices, some of which are made to fit."""
        indices = []
        for axis in range(2):
            index, kind = self.expression(y, depth), self.rng.random()
            if kind < 0.2:
                index = self.binary("remui", index, self.extent(name, axis), remainder)
            elif kind < 0.4:
                one = self.constant(1)
                last = self.binary("subi", self.extent(name, axis), one, operator.sub)
                index = self.binary("maxsi", index, self.constant(0), max)
                index = self.binary("minsi", index, last, min)
            indices.append(index)
        return indices

    def small(self, *choices):
        if self.rng.random() < 0.3:
            return self.leaf()
        return self.constant(self.rng.choice(choices))

    def window(self, name, y, counts=None):
        counts = counts or [self.small(0, 1, 1, 2, 2) for _ in range(2)]
        steps = [self.small(1, 1, 1, 2, -1) for _ in range(2)]
        return [*self.position(name, y, 1), *counts, *steps]

    # Reads.

    def element(self, name, y, depth=2):
        op = "memref.load" if "memref" in self.types[name] else "tensor.extract"
        operands = [name, *self.position(name, y, depth)]
        text = op + " {0}[{1}, {2}] : {t[0]}"
        return self.op(text, "i32", operands, lambda a, *i: a[at(a, *i)])

    def any_element(self, y):
        return self.element(self.rng.choice(["%x", "%x", "%m", "%s", y]), y)

    def snapshot(self):
        text = "bufferization.to_tensor {0} restrict : {t[0]} to {r}"
        return self.op(text, self.carried, ["%s"], np.copy)

    def part(self, y):
        """Returns a slice, and its counts."""
        kind = self.rng.randrange(4)
        source = "%m" if kind == 3 else self.rng.choice(["%x", "%x", y])
        numbers = self.window(source, y)
        operands, counts = [source, *numbers], numbers[2:4]
        lists = "[{1}, {2}] [{3}, {4}] [{5}, {6}]"
        if kind == 0:
            text = "tensor.extract_slice {0}" + lists + " : {t[0]} to {r}"
        elif kind == 1:
            text = "kerf.window {0} starts [{1}, {2}] counts [{3}, {4}]"
            text += " steps [{5}, {6}] axes [0, 1] : {t[0]} -> {r}"
        elif kind == 2:
            return self.transfer(source, numbers), counts
        else:
            text = "memref.subview {0}" + lists + " : {t[0]} to {r}"
            view = self.op(text, VIEW, operands, lambda a, *n: a[box(a, n, True)])
            text = "bufferization.to_tensor {0} restrict : {t[0]} to {r}"
            return self.op(text, MATRIX, [view], np.copy), counts
        return self.op(text, MATRIX, operands, lambda a, *n: a[box(a, n)]), counts

    def empty(self, counts):
        def make(*shape):
            require(min(shape) >= 0)
            if max(shape) > MAX_TRIPS:
                raise TooLong
            return np.zeros(shape, np.int32)

        return self.op("tensor.empty({0}, {1}) : {r}", MATRIX, counts, make)

    def transfer(self, source, numbers):
        text = "kerf.transfer ins({0} : {t[0]}) outs({1} : {r}) {{"
        text += " kerf.piece({2}, {3}, {4}, {5}, {6}, {7}) [s2, s3] out 0[d0, d1]"
        text += " = in 0[s0 + d0 * s4, s1 + d1 * s5] }} -> {r}"
        operands = [source, self.empty(numbers[2:4]), *numbers]

        def copy(array, init, *numbers):
            return array[box(array, numbers, True)] if init.size else init

        return self.op(text, MATRIX, operands, copy)

    # Statements take the carried tensor, and return the next.

    def statements(self, y, depth):
        for _ in range(self.rng.randint(1, 2)):
            simple = [self.insert, self.insert_slice, self.store, self.lanes]
            simple += [self.mirror_row, self.gather, self.frames, self.swap]
            nested = [self.loop, self.loop, self.affine_loop, self.while_loop]
            nested += [self.branch, self.switch, self.blocks, self.call]
            nested += [self.forall, self.parallel]
            if depth and self.rng.random() < 0.65:
                y = self.rng.choice(nested)(y, depth - 1)
            else:
                y = self.rng.choice(simple)(y)
        return y

    def insert(self, y):
        operands = [self.any_element(y), y, *self.position(y, y)]
        text = "tensor.insert {0} into {1}[{2}, {3}] : {r}"
        return self.op(
            text, self.carried, operands, lambda e, a, *i: updated(a, at(a, *i), e)
        )

    def insert_slice(self, y, part=None):
        part, counts = part or self.part(y)
        text = "tensor.insert_slice {0} into {1}[{2}, {3}] [{4}, {5}] [{6}, {7}]"
        return self.op(
            text + " : {t[0]} into {r}",
            self.carried,
            [part, y, *self.window(y, y, counts)],
            lambda part, a, *n: updated(a, box(a, n), part),
        )

    def mirror_row(self, y):
        """Uses Kerf's own ops, which wrap an index and clamp a range."""

        def subscripts(array, row, start, step):
            require(step != 0 and -len(array) <= row < len(array))
            return row, slice(start, None, step)

        first, second = self.position(y, y, 1)
        columns, row = [self.leaf(), self.small(1, 2, -1)], "tensor<?xi32>"
        text = "kerf.slice {0}[{1}, {2}::{3}] : {t[0]} -> {r}"
        part = self.op(
            text, row, [y, first, *columns], lambda a, *n: a[subscripts(a, *n)]
        )
        part = self.op("kerf.slice {0}[::-1] : {r} -> {r}", row, [part], np.flip)
        return self.op(
            "kerf.update {1}[{2}, {3}::{4}] = {0} : {t[0]} into {r}",
            self.carried,
            [part, y, second, *columns],
            lambda part, a, *n: updated(a, subscripts(a, *n), part),
        )

    def store(self, y):
        def store(element, buffer, *indices):
            buffer[at(buffer, *indices)] = element

        operands = [self.any_element(y), "%s", *self.position("%s", y)]
        self.op("memref.store {0}, {1}[{2}, {3}] : {t[1]}", None, operands, store)
        return y

    def swap(self, y):
        """Exchanges the buffer and the tensor, which has to keep its value."""
        old = self.snapshot()
        text = "bufferization.materialize_in_destination {0} in writable {1}"
        text += " : ({t[0]}, {t[1]}) -> ()"
        self.op(text, None, [y, "%s"], lambda a, buffer: np.copyto(buffer, a))
        return old

    def lanes(self, y):
        """Moves the lanes of a vector from `%m` to `%s`."""
        picked = [self.rng.random() < 0.4 for _ in range(4)]
        text = f"arith.constant dense<{listed(picked).lower()}> : {{r}}"
        mask = self.op(text, "vector<4xi1>", [], lambda: picked)
        offsets = self.rng.sample(range(-1, 4), 4)
        text = f"arith.constant dense<{offsets}> : {{r}}"
        table = self.op(text, LANES, [], lambda: np.array(offsets, np.int32))
        every, place = range(4), "{0}[{1}, {2}]"
        masked = ", {3}, {4} : {t[0]}, {t[3]}, {t[4]}"
        indexed = "[{5}], {3}, {4} : {t[0]}, {t[5]}, {t[3]}, {t[4]}"
        chosen = [lane for lane in every if picked[lane]]
        # Each has a load, a store, the lanes that they move, and where those lie.
        forms = [
            (
                f"load {place} : {{t[0]}}, {{r}}",
                f"store {{4}}, {place} : {{t[0]}}, {{t[4]}}",
                dict(zip(every, every)),
            ),
            (
                f"maskedload {place}{masked} into {{r}}",
                f"maskedstore {place}{masked}",
                dict(zip(chosen, chosen)),
            ),
            (
                f"expandload {place}{masked} into {{r}}",
                f"compressstore {place}{masked}",
                dict(zip(chosen, every)),
            ),
            (
                f"gather {place}{indexed} into {{r}}",
                f"scatter {place}{indexed}",
                {lane: offsets[lane] for lane in chosen},
            ),
        ]
        (load, _, read), (_, store, written) = self.rng.choices(forms, k=2)

        def fetch(buffer, i, j, mask, rest, table):
            at(buffer, i)
            rest = rest.copy()
            for lane, offset in read.items():
                rest[lane] = buffer[at(buffer, i, wrap(j + offset))]
            return rest

        def put(buffer, i, j, mask, vector, table):
            at(buffer, i)
            for lane, offset in written.items():
                buffer[at(buffer, i, wrap(j + offset))] = vector[lane]

        operands = ["%m", *self.position("%m", y, 0), mask, table, table]
        vector = self.op("vector." + load, LANES, operands, fetch)
        operands = ["%s", *self.position("%s", y, 0), mask, vector, table]
        self.op("vector." + store, None, operands, put)
        return y

    def gather(self, y):
        """Computes each element in the body of a linalg op, a generate or a pad."""
        kind = self.rng.randrange(3)
        result, i, j = self.fresh(MATRIX), self.fresh("index"), self.fresh("index")
        source, counts = self.part(y) if kind == 2 else (None, None)
        if kind == 2:
            one = self.constant(1)
            counts = [self.binary("addi", n, one, operator.add) for n in counts]
        counts = counts or [self.small(1, 2, 3) for _ in range(2)]
        init, head = self.empty(counts), f"^bb0({i}: index, {j}: index):"
        if kind == 0:
            self.text(f"{result} = linalg.map outs({init} : {MATRIX}) ({i}_: i32) {{")
            self.text(f"{i} = linalg.index 0 : index\n{j} = linalg.index 1 : index")
        elif kind == 1:
            self.text(f"{result} = tensor.generate {', '.join(counts)} {{ {head}")
        else:
            self.text(f"{result} = tensor.pad {source} low[1, 0] high[0, 1] {{ {head}")
        with self.region(i, j) as body:
            element = self.element(self.rng.choice(["%x", y]), "%x")
        self.text(f"{'tensor' if kind else 'linalg'}.yield {element} : i32 }}")
        self.text(["", f": {MATRIX}", f": {MATRIX} to {MATRIX}"][kind])

        def step(values):
            array = values[result] = values[init].copy()
            for values[i], values[j] in np.ndindex(array.shape):
                if source and values[i] > 0 and values[j] < array.shape[1] - 1:
                    new = values[source][values[i] - 1, values[j]]
                else:
                    run(body, values)
                    new = values[element]
                array[values[i], values[j]] = new

        self.steps.append(step)
        return self.insert_slice(y, (result, counts))

    def frames(self, y):
        """Reads through an indexing map that is no permutation."""
        row, column = self.rng.choice(
            [("i * 2 + j", "j"), ("i - j + 1", "0"), ("(i + j) mod 5", "j floordiv 2")]
        )
        counts = [self.small(0, 1, 2, 3) for _ in range(2)]
        source = self.op("tensor.cast {0} : {t[0]} to {r}", MATRIX, ["%x"], np.copy)
        text = f"linalg.generic {{{{indexing_maps = [affine_map<(i, j) -> ({row}, {column})>,"
        text += ' affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}}'
        text += " ins({0} : {r}) outs({1} : {r}) {{ ^bb0({1}_0: i32, {1}_1: i32):"
        text += " linalg.yield {1}_0 : i32 }} -> {r}"
        python = f"{row}, {column}".replace("mod", "%").replace("floordiv", "//")

        def read(array, init):
            require(column != "j" or array.shape[1] == init.shape[1])
            init = init.copy()
            for i, j in np.ndindex(init.shape):
                init[i, j] = array[at(array, *eval(python, {"i": i, "j": j}))]
            return init

        part = self.op(text, MATRIX, [source, self.empty(counts)], read)
        return self.insert_slice(y, (part, counts))

    def bounds(self):
        end = self.extent("%x", 0) if self.rng.random() < 0.3 else self.small(2, 3, 4)
        return [self.small(0, 0, 1), end, self.small(1, 1, 1, 2)]

    def repeat(self, y, depth, bounds, begin, end):
        """Writes a loop between the lines that `begin` and `end` give."""
        result, i = self.fresh(self.carried), self.fresh("index")
        carried = self.fresh(self.carried)
        self.text(begin(result, i, carried))
        with self.region(i) as body:
            last = self.statements(carried, depth)
        self.text(end(i, last))

        def step(values):
            array = values[y]
            for values[i] in trips(*(values[name] for name in bounds)):
                values[carried] = array
                run(body, values)
                array = values[last]
            values[result] = array

        self.steps.append(step)
        return result

    def loop(self, y, depth):
        begin, end, step = bounds = self.bounds()
        return self.repeat(
            y,
            depth,
            bounds,
            lambda result, i, carried: (
                f"{result} = scf.for {i} = {begin} to {end}"
                f" step {step} iter_args({carried} = {y}) -> {self.carried} {{"
            ),
            lambda i, last: f"scf.yield {last} : {self.carried} }}",
        )

    def affine_loop(self, y, depth):
        end = f"%n{self.rng.randrange(4)}"
        return self.repeat(
            y,
            depth,
            [self.constant(0), end, self.constant(1)],
            lambda result, i, carried: (
                f"{result} = affine.for {i} = 0 to {end}"
                f" iter_args({carried} = {y}) -> {self.carried} {{"
            ),
            lambda i, last: f"affine.yield {last} : {self.carried} }}",
        )

    def while_loop(self, y, depth):
        zero, end, one = bounds = [self.constant(0), self.small(3), self.constant(1)]
        types = f"{self.carried}, index"
        return self.repeat(
            y,
            depth,
            bounds,
            lambda result, i, carried: (
                f"""{result}, {result}_ =
                scf.while ({carried} = {y}, {i} = {zero}) : ({types}) -> ({types}) {{
                {i}_ = arith.cmpi slt, {i}, {end} : index
                scf.condition({i}_) {carried}, {i} : {types}
                }} do {{ ^bb0({carried}: {self.carried}, {i}: index):"""
            ),
            lambda i, last: (
                f"{i}_ = arith.addi {i}, {one} : index\n"
                f"scf.yield {last}, {i}_ : {types} }}"
            ),
        )

    def choose(self, y, depth, key, is_taken, lines):
        """Runs statements if `is_taken(key)`. `lines` come before and after them."""
        result = self.fresh(self.carried)
        self.text(f"{result} = {lines[0]}")
        with self.region() as body:
            last = self.statements(y, depth)
        self.text(f"scf.yield {last} : {self.carried} {lines[1]}")
        self.text(f"scf.yield {y} : {self.carried} }}")

        def step(values):
            taken = is_taken(values[key])
            run(body if taken else [], values)
            values[result] = values[last if taken else y]

        self.steps.append(step)
        return result

    def condition(self, y):
        operands = [self.expression(y, 1), self.small(1, 2, 3)]
        return self.op("arith.cmpi slt, {0}, {1} : index", "i1", operands, operator.lt)

    def branch(self, y, depth):
        key = self.condition(y)
        lines = f"scf.if {key} -> {self.carried} {{", "} else {"
        return self.choose(y, depth, key, bool, lines)

    def switch(self, y, depth):
        key, case = self.leaf(), self.rng.randrange(2)
        begin = f"scf.index_switch {key} -> {self.carried} case {case} {{"
        return self.choose(y, depth, key, lambda n: n == case, (begin, "} default {"))

    def blocks(self, y, depth):
        key, label = self.condition(y), f"^b{next(self.serial)}"
        self.text(f"scf.execute_region {{ cf.cond_br {key}, {label}, {label}_ {label}:")
        with self.region() as body:
            self.store(y)
        self.text(f"cf.br {label}_ {label}_: scf.yield }}")
        self.steps.append(lambda values: run(body if values[key] else [], values))
        return y

    def call(self, y, depth):
        """The parameters have the names of the operands."""
        names = {*self.values, *self.counters, y}
        callee, names = f"@{self.name}.{next(self.serial)}", sorted(names)
        outer, self._lines = self._lines, []
        last = self.statements(y, depth)
        parameters = ", ".join(f"{name}: {self.types[name]}" for name in names)
        head = f"func.func private {callee}({parameters}) -> {self.carried} {{"
        tail = f"return {last} : {self.carried}\n}}\n"
        self.callees.append("\n  ".join([head, *self._lines, tail]))
        self._lines = outer
        types = ", ".join(self.types[name] for name in names)
        result = self.fresh(self.carried)
        self.text(f"{result} = func.call {callee}({', '.join(names)})")
        self.text(f": ({types}) -> {self.carried}")
        return self.does(result, [last], lambda array: array)

    def forall(self, y, depth):
        """Each iteration writes one element to a row of its own."""
        result, i = self.fresh(self.carried), self.fresh("index")
        begin, end, stride = bounds = self.bounds()
        self.text(f"{result} = scf.forall ({i}) = ({begin}) to ({end}) step ({stride})")
        self.text(f"shared_outs({i}_ = {y}) -> {self.carried} {{")
        with self.region(i) as body:
            element, column = self.element("%x", "%x"), self.expression("%x", 1)
        self.text(f"{i}_1 = tensor.from_elements {element} : tensor<1x1xi32>")
        self.text(f"scf.forall.in_parallel {{ tensor.parallel_insert_slice {i}_1 into")
        self.text(f"{i}_[{i}, {column}] [1, 1] [1, 1]")
        self.text(f": tensor<1x1xi32> into {self.carried} }} }}")

        def step(values):
            array = values[result] = values[y].copy()
            for values[i] in trips(*(values[name] for name in bounds)):
                run(body, values)
                array[at(array, values[i], values[column])] = values[element]

        self.steps.append(step)
        return result

    def parallel(self, y, depth):
        """Adds to elements of the buffer, which may be done in any order."""
        i = self.fresh("index")
        begin, end, stride = self.bounds()
        # The verifier would refuse a constant that is not positive.
        stride = self.binary("addi", stride, self.constant(0), operator.add)
        bounds = [begin, end, stride]
        self.text(f"scf.parallel ({i}) = ({begin}) to ({end}) step ({stride}) {{")

        def add(element, buffer, *indices):
            buffer[at(buffer, *indices)] = wrap(
                int(buffer[at(buffer, *indices)]) + int(element), 32
            )

        with self.region(i) as body:
            operands = [self.element("%m", y, 0), "%s", *self.position("%s", y, 0)]
            text = "memref.atomic_rmw addi {0}, {1}[{2}, {3}] : (i32, {t[1]}) -> i32"
            self.op(text, "i32", operands, add)
        self.text("}")

        def step(values):
            for values[i] in trips(*(values[name] for name in bounds)):
                run(body, values)

        self.steps.append(step)
        return y


def random_program(rng, name, must_succeed):
    """Returns a program that runs to its end, or one that faults."""
    while True:
        program = Program(rng, name)
        with contextlib.suppress(TooLong):
            if program.evaluate() == must_succeed:
                return program
