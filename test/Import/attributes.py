# No op is imported if it has an attribute that its import does not heed.
# RUN: %python %s %S/Inputs

import collections
import pathlib
import re
import sys

import tools

FOREIGN = r'"((?:tf|tfl|onnx|stablehlo)\.\w+)"\('
# An op on one line, up to where its attributes go.
ATTRIBUTES = re.compile(f"({FOREIGN}[^)]*\\)(?: <{{.*}}>)?)(?: {{(.*)}})?( : \\()")


def find_ops(text):
    return collections.Counter(match[2] for match in ATTRIBUTES.finditer(text))


def import_with(attribute, text, is_chosen):
    """Gives some ops `attribute`, and returns all that stay, and the remarks."""

    def add(match):
        attributes = filter(None, [match[3], attribute * is_chosen(match[2])])
        return f"{match[1]} {{{', '.join(attributes)}}}{match[4]}"

    path = tools.write("marked.mlir", ATTRIBUTES.sub(add, text))
    result = tools.run(
        "kerf-opt", path, "--kerf-import=standalone", "--split-input-file"
    )
    assert result.returncode == 0, result
    return find_ops(result.stdout.decode()), result.stderr.decode()


def is_constant(name):
    return "const" in name.lower() and "Shape" not in name


for path in sorted(pathlib.Path(sys.argv[1]).glob("Programs/*.mlir")):
    text = path.read_text()
    # An op could also stay because its constants do.
    for is_chosen in is_constant, lambda name: not is_constant(name):
        left, remarks = import_with("novelty = 1", text, is_chosen)
        lost = {name for name in find_ops(text) if is_chosen(name) and not left[name]}
        # Those of these that no result needs are dropped.
        assert lost <= {"onnx.NoValue", "tf.StatefulPartitionedCall"}, (path, lost)
    assert "does not support the attribute novelty = 1" in remarks, path

    # Notes for other tools have no effect.
    left, _ = import_with('_note = "a", host.note = "b"', text, lambda name: True)
    assert not left, (path, left)
