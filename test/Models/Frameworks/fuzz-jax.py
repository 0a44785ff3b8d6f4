"""Random programs give what JAX gives without `jit`, or are refused."""

import differential
import hostile
import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.extend.mlir import ir
from jax.interpreters.mlir import make_ir_context
from random_program import Program, Refusal

import tools

jax.config.update("jax_enable_x64", True)
# XLA compiles each op of a program, and that would take most of the time.
jax.config.update("jax_disable_most_optimizations", True)

DTYPES = [*["f4"] * 6, "f2", "f8", jnp.bfloat16, bool]
DTYPES += "i1 u1 u1 i2 u2 i4 i4 u4 i8 u8".split()
MODES = [None, None, "clip", "drop", "fill"]
INDEX_TYPES = "i4 i4 i4 i8 i8 i1 u1 i2 u2 u4 u8".split()
DRAWERS, INDEXERS = [], []
# JAX says so with any of these, if a function does not apply to its arguments.
ERRORS = (ArithmeticError, LookupError, RuntimeError, TypeError, ValueError)
ERRORS += jax.core.InconclusiveDimensionOperation, ir.MLIRError


def apply(step, values):
    operands = jax.tree.map(jnp.asarray, step.look_up(values))
    return jax.tree.leaves(step.op(*operands, **step.attributes))


class JaxProgram(Program):
    def run_step(self, step, levels):
        try:
            with jax.disable_jit():
                results = apply(step, {x: x.array for x in step.flat_operands()})
        except ERRORS as error:
            raise Refusal from error
        return list(map(np.asarray, results))

    def __call__(self, *arguments):
        return self.evaluate(apply, arguments)

    def save(self):
        """Axes that are equal share a symbol, as JAX wants to prove them so."""
        scope = jax.export.SymbolicScope()
        symbolic = {x.shape[i] for x in self.arguments for i in x.dynamic_axes} - {0, 1}
        specs = []
        for x in self.arguments:
            names = [
                f"n{n}" if n in symbolic and not x.is_index else str(n) for n in x.shape
            ]
            x.dynamic_axes = [i for i, name in enumerate(names) if name[0] == "n"]
            shape = jax.export.symbolic_shape(",".join(names), scope=scope)
            specs.append(jax.ShapeDtypeStruct(shape, x.dtype))
        exported = jax.export.export(jax.jit(self.__call__, keep_unused=True))(*specs)
        self.exported = exported
        with make_ir_context():
            module = ir.Module.parse(exported.mlir_module()).operation
            return tools.write("f.mlir", module.get_asm(print_generic_op_form=True))

    def vary(self, x, extents):
        if x.is_index:
            return super().vary(x, extents)
        shape = [
            extents[n] if i in x.dynamic_axes else n for i, n in enumerate(x.shape)
        ]
        return self.redraw(x, shape)


def drawer(weight=1, among=DRAWERS):
    def add(function):
        among.extend([function] * weight)

    return add


def draw_subscripts(p, x, may_list):
    """Returns a key for `subscript`, and the tensors that its strings stand for."""
    key, tensors = [], []
    count = p.integer(1, 3)
    for n in x.shape[: p.integer(1, x.rank)]:
        kind = p.pick(["range"] * 4 + ["index", "index"] + ["list", "run"] * may_list)
        if kind == "range":
            bounds = (p.pick([None, p.integer(-n - 1, n + 1)]) for _ in range(2))
            key.append(slice(*bounds, p.pick([1, 1, 1, 2, 3, -1, -2])))
        elif kind == "list":
            key.append("tensor")
            tensors.append(
                p.constant(p.even_indices(n, count) - p.pick([0, 0, n, 1, -2]))
            )
        else:
            key.append(
                "tensor" if kind == "index" else (count, p.pick([0, 1, 1, 2, -1]))
            )
            tensors.append(
                p.indices(p.integer(-n - 1, n), p.pick(["i4", "i4", "i8", "i1"]))
            )
        key += [None] * p.chance(0.1)
    return key, tensors


