"""Reads the conformance cases, and turns them into subscripts."""

import json
import pathlib
import re
import subprocess

import numpy as np

INPUTS = pathlib.Path(__file__).parent.parent / "Conformance" / "Inputs"


def load(name):
    with open(INPUTS / f"{name}.jsonl") as file:
        return [json.loads(line) for line in file]


def expected_result(case, array):
    if "picks" in case:
        picks = np.array(case["picks"], np.int64)
        return array.ravel()[picks].reshape(case["out_shape"])
    return np.asarray(eval(case["numpy"], {"x": array}))


def to_subscripts(case):
    """Returns the NumPy subscripts that a TensorFlow descriptor stands for."""
    subscripts = []
    for i, (begin, end, stride) in enumerate(
        zip(case["begin"], case["end"], case["stride"])
    ):
        masks = {key for key in case if key.endswith("_mask") and case[key] >> i & 1}
        if "ellipsis_mask" in masks:
            subscripts.append(Ellipsis)
        elif "new_axis_mask" in masks:
            subscripts.append(None)
        elif "shrink_axis_mask" in masks:
            subscripts.append(begin)
        else:
            begin = None if "begin_mask" in masks else begin
            subscripts.append(
                slice(begin, None if "end_mask" in masks else end, stride)
            )
    return tuple(subscripts)


def diagnose(sources, *flags, severity="error"):
    """Returns the messages that kerf-opt gives for each of `sources`."""
    run = subprocess.run(
        [
            "kerf-opt",
            "--split-input-file",
            "--mlir-print-op-on-diagnostic=false",
            *flags,
        ],
        input="// -----\n".join(source.replace("\n", " ") + "\n" for source in sources),
        capture_output=True,
        text=True,
    )
    assert run.returncode in (0, 1), run.stderr
    messages = [[] for _ in sources]
    pattern = rf"^(?:within split at )?<stdin>:(\d+).*?: {severity}: (.*)$"
    for line, message in re.findall(pattern, run.stderr, re.M):
        messages[int(line) // 2].append(message)
    return messages


def check_verdicts(cases, sources, *flags):
    """Fails unless each source gets one error with its case's rule, or none."""
    for case, source, errors in zip(cases, sources, diagnose(sources, *flags)):
        rule = case.get("refused")
        # A case may break both, and be listed under either.
        rules = ["S3", "S4"] if rule in ("S3", "S4") else [rule]
        assert len(errors) == (rule is not None), (case, source, errors)
        assert not rule or any(f"[{r}]" in errors[0] for r in rules), (case, errors)
    print(f"{len(cases)} verdicts are right")
