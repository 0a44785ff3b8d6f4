"""Runs Kerf's tools on model files."""

import json

import numpy as np

import tools


def write_inputs(arrays):
    paths = (tools.write(f"in {i}.npy", np.asarray(a)) for i, a in enumerate(arrays))
    return tuple(f"--input={path}" for path in paths)


def run(path, arrays, count, *flags):
    """Returns the `count` results of a model, or of the part that `flags` select."""
    outputs = [f"out {i}.npy" for i in range(count)]
    flags += write_inputs(arrays)
    tools.succeeds("kerf-run", path, *flags, *(f"--output={name}" for name in outputs))
    return list(map(np.load, outputs))


def check(path, arrays, expected, *flags):
    for found, answer in zip(run(path, arrays, len(expected), *flags), expected):
        tools.assert_same(found, np.asarray(answer))


def fails(message, path, arrays, *flags):
    return tools.fails(message, "kerf-run", path, *flags, *write_inputs(arrays))


def scan(path, *flags):
    return json.loads(tools.succeeds("kerf-model", "scan", path, "--json", *flags))


def check_regions(path, regions, tensors):
    """Checks each region against `tensors`, which has the value of each name."""
    for region in regions:
        check(
            path,
            [tensors[name] for name in region["from"]],
            [tensors[name] for name in region["to"]],
            *(f"--{end}={','.join(region[end])}" for end in ("from", "to")),
        )
