"""XLA through `jax.jit`, on one thread."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from contender import Buffers, Contender, Kernel, import_peer, python_kernel
from kerf_ir import Array
from lookups import Lookup
from movement_ir import Widths
from tracing import Backend, Traced, along, gather_by_takes, spread_indices
from workloads import Workload, resolve

# Longer windows are gathered, and shorter ones are a stack of slices.
MAX_STACKED = 8
UNCHECKED = "promise_in_bounds"


class _Jax(Backend):
    def __init__(self, jax: Any, takes: bool) -> None:
        """If it `takes`, it gathers along one axis at a time."""
        self.jax, self.lax, self.jnp, self.takes = jax, jax.lax, jax.numpy, takes

    def constant(self, array: Array) -> Array:
        return array

    def slice(self, x: Traced, subscripts: Any) -> Any:
        # JAX's own indexing would turn a step into a gather, which is slower.
        ranges, shape = resolve(x.shape, subscripts)
        rising = [r if r.step > 0 else r[::-1] for r in ranges]
        value = self.lax.slice(
            x.value,
            [r[0] if r else 0 for r in rising],
            [r[-1] + 1 if r else 0 for r in rising],
            [r.step for r in rising],
        )
        value = self.lax.rev(value, [i for i, r in enumerate(ranges) if r.step < 0])
        return value.reshape(shape)

    def concat(self, parts: Sequence[Traced], axis: int) -> Any:
        return self.lax.concatenate([part.value for part in parts], axis)

    def reshape(self, x: Traced, shape: Sequence[int]) -> Any:
        return x.value.reshape(shape)

    def transpose(self, x: Traced, axes: Sequence[int]) -> Any:
        return x.value.transpose(axes)

    def pad(self, x: Traced, widths: Widths, value: Array) -> Any:
        return self.lax.pad(x.value, value, [(*pair, 0) for pair in widths])

    def extend(self, x: Traced, widths: Widths, mode: str) -> Any:
        return self.jnp.pad(x.value, widths, mode)

    def repeat(self, x: Traced, count: int, axis: int) -> Any:
        return self.jnp.repeat(x.value, count, axis)

    def frames(self, x: Traced, size: int, step: int, axis: int) -> Any:
        end = x.shape[axis] - size + 1
        if size <= MAX_STACKED:
            parts = [x[along(axis, np.s_[i : i + end : step])] for i in range(size)]
            return self.jnp.stack([part.value for part in parts], -1)

        def window(first: Any) -> Any:
            return self.lax.dynamic_slice_in_dim(x.value, first, size, axis)

        windows = self.jax.vmap(window, out_axes=axis)(np.arange(0, end, step))
        return self.jnp.moveaxis(windows, axis + 1, -1)

    def update(self, x: Traced, subscripts: Any, value: Traced) -> Any:
        ranges, _ = resolve(x.shape, subscripts)
        if any(r.step != 1 for r in ranges):
            return x.value.at[subscripts].set(value.value)
        block = value.value.reshape(list(map(len, ranges)))
        return self.lax.dynamic_update_slice(x.value, block, [r.start for r in ranges])

    def _at(self, x: Traced, lookup: Lookup) -> Any:
        indices = spread_indices(x, lookup, np.int32)
        return self.jnp.asarray(x.value).at[lookup.subscripts(i.value for i in indices)]

    def gather(self, x: Traced, lookup: Lookup) -> Any:
        if self.takes:
            return gather_by_takes(x, lookup, self._take)
        return self._at(x, lookup).get(mode=UNCHECKED)

    def _take(self, x: Traced, indices: Traced, axis: int) -> Any:
        subscripts = along(axis, indices.astype(np.int32).value)
        return self.jnp.asarray(x.value).at[subscripts].get(mode=UNCHECKED)

    def scatter(self, x: Traced, lookup: Lookup, value: Traced) -> Any:
        return self._at(x, lookup).set(value.value, mode=UNCHECKED)

    def take_along_axis(self, x: Traced, indices: Traced, axis: int) -> Any:
        positions = indices.astype(np.int32).value
        return self.jnp.take_along_axis(x.value, positions, axis, UNCHECKED)

    def convert(self, x: Traced, dtype: np.dtype[Any]) -> Any:
        return x.value.astype(dtype)

    def apply(self, name: str, operands: Sequence[Traced]) -> Any:
        return getattr(self.jnp, name)(*(x.value for x in operands))


class XLA(Contender):
    may_round_otherwise = True

    def __init__(self) -> None:
        os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false"
        self.jax = import_peer("jax")
        self.jax.config.update("jax_enable_x64", True)
        self.jax.config.update("jax_cpu_enable_async_dispatch", False)
        self.version = "JAX " + self.jax.__version__

    def prepare(self, workload: Workload, buffers: Buffers) -> list[Kernel]:
        inputs = list(map(self.jax.device_put, buffers.inputs))

        def build(takes: bool) -> Any:
            backend = _Jax(self.jax, takes)
            return self.jax.jit(
                lambda *x: [y.value for y in workload.trace(backend, x)]
            )

        def bind(f: Any) -> Kernel:
            return python_kernel(lambda: [y.block_until_ready() for y in f(*inputs)])

        ways = {f.lower(*inputs).as_text(): f for f in map(build, (False, True))}
        return list(map(bind, ways.values()))
