# The tensors of PyTorch and JAX keep their own meaning, and einops and PIL just work.

import random

import einops
import jax.numpy as jnp
import kerf
import ml_dtypes
import numpy as np
import torch
from compare import SEED, assert_same, check_stream, noise, numbers, raises, traces
from PIL import Image

rng = random.Random(SEED)


def check_tensor(line, tensor):
    function = eval(f"lambda t: {line}")
    compiled, expected = kerf.jit(function), np.asarray(function(tensor))
    with traces() as traced:
        for _ in range(3):
            assert_same(compiled(tensor), expected, line, any_nan=True)
    assert len(traced) == 1, line


BOTH = """t / 255; t * 0.1; t + 3; t - 0.3; 1 / (t + 1); t // 7; t * t; t > 9; t[1]; t[1, 2, 3]
t[..., 1::2, None]; t[[0, 1], [1, 2]]; t.swapaxes(1, 2).reshape(-1, 4); t.ravel(); t.flatten()
t[0].T; t.squeeze(); t.sum(0); t[: t.shape[0] - 1, : len(t)]; np.asarray(t).transpose(1, 0, 2)
np.concatenate([t, t]); np.stack([t, t], 1); np.pad(t, 1); np.swapaxes(t, 0, 2); np.add(t, 1)
t.reshape(6, 4) * 2 + t.reshape(6, 4); t[:1] if isinstance(t[0], np.ndarray) else t; t[0] + np.ones(4)"""
TORCH = """t.transpose(0, 1); t.permute(2, 0, 1).contiguous().float() / 255; t.flip(0, 2)
t.unsqueeze(-1).clone(); t.repeat(1, 2, 1); t.flatten(1); t.view(-1, t.size(2)); t.numpy().T
t.double() * 1e300; t[0].transpose(0, 1).clone().add_(1); torch.cat([t, t.flip(0)]); t.to(torch.int16)
t[0, 0, 0] / 3; t.to(torch.int64) * 123456789 * 0.7; t * 1e-42 - (2**24 + 1); np.repeat(t, 2, 0); t.roll(1, 0); einops.rearrange(t, 'a b c -> c (a b)')"""
JAX = "t[5]; t.astype('f4') / 3; t.transpose(2, 0, 1); t[::-1]; t.at[0].set(1)"
for x in numbers((2, 3, 4), "u1"), noise((2, 3, 4), "f4"):
    for lines, tensor in (TORCH, torch.from_numpy(x)), (JAX, jnp.asarray(x)):
        for line in f"{BOTH}\n{lines}".replace("\n", "; ").split("; "):
            check_tensor(line, tensor)

# What a tensor does not have means what it does in NumPy.
x = numbers((4, 6, 3), "u1")
prepare = kerf.jit(lambda x: (x[:, ::-1].astype("f4") / 255).transpose(2, 0, 1))
assert_same(prepare(torch.from_numpy(x)), prepare(x))
assert_same(kerf.jit(lambda x: np.flip(x, 1))(torch.from_numpy(x)), np.flip(x, 1))


def update(t):
    copied, view, array = t.clone(), t[1:], np.asarray(t) + 1
    t.mul_(2)
    return copied, view, array


compiled = kerf.jit(update)
for _ in range(3):
    assert_same(compiled(torch.tensor(x)), (x, 2 * x[1:], x + 1))

to_tensor = kerf.jit(lambda x: torch.from_numpy(x.transpose(2, 0, 1) / 2).float())
for _ in range(2):
    assert_same(np.asarray(to_tensor(x)), x.transpose(2, 0, 1) / np.float32(2))

halve, pixels = kerf.jit(lambda t: t / 2), torch.from_numpy(x)
for default in torch.float32, torch.float64, torch.float32:
    torch.set_default_dtype(default)
    assert_same(halve(pixels), (pixels / 2).numpy())

negated = torch.complex(torch.ones(3), torch.ones(3)).conj().imag
assert_same(kerf.copy(negated), -np.ones(3, "f4"))
assert_same(np.asarray(kerf.jit(lambda t: t * 2)(negated)), np.full(3, -2, "f4"))
with raises(TypeError, "lazy negation"):
    kerf.copy(np.ones(3, "f4"), out=negated)
assert kerf.jit(lambda t: t.T * 2)(torch.ones(2, 3, requires_grad=True)).requires_grad

for name in "bfloat16", "float8_e5m2", "float8_e4m3fn":
    array = noise((5, 7), getattr(ml_dtypes, name))
    bits = array.view(f"i{array.itemsize}")
    tensor = torch.from_numpy(bits).view(getattr(torch, name))
    assert_same(kerf.copy(array.T), array.T)
    assert_same(kerf.copy(jnp.asarray(array)), array)
    assert_same(
        kerf.jit(lambda x: np.pad(x.T, 1, "edge"))(array), np.pad(array.T, 1, "edge")
    )
    assert_same(kerf.copy(tensor.T, out=np.empty((7, 5), array.dtype)), array.T)
    for copied in kerf.copy(tensor.T), kerf.copy(array.T, out=tensor.new_empty(7, 5)):
        assert copied.dtype == tensor.dtype and copied.is_contiguous()
        assert_same(copied.view(torch.from_numpy(bits).dtype).numpy(), bits.T)
    with raises(TypeError, f"type {name}"):
        kerf.copy(tensor, out=np.empty_like(bits))


def picture():
    return noise((4 * rng.randint(2, 9), 4 * rng.randint(2, 9), 3), "u1")


for function, make in [
    (
        lambda x: einops.rearrange(x, "(h p) (w q) c -> (h w) (p q c)", p=4, q=4),
        picture,
    ),
    (lambda x: einops.repeat(x, "h w c -> c (h 2) w"), picture),
    (lambda x: einops.rearrange([x, x[::-1]], "n h w c -> h (n w) c"), picture),
    (lambda x: einops.pack([x, x[..., 0]], "h w *")[0], picture),
    (
        lambda image: np.asarray(image, np.float32).T / 255,
        lambda: Image.fromarray(picture()),
    ),
    (
        lambda image: np.array(image.convert("L").resize((8, 8)))[::-1],
        lambda: Image.fromarray(picture()),
    ),
    (lambda x: np.asarray(Image.fromarray(x[::-1] // 2).rotate(90)), picture),
]:
    counts = check_stream(function, lambda make=make: [make()])
    assert counts[0] <= 8, (function.__code__.co_firstlineno, counts)
