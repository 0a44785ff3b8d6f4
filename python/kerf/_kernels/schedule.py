"""Divides a graph into the programs that compute it, one after the other.

There is mostly one. But where several writes go to positions that are only known at
run time, the compiler cannot tell which covers which, and would copy the whole array
for each. There the array is made first, and each write is a program that fills a window
of it. Such programs are small, and are often the same one.
"""

from collections import Counter
from collections.abc import Sequence

from .._recording.symbols import Int, is_surely
from . import graph
from .graph import Kind, Node, Span
from .layout import Memory, load, store
from .program import Program


def _get_spans(insertion: Node) -> list[Span]:
    rank = len(insertion.shape)
    starts, steps = insertion.numbers[:rank], insertion.numbers[rank:]
    return list(map(Span, starts, insertion.operands[1].shape, steps))


def _has_symbols(insertion: Node) -> bool:
    return any(
        any(isinstance(x, Int) for x in span) and not is_surely(span, Span(0, n))
        for span, n in zip(_get_spans(insertion), insertion.shape, strict=True)
    )


def _find_writes(nodes: Sequence[Node]) -> list[Node]:
    """Returns the insertions that get programs of their own."""
    insertions = [x for x in nodes if x.kind == Kind.INSERT]
    bases = {x.operands[0] for x in insertions}
    writes: dict[Node, None] = {}
    for x in insertions:
        is_alone = x not in bases and x.operands[0].kind != Kind.INSERT
        if x.operands[0] in writes or (not is_alone and _has_symbols(x)):
            writes[x] = None
    return list(writes)


def _outlives(x: Node, done: Sequence[Node], results: Sequence[Node]) -> bool:
    nothing = graph.empty((0,), x.dtype)
    return x in graph.sort(results, {y: nothing for y in done if y is not x})


def schedule(outputs: Sequence[tuple[Node, Memory]], splits: bool) -> list[Program]:
    outputs = [(y, memory) for y, memory in outputs if not y.is_empty]
    results = [y for y, _ in outputs]
    nodes = graph.sort(results)
    writes = _find_writes(nodes) if splits else []
    uses = Counter(results + [y for x in nodes for y in x.operands])

    # A write takes over the memory of the one before, unless that is needed later.
    homes = {y: memory for y, memory in outputs if y in writes}
    for i, x in reversed(list(enumerate(writes))):
        base, home = x.operands[0], homes.setdefault(x, Memory.create(x))
        if base in writes and base not in homes:
            if uses[base] == 1 or not _outlives(base, writes[: i + 1], results):
                homes[base] = home

    programs: list[Program] = []
    stored: dict[Node, Node] = {}
    for x in writes:
        (base, value), home = x.operands, homes[x]
        if homes.get(base) is not home:
            programs.append(Program([store(base, home)], stored))
        elif uses[base] > 1:
            # The value may be read from the elements that it replaces.
            spare = Memory.create(value)
            programs.append(Program([store(value, spare)], stored))
            value = load(spare)
        programs.append(Program([store(value, home, _get_spans(x))], stored))
        stored[x] = load(home)
    stores = [store(y, memory) for y, memory in outputs if homes.get(y) is not memory]
    return programs + [Program(stores, stored)] * bool(stores)
