# Random functions read globals, closures, attributes, captured arrays and numbers, which
# change between calls. Each call must give what the plain function gives at that moment,
# and do the same to that state. KERF_TEST_SCALE=20 makes 20,000 calls.
# RUN: %python %s

import random

import kerf
import numpy as np
from compare import SCALE, SEED, assert_same, traces

CALLS = 100

# This is run twice, so that the compiled and the plain function have a state each.
MODULE = """
import dataclasses, enum, functools, random as chance, types
import numpy as np

N, GAIN, FLAG, NAME, BOX, COUNT = 1, 2.0, False, "edge", (1, 5), 0
SMALL, LARGE = np.arange(3.0), np.arange(3000.0).reshape(100, 10, 3)
SETTINGS, ITEMS, LOG = {"n": 2, "gain": 0.5}, [1, 2], []
library = types.ModuleType("library")
library.n = 1
rng, dice = np.random.default_rng(0), chance.Random(0)

class Mode(enum.Enum):
    A, B = 1, 2
MODE = Mode.A

@dataclasses.dataclass(frozen=True)
class Config:
    gain: float

class Base:
    shared = 1
    def size(self): return self.n + self.shared
class Thing(Base):
    def __init__(self): self.n, self.gain, self.table, self.calls = 2, 1.5, np.ones(3), 0
    @property
    def double(self): return 2 * self.n
    def size(self): return super().size() + 1
    def count(self):
        self.calls += 1
        return self.calls % 4
class Other(Thing):
    def size(self): return 1
thing = Thing()

def helper(x, n=1, *, gain=1): return x[n:] * gain
def mirror(x): return x[:, ::-1]
def lower(x): return x - N
@functools.cache
def ramp(n): return np.arange(3) * n
def tick():
    global COUNT
    COUNT += 1
    return COUNT % 3

def create():
    n, gain, table = 1, 3, np.ones(3, "f4")
    def change(**new):
        nonlocal n, gain, table
        n, gain, table = new.get("n", n), new.get("gain", gain), new.get("table", table)
    def function(x, k, s, config, own, options):
        y = x
        BODY
        return y, RESULT
    return function, change
function, change = create()
own, options = Thing(), {"n": 1}
"""

INTEGERS = """N n k thing.n own.n thing.double own.size() Thing.shared library.n BOX[0]
SETTINGS['n'] SETTINGS.get('more',0) options['n'] ITEMS[-1] len(ITEMS) sum(ITEMS) MODE.value
getattr(thing,'extra',1) int(SMALL[1]) int(LARGE[k,0,0])%5 len(y)//3 x.shape[1]%4 min(k,N)
max(k-n,0) int(abs(s)*2) round(abs(s)) rng.integers(0,5) dice.randint(0,4) dice.choice([0,2])
tick() own.count() Thing().size() int(np.clip(k,1,3))""".split()
SCALARS = """GAIN gain s config.gain thing.gain own.gain SETTINGS['gain'] dice.random()
rng.uniform() np.float32(s) s*GAIN 1-s SMALL thing.table table LARGE[k,1] SMALL[::-1]+1
ramp(N) np.array([s,1,gain]) rng.normal(size=3) np.sqrt(abs(s)) k LARGE[0,0]/2""".split()
CONDITIONS = """FLAG k>2 s<0 MODE==Mode.A NAME=='edge' 'more'in(SETTINGS) dice.random()<0.5
isinstance(GAIN,int) len(y)%2 type(own)is(Other) (own)is(thing) hasattr(thing,'extra')
y.flags.c_contiguous SMALL[0]>0 y.shape==x.shape""".split()
STATEMENTS = """
y = y[{i}:]
y = y[: -{i} - 1, {i} :]
y = y[:: {i} + 1]
y = y[slice(*BOX)]
y = y * {s}
y = y + {s}
y = np.maximum(y, {s})
y = y[::-1] if {c} else y
y = y.astype("f4") if {c} else y.transpose(1, 0, 2)
y = np.roll(y, {i}, 1)
y = np.pad(y, [({i}, 1), (0, {i}), (0, 0)], NAME if y.size else "constant")
y = np.concatenate([y, y[: {i}]])
y = y.copy(); y[{i} :, : {i}] = {i}
y = y.copy(); y[: {i}] += 1; y[:, {i} :] = y[:, ::-1][:, : 1]; y[{i} : 5, 1:] = 7
y = helper(y)
y = helper(y, gain={s})
y = mirror(y)
y = y + LARGE[: len(y), :1]
y = y * np.linspace(0, 1, len(y))[:, None, None]
w = np.array([{i}, 1.0, 2]); rng.shuffle(w); y = y * w
w = [{i}, 1, 2]; dice.shuffle(w); y = y[w[0] :]
LOG.append({i}); del LOG[:-3]
own.last = y = y + 1
""".strip().splitlines()
CHANGES = """
N = {i}
GAIN = {s}
FLAG = not FLAG
NAME = "wrap" if NAME == "edge" else "edge"
BOX = ({i}, {i} + 5)
MODE = Mode(3 - MODE.value)
SMALL[{i} % 3] = {i}
SMALL = np.full(3, {i}, "f4" if {i} % 2 else "f8")
LARGE[{i}] += 1
LARGE = LARGE[::-1]
SETTINGS["n"], SETTINGS["gain"] = {i}, {s}
SETTINGS.pop("more") if "more" in SETTINGS else SETTINGS.update(more={i})
ITEMS = [{i}] * (1 + {i} % 2)
ITEMS[-1] = {i}
library.n = {i}
thing.n, thing.gain = {i}, {s}
thing.table = thing.table + 1
thing.table[1] = {i}
thing.extra = {i}
thing = Thing()
own = [thing, Thing(), Other()][{i} % 3]
own.n, own.gain = {i}, {s}
Base.shared = {i}
Base.size = lambda self: {i}
options["n"] = {i}
helper.__defaults__ = ({i},)
helper.__kwdefaults__["gain"] = {s}
mirror, lower = lower, mirror
mirror.__code__, lower.__code__ = lower.__code__, mirror.__code__
change(n={i})
change(gain={s})
change(table=np.full(3, {s}))
""".strip().splitlines()
STATE = """(COUNT, [(type(n), int(n)) for n in LOG], own.calls, getattr(own, "last", None), dice.getstate()[1][-1],
    rng.bit_generator.state)"""


