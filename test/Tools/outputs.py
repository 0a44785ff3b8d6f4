# Outputs are replaced all together, or not at all.
# RUN: %python %s

import os
import stat
import tempfile

import numpy as np

import tools

tools.write("f.mlir", tools.function(["i8", "tensor<?xi8>"]))
tools.write("x.npy", np.zeros(1 << 16, np.int8))
RUN = ("kerf-run", "f.mlir", "--input=1", "--input=x.npy")
COMPILE = ("kerf-compile", "f.mlir")
OPT = ("kerf-opt", "f.mlir")
text = tools.succeeds(*OPT)
for name in "a", "b":
    tools.write(name, "old")

# A limit on the size of files stands for a full disk. The first result fits.
FULL = "File too large"
tools.fails(f"'b': {FULL}", *RUN, "--output=a", "--output=b", file_size=4096)
tools.fails(f"'a': {FULL}", *COMPILE, "-o", "a", "--header=b", file_size=100)
tools.fails(f"'a': {FULL}", *OPT, "-o", "a", file_size=100)

os.mkdir("folder")
for path, reason in (
    ("none/b", "No such file or directory"),
    ("b/b", "Not a directory"),
    ("folder", "it is a directory"),
    ("", "the name is empty"),
    ("folder/../a", "it is named as two outputs"),
    ("n" * 300, "File name too long"),
):
    message = f"cannot write '{path}': {reason}"
    tools.fails(message, *RUN, "--output=a", "--output", path)
tools.fails("cannot write 'none/b'", *COMPILE, "-o", "a", "--header=none/b")

KEPT = "it is the file being compiled"
tools.fails(KEPT, *COMPILE, "-o", "f.mlir")
tools.fails(KEPT, *COMPILE, "-o", "a", "--header=./f.mlir")
tools.fails(KEPT, *RUN, "--output=a", "--output=f.mlir")

# A fault in the kernel changes no output either.
INDEX = """
func.func @f(%x: tensor<?xi8>, %i: index) -> tensor<i8> {
  %y = kerf.slice %x[%i] : tensor<?xi8> -> tensor<i8>
  return %y : tensor<i8>
}"""
index = ("kerf-run", tools.write("i.mlir", INDEX), "--input=x.npy", "--input=65536")
tools.fails("slice index is out of range", *index, "--output=a")
DIVIDE = """
func.func @f(%a: i32, %b: i32) -> i32 {
  %c = arith.divsi %a, %b : i32
  return %c : i32
}"""
divide = ("kerf-run", tools.write("d.mlir", DIVIDE), "--input=1", "--input=0")
tools.fails("divides an integer by 0", *divide, "--output=a")
assert tools.read("a") == tools.read("b") == b"old"

reader, writer = os.pipe()
os.close(reader)
tools.fails("cannot write '-': Broken pipe", *RUN, stdout=writer)

# A replaced file keeps its mode, and a link stays a link.
os.chmod("a", 0o640)
os.symlink("a", "link")
os.symlink("new", "dangling")
for link, target in ("link", "a"), ("dangling", "new"):
    tools.succeeds(*OPT, "-o", link)
    assert os.path.islink(link) and tools.read(target) == text
assert stat.S_IMODE(os.stat("a").st_mode) == 0o640

os.mkdir("100% done")
for path in "100% done/a%20b", "n" * 255:
    tools.succeeds(*OPT, "-o", path, umask=0o022)
    assert tools.read(path) == text
    assert stat.S_IMODE(os.stat(path).st_mode) == 0o644

# A link like /dev/stdout leads to a pipe, or to a file that is already open.
os.symlink("/proc/self/fd/1", "stdout")
assert tools.succeeds(*OPT, "-o", "stdout") == text
for file in tempfile.TemporaryFile(dir="."), open("log", "w+b"):
    os.write(file.fileno(), b"earlier\n")
    tools.succeeds(*OPT, "-o", "stdout", stdout=file)
    assert os.pread(file.fileno(), 4096, 0) == b"earlier\n" + text