def fill_in(key, tensors):
    """A pair is a count and a step, of indices that start at the next tensor."""
    tensors = iter(tensors)

    def convert(entry):
        if not isinstance(entry, tuple):
            return next(tensors) if isinstance(entry, str) else entry
        (count, step), start = entry, next(tensors)
        if step == 0:
            return jnp.full(count, start)
        return start + step * jnp.arange(count, dtype=start.dtype)

    return tuple(map(convert, key))


def subscript(x, tensors, key, mode):
    return x.at[fill_in(key, tensors)].get(mode=mode)


def assign(x, tensors, value, key, method, mode):
    return getattr(x.at[fill_in(key, tensors)], method)(value, mode=mode)


def read_or_write(p, x, key, tensors):
    part = p.add(subscript, x, tensors, key=key, mode=p.pick(MODES))
    if p.chance(0.6):
        return part
    del p.steps[-1]
    if p.chance(0.1):
        op = p.pick([lax.abs, lax.neg, lax.square, jax.nn.relu6])
        return p.add(assign, x, tensors, key=key, method="apply", mode=None, value=op)
    value = p.like(x, p.pick([part.shape, part.shape, []]))
    method = p.pick("set set set add subtract multiply divide min max".split())
    return p.add(assign, x, tensors, value, key=key, method=method, mode=p.pick(MODES))


@drawer(7)
def index(p, x):
    key, tensors = draw_subscripts(p, x, may_list=p.chance())
    return read_or_write(p, x, key, tensors)


@drawer(2)
def move_window(p, x):
    starts = [p.indices(p.integer(-n - 2, n + 2)) for n in x.shape]
    sizes = [p.pick([n, p.integer(0, n)]) for n in x.shape]
    wraps = {"allow_negative_indices": p.chance()}
    if p.chance():
        return p.add(lax.dynamic_slice, x, starts, slice_sizes=sizes, **wraps)
    return p.add(lax.dynamic_update_slice, x, p.like(x, sizes), starts, **wraps)


def frames(x, start, size, step):
    count = (x.shape[0] - size) // step + 1
    return x[start + step * jnp.arange(count)[:, None] + jnp.arange(size)]


def take_rows(x, start, mode):
    return jnp.take(x, start + jnp.arange(x.shape[0]), axis=0, mode=mode)


@drawer(2)
def gather(p, x):
    start = p.indices(p.pick([0, 0, 0, 1, -1]))
    if p.chance():
        return p.add(frames, x, start, size=p.integer(1, 3), step=p.integer(1, 3))
    return p.add(take_rows, x, start, mode=p.pick([None, "clip", "wrap"]))


def draw_table(p, shape, extents, dtype=None):
    return p.table(shape, extents, dtype or p.pick(INDEX_TYPES), is_wild=True)


@drawer(4, INDEXERS)
def index_anywhere(p, x):
    shape, key, tensors = hostile.draw_shape(p.rng), [], []
    for n in x.shape[: p.integer(1, x.rank)]:
        if p.chance(0.6):
            key.append("tensor")
            tensors.append(draw_table(p, [p.pick([m, m, 1]) for m in shape], n))
        else:
            key.append(
                p.pick([slice(None)] * 3 + [slice(1, None), slice(None, None, -2)])
            )
    return read_or_write(p, x, key, tensors) if tensors else None


@drawer(2, INDEXERS)
def take(p, x):
    if not x.rank:
        return None
    axis, mode = p.axis(x.rank), p.pick([None, "clip", "fill"])
    if p.chance():
        indices = draw_table(p, hostile.draw_shape(p.rng), x.shape[axis])
        return p.add(jnp.take, x, indices, axis=axis, mode=p.pick([mode, mode, "wrap"]))
    shape = [p.pick([n, n, n, 1]) for n in x.shape]
    shape[axis] = p.pick(hostile.COUNTS)
    indices = draw_table(p, shape, x.shape[axis])
    return p.add(jnp.take_along_axis, x, indices, axis=axis, mode=mode)


def slice_rows(x, starts, size):
    return jax.vmap(lambda row, at: lax.dynamic_slice_in_dim(row, at, size))(x, starts)


def update_rows(x, value, starts):
    return jax.vmap(lax.dynamic_update_slice_in_dim, (0, 0, 0, None))(
        x, value, starts, 0
    )


