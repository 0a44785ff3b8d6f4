# Every region of the models that PyTorch exports equals ONNX Runtime's own tensors.

import time
import warnings

import models
import numpy as np
import onnx
import onnxruntime
import torch
import torchvision
from onnxruntime import quantization

warnings.simplefilter("ignore")
torch.manual_seed(0)
NETWORKS = {
    "vit": torchvision.models.VisionTransformer(224, 16, 6, 8, 512, 3072),
    "shufflenet": torchvision.models.shufflenet_v2_x1_0(),
    "swin": torchvision.models.swin_t(),
}
# The older exporter writes no value_info. The newer keeps the weights apart.
EXPORTS = {
    "traced": {"dynamo": False, "opset_version": 17},
    "traced-dynamic": {
        "dynamo": False,
        "opset_version": 14,
        "dynamic_axes": {"image": {0: "batch"}},
    },
    "dynamo": {"verbose": False},
    "dynamo-dynamic": {
        "verbose": False,
        "dynamic_shapes": ({0: torch.export.Dim("batch")},),
    },
}


def compute(path, names, image):
    """Returns the tensors of these names."""
    model = onnx.load(path)
    names = sorted(names - {"image"})
    del model.graph.output[:]
    model.graph.output.extend(map(onnx.helper.make_empty_tensor_value_info, names))
    options = onnxruntime.SessionOptions()
    levels = onnxruntime.GraphOptimizationLevel
    options.graph_optimization_level = levels.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    return {"image": image} | dict(zip(names, session.run(names, {"image": image})))


def check(path, regions, batch):
    image = np.random.default_rng(0).random((batch, 3, 224, 224), np.float32)
    names = {n for region in regions for n in region["from"] + region["to"]}
    models.check_regions(path, regions, compute(path, names, image))


for name, network in NETWORKS.items():
    # They begin as zeros, which would hide a wrong index.
    for parameter in network.parameters():
        if not parameter.any():
            torch.nn.init.normal_(parameter)
    for way, options in EXPORTS.items():
        if name == "swin" and way != "traced-dynamic":
            continue
        path = f"{name}-{way}.onnx"
        example = (torch.randn(2, 3, 224, 224),)
        torch.onnx.export(
            network.eval(), example, path, input_names=["image"], **options
        )
        start = time.perf_counter()
        regions = models.scan(path)
        seconds = time.perf_counter() - start

        # Each Transpose of data is in some region.
        graph = onnx.load(path, load_external_data=False).graph
        moving = {node.name for node in graph.node if node.op_type == "Transpose"}
        found = {node for region in regions for node in region["nodes"]}
        assert moving & found and (moving <= found or name == "swin"), moving - found

        # A traced model reads its batch from the image, but each region has that too.
        assert "dynamo" in way or all("image" not in r["from"] for r in regions)
        check(path, regions, 3 if "dynamic" in way else 2)
        print(f"{path}: {len(regions)} regions, scanned in {seconds:.2f} s", flush=True)


def optimize(path):
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath = f"optimized-{path}"
    onnxruntime.InferenceSession(path, options)
    return options.optimized_model_filepath


class Samples(quantization.CalibrationDataReader):
    images = iter([{"image": torch.rand(2, 3, 224, 224).numpy()}])

    def get_next(self):
        return next(self.images, None)


# ONNX Runtime's optimizer and quantizer leave a region for each of the 16 shuffles.
quantization.quantize_static("shufflenet-traced.onnx", "quantized.onnx", Samples())
for path, element in [
    (optimize("shufflenet-traced-dynamic.onnx"), "f32"),
    ("quantized.onnx", "i8"),
    (optimize("quantized.onnx"), "i8"),
]:
    regions = models.scan(path)
    shuffles = [region for region in regions if "Reshape" in region["ops"]]
    shapes = [shape for r in shuffles for shape in r["from_shapes"] + r["to_shapes"]]
    assert len(shuffles) == 16 and all(s.endswith(element) for s in shapes), shapes
    assert not models.scan(path, "--left-out")
    check(path, regions, 2)
