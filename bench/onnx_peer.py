"""ONNX Runtime, on one thread and with the results bound to given buffers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import onnx_file
from contender import Buffers, Contender, Kernel, import_peer, python_kernel
from workloads import Workload


class OnnxRuntime(Contender):
    may_round_otherwise = True

    def __init__(self) -> None:
        import_peer("onnx")
        self.runtime = import_peer("onnxruntime")
        self.version = self.runtime.__version__

    def prepare(self, workload: Workload, buffers: Buffers) -> list[Kernel]:
        options = self.runtime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3  # Errors only.
        model = onnx_file.convert(workload)
        try:
            session = self.runtime.InferenceSession(model, options)
        except self.runtime.capi.onnxruntime_pybind11_state.NotImplemented:
            return []  # An op has no kernel for this element type.
        binding = session.io_binding()
        for port, x in zip(session.get_inputs(), buffers.inputs, strict=True):
            binding.bind_cpu_input(port.name, x)
        for port, y in zip(session.get_outputs(), buffers.results, strict=True):
            binding.bind_output(port.name, "cpu", 0, y.dtype, y.shape, y.ctypes.data)

        def call() -> Sequence[Any]:
            session.run_with_iobinding(binding)
            return buffers.results

        return [python_kernel(call)]
