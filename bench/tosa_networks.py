"""Small whole networks in TOSA, which stock passes lower to linalg."""

import math
from collections.abc import Callable, Sequence

from host_ir import Program, Value

TO_LINALG = (
    "func.func(tosa-to-linalg-named, tosa-to-linalg, tosa-to-arith, tosa-to-tensor),"
    " canonicalize, cse"
)


class Network(Program):
    """Images are NHWC, and weights are arguments."""

    def op(
        self,
        name: str,
        shape: Sequence[int],
        operands: Sequence[Value | Sequence[int]],
        attributes: str = "",
    ) -> Value:
        """An operand that is a list of numbers becomes a constant shape."""
        names, types = [], []
        for x in operands:
            if isinstance(x, Value):
                names.append(x.name)
                types.append(self.type(x.shape))
                continue
            types.append(f"!tosa.shape<{len(x)}>")
            values = f"dense<{list(x)}> : tensor<{len(x)}xindex>"
            names.append(
                self.emit(f"tosa.const_shape {{values = {values}}} : () -> {types[-1]}")
            )
        signature = f"({', '.join(types)}) -> {self.type(shape)}"
        return self.tensor(
            shape, f'"tosa.{name}"({", ".join(names)}) {{{attributes}}} : {signature}'
        )

    def zero_points(self) -> list[Value]:
        return [self.op("const", [1], [], "values = dense<0.0> : tensor<1xf32>")] * 2

    def convolve(
        self, x: Value, size: int, channels: int = 0, stride: int = 1
    ) -> Value:
        """Without `channels`, each is convolved by itself."""
        n, h, w, c = x.shape
        weights = self.argument(
            *((channels, size, size, c) if channels else (size, size, c, 1))
        )
        before, after = (size - stride + 1) // 2, (size - stride) // 2
        y = self.op(
            "conv2d" if channels else "depthwise_conv2d",
            (n, h // stride, w // stride, channels or c),
            [x, weights, self.argument(channels or c), *self.zero_points()],
            f"acc_type = f32, pad = array<i64: {before}, {after}, {before}, {after}>,"
            f" stride = array<i64: {stride}, {stride}>, dilation = array<i64: 1, 1>",
        )
        return self.op(
            "clamp", y.shape, [y], "min_val = 0.0 : f32, max_val = 6.0 : f32"
        )

    def join(self, *parts: Value) -> Value:
        shape = (*parts[0].shape[:-1], sum(x.shape[-1] for x in parts))
        return self.op("concat", shape, parts, f"axis = {len(shape) - 1} : i32")

    def split(self, x: Value, count: int) -> list[Value]:
        *outer, size = *x.shape[:-1], x.shape[-1] // count
        starts = ([0] * len(outer) + [i * size] for i in range(count))
        return [
            self.op("slice", (*outer, size), [x, start, (*outer, size)])
            for start in starts
        ]

    def reshape(self, x: Value, *shape: int) -> Value:
        assert math.prod(shape) == math.prod(x.shape)
        return self.op("reshape", shape, [x, shape])

    def permute(self, x: Value, *order: int) -> Value:
        perms = f"perms = array<i32: {', '.join(map(str, order))}>"
        return self.op("transpose", [x.shape[axis] for axis in order], [x], perms)

    def multiply(self, x: Value, y: Value) -> Value:
        return self.op(
            "matmul", (*x.shape[:2], y.shape[2]), [x, y, *self.zero_points()]
        )


def shufflenet(p: Network) -> Value:
    x = p.convolve(p.permute(p.argument(1, 3, 56, 56), 0, 2, 3, 1), 3, 32, stride=2)
    for _ in range(3):
        kept, y = p.split(x, 2)
        y = p.convolve(p.convolve(p.convolve(y, 1, 16), 3), 1, 16)
        pairs = p.reshape(p.join(kept, y), 1, 28, 28, 2, 16)
        x = p.reshape(p.permute(pairs, 0, 1, 2, 4, 3), 1, 28, 28, 32)
    return x


def unet(p: Network) -> Value:
    x = p.convolve(p.argument(1, 48, 48, 3), 3, 8)
    skipped = []
    for channels in (16, 32):
        skipped.append(x)
        x = p.convolve(p.convolve(x, 3, stride=2), 1, channels)
    for skip in reversed(skipped):
        _, h, w, c = x.shape
        blocks = p.reshape(x, h, w, 2, 2, c // 4)
        larger = p.reshape(p.permute(blocks, 0, 2, 1, 3, 4), 1, 2 * h, 2 * w, c // 4)
        x = p.convolve(p.convolve(p.join(larger, skip), 3), 1, skip.shape[-1])
    return x


def transformer(p: Network) -> Value:
    x = p.argument(1, 64, 64)
    for _ in range(2):
        q, k, v = (
            p.reshape(y, 64, 4, 16)
            for y in p.split(p.multiply(x, p.argument(1, 64, 192)), 3)
        )
        scores = p.multiply(p.permute(q, 1, 0, 2), p.permute(k, 1, 2, 0))
        mixed = p.multiply(
            p.op("sigmoid", scores.shape, [scores]), p.permute(v, 1, 0, 2)
        )
        x = p.op("add", x.shape, [x, p.reshape(p.permute(mixed, 1, 0, 2), *x.shape)])
    return x


NETWORKS: list[Callable[[Network], Value]] = [shufflenet, unet, transformer]
