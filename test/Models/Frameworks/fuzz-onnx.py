# Random ONNX programs give ONNX's answer or a refusal. One that has ops which Kerf does
# not compile is cut where kerf-model scan says.

import json
import re
import subprocess

import differential
import onnx
import onnx_models
import onnx_ops
from onnx_oracle import Undecided, compare
from onnx_programs import TYPES, Program


def draw_program(rng, indexing_share):
    """Returns a program and its results."""
    p = Program(rng)
    shape = [p.pick([1, 2, 2, 3, 4, 6]) for _ in range(p.pick([0, 1, 2, 2, 3, 3, 4]))]
    tensors = [p.tensor(shape, p.pick(TYPES))]
    kinds = [
        onnx_ops.INDEXERS if p.chance(indexing_share) else onnx_ops.IMPORTED
        for _ in range(p.pick([1, 1, 2, 2, 3, 4]))
    ]
    if indexing_share < 1 and p.chance(0.25):
        kinds += [onnx_ops.FOREIGN, onnx_ops.IMPORTED] * p.between(1, 2)
    for ops in kinds:
        x = tensors[-1] if p.chance(0.9) else p.pick(tensors)
        attempts = (p.attempt(p.pick(ops), x) for _ in range(10))
        tensors.append(next(filter(None, attempts), x))
    # An op that no result needs may be invalid, and nothing would tell.
    used = {name for node in p.graph.nodes for name in node.input}
    ends = [node.output for node in p.graph.nodes if used.isdisjoint(node.output)]
    return p, [tensors[-1] if tensors[-1] in names else names[0] for names in ends]


def declare_shapes(p, model):
    """Declares those of the sample call, as tracers do, or an empty one."""
    is_empty = p.chance(0.2)
    for name in (name for node in p.graph.nodes for name in node.output):
        info = onnx_models.describe(name, p[name])
        if is_empty:
            del info.type.tensor_type.shape.dim[:]
        model.graph.value_info.append(info)


def check_shapes(region, values, description):
    for end in "from", "to":
        for name, text in zip(region[end], region[f"{end}_shapes"]):
            found = "".join(f"{n}x" for n in values[name].shape)
            pattern = re.match(r"([\d?]+x)*", text)[0].replace("?", r"\d+")
            if not re.fullmatch(pattern, found):
                wrong_shapes.append(f"{name} is {found}, and not {text}: {description}")


def cut(path, region, worlds, description):
    arguments = [worlds[0][name] for name in region["from"]]
    answers = [
        [values[name] for name in region["to"]]
        for values in worlds
        if all(compare(values[k], x).all() for k, x in zip(region["from"], arguments))
    ]
    flags = tuple(f"--{end}={','.join(region[end])}" for end in ("from", "to"))
    return differential.Call(path, arguments, answers, flags, description)


def draw_calls(rng, indexing_share):
    p, results = draw_program(rng, indexing_share)
    if not results:
        return
    model = p.graph.model(*results)
    model.ir_version = 10
    if is_declared := p.chance(0.25):
        declare_shapes(p, model)
    path, description = onnx_models.save(model), onnx.printer.to_text(model)
    if p.foreign:
        command = "kerf-model", "scan", path, "--json"
        regions = json.loads(subprocess.check_output(command))

    for is_sample in [True, False][: 1 + p.is_dynamic] + [False] * (
        p.has_table or p.chance(0.2)
    ):
        try:
            arguments, worlds = p.call(is_sample)
        except Undecided:
            continue
        if not p.foreign:
            answers = [[values[name] for name in results] for values in worlds]
            yield differential.Call(
                path, arguments, answers, (), description, p.has_table
            )
            continue
        for region in regions if worlds else []:
            if not is_declared:
                check_shapes(region, worlds[0], description)
            yield cut(path, region, worlds, description)


wrong_shapes = []
try:
    differential.main(draw_calls, count=6000)
finally:
    assert not wrong_shapes, "\n".join(wrong_shapes)
