# The code that a test here says to delete must exist, so that the advice stays true.
# RUN: %python %s %kerf_source

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
sources = "".join(path.read_text() for path in root.glob("lib/**/*.cpp"))
tests = [
    p for p in (root / "test/Upstream").iterdir() if p.suffix in (".mlir", ".test")
]
assert tests
for test in tests:
    header = re.sub(r"\n(//|;)", "", test.read_text().split("RUN" + ":")[0])
    names = re.findall(r"`([\w:]+)`", header.split("Once this fails,")[1])
    assert names, f"{test.name} names nothing to delete"
    for name in names:
        assert re.search(rf"\b{name}\b", sources), f"{test.name}: no {name} in lib/"
