"""Draws indices that follow no pattern, and spoils them."""

import numpy as np

COUNTS = [0, 1, 1, 2, 3, 3, 4, 5, 9, 17, 40, 70]


def draw_shape(rng):
    """Returns a shape for indices, which is mostly that of a vector."""
    rank = rng.choice([0, 1, 1, 1, 1, 2, 2, 3])
    return [int(rng.choice(COUNTS if rank == 1 else COUNTS[:8])) for _ in range(rank)]


def draw_valid(rng, shape, extents, dtype, wraps=False):
    """Returns indices below `extents`, which are broadcast. They often repeat."""
    limits = np.iinfo(dtype)
    ends = np.clip(extents, 1, min(limits.max, 2**31))
    ends = np.minimum(ends, 2) if rng.random() < 0.15 else ends
    wraps = wraps and limits.min < 0 and rng.random() < 0.6
    return np.asarray(rng.integers(-ends * wraps, ends, shape)).astype(dtype)


def spoil(rng, indices, extents):
    """Moves one or many just out of range, or to an extreme of their type."""
    limits = np.iinfo(indices.dtype)
    spoiled = indices.copy()
    extents = np.broadcast_to(extents, indices.shape)
    count = rng.choice([1, 1, indices.size // 3 + 1])
    for at in rng.permutation(indices.size)[:count]:
        n = int(extents.flat[at])
        # The last few are in range again if only their low bits are looked at.
        choices = [n, n, n + 1, -1, -n, -n - 1, limits.min, limits.max, limits.max - n]
        choices += [limits.max // 2 + 1, 2**8, 2**16, 2**32, -(2**32), 2**62]
        choices = [i for i in choices if limits.min <= i <= limits.max]
        spoiled.flat[at] = choices[rng.integers(len(choices))]
    return spoiled
