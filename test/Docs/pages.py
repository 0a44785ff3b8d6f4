# On each page, `mlir` blocks verify, `console` blocks give the output that they
# show, and links lead somewhere. A block that begins "// name.mlir" is that file.
# RUN: %python %s %kerf_source

import pathlib
import re
import subprocess
import sys
import tempfile

root = pathlib.Path(sys.argv[1])
commands = 0
for page in [root / "README.md", *sorted(root.glob("docs/*.md"))]:
    text = page.read_text()
    with tempfile.TemporaryDirectory() as directory:
        for language, block in re.findall(r"^```(\w*)\n(.*?)^```", text, re.M | re.S):
            if language == "mlir":
                name = re.match(r"// (\S+\.mlir)\n", block)
                path = pathlib.Path(directory, name[1] if name else "block.mlir")
                path.write_text(block)
                subprocess.run(["kerf-opt", path, "-o", "/dev/null"], check=True)
            if language != "console":
                continue
            for command, shown in re.findall(
                r"^\$ (.*)\n((?:[^$\n].*\n|\n)*)", block, re.M
            ):
                run = subprocess.run(
                    ["bash", "-c", command],
                    cwd=directory,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    text=True,
                )
                # A line of three dots stands for any lines.
                pattern = re.escape(shown.strip()).replace(r"\.\.\.", ".*")
                assert re.fullmatch(pattern, run.stdout.strip(), re.S), (
                    page,
                    run.stdout,
                )
                assert run.returncode == ("error:" in shown), (page, command)
                commands += 1

    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.S)
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
        assert (page.parent / target).exists(), (page, target)
assert commands > 0