def fill(rng, template, **choices):
    for key, options in choices.items():
        while f"{{{key}}}" in template:
            template = template.replace(f"{{{key}}}", f"({rng.choice(options)})", 1)
    return template


def draw_scalar(rng):
    """Includes numbers that are equal, but of other types or bits."""
    fixed = ["2", "2.0", "True", "0.0", "-0.0", "np.float32(2)", "np.int64(2)"]
    return rng.choice(fixed) if rng.random() < 0.3 else repr(rng.uniform(-2, 2))


def attempt(function, scope, arguments):
    try:
        return function(*eval(arguments, scope)), eval(STATE, scope)
    except kerf.TraceError:
        raise
    except (ValueError, IndexError, OverflowError) as error:
        return type(error)


def run(rng):
    choices = {"i": INTEGERS, "s": SCALARS, "c": CONDITIONS}
    lines = [fill(rng, rng.choice(STATEMENTS), **choices) for _ in range(3)]
    source = MODULE.replace("BODY", "\n        ".join(lines))
    source = source.replace("RESULT", fill(rng, "{i}, {c}", **choices))
    ours, theirs = ({"__name__": "__main__"} for _ in range(2))
    for scope in ours, theirs:
        exec(source, scope)
    compiled, history = kerf.jit(ours["function"]), lines
    pixels = np.random.default_rng(0).integers(0, 99, (40, 40, 3), np.uint8)
    k, s, gain, box = 1, "0.5", "2", ":16, :20"
    for _ in range(CALLS):
        for _ in range(rng.choice([0, 1, 1, 3])):
            change = fill(rng, rng.choice(CHANGES), i=range(5), s=[draw_scalar(rng)])
            history.append(change)
            for scope in ours, theirs:
                exec(change, scope)
        k = rng.choice([k, rng.randrange(6)])
        s, gain = (rng.choice([x, x, draw_scalar(rng)]) for x in (s, gain))
        box = rng.choice([box, f":{rng.randint(12, 40)}, :{rng.randint(12, 40)}"])
        arguments = f"pixels[{box}], {k}, {s}, Config({gain}), own, options"
        history.append(arguments)
        ours["pixels"] = theirs["pixels"] = pixels
        try:
            found = attempt(compiled, ours, arguments)
            assert_same(found, attempt(theirs["function"], theirs, arguments))
        except Exception as error:
            error.add_note("\n".join([*history[:3], "...", *history[-8:]]))
            raise


with traces() as traced:
    for case in range(10 * SCALE):
        run(random.Random(f"{SEED} {case}"))
calls = 10 * SCALE * CALLS
print(f"{calls} calls agree, and {calls - len(traced)} of them were replayed")
assert len(traced) < calls / 2