@drawer(1, INDEXERS)
def move_windows(p, x):
    if x.rank < 2:
        return None
    starts, size = draw_table(p, x.shape[:1], x.shape[1]), p.integer(1, x.shape[1])
    if p.chance(0.3):
        return p.add(slice_rows, x, starts, size=size)
    return p.add(update_rows, x, p.like(x, [x.shape[0], size, *x.shape[2:]]), starts)


@drawer(3, INDEXERS)
def index_windows(p, x):
    """Draws the dimension numbers of StableHLO's own two ops."""
    axes, shape = p.rng.permutation(x.rank).tolist(), hostile.draw_shape(p.rng)
    batched = sorted(axes[: p.integer(0, min(len(shape), x.rank - 1)) * p.chance()])
    partners = p.rng.permutation(len(shape))[: len(batched)].tolist()
    for axis, partner in zip(batched, partners):
        shape[partner] = x.shape[axis]
    others = axes[len(batched) :]
    indexed = others[: p.integer(1, len(others))]
    collapsed = sorted(axis for axis in others if p.chance())
    sizes = [
        1 if axis in batched + collapsed else p.pick([n, p.integer(min(n, 1), n)])
        for axis, n in enumerate(x.shape)
    ]
    count = len(others) - len(collapsed)
    windows = sorted(p.rng.permutation(count + len(shape))[:count].tolist())
    indices = draw_table(p, [*shape, len(indexed)], [x.shape[i] for i in indexed])
    numbers = list(map(tuple, (windows, collapsed, indexed, batched, partners)))
    mode = p.pick(["clip", "fill", "promise_in_bounds"])
    part = p.add(
        lax.gather,
        x,
        indices,
        dimension_numbers=lax.GatherDimensionNumbers(*numbers),
        slice_sizes=sizes,
        mode=mode,
    )
    if p.chance():
        return part
    del p.steps[-1]
    ops = [lax.scatter, lax.scatter_add, lax.scatter_mul, lax.scatter_max]
    numbers = lax.ScatterDimensionNumbers(*numbers)
    value = p.like(x, part.shape)
    return p.add(p.pick(ops), x, indices, value, dimension_numbers=numbers, mode=mode)


def resize(x, factors):
    shape = [
        n * factor if factor > 0 else -factor for n, factor in zip(x.shape, factors)
    ]
    return jax.image.resize(x, shape, "nearest")


def merge(x, axis):
    return x.reshape(*x.shape[:axis], -1)


@drawer(8)
def rearrange(p, x):
    axis, amounts = p.axis(x.rank), p.rng.choice([0, 0, 1, 2, 5], (x.rank, 2)).tolist()
    op, attributes = p.pick(
        [
            (jnp.transpose, {"axes": p.rng.permutation(x.rank).tolist()}),
            (jnp.flip, {"axis": axis}),
            (jnp.expand_dims, {"axis": axis}),
            (jnp.squeeze, {}),
            (merge, {"axis": axis}),
            (jnp.tile, {"reps": p.integers(x.rank, 1, 2)}),
            (jnp.repeat, {"repeats": p.integer(0, 3), "axis": axis}),
            (
                jnp.split,
                {"indices_or_sections": p.pick([2, [1], [1, 3]]), "axis": axis},
            ),
            (
                jnp.pad,
                {"pad_width": amounts, "mode": p.pick(["constant", "edge", "wrap"])},
            ),
            (jnp.pad, {"pad_width": amounts, "mode": p.pick(["reflect", "symmetric"])}),
            (jnp.broadcast_to, {"shape": [2, *(3 if n == 1 else n for n in x.shape)]}),
            (resize, {"factors": [p.pick([1, 1, 2, 3, -3, -5]) for _ in x.shape]}),
            (p.pick([jnp.tril, jnp.diagonal, jnp.rot90, jnp.zeros_like]), {}),
        ]
    )
    return p.add(op, x, **attributes)


@drawer(3)
def combine(p, x):
    kind = p.integer(0, 2)
    if kind == 0:
        op = p.pick([jnp.concatenate, jnp.stack])
        return p.add(op, [x, p.like(x)], axis=p.axis(x.rank))
    if kind == 1:
        return p.add(jnp.roll, x, p.indices(p.integer(-9, 9)), axis=p.axis(x.rank))
    amounts = [[*p.integers(2, -2, 3), p.integer(0, 2)] for _ in x.shape]
    return p.add(lax.pad, x, p.like(x, []), padding_config=amounts)


