"""Seeded random gathers and scatters, with other movement before and after them.

NumPy computes each answer from one array of positions for each axis.
"""

import dataclasses
import math

import elementwise_ir
import generate
import movement_ir
import numpy as np
from kerf_ir import ELEMENTS, NUMBERS, Function, listed, random_bits

BAD_INDEX, BAD_ELEMENT = 2, 3
INDEX_TYPES = ["u8", "i8", "u16", "i16", "i32", "i32", "i32", "u32", "i64", "i64"]
ELEMENT_TYPES = [
    "u8",
    "u8",
    "u8",
    "i16",
    "i32",
    "f32",
    "f16",
    "f64",
    "i1",
    "c64",
    "c128",
]
SHORT = [1, 2, 3, 3, 4, 5, 8, 12, 16, 17]
LONG = [31, 32, 64, 70, 100, 255, 256, 257, 300, 1000, 5000, 40000]


class Maker:
    """Builds one function. If it has to fail, `status` says how."""

    def __init__(self, rng, name, elements, dynamic, may_fail):
        self.rng, self.elements = rng, elements
        self.dynamic, self.may_fail = dynamic, may_fail
        self.numbers = np.random.default_rng(rng.getrandbits(32))
        self.f = Function(name)
        self.status = 0

    def happens(self, chance):
        return self.rng.random() < chance

    def extents(self, rank, others=1):
        """Returns `rank` extents, whose product with `others` is not too large."""
        shape = []
        for _ in range(rank):
            room = self.elements // max(others * math.prod(shape), 1)
            choices = self.rng.choice([SHORT, LONG])
            shape.append(self.rng.choice([n for n in choices if n <= room] or [1, 2]))
        self.rng.shuffle(shape)
        return shape

    def argument(self, array, name, fixed=()):
        axes = [i for i in range(array.ndim) if i not in fixed and self.happens(0.6)]
        return self.f.argument(array, name, axes if self.dynamic else ())

    def moved(self, array, name, fixed=()):
        """Returns a tensor that holds `array`, often after some movement."""
        way = self.rng.randrange(8) if array.ndim and array.size and not fixed else None
        axis = self.rng.randrange(array.ndim or 1)
        before = (slice(None),) * axis
        if way == 0:
            x = self.argument(np.flip(array, axis), name)
            return x[(*before, slice(None, None, -1))]
        if way == 1:
            x = self.argument(np.repeat(array, 2, axis), name)
            return x[(*before, slice(1, None, 2))]
        if way == 2:
            axes = self.numbers.permutation(array.ndim)
            x = self.argument(array.transpose(np.argsort(axes)), name)
            return movement_ir.transpose(x, axes.tolist())
        if way == 3 and not self.dynamic:
            x = self.argument(array.reshape(array.shape[::-1]), name)
            return self.f.reshape(x, array.shape)
        if way == 4:
            parts = np.array_split(array, 2, axis)
            return self.f.concat([self.argument(part, name) for part in parts], axis)
        return self.argument(array, name, fixed)

    def data(self, shape, name):
        return self.moved(random_bits(shape, name, self.rng.getrandbits(32)), name)

    def index_values(self, shape, count, name, lowest, is_hostile):
        """Returns indices from `lowest` to below `count`, or some beyond."""
        limits = np.iinfo(NUMBERS[name].dtype)
        low, high = max(lowest, limits.min), min(count - 1, limits.max)
        values = self.numbers.integers(low, high, shape, endpoint=True)
        if values.ndim and self.happens(0.5):
            # Sorted, they are like those of a resize. With few jumps, they form runs.
            values = np.sort(values)
            if self.happens(0.4):
                jumps = self.numbers.random(shape) < 3 / max(shape[-1], 1)
                values = np.cumsum(np.where(jumps, values, 1), -1) % (high + 1)
        values = np.array(values, limits.dtype)
        wild = [limits.min, limits.max, count, lowest - 1, count + 256, 2**32]
        wild = [n for n in wild if limits.min <= n <= limits.max]
        for _ in range(self.rng.choice([1, 3]) if is_hostile and values.size else 0):
            values.flat[self.rng.randrange(values.size)] = self.rng.choice(wild)
        return values

    def indices(self, values, name, fixed=()):
        if values.size < 3000 and self.happens(0.4):
            return elementwise_ir.constant(self.f, values, NUMBERS[name].mlir)
        return self.moved(values, name, fixed)

    def gather(self, x):
        rank, rng = len(x.shape), self.rng
        picked = rng.sample(range(rank), rng.randint(1, min(rank, 2)))
        windows = [a for a in picked if self.happens(0.15)]
        # Each axis of the result is one of the source, a window, or a new one.
        axes = [("kept", a) for a in range(rank) if a not in picked]
        axes += [("window", a) for a in windows]
        axes.sort(key=lambda axis: axis[1])
        size = {axis: x.array.shape[axis[1]] for axis in axes}
        size |= {
            ("window", a): rng.randint(1, min(x.array.shape[a], 5)) for a in windows
        }
        others = math.prod(size.values())
        new = [self.extents(rng.choice([0, 1, 1, 1, 2]), others)]
        if len(picked) == 2 and self.happens(0.5):
            new.append(self.extents(1, others * math.prod(new[0])))
        for group, extents in enumerate(new):
            at = min(picked[group], len(axes))
            added = [("new", group, i) for i in range(len(extents))]
            axes[at:at] = added
            size |= dict(zip(added, extents))
        if self.happens(0.15):
            rng.shuffle(axes)
        shape = [size[axis] for axis in axes]
        grid = np.indices(shape, sparse=True)

        extents = [x.extent(a[1]) if a[0] == "kept" else size[a] for a in axes]
        body = [f"%d{i} = linalg.index {i} : index" for i in range(len(axes))]
        inputs, maps, inside, condition = [], [], True, None
        names = {a[1]: f"%d{i}" for i, a in enumerate(axes) if a[0] == "kept"}
        position = {a[1]: grid[i] for i, a in enumerate(axes) if a[0] == "kept"}
        for number, a in enumerate(picked):
            used = [
                i
                for i, axis in enumerate(axes)
                if axis[:2] == ("new", number % len(new))
                or (axis[0] == "kept" and self.happens(0.15))
            ]
            window = size.get(("window", a), 1)
            count = x.array.shape[a] - window + 1
            name = rng.choice(INDEX_TYPES)
            rule = rng.choice(["fault", "fault", "wrap", "clamp", "fill"])
            rule = "clamp" if rule == "fill" and x.element.startswith("c") else rule
            is_hostile = rule in ("clamp", "fill") or (
                self.may_fail and self.happens(0.15)
            )
            lowest = -count if rule == "wrap" else 0
            values = self.index_values(
                [shape[i] for i in used], count, name, lowest, is_hostile
            )
            index = self.indices(values, name)
            for axis, i in enumerate(used):
                extents[i] = index.extent(axis) if axes[i][0] == "new" else extents[i]
            inputs.append(index)
            maps.append([f"d{i}" for i in used])

            last = self.f.compute("subi", x.extent(a), window)
            cast = "index_castui" if name[0] == "u" else "index_cast"
            k, zero = f"%k{number}", self.f.index(0)
            body.append(f"{k} = arith.{cast} %e{number} : {index.element} to index")
            unused = [i for i in range(len(axes)) if i not in used]
            values = np.expand_dims(values.astype(np.int64), unused)
            if rule == "wrap":
                body.append(f"{k}n = arith.cmpi slt, {k}, {zero} : index")
                body.append(
                    f"{k}s = arith.addi {k}, {self.f.compute('addi', last, 1)} : index"
                )
                body.append(f"{k}w = arith.select {k}n, {k}s, {k} : index")
                k, values = f"{k}w", np.where(values < 0, values + count, values)
            is_valid = (values >= 0) & (values < count)
            if rule == "fill":
                body.append(f"{k}v = arith.cmpi ule, {k}, {last} : index")
                if condition:
                    body.append(f"{k}b = arith.andi {k}v, {condition} : i1")
                condition, inside = k + ("b" if condition else "v"), inside & is_valid
            if rule in ("clamp", "fill"):
                body.append(f"{k}l = arith.maxsi {k}, {zero} : index")
                body.append(f"{k}c = arith.minsi {k}l, {last} : index")
                k = f"{k}c"
            elif not is_valid.all():
                self.status = self.status or BAD_ELEMENT
            position[a] = np.clip(values, 0, count - 1)
            if a in windows:
                i = axes.index(("window", a))
                body.append(f"{k}o = arith.addi {k}, %d{i} : index")
                k, position[a] = f"{k}o", position[a] + grid[i]
            names[a] = k

        array = np.broadcast_to(x.array[tuple(position[a] for a in range(rank))], shape)
        at = ", ".join(names[a] for a in range(rank))
        body.append(f"%x = tensor.extract {x.name}[{at}] : {x.type}")
        if condition:
            one = np.ones((), array.dtype)
            filler = movement_ir.scalar(self.f, one, x.element)
            body.append(f"%y = arith.select {condition}, %x, {filler} : {x.element}")
            array = np.where(inside, array, one)
        body.append(f"linalg.yield {'%y' if condition else '%x'} : {x.element}")
        init = self.f.empty(extents, array, x.element)
        return movement_ir.generic(inputs, maps, init, "\n    ".join(body))

    def scatter(self, x, name):
        rank, rng = len(x.shape), self.rng
        picked = rng.sample(range(rank), rng.randint(1, min(rank, 2)))
        windows = [a for a in range(rank) if a not in picked or self.happens(0.2)]
        size = {a: x.array.shape[a] for a in windows}
        size |= {
            a: rng.randint(1, size[a])
            for a in windows
            if a in picked or self.happens(0.2)
        }
        new = self.extents(rng.choice([0, 1, 1, 1, 2]), math.prod(size.values()))
        size |= {rank + i: extent for i, extent in enumerate(new)}
        axes = [*range(rank, rank + len(new)), *windows]
        if self.happens(0.3):
            rng.shuffle(axes)
        shape = [size[a] for a in axes]
        updates, grid = self.data(shape, name), np.indices(shape, sparse=True)

        drops = self.happens(0.5)
        position = [grid[axes.index(a)] if a in windows else 0 for a in range(rank)]
        sums = [[f"d{axes.index(a)}"] if a in windows else [] for a in range(rank)]
        indices, is_valid = [], np.ones(shape, bool)
        for number, a in enumerate(picked):
            varies = [self.happens(0.9 if axis >= rank else 0.15) for axis in axes]
            count = x.array.shape[a] - size.get(a, 1) + 1
            index_type = rng.choice(["i8", "i16", "i32", "i32", "i64"])
            is_hostile = drops or (self.may_fail and self.happens(0.2))
            extents = [n if does else 1 for n, does in zip(shape, varies)]
            values = self.index_values(extents, count, index_type, 0, is_hostile)
            fixed = [i for i, n in enumerate(extents) if n == 1] if self.dynamic else ()
            indices.append(self.indices(values, index_type, fixed))
            values = values.astype(np.int64)
            is_valid &= (values >= 0) & (values < count)
            position[a] = position[a] + np.clip(values, 0, count)
            sums[a].append(f"s{number}")
        if not drops and not is_valid.all():
            self.status = self.status or BAD_INDEX

        array, body = x.array.copy(), ""
        combines = array.dtype.kind in "iu" and self.happens(0.3)
        places = [np.broadcast_to(one, shape)[is_valid] for one in position]
        for *place, update in zip(*places, updates.array[is_valid]):
            with np.errstate(over="ignore"):
                # The result of this depends on the order.
                array[tuple(place)] = (
                    update - array[tuple(place)] if combines else update
                )
        if combines:
            body = f" {{ ^bb0(%old: {x.element}, %new: {x.element}):"
            body += f" %r = arith.subi %new, %old : {x.element}"
            body += f" kerf.yield %r : {x.element} }}"
        dims = ", ".join(f"d{i}" for i in range(len(axes)))
        symbols = listed(f"s{i}" for i in range(len(picked)))
        results = ", ".join(map(" + ".join, sums))
        by = f"{', '.join(i.name for i in indices)} : {', '.join(i.type for i in indices)}"
        op = f"kerf.scatter {updates.name} into {x.name} by({by})"
        op += f" at affine_map<({dims}){symbols} -> ({results})>{' drop' * drops}"
        op += f" : {updates.type} into {x.type}{body}"
        return dataclasses.replace(x, name=self.f.add_line(op), array=array)

    def follow(self, x):
        """Returns `x` after one more op."""
        rank, way = len(x.shape), self.rng.randrange(8)
        if not rank or not x.array.size:
            return x
        if way == 0:
            return x[generate.random_subscripts(self.rng, x.array.shape)]
        if way == 1:
            return movement_ir.transpose(x, self.numbers.permutation(rank).tolist())
        if way == 2:
            return x[..., ::-1]
        if way == 3:
            return self.f.concat([x, x[..., :1]], rank - 1)
        if way == 4 and not x.element.startswith("c"):
            widths = [(self.rng.randrange(2), self.rng.randrange(2)) for _ in x.shape]
            return movement_ir.pad(x, widths, np.ones((), x.array.dtype))
        if way == 5 and x.array.dtype.kind in "iu":
            return elementwise_ir.convert(x, self.rng.choice(["f32", "i32", "i16"]))
        if way == 6 and not x.element.startswith("c"):
            return self.scatter(x, elementwise_ir.type_name(x))
        return self.gather(x)


