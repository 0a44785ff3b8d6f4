# Random programs take their offsets, counts and scalars as arguments. A plan that was made
# for some of those, and for some shape, must be right for all others that it accepts.
# RUN: %python %s

import random
import re

import kerf
from compare import SCALE, SEED, as_tuple, assert_same, traces
from programs import TYPES, compile_program, random_program, random_view, read_only

CALLS = 30
# An axis or a permutation stays as it is, since another would mostly be an error.
NUMBER = re.compile(r"(?<![\w'>.])-?\d+(?![\w'])")
KEPT = re.compile("transpose|moveaxis|rot90|expand_dims")


def take_numbers(rng, lines):
    """Returns the lines with `n[i]` for some of their numbers, and those numbers."""
    numbers = []

    def replace(match):
        if rng.random() < 0.4:
            return match[0]
        numbers.append(int(match[0]))
        return f"n[{len(numbers) - 1}]"

    return [x if KEPT.search(x) else NUMBER.sub(replace, x) for x in lines], numbers


def attempt(function, x, numbers):
    try:
        return function(read_only(x), numbers)
    except kerf.TraceError as error:
        # NumPy refuses to write to the argument too.
        assert "a write to an argument" in str(error), error
    except (ValueError, IndexError, OverflowError, TypeError, ZeroDivisionError):
        pass
    return "an error"


def is_moot(*outcomes):
    """NumPy's errors on arrays without elements are accidents of its code."""
    arrays = [y for x in outcomes if not isinstance(x, str) for y in as_tuple(x)]
    return any(isinstance(x, str) for x in outcomes) and any(not y.size for y in arrays)


answers = 0
with traces() as traced:
    for case in range(8 * SCALE):
        rng = random.Random(f"{SEED} {case}")
        shape = [rng.choice([3, 4, 6]) for _ in range(rng.randint(1, 3))]
        dtype, layout = rng.choice(TYPES), rng.random()
        x = random_view(random.Random(layout), shape, dtype)
        lines, numbers = take_numbers(rng, random_program(rng, x))
        function = compile_program(lines, "v0, n")
        compiled = kerf.jit(function)
        for call in range(CALLS):
            # The first calls make general plans, and later ones try their edges.
            changes = [0, 0, 0, 1] if call < 8 else [0] * 8 + [1, 2, -1, -2, -3]
            n = [number + rng.choice(changes) for number in numbers]
            extents = [extent + rng.choice([2, *changes]) for extent in shape]
            layout = rng.random() if call > 20 and rng.random() < 0.3 else layout
            x = random_view(random.Random(layout), extents, dtype)
            try:
                found, expected = (attempt(f, x, n) for f in (compiled, function))
                if not is_moot(found, expected):
                    assert_same(found, expected)
            except Exception as error:
                error.add_note(
                    f"case {case}: {lines} on {n}, {x.shape} {x.strides} {dtype}"
                )
                raise
            answers += not isinstance(expected, str)
calls = 8 * SCALE * CALLS
print(
    f"{answers} of {calls} calls have an answer, and {calls - len(traced)} were replayed"
)
assert answers > calls / 3 and len(traced) < 0.8 * calls
