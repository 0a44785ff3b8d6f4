"""Functions that are written out, each with calls that succeed or fault."""

import re

import native
import numpy as np
from kerf_ir import Function, Tensor

DTYPES = {"index": "int64", "i1": "bool", "bf16": "uint16"}
CONSTANTS = [f"%c{n} = arith.constant {n} : index" for n in range(5)]


def _tensor(function, name, type, value):
    *extents, element = re.sub(r"^\w+<|>$", "", type).replace("index", "I").split("x")
    element = element.replace("I", "index")
    dtype = DTYPES.get(element) or f"{element[0]}{int(element[1:]) // 8}"
    shape = tuple(None if n == "?" else int(n) for n in extents)
    return Tensor(function, name, np.array(value, dtype), shape, element)


class Call(Function):
    def __init__(self, name, signature, body, arguments, result):
        super().__init__(name)
        self.text = "\n".join([f"{signature} {{", *CONSTANTS, body])
        self.result_type = signature.rpartition("-> ")[2]
        parameters = re.findall(r"(%\w+): ([^,)]+)", signature)
        self.arguments = [
            _tensor(self, *parameter, value)
            for parameter, value in zip(parameters, arguments, strict=True)
        ]
        self.results = [_tensor(self, "%y", self.result_type, result)]

    def __str__(self):
        return (
            f"func.func @{self.name}{self.text}\nreturn %y : {self.result_type}\n}}\n"
        )


class Cases:
    def __init__(self):
        self.functions, self.statuses = [], {}

    def add(self, signature, body, gives=(), faults=()):
        """`body` defines `%y`, and may use `%c0` to `%c4`.

        Each of `gives` has arguments and then the result, and each of `faults`
        has arguments and then the status.
        """
        for i, (*arguments, last) in enumerate([*gives, *faults]):
            name, result = f"f{len(self.functions)}", last
            if i >= len(gives):
                self.statuses[name] = last
                rank = signature.rpartition("-> ")[2].replace("index", "").count("x")
                result = np.zeros([8] * rank)
            self.functions.append(Call(name, signature, body, arguments, result))

    def check(self):
        native.check(self.functions, native.parse_arguments()[1], self.statuses)