def image_function(rng, name, dynamic):
    """Returns a resize or a lookup of pixels, which is done with shuffles."""
    maker = Maker(rng, name, 0, dynamic, may_fail=False)
    element = rng.choice(["u8", "u8", "u8", "i16", "f32"])
    channels, width = (
        rng.choice([1, 1, 2, 3, 3, 4]),
        rng.choice([17, 64, 200, 701, 5003]),
    )
    if maker.happens(0.5):
        x = maker.data([rng.choice([3, 16, 40, 256]), channels], element)
        values = maker.numbers.integers(0, len(x.array), width, np.uint8)
        index = maker.moved(values, "u8")
        extents, maps, at = [index.extent(0), x.extent(1)], [["d0"]], "%k, %d1"
        array = x.array[values]
    else:
        old = round(width * rng.uniform(0.4, 3.5))
        x = maker.data([rng.choice([1, 5]), old, channels], element)
        values = (np.arange(width) * old // width).astype(np.int32)
        index = elementwise_ir.constant(maker.f, values, "i32")
        extents, maps, at = [x.extent(0), width, x.extent(2)], [["d1"]], "%d0, %k, %d2"
        array = x.array[:, values]
    body = [f"%d{i} = linalg.index {i} : index" for i in range(array.ndim)]
    body.append(f"%k = arith.index_castui %e0 : {index.element} to index")
    body.append(f"%x = tensor.extract {x.name}[{at}] : {x.type}")
    body.append(f"linalg.yield %x : {x.element}")
    init = maker.f.empty(extents, array, x.element)
    y = movement_ir.generic([index], maps, init, "\n    ".join(body))
    for _ in range(rng.randrange(3)):
        y = maker.follow(y)
    return maker.f.returns(y)


def upstream_functions(rng):
    """Returns `tensor.gather` and `tensor.scatter`, with and without unit axes."""
    functions = []
    numbers = np.random.default_rng(rng.getrandbits(32))
    forms = [([0], "index", False), ([0, 2], "i32", True), ([1, 2], "index", False)]
    for axes, index_type, keeps_axes in forms:
        f = Function(f"upstream{len(functions)}")
        x = f.argument(random_bits([50, 6, 7], "f32"), "f32")
        counts = [x.shape[axis] for axis in axes]
        # The indices of a scatter must differ.
        chosen = numbers.permutation(math.prod(counts))[:40].reshape(2, 20)
        places = np.unravel_index(chosen, counts)
        values = np.stack(places, -1).astype(ELEMENTS[index_type].dtype)
        i = f.argument(values, index_type)

        leading = np.moveaxis(x.array, axes, range(len(axes)))
        rows, ones = leading[places], [axis + 2 for axis in axes if keeps_axes]
        array = np.expand_dims(rows, ones)
        op = f"tensor.gather {x.name}[{i.name}] gather_dims({axes})"
        y = f.add(f"{op} : ({x.type}, {i.type}) -> ", array, array.shape, "f32")
        updated = leading.copy()
        updated[places] = rows[::-1]
        op = f"tensor.scatter {y[::-1].name} into {x.name}[{i.name}]"
        op += f" scatter_dims({axes}) unique : ({y.type}, {x.type}, {i.type}) -> "
        updated = np.moveaxis(updated, range(len(axes)), axes)
        functions.append(f.returns(y, f.add(op, updated, x.shape, "f32")))
    return functions


def random_function(rng, name, elements, dynamic=False, may_fail=False):
    """Returns a Function, and the status that it must return."""
    maker = Maker(rng, name, elements, dynamic, may_fail)
    element = rng.choice(ELEMENT_TYPES)
    x = maker.data(maker.extents(rng.choice([1, 2, 2, 3, 3])), element)
    values = [x, maker.scatter(x, element) if maker.happens(0.3) else maker.gather(x)]
    for _ in range(rng.randrange(4)):
        values.append(maker.follow(rng.choice(values[-rng.choice([1, 1, 9]) :])))
    # The others have to outlast a scatter into them.
    others = [y for y in values[:-1] if maker.happens(0.2)]
    return maker.f.returns(values[-1], *others), maker.status