def round_away(x):
    return lax.round(x)


def add_iota(x, axis):
    return x + lax.broadcasted_iota(x.dtype, x.shape, axis)


@drawer(4)
def unary(p, x):
    if p.chance(0.15):
        return p.add(add_iota, x, axis=p.integer(0, x.rank - 1))
    ops = [
        lax.abs,
        lax.neg,
        lax.ceil,
        lax.floor,
        jnp.rint,
        round_away,
        lax.sign,
        lax.sqrt,
    ]
    return p.add(
        p.pick([*ops, lax.square, lax.bitwise_not, jax.nn.relu, jax.nn.relu6]), x
    )


@drawer(7)
def binary(p, x):
    ops = [jnp.add, jnp.subtract, jnp.multiply, jnp.divide, jnp.maximum, jnp.minimum]
    ops += [jnp.floor_divide, jnp.remainder, lax.div, lax.rem, jnp.less, jnp.less_equal]
    ops += [jnp.equal, jnp.not_equal, jnp.greater, jnp.greater_equal, jnp.bitwise_and]
    ops += [jnp.bitwise_or, jnp.bitwise_xor, lax.shift_left, lax.shift_right_logical]
    operands = [x, p.like(x, p.broadcast_shape(x))][:: p.pick([1, -1])]
    return p.add(p.pick([*ops, lax.shift_right_arithmetic]), *operands)


@drawer(2)
def choose(p, x):
    if p.chance():
        return p.add(lax.clamp, p.like(x, p.pick([[], x.shape])), x, p.like(x, []))
    return p.add(jnp.where, p.like(x, p.broadcast_shape(x), bool), x, p.like(x))


@drawer(4)
def cast(p, x):
    dtype = np.dtype(p.pick(DTYPES))
    # Bits would show which NaN arithmetic has made.
    if x in p.arguments and dtype.itemsize == x.dtype.itemsize and p.chance():
        return p.add(lax.bitcast_convert_type, x, new_dtype=dtype)
    return p.add(lax.convert_element_type, x, new_dtype=dtype)


def row_at(x, numbers, real, reduce, rounding):
    """Takes a row whose index comes from a reduction, and from floats."""
    start = rounding(reduce(numbers, axis=0) * x.shape[0] * real).astype(jnp.int32)
    return lax.dynamic_slice_in_dim(x, start, 1), start


@drawer(2)
def compute_index(p, x):
    numbers, real = p.indices(p.integers(3, -1, 2)), p.like(x, [], np.dtype("f4"))
    reduce = p.pick([jnp.sum, jnp.prod, jnp.min, jnp.max, jnp.any, jnp.all])
    rounding = p.pick([jnp.floor, jnp.ceil, jnp.rint, jnp.positive])
    return p.add(row_at, x, numbers, real, reduce=reduce, rounding=rounding)


def draw_calls(rng, indexing_share):
    program = JaxProgram(rng, DTYPES)
    if not program.grow(DRAWERS, INDEXERS, indexing_share):
        return
    try:
        path = program.save()
    except ERRORS:
        # JAX cannot trace every function with symbolic extents.
        return
    for arguments in program.calls():
        try:
            with jax.disable_jit():
                answers = [list(map(np.asarray, program(*arguments)))]
        except ERRORS:
            answers = []
        # The exported function takes no symbolic extent of 0.
        pairs = zip(program.arguments, arguments)
        if any(array.shape[i] == 0 for x, array in pairs for i in x.dynamic_axes):
            answers = []
        # JAX cuts an index to 32 bits, unless the extents are symbolic.
        if (
            answers
            and program.has_table
            and any(x.dynamic_axes for x in program.arguments)
        ):
            answers.append(list(map(np.asarray, program.exported.call(*arguments))))
        yield differential.Call(
            path, arguments, answers, (), str(program), program.has_table
        )
    # XLA keeps the code of every op that it has run.
    if rng.random() < 0.01:
        jax.clear_caches()


differential.main(draw_calls, count=1500)
